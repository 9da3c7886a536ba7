#include "testdata/sites/calendar_load.h"

#include "testdata/sites/sites.h"

#include <string.h>

#define STEP_US (15 * MINUTE_US)
#define TRICKLE 0.1

bool is_month_end(int64_t day_us)
{
    int64_t next_us = day_us + DAY_US;
    while (is_weekend(next_us))
        next_us += DAY_US;
    char day[TIME_TEXT_SIZE];
    char next[TIME_TEXT_SIZE];
    return !is_weekend(day_us) &&
           strncmp(time_text(day_us, day), time_text(next_us, next), strlen("YYYY-MM")) != 0;
}

static void add_bursts(struct timetable *timetable, int64_t day_us, double size,
                       struct random *random)
{
    timetable_set(timetable, day_us, TRICKLE * size);
    int64_t at_us = day_us + random_minutes_us(random, 15, 180);
    while (at_us < day_us + DAY_US - 20 * MINUTE_US) {
        timetable_set(timetable, at_us, TRICKLE * size * random_between(random, 3, 10));
        at_us += random_minutes_us(random, 2, 20);
        timetable_set(timetable, at_us, TRICKLE * size);
        at_us += random_minutes_us(random, 15, 180);
    }
}

static void add_day(struct timetable *timetable, const struct calendar_load *load, int64_t day_us)
{
    struct random random = random_stream(load->seed, (uint64_t)(day_us / DAY_US));
    double years =
        load->years_on > 0 ? load->years_on : (double)(day_us - load->today_us) / (365 * DAY_US);
    double size = random_between(&random, 0.94, 1.06) * (1 + load->growth_per_year * years) *
                  (1 + load->month_end * is_month_end(day_us));
    if (load->pattern == ARRIVALS_BURSTY) {
        add_bursts(timetable, day_us, size, &random);
    } else if (load->pattern == ARRIVALS_BATCH) {
        int64_t from_us = day_us + load->job_hour * HOUR_US + random_minutes_us(&random, 0, 20);
        timetable_spell(timetable, from_us, from_us + load->job_minutes * MINUTE_US, size);
    } else {
        for (int64_t at_us = day_us; at_us < day_us + DAY_US; at_us += STEP_US)
            timetable_set(timetable, at_us,
                          size * load_by_clock(at_us) * random_between(&random, 0.95, 1.05));
    }
}

struct timetable *add_calendar_load(struct site *site, const struct calendar_load *load)
{
    struct timetable *timetable = site_add_timetable(site);
    for (int64_t at_us = time_floor(site->start_us, DAY_US); at_us <= site->end_us; at_us += DAY_US)
        add_day(timetable, load, at_us);
    return timetable;
}

struct timetable *add_daily_hours(struct site *site, int first_hour, int hours)
{
    struct timetable *timetable = site_add_timetable(site);
    int64_t at_us = time_floor(site->start_us, DAY_US) - DAY_US + first_hour * HOUR_US;
    for (; at_us <= site->end_us + HOUR_US; at_us += DAY_US)
        timetable_spell(timetable, at_us, at_us + hours * HOUR_US, 1);
    return timetable;
}
