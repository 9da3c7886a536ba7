#include "common/packed_measures.h"

/* Codes run from ";" to "~", less the backslash, and go on in UTF-8 from U+0100. */
enum {
    FIRST_CODE = 0x3B,
    BACKSLASH = 0x5C,
    ASCII_CODES = 0x7E - FIRST_CODE,
    FIRST_WIDE_CODE = 0x100,
    FRACTIONS_FOLLOW = '!',
    MOST_DIGITS = 19
};

#define VALUE_LIMIT 9e18

void measure_list_from(struct measure_list *list, enum measure_subject subject,
                       const double *values)
{
    const struct measure_table *table = &measure_tables[subject];
    int count = 0;

    for (int i = 0; i < table->count; i++) {
        if (values[i] == 0 ? !is_extreme(&table->measures[i]) : isnan(values[i]))
            continue;
        list->index[count] = (uint8_t)i;
        list->value[count++] = values[i];
    }
    list->count = count;
}

static char *put_code(char *at, int index)
{
    if (index < ASCII_CODES) {
        *at++ = (char)(FIRST_CODE + index + (FIRST_CODE + index >= BACKSLASH));
        return at;
    }
    int point = FIRST_WIDE_CODE + index - ASCII_CODES;
    *at++ = (char)(0xC0 | point >> 6);
    *at++ = (char)(0x80 | (point & 0x3F));
    return at;
}

static char *put_number(char *at, int64_t number)
{
    char digits[MOST_DIGITS];
    char *first = digits + sizeof digits;
    uint64_t rest = (uint64_t)(number < 0 ? -number : number);

    if (number < 0)
        *at++ = '-';
    do
        *--first = (char)('0' + rest % 10);
    while (rest /= 10);
    while (first < digits + sizeof digits)
        *at++ = *first++;
    return at;
}

struct number_list {
    int count;
    int index[MEASURE_LIMIT]; /* -1 once it is written */
    int64_t number[MEASURE_LIMIT];
};

static char *put_groups(char *at, struct number_list *list)
{
    for (int i = 0; i < list->count; i++) {
        if (list->index[i] < 0)
            continue;
        int64_t number = list->number[i];
        for (int like = i; like < list->count; like++) {
            if (list->number[like] == number) {
                at = put_code(at, list->index[like]);
                list->index[like] = -1;
            }
        }
        at = put_number(at, number);
    }
    return at;
}

char *measures_pack(const struct measure_list *list, enum measure_subject subject, int first,
                    char text[PACKED_MEASURES_SIZE])
{
    const struct measure *measures = measure_tables[subject].measures;
    struct number_list wholes;
    struct number_list fractions;

    wholes.count = fractions.count = 0;
    for (int i = 0; i < list->count; i++) {
        int index = list->index[i];
        double value = list->value[i];
        if (index < first)
            continue;
        if (!(fabs(value) < VALUE_LIMIT))
            value = copysign(VALUE_LIMIT, value);
        double quanta = value / measures[index].quantum;
        bool is_whole = (double)(int64_t)value == value || fabs(quanta) >= VALUE_LIMIT;
        struct number_list *numbers = is_whole ? &wholes : &fractions;
        numbers->index[numbers->count] = index;
        numbers->number[numbers->count++] = (int64_t)(is_whole ? value : quanta);
    }
    char *at = put_groups(text, &wholes);
    if (fractions.count) {
        *at++ = FRACTIONS_FOLLOW;
        at = put_groups(at, &fractions);
    }
    *at = '\0';
    return at;
}

/* The place that a code stands for, moving `at` past it. */
static int take_code(const unsigned char **at)
{
    int code = *(*at)++;

    if (code < 0x80)
        return code - FIRST_CODE - (code > BACKSLASH);
    if ((**at & 0xC0) != 0x80)
        return -1;
    return ((code & 0x1F) << 6 | (*(*at)++ & 0x3F)) - FIRST_WIDE_CODE + ASCII_CODES;
}

static double take_number(const unsigned char **at)
{
    bool is_negative = **at == '-';
    uint64_t number = 0;

    for (*at += is_negative; **at >= '0' && **at <= '9'; ++*at)
        number = number * 10 + (unsigned)(**at - '0');
    return is_negative ? -(double)number : (double)number;
}

const char *measures_unpack(const char *text, enum measure_subject subject,
                            struct measure_list *list)
{
    const struct measure_table *table = &measure_tables[subject];
    const unsigned char *at = (const unsigned char *)text;
    bool in_quanta = false;
    int count = 0;

    while (*at > ' ') {
        const unsigned char *start = at;
        int first = count;
        while (*at >= FIRST_CODE) {
            int index = take_code(&at);
            if (index >= 0 && index < table->count && count < table->count)
                list->index[count++] = (uint8_t)index;
        }
        double number = take_number(&at);
        for (int i = first; i < count; i++)
            list->value[i] = in_quanta ? number * table->measures[list->index[i]].quantum : number;
        if (at == start)
            in_quanta |= *at++ == FRACTIONS_FOLLOW;
    }
    list->count = count;
    return (const char *)at;
}

void append_unpacking_sql(sqlite3_str *sql, enum measure_subject subject, int index)
{
    char code[3] = "";

    put_code(code, index);
    sqlite3_str_appendf(sql,
                        "CAST(ltrim(substr(packed, nullif(instr(packed, '%s'), 0)), codes) AS INT)"
                        " / iif(instr(packed, '!') BETWEEN 1 AND instr(packed, '%s'), %d.0, 1.0)",
                        code, code, (int)(1 / measure_tables[subject].measures[index].quantum));
}

void append_codes_sql(sqlite3_str *sql, enum measure_subject subject)
{
    char codes[2 * MEASURE_LIMIT + 1];
    char *at = codes;

    for (int index = 0; index < measure_tables[subject].count; index++)
        at = put_code(at, index);
    *at = '\0';
    sqlite3_str_appendf(sql, "%Q AS codes", codes);
}
