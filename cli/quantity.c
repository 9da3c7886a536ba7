#include "cli/quantity.h"

#include "common/bucket.h"
#include "common/vector.h"

#include <ctype.h>
#include <math.h>
#include <stdbool.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

enum {
    MINUTE_S = 60,
    HOUR_S = 60 * MINUTE_S,
    DAY_S = 24 * HOUR_S,
    MONTH_S = 31 * DAY_S,
    YEAR_S = 366 * DAY_S,
    MOST_DEPTH = 999999999,
};

static const struct unit {
    const char *name;
    int seconds;
} units[] = {
    {"s", 1},       {"sec", 1},           {"second", 1},       {"m", MINUTE_S}, {"min", MINUTE_S},
    {"h", HOUR_S},  {"minute", MINUTE_S}, {"hour", HOUR_S},    {"hr", HOUR_S},  {"d", DAY_S},
    {"day", DAY_S}, {"w", 7 * DAY_S},     {"week", 7 * DAY_S}, {"mo", MONTH_S}, {"month", MONTH_S},
    {"y", YEAR_S},  {"yr", YEAR_S},       {"year", YEAR_S},
};

static const struct range {
    double least_s;
    double most_s;
    int step_s;
    const char *rule;
} ranges[] = {
    [DURATION_WAIT] = {0, 7 * DAY_S, 1, "it must be whole seconds, and at most 7d"},
    [DURATION_OUTAGE] = {1, YEAR_S, 1, "it must be whole seconds, from 1s to 366d"},
    [DURATION_STEP] = {MINUTE_S, YEAR_S, MINUTE_S, "it must be whole minutes, from 1m to 366d"},
    [DURATION_BUCKET] = {MINUTE_S, YEAR_S, MINUTE_S, "it must be whole minutes, from 1m to 366d"},
    [DURATION_PERIOD] = {MINUTE_S, 100.0 * YEAR_S, MINUTE_S,
                         "it must be whole minutes, from 1m to 100y"},
    [DURATION_HORIZON] = {DAY_S, 10.0 * YEAR_S, 1, "it must be from 1d to 10y; months are mo"},
    [DURATION_AGE] = {0, 100.0 * YEAR_S, 1, "it must be whole seconds, and at most 100y"},
};

static const char *skip_blanks(const char *text)
{
    return text + strspn(text, " ");
}

/* Digits with at most one point: strtod alone would take "0x1d", "1e3" and "nan" too. */
static bool read_decimal(const char **at, double *number)
{
    size_t length = strspn(*at, "0123456789.");
    char *end = NULL;

    *number = strtod(*at, &end);
    if (length == 0 || end != *at + length)
        return false;
    *at = skip_blanks(end);
    return true;
}

static const struct unit *read_unit(const char **at)
{
    const char *word = *at;
    size_t length = 0;

    while (isalpha((unsigned char)word[length]))
        length++;
    *at = skip_blanks(word + length);
    /* Drop the s of a plural, but not from "ms", which would then mean minutes. */
    if (length > 2 && tolower((unsigned char)word[length - 1]) == 's')
        length--;
    for (size_t i = 0; i < COUNT_OF(units); i++)
        if (strlen(units[i].name) == length && strncasecmp(units[i].name, word, length) == 0)
            return &units[i];
    return NULL;
}

static const char *add_part(const char **at, enum duration_use use, double *total_s)
{
    double count = 0;

    if (!read_decimal(at, &count))
        return "write a duration such as 90s, 5m, 2h, 7d or 13mo";
    if (!**at)
        return count == 0 ? NULL : "the number needs a unit: s, m, h, d, w, mo or y";

    const struct unit *unit = read_unit(at);
    if (!unit)
        return "the units are s, m, h, d, w, mo and y, as in 90s, 1.5h or 1h30m";
    if (use == DURATION_AGE && strcmp(unit->name, "m") == 0)
        return "m could be minutes or months, and what is dropped is gone; write min or mo";
    if (use == DURATION_STEP && unit->seconds >= MONTH_S)
        return "months and years differ in length; write days or weeks";
    if (use == DURATION_BUCKET && unit->seconds >= MONTH_S)
        return "months must divide a year: write 1mo, 2mo, 3mo, 4mo, 6mo or 1y";
    *total_s += count * unit->seconds;
    return NULL;
}

/* How many months of the calendar the text is, if they divide a year; else 0. */
static int months_in(const char *at)
{
    double count = 0;
    const struct unit *unit = read_decimal(&at, &count) ? read_unit(&at) : NULL;

    if (!unit || unit->seconds < MONTH_S || *at)
        return 0;
    count *= unit->seconds == YEAR_S ? 12 : 1;
    return count >= 1 && count == floor(count) && fmod(12, count) == 0 ? (int)count : 0;
}

const char *parse_duration(const char *text, enum duration_use use, int64_t *seconds)
{
    const struct range *range = &ranges[use];
    const char *at = skip_blanks(text);
    double total_s = 0;

    if (use == DURATION_BUCKET && months_in(at)) {
        *seconds = (int64_t)months_in(at) * MEAN_MONTH_S;
        return NULL;
    }
    do {
        const char *why = add_part(&at, use, &total_s);
        if (why)
            return why;
    } while (*at);
    if (total_s < range->least_s || total_s > range->most_s ||
        fabs(remainder(total_s, range->step_s)) > 1e-6)
        return range->rule;
    *seconds = llround(total_s);
    return NULL;
}

const char *parse_hours(const char *text, int64_t *seconds)
{
    const char *at = skip_blanks(text);
    double hours = 0;

    if (!read_decimal(&at, &hours) || *at)
        hours = parse_duration(text, DURATION_PERIOD, seconds) ? 0 : (double)*seconds / HOUR_S;
    if (hours < 1 || hours * HOUR_S > MONTH_S)
        return "write a number of hours from 1 to 744, such as 24";
    *seconds = llround(hours * HOUR_S);
    return NULL;
}

const char *parse_percent(const char *text, double *percent)
{
    const char *at = skip_blanks(text);
    double sign = *at == '-' ? -1 : 1;

    at += *at == '-' || *at == '+';
    if (!read_decimal(&at, percent) || *skip_blanks(at + (*at == '%')))
        return "write a percentage such as 30, 30% or 12.5";
    *percent *= sign;
    return *percent > -100 && *percent <= 100000 ? NULL
                                                 : "it must be above -100 and at most 100000";
}

const char *parse_depth(const char *text, int64_t *depth)
{
    static const char *const rule = "write a whole number from 0 to 999999999";
    const char *at = skip_blanks(text);

    if (!isdigit((unsigned char)*at))
        return rule;
    for (*depth = 0; isdigit((unsigned char)*at) && *depth <= MOST_DEPTH;) {
        *depth = *depth * 10 + (*at++ - '0');
        if (*at == ',' && strspn(at + 1, "0123456789") == 3)
            at++;
    }
    return *skip_blanks(at) || *depth > MOST_DEPTH ? rule : NULL;
}
