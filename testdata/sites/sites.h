/* The made-up sites. Each function returns one that is ready to simulate, or NULL for no memory. */
#ifndef TESTDATA_SITES_SITES_H
#define TESTDATA_SITES_SITES_H

#include "testdata/simulation/site.h"

/* Short forms for describing a site. */
#define PUT(to)                                                                                    \
    {                                                                                              \
        .verb = VERB_PUT, .queue = (to)                                                            \
    }
#define PUT1(to)                                                                                   \
    {                                                                                              \
        .verb = VERB_PUT1, .queue = (to)                                                           \
    }
#define GET(from)                                                                                  \
    {                                                                                              \
        .verb = VERB_GET, .queue = (from)                                                          \
    }
#define POOL(size, in_use)                                                                         \
    {                                                                                              \
        .buffers = (size), .fixed_pages = (in_use)                                                 \
    }
#define PAGE_SET(pool, size, in_use)                                                               \
    {                                                                                              \
        .pool_number = (pool), .pages = (size), .fixed_pages = (in_use)                            \
    }

/* Each site reads those that apply to it. */
struct site_options {
    int64_t seed;
    int64_t weeks; /* of history */
    int64_t tasks;
    int64_t days;
    int64_t days_ago;
    int64_t interval_minutes;
};

/* A retail bank on three queue managers, in a week when several things go wrong. */
struct site *demo_site(const struct site_options *options);

/* Short CICS tasks at 80 a second, over 200 queues and two queue managers. */
struct site *cics_site(const struct site_options *options);

/* The same queues over the days before that, with a task a minute. */
struct site *cics_history_site(const struct site_options *options);

/* The first of those queue managers, on a day when each task puts to a queue with a new name. */
struct site *names_site(const struct site_options *options);

/* 20 queue managers and 5,000 queues, of which 500 are always busy. */
struct site *estate_site(const struct site_options *options);

/* A load that follows the local clock: about 1 at a recent weekday's peak, less at weekends. */
struct timetable *add_daily_load(struct site *site, double growth_per_day);

/* That load, without growth or luck. */
double load_by_clock(int64_t local_us);

bool is_weekend(int64_t local_us);

/* The load on the day that holds `time_us`, against that on the first recent day. */
double load_growth(const struct site *site, int64_t time_us, double growth_per_day);

/* The moment when the site's clocks show `local_us`. */
int64_t utc_of(const struct site *site, int64_t local_us);

/* A random length of time, between two numbers of minutes. */
static inline int64_t random_minutes_us(struct random *random, double low, double high)
{
    return (int64_t)(random_between(random, low, high) * MINUTE_US);
}

#endif
