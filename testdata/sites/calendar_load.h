/* Loads for the seeded sites, whose clocks show UTC. A date's load is the same in any run that has
 * it. */
#ifndef TESTDATA_SITES_CALENDAR_LOAD_H
#define TESTDATA_SITES_CALENDAR_LOAD_H

#include "testdata/simulation/site.h"

enum arrival_pattern {
    ARRIVALS_STEADY, /* at random, following office hours */
    ARRIVALS_BURSTY, /* a trickle, with bursts of 2 to 20 minutes at 3 to 10 times the rate */
    ARRIVALS_BATCH,  /* only from jobs of 5 to 90 minutes */
    ARRIVAL_PATTERNS
};

/* It is about 1 at the peak of a usual day. */
struct calendar_load {
    uint64_t seed;
    enum arrival_pattern pattern;
    int job_hour; /* of a batch load, which runs once a day */
    int job_minutes;
    double month_end;       /* the share that a month's last working day adds */
    double growth_per_year; /* 0.3 adds 30% of the load at `today_us` each year */
    int64_t today_us;
    double years_on; /* if above 0, every day has the growth of so many years after `today_us` */
};

struct timetable *add_calendar_load(struct site *site, const struct calendar_load *load);

/* 1 for some hours of each day, and 0 for the rest. */
struct timetable *add_daily_hours(struct site *site, int first_hour, int hours);

/* Whether it is the last day of its month that is not in a weekend. */
bool is_month_end(int64_t day_us);

#endif
