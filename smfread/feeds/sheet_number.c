/* Numbers as spreadsheets write them, with either decimal mark and any thousands separator. */
#include "smfread/feeds/sheet.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#define DIGITS "0123456789"

enum {
    NUMBER_SIZE = 48,
    AMBIGUOUS = '?',
};

/* Copies the cell with a blank for each mark that can only separate thousands. */
static bool copy_plain(const char *cell, char plain[NUMBER_SIZE])
{
    static const char *const marks[] = {"'", "_", "\xE2\x80\xAF", "\xE2\x80\x99"};
    size_t length = 0;

    for (; *cell && length < NUMBER_SIZE - 1; cell++) {
        plain[length++] = *cell;
        for (size_t i = 0; i < COUNT_OF(marks); i++) {
            if (strncmp(cell, marks[i], strlen(marks[i])) == 0) {
                plain[length - 1] = ' ';
                cell += strlen(marks[i]) - 1;
                break;
            }
        }
    }
    plain[length] = '\0';
    return !*cell;
}

/*
 * One mark before exactly three digits, as in 1,024, could be either kind. A count has no fraction,
 * and a file with commas between cells has decimal points, as one with semicolons has commas.
 */
static char lone_mark_as_decimal(const char *mark, char separator, bool whole)
{
    bool is_point_of_file = (separator == ',') == (*mark == '.') && strchr(",;", separator);

    if (!whole)
        return separator != ',' ? AMBIGUOUS : (char)(*mark == '.' ? '.' : '\0');
    if (strncmp(mark + 1, "000", 3) != 0 || (separator == '\t' && *mark == ','))
        return '\0';
    return is_point_of_file || !strchr(",;", separator) ? AMBIGUOUS : '\0';
}

/* The decimal mark, 0 where there is none, or AMBIGUOUS. */
static char decimal_mark(const char *digits, char separator, bool whole)
{
    const char *first = strpbrk(digits, ".,");
    const char *last = first;

    if (!first)
        return '\0';
    for (const char *next; (next = strpbrk(last + 1, ".,"));)
        last = next;
    if (last != first)
        return (char)(*last == *first ? '\0' : *last);
    size_t before = (size_t)(first - digits);
    if (before < 1 || before > 3 || digits[0] == '0' || strspn(first + 1, DIGITS) != 3 || first[4])
        return *first;
    return lone_mark_as_decimal(first, separator, whole);
}

/* Leaves a number that strtod reads. False where the thousands are not in threes. */
static bool drop_marks(char *digits, char decimal)
{
    char *at = digits + strspn(digits, DIGITS);
    char *out = at;

    for (; *at && *at != decimal && strchr(" .,", *at); at += 4, out += 3) {
        if (out == digits || strspn(at + 1, DIGITS) != 3)
            return false;
        memmove(out, at + 1, 3);
    }
    memmove(out, at, strlen(at) + 1);
    if (decimal && *out == decimal)
        *out = '.';
    return strspn(digits, DIGITS ".eE+-") == strlen(digits);
}

/* An unquoted 5,000 between commas is two cells. */
static bool is_split(const struct sheet_row *row, size_t column)
{
    const char *cell = row->cells[column];
    const char *next = row->after[column];

    return row->separator == ',' && strlen(cell) <= 3 && strspn(cell, DIGITS) == strlen(cell) &&
           strcmp(next, "000") == 0;
}

static bool read_number(const struct sheet_row *row, size_t column, bool whole, double *value)
{
    const char *cell = row->cells[column];
    char plain[NUMBER_SIZE];
    bool sound = copy_plain(cell, plain);
    char *digits = plain + (plain[0] == '-' || plain[0] == '+');
    char decimal = decimal_mark(digits, row->separator, whole);
    char *end = plain;

    if (decimal == AMBIGUOUS || is_split(row, column))
        return text_input_tell(
            row->input, row->line, "MQC0508E",
            "in '%.60s%s' the point or comma could mark either decimals or thousands; write "
            "it with no thousands separator, and not with three decimals",
            cell, decimal == AMBIGUOUS ? "" : ",000");
    if (sound && drop_marks(digits, decimal))
        *value = strtod(plain, &end);
    if (end == plain || *end || !isfinite(*value))
        return text_input_tell(row->input, row->line, "MQC0507E",
                               "'%.60s' is not a number; write digits, with no unit", cell);
    return true;
}

bool sheet_number(const struct sheet_row *row, size_t column, double *value)
{
    return read_number(row, column, false, value);
}

bool sheet_count(const struct sheet_row *row, size_t column, int64_t limit, int64_t *value)
{
    double number = 0;

    if (!read_number(row, column, true, &number))
        return false;
    if (number < 0 || number > (double)limit || number != floor(number))
        return text_input_tell(row->input, row->line, "MQC0507E",
                               "'%.60s' must be a whole number from 0 to %lld", row->cells[column],
                               (long long)limit);
    *value = (int64_t)number;
    return true;
}
