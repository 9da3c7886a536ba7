#include "common/calendar.h"

#include <string.h>

enum {
    DAYS_IN_4_YEARS = 4 * 365 + 1,
    DAYS_IN_400_YEARS = 400 * 365 + 97,
    DAYS_BEFORE_1970 = 719468, /* from 1 March of the year 0 */
};

#define YEAR_0_US (-(DAYS_BEFORE_1970 + 31 + 29) * DAY_US)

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

struct date {
    int year;
    int month;
    int day;
};

/*
 * It counts years from 1 March, so that a leap day is the last day of its year. The calendar
 * repeats every 400 years, and from March every five months have 153 days.
 */
static struct date date_of_day(int days_since_1970)
{
    int days = days_since_1970 + DAYS_BEFORE_1970 + DAYS_IN_400_YEARS; /* so never negative */
    int centuries = (4 * days + 3) / DAYS_IN_400_YEARS;
    days -= centuries * DAYS_IN_400_YEARS / 4;
    int years = (4 * days + 3) / DAYS_IN_4_YEARS;
    days -= years * DAYS_IN_4_YEARS / 4;
    int months = (5 * days + 2) / 153;
    days -= (153 * months + 2) / 5;

    return (struct date){100 * centuries + years + (months >= 10) - 400, (months + 2) % 12 + 1,
                         days + 1};
}

int month_of(int64_t time_us)
{
    time_us = greatest(time_of_date(1, 1, 1), least(time_us, time_of_date(9998, 12, 31)));
    struct date date = date_of_day((int)(time_floor(time_us, DAY_US) / DAY_US));

    return 12 * date.year + date.month - 1;
}

int64_t month_start(int month)
{
    return time_of_date(month / 12, month % 12 + 1, 1);
}

/* A timeline has millions of these. The C library is slower, and makes threads wait in turn. */
static void put_pair(char *at, int number)
{
    at[0] = (char)('0' + number / 10);
    at[1] = (char)('0' + number % 10);
}

char *time_text(int64_t time_us, char text[TIME_TEXT_SIZE])
{
    static const char form[] = "0000-00-00 00:00:00";

    text[0] = '\0';
    if (time_us < YEAR_0_US || time_us >= time_of_date(10000, 1, 1))
        return text;
    int64_t midnight_us = time_floor(time_us, DAY_US);
    struct date date = date_of_day((int)(midnight_us / DAY_US));
    int seconds = (int)((time_us - midnight_us) / SECOND_US);
    const int pairs[] = {date.year % 100, date.month,        date.day,
                         seconds / 3600,  seconds / 60 % 60, seconds % 60};
    memcpy(text, form, sizeof form);
    put_pair(text, date.year / 100);
    for (int i = 0; i < 6; i++)
        put_pair(text + 2 + 3 * i, pairs[i]);
    return text;
}
