/* Times, as microseconds since 1970. A local time is a UTC time plus its offset. */
#ifndef COMMON_CALENDAR_H
#define COMMON_CALENDAR_H

#include <stdbool.h>
#include <stdint.h>

#define SECOND_US INT64_C(1000000)
#define MINUTE_US (60 * SECOND_US)
#define HOUR_US (60 * MINUTE_US)
#define DAY_US (24 * HOUR_US)
#define WEEK_US (7 * DAY_US)

enum {
    TIME_TEXT_SIZE = 20
}; /* YYYY-MM-DD HH:MM:SS and a NUL */

/* Rounds down to a multiple of `step`, before 1970 too. */
static inline int64_t time_floor(int64_t time, int64_t step)
{
    int64_t excess = time % step;
    return time - (excess < 0 ? excess + step : excess);
}

/* The Monday on or before a time. 1 January 1970 was a Thursday. */
static inline int64_t week_start(int64_t time_us)
{
    return time_floor(time_us + 3 * DAY_US, WEEK_US) - 3 * DAY_US;
}

static inline int64_t least(int64_t a, int64_t b)
{
    return a < b ? a : b;
}

static inline int64_t greatest(int64_t a, int64_t b)
{
    return a > b ? a : b;
}

/* Midnight at the start of a day. The year is 1 to 10000, the month 1 to 12, the day 1 to 366. */
int64_t time_of_date(int year, int month, int day);

/* Whether there is such a month, with such a day. The year is 1 to 9999. */
bool date_exists(int year, int month, int day);

/* Months are counted from January of the year 0. A time is held to the years 1 to 9998. */
int month_of(int64_t time_us);
int64_t month_start(int month);

/* Returns `text`, which is empty for a time outside the years 0 to 9999. */
char *time_text(int64_t time_us, char text[TIME_TEXT_SIZE]);

#endif
