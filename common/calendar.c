#include "common/calendar.h"

#include <time.h>

static int64_t leap_days_through(int64_t year)
{
    return year / 4 - year / 100 + year / 400;
}

/* Written out because z/OS has no timegm. */
int64_t time_of_date(int year, int month, int day)
{
    static const int days_before[] = {0, 31, 59, 90, 120, 151, 181, 212, 243, 273, 304, 334};
    int64_t leap_days = leap_days_through(month > 2 ? year : year - 1) - leap_days_through(1969);

    return ((year - INT64_C(1970)) * 365 + leap_days + days_before[month - 1] + day - 1) * DAY_US;
}

char *time_text(int64_t time_us, char text[TIME_TEXT_SIZE])
{
    time_t seconds = (time_t)(time_floor(time_us, SECOND_US) / SECOND_US);
    struct tm parts;

    if (!gmtime_r(&seconds, &parts) || !strftime(text, TIME_TEXT_SIZE, "%Y-%m-%d %H:%M:%S", &parts))
        text[0] = '\0';
    return text;
}
