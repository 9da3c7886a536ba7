#include "common/moment.h"

#include "common/calendar.h"
#include "common/vector.h"

#include <ctype.h>
#include <string.h>
#include <strings.h>

#define NOT_A_TIME "write a time such as 2024-03-01, '2024-03-01 08:30', yesterday or today"

struct typed_date {
    int year;
    int month; /* 0 where the day counts from the start of the year */
    int day;
};

/* Returns how many digits it read. */
static int read_digits_up_to(const char **at, int most, int *number)
{
    int count = 0;

    for (*number = 0; count < most && isdigit((unsigned char)**at); count++)
        *number = *number * 10 + (*(*at)++ - '0');
    return count;
}

static int read_digits(const char **at, int *number)
{
    return read_digits_up_to(at, 9, number);
}

static bool skip_one_of(const char **at, const char *marks)
{
    bool found = **at && strchr(marks, **at);

    *at += found;
    return found;
}

static bool skip_word(const char **at, const char *word)
{
    bool found = strncasecmp(*at, word, strlen(word)) == 0;

    *at += found ? strlen(word) : 0;
    return found;
}

/* A mark, and the digits after it. */
static int read_field(const char **at, const char *marks, int *number)
{
    return skip_one_of(at, marks) ? read_digits(at, number) : 0;
}

/* In full, or its first three letters. */
static bool read_month_name(const char **at, int *month)
{
    static const char *const names[] = {"January",   "February", "March",    "April",
                                        "May",       "June",     "July",     "August",
                                        "September", "October",  "November", "December"};

    for (*month = 1; *month <= 12; ++*month) {
        const char *name = names[*month - 1];
        if (skip_word(at, name) || skip_word(at, (const char[]){name[0], name[1], name[2], '\0'}))
            return true;
    }
    return false;
}

/* `part` is D, M or Y, a blank for any number of blanks, or a mark that must be there. */
static bool read_date_part(const char **at, char part, struct typed_date *date)
{
    if (strchr(" DY", part))
        *at += strspn(*at, " \t\r\n");
    switch (part) {
    case ' ':
        return true;
    case 'D':
        return read_digits_up_to(at, 2, &date->day) > 0 && date->day >= 1 && date->day <= 31;
    case 'M':
        return read_month_name(at, &date->month);
    case 'Y':
        return read_digits_up_to(at, 4, &date->year) > 0;
    default:
        return skip_one_of(at, (const char[]){part, '\0'});
    }
}

static bool read_named_month(const char **at, struct typed_date *date)
{
    static const char *const forms[] = {"D M Y", "D-M-Y", "M D, Y", "M D Y"};

    for (size_t i = 0; i < COUNT_OF(forms); i++) {
        const char *part = forms[i];
        const char *end = *at;
        struct typed_date found = {0};
        while (*part && read_date_part(&end, *part, &found))
            part++;
        if (!*part) {
            *date = found;
            *at = end;
            return true;
        }
    }
    return false;
}

/* 2024-03-01, or 2024.061 as z/OS writes it. */
static const char *read_after_year(const char **at, struct typed_date *date)
{
    int digits = read_field(at, "-/.", &date->day);

    if (digits == 3)
        return NULL;
    date->month = date->day > 0 ? date->day : -1;
    return digits > 0 && read_field(at, "-/.", &date->day) > 0 ? NULL : NOT_A_TIME;
}

static const char *read_year_last(const char **at, int first, struct typed_date *date)
{
    int second = 0;

    if (read_field(at, "-/.", &second) == 0)
        return NOT_A_TIME;
    if (read_field(at, "-/.", &date->year) != 4 || (first <= 12 && second <= 12 && first != second))
        return "the date is ambiguous: the day or the month could come first; write year, month "
               "and day, as in 2024-03-01";
    date->month = first > 12 ? second : first;
    date->day = first > 12 ? first : second;
    date->month -= date->month == 0;
    return NULL;
}

static const char *read_date(const char **at, struct typed_date *date)
{
    int number = 0;

    if (read_named_month(at, date))
        return NULL;
    switch (read_digits(at, &number)) {
    case 8:
        *date = (struct typed_date){number / 10000, number / 100 % 100, number % 100};
        date->month -= date->month == 0;
        return NULL;
    case 7:
        *date = (struct typed_date){number / 1000, 0, number % 1000};
        return NULL;
    case 4:
        date->year = number;
        return read_after_year(at, date);
    case 2:
    case 1:
        return read_year_last(at, number, date);
    default:
        return NOT_A_TIME;
    }
}

static const char *midnight_of(struct typed_date date, int64_t *time_us)
{
    if (date.year < 1970 || date.year > 2999)
        return "the year must have four digits, from 1970 to 2999";

    /* With no month, the day is that of the year. */
    int year_days = date_exists(date.year, 2, 29) ? 366 : 365;
    bool exists = date.month == 0 ? date.day >= 1 && date.day <= year_days
                                  : date_exists(date.year, date.month, date.day);
    if (!exists)
        return "there is no such date";
    *time_us = time_of_date(date.year, date.month ? date.month : 1, date.day);
    return NULL;
}

static const char *read_day(const char **at, int64_t today_us, int64_t *time_us)
{
    struct typed_date date = {0};

    *time_us = today_us;
    if (skip_word(at, "today"))
        return NULL;
    *time_us = today_us - DAY_US;
    if (skip_word(at, "yesterday"))
        return NULL;

    const char *why = read_date(at, &date);
    return why ? why : midnight_of(date, time_us);
}

static const char *add_time_of_day(const char **at, int64_t *time_us)
{
    int hour = 0;
    int minute = 0;
    int second = 0;

    if (read_digits(at, &hour) > 2 || read_field(at, ":.", &minute) != 2 ||
        (skip_one_of(at, ":.") && read_digits(at, &second) != 2))
        return "write the time of day as 08:30, on the 24-hour clock";
    if (minute > 59 || hour * 60 + minute > 24 * 60)
        return "there is no such time of day";
    if (second != 0)
        return "a period is in whole minutes; leave out the seconds";
    *time_us += hour * HOUR_US + minute * MINUTE_US;
    return NULL;
}

static const char *apply_zone(const char **at, struct period_bound *bound)
{
    int sign = **at == '-' ? -1 : 1;
    int hours = 0;
    int minutes = 0;

    if (skip_word(at, "Z") || skip_word(at, "UTC")) {
        bound->kind = BOUND_UTC;
    } else if (skip_one_of(at, "+-")) {
        if (read_digits(at, &hours) != 2 || read_field(at, ":", &minutes) != 2 || hours > 14 ||
            minutes > 59)
            return "write the zone as Z or as -04:00";
        bound->kind = BOUND_UTC;
        bound->time_us -= sign * (hours * HOUR_US + minutes * MINUTE_US);
    }
    return NULL;
}

const char *parse_moment(const char *text, int64_t today_us, struct period_bound *bound)
{
    const char *at = text + strspn(text, " ");
    const char *why = read_day(&at, today_us, &bound->time_us);

    bound->kind = BOUND_LOCAL;
    if (why)
        return why;
    if (!skip_one_of(&at, "Tt"))
        at += strspn(at, " ");
    /* Only a time of day can have a zone: 2024-03-01-08:30 is not midnight in California. */
    if (isdigit((unsigned char)*at)) {
        why = add_time_of_day(&at, &bound->time_us);
        at += strspn(at, " ");
        why = why ? why : apply_zone(&at, bound);
    }
    return why || !at[strspn(at, " ")] ? why : NOT_A_TIME;
}
