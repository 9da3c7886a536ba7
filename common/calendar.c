#include "common/calendar.h"

#include <string.h>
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

bool date_exists(int year, int month, int day)
{
    return month >= 1 && month <= 12 && day >= 1 && day <= 31 &&
           time_of_date(year, month, day) < time_of_date(year + month / 12, month % 12 + 1, 1);
}

/* A timeline has millions of these, and strftime takes several times as long. */
char *time_text(int64_t time_us, char text[TIME_TEXT_SIZE])
{
    static const char form[] = "0000-00-00 00:00:00";
    time_t seconds = (time_t)(time_floor(time_us, SECOND_US) / SECOND_US);
    struct tm parts;

    text[0] = '\0';
    if (!gmtime_r(&seconds, &parts) || parts.tm_year < -1900 || parts.tm_year > 9999 - 1900)
        return text;
    const int numbers[] = {parts.tm_year + 1900, parts.tm_mon + 1, parts.tm_mday,
                           parts.tm_hour,        parts.tm_min,     parts.tm_sec};
    memcpy(text, form, sizeof form);
    for (int i = 0; i < 6; i++)
        for (int rest = numbers[i], at = 3 + 3 * i; rest > 0; rest /= 10)
            text[at--] = (char)('0' + rest % 10);
    return text;
}
