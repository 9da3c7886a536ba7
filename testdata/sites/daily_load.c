/* The rise and fall of work over a day and a week. */
#include "testdata/sites/sites.h"

#define LOAD_STEP_US (15 * MINUTE_US)
#define WEEKEND_LOAD 0.55

/* At the start of each local hour. */
static const double hourly_load[24] = {
    0.08, 0.05, 0.04, 0.04, 0.05, 0.08, 0.17, 0.36, 0.62, 0.84, 0.96, 1.00,
    0.90, 0.82, 0.86, 0.83, 0.74, 0.62, 0.48, 0.38, 0.31, 0.24, 0.17, 0.11,
};

int64_t utc_of(const struct site *site, int64_t local_us)
{
    return local_us - site_offset_us(site, local_us - site_offset_us(site, local_us));
}

double load_growth(const struct site *site, int64_t time_us, double growth_per_day)
{
    int64_t days = time_floor(time_us - site->recent_us, DAY_US) / DAY_US;
    return 1 + growth_per_day * (double)days;
}

bool is_weekend(int64_t local_us)
{
    return (local_us / DAY_US + 3) % 7 >= 5; /* 1970 began on a Thursday */
}

double load_by_clock(int64_t local_us)
{
    int64_t hour = local_us % DAY_US / HOUR_US;
    double part = (double)(local_us % HOUR_US) / HOUR_US;
    double load = hourly_load[hour] * (1 - part) + hourly_load[(hour + 1) % 24] * part;
    return is_weekend(local_us) ? load * WEEKEND_LOAD : load;
}

struct timetable *add_daily_load(struct site *site, double growth_per_day)
{
    struct timetable *load = site_add_timetable(site);
    struct random random = random_stream(site->seed, PROGRAM_LIMIT + site->timetable_count);
    double luck = 1;
    for (int64_t at_us = site->start_us; at_us < site->end_us; at_us += LOAD_STEP_US) {
        int64_t local_us = at_us + site_offset_us(site, at_us);
        if (local_us % DAY_US == 0)
            luck = random_between(&random, 0.97, 1.03);
        timetable_set(load, at_us,
                      load_by_clock(local_us) * luck * load_growth(site, at_us, growth_per_day));
    }
    return load;
}
