#include "common/platform/clock.h"

#include "common/calendar.h"

#include <sys/time.h>
#include <time.h>

int64_t clock_us(void)
{
    struct timeval now = {0};

    gettimeofday(&now, NULL);
    return now.tv_sec * SECOND_US + now.tv_usec;
}

int64_t clock_local_us(int64_t utc_us)
{
    int64_t fraction_us = utc_us - time_floor(utc_us, SECOND_US);
    time_t seconds = (time_t)((utc_us - fraction_us) / SECOND_US);
    struct tm local;

    tzset();
    if (!localtime_r(&seconds, &local))
        return utc_us;
    return time_of_date(local.tm_year + 1900, local.tm_mon + 1, local.tm_mday) +
           local.tm_hour * HOUR_US + local.tm_min * MINUTE_US + local.tm_sec * SECOND_US +
           fraction_us;
}
