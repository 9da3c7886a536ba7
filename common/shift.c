#include "common/shift.h"

#include <ctype.h>
#include <stdio.h>
#include <string.h>
#include <strings.h>

enum {
    WEEK_DAYS = 7,
    EVERY_DAY = (1 << WEEK_DAYS) - 1,
};

#define MOST_OUTSIDE_US (30 * MINUTE_US)
#define EN_DASH "\xE2\x80\x93"

static const char *const day_names[WEEK_DAYS] = {"monday", "tuesday",  "wednesday", "thursday",
                                                 "friday", "saturday", "sunday"};

/* Passes over the word and the blanks around it, if it comes next. */
static bool skip(const char **at, const char *word)
{
    *at += strspn(*at, " ");
    if (strncasecmp(*at, word, strlen(word)) != 0)
        return false;
    *at += strlen(word);
    *at += strspn(*at, " ");
    return true;
}

static bool skip_dash(const char **at)
{
    return skip(at, "-") || skip(at, EN_DASH) || skip(at, "..") || skip(at, "to");
}

static int read_digits(const char **at, size_t count)
{
    int number = 0;

    for (; count > 0; count--)
        number = 10 * number + *(*at)++ - '0';
    return number;
}

/* 8, 08:30, 8.30 or 0830. */
static bool read_time_of_day(const char **at, int64_t *time_us)
{
    *at += strspn(*at, " ");
    size_t digits = strspn(*at, "0123456789");
    if (digits == 0 || digits > 4)
        return false;
    int hour = read_digits(at, digits > 2 ? digits - 2 : digits);
    bool has_mark =
        digits <= 2 && (**at == ':' || **at == '.') && strspn(*at + 1, "0123456789") == 2;
    *at += has_mark;
    int minute = has_mark || digits > 2 ? read_digits(at, 2) : 0;
    *time_us = hour * HOUR_US + minute * MINUTE_US;
    return minute < 60 && *time_us <= DAY_US;
}

const char *shift_parse_hours(const char *text, struct shift *shift)
{
    int64_t start_us = 0;
    int64_t end_us = 0;

    if (!read_time_of_day(&text, &start_us) || !skip_dash(&text) ||
        !read_time_of_day(&text, &end_us) || text[strspn(text, " ")] || start_us == DAY_US)
        return "write a start and an end on the 24-hour clock, such as 08:00-18:00 or 22:00-06:00";
    if (start_us == end_us)
        return "its start and its end are the same; leave it out for the whole day";
    shift->start_us = start_us;
    shift->rest_us = (start_us - end_us + DAY_US) % DAY_US;
    return NULL;
}

/* A name, or two letters or more of it. -1 where there is none. */
static int read_day(const char **at)
{
    size_t length = 0;

    *at += strspn(*at, " ");
    while (isalpha((unsigned char)(*at)[length]))
        length++;
    for (int day = 0; length >= 2 && day < WEEK_DAYS; day++)
        if (strncasecmp(*at, day_names[day], length) == 0) {
            *at += length;
            return day;
        }
    return -1;
}

const char *shift_parse_days(const char *text, struct shift *shift)
{
    unsigned days = 0;

    do {
        int day = read_day(&text);
        int last = skip_dash(&text) ? read_day(&text) : day;
        if (day < 0 || last < 0)
            return "write days of the week, such as mon-fri or sat,sun; for a length of time, use "
                   "--last";
        for (days |= 1U << day; day != last; days |= 1U << day)
            day = (day + 1) % WEEK_DAYS;
    } while (skip(&text, ",") || *text);
    shift->days_off = EVERY_DAY & ~days;
    return NULL;
}

bool shift_is_worked(struct shift shift, int64_t midnight_us)
{
    return !(shift.days_off >> (midnight_us - week_start(midnight_us)) / DAY_US & 1);
}

bool shift_may_count(int64_t length_us, int64_t outside_us)
{
    return outside_us <= least(length_us / 2, MOST_OUTSIDE_US) + SECOND_US;
}

int64_t shift_time_inside(struct shift shift, int64_t start_us, int64_t end_us)
{
    int64_t inside_us = 0;

    for (int64_t midnight_us = time_floor(start_us - shift.start_us, DAY_US);
         midnight_us + shift.start_us < end_us; midnight_us += DAY_US) {
        int64_t from_us = midnight_us + shift.start_us;
        if (shift_is_worked(shift, midnight_us))
            inside_us += greatest(0, least(end_us, from_us + DAY_US - shift.rest_us) -
                                         greatest(start_us, from_us));
    }
    return inside_us;
}

bool shift_holds(struct shift shift, int64_t start_us, int64_t end_us)
{
    int64_t length_us = end_us - start_us;
    int64_t middle_us = start_us + length_us / 2;

    return !shift_is_given(shift) ||
           (length_us <= WEEK_US && shift_time_inside(shift, middle_us, middle_us + 1) > 0 &&
            shift_may_count(length_us, length_us - shift_time_inside(shift, start_us, end_us)));
}

char *shift_text(struct shift shift, char text[SHIFT_TEXT_SIZE])
{
    int start = (int)(shift.start_us / MINUTE_US);
    int end = (int)((shift.start_us - shift.rest_us + DAY_US - 1) % DAY_US / MINUTE_US) + 1;
    int used = 0;

    text[0] = '\0';
    if (shift.rest_us > 0 || shift.start_us > 0)
        used = snprintf(text, SHIFT_TEXT_SIZE, "%02d:%02d-%02d:%02d", start / 60, start % 60,
                        end / 60, end % 60);
    const char *joint = used > 0 ? ", " : "";
    for (int day = 0; shift.days_off && day < WEEK_DAYS; day++) {
        int first = day;
        if (shift.days_off >> day & 1)
            continue;
        while (day + 1 < WEEK_DAYS && !(shift.days_off >> (day + 1) & 1))
            day++;
        used +=
            snprintf(text + used, (size_t)(SHIFT_TEXT_SIZE - used), "%s%.3s%s%.3s", joint,
                     day_names[first], day > first ? "-" : "", day > first ? day_names[day] : "");
        joint = ",";
    }
    return text;
}
