#include "common/bucket.h"

int64_t bucket_start(int64_t every_us, int64_t time_us)
{
    if (every_us < WEEK_US)
        return time_floor(time_us, every_us);
    if (bucket_months(every_us))
        return month_start((int)time_floor(month_of(time_us), bucket_months(every_us)));
    int64_t first_us = every_us % WEEK_US ? 0 : week_start(0);
    return first_us + time_floor(time_us - first_us, every_us);
}

int64_t bucket_end(int64_t every_us, int64_t start_us)
{
    int months = bucket_months(every_us);

    return months ? month_start(month_of(start_us) + months) : start_us + every_us;
}
