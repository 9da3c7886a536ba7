#include "common/platform/clock.h"

#include <windows.h>

/* A FILETIME counts ticks of 100 ns from 1601. */
#define TICKS_TO_1970 INT64_C(116444736000000000)

enum {
    TICKS_PER_US = 10
};

static int64_t microseconds_of(FILETIME time)
{
    const ULARGE_INTEGER ticks = {.LowPart = time.dwLowDateTime, .HighPart = time.dwHighDateTime};

    return ((int64_t)ticks.QuadPart - TICKS_TO_1970) / TICKS_PER_US;
}

int64_t clock_us(void)
{
    FILETIME now;

    GetSystemTimeAsFileTime(&now);
    return microseconds_of(now);
}

int64_t clock_local_us(int64_t utc_us)
{
    const ULARGE_INTEGER ticks = {.QuadPart = (uint64_t)utc_us * TICKS_PER_US + TICKS_TO_1970};
    FILETIME time = {ticks.LowPart, ticks.HighPart};
    SYSTEMTIME utc;
    SYSTEMTIME local;

    if (!FileTimeToSystemTime(&time, &utc) ||
        !SystemTimeToTzSpecificLocalTime(NULL, &utc, &local) ||
        !SystemTimeToFileTime(&local, &time))
        return utc_us;
    return microseconds_of(time) + utc_us % 1000; /* a SYSTEMTIME ends at milliseconds */
}
