#include "smfread/store/rollup/combine.h"

#include "common/profile.h"

#include <string.h>

static struct bytes blob_of(sqlite3_value *value)
{
    const uint8_t *data = sqlite3_value_blob(value);

    return (struct bytes){data, (size_t)sqlite3_value_bytes(value)};
}

static const char *text_of(sqlite3_value *value)
{
    const unsigned char *text = sqlite3_value_text(value);

    return text ? (const char *)text : "";
}

static enum measure_subject subject_of(sqlite3_value *name)
{
    return strcmp(text_of(name), measure_tables[TASK_SUBJECT].subject) == 0 ? TASK_SUBJECT
                                                                            : QUEUE_SUBJECT;
}

/* profile_combine(profile, other, sign) */
static void profile_combine(sqlite3_context *context, int count, sqlite3_value **arguments)
{
    double amounts[PROFILE_MINUTES] = {0};
    uint8_t packed[PROFILE_PACKED_LIMIT];
    double sign = sqlite3_value_double(arguments[count - 1]);

    profile_add(blob_of(arguments[1]), amounts);
    for (int minute = 0; minute < PROFILE_MINUTES; minute++)
        amounts[minute] *= sign;
    profile_add(blob_of(arguments[0]), amounts);
    size_t length = profile_pack(amounts, packed);
    if (length)
        sqlite3_result_blob(context, packed, (int)length, SQLITE_TRANSIENT);
}

void negate_sums(struct measure_list *list, enum measure_subject subject)
{
    for (int i = 0; i < list->count; i++)
        if (!is_extreme(&measure_tables[subject].measures[list->index[i]]))
            list->value[i] = -list->value[i];
}

static bool has_sums(const struct measure_list *list, enum measure_subject subject)
{
    const struct measure_table *table = &measure_tables[subject];

    for (int i = 0; i < list->count; i++)
        if (list->index[i] >= table->first_by_minute &&
            !is_extreme(&table->measures[list->index[i]]))
            return true;
    return false;
}

/* measures_combine(subject, packed, other, sign) */
static void measures_combine(sqlite3_context *context, int count, sqlite3_value **arguments)
{
    enum measure_subject subject = subject_of(arguments[0]);
    char text[PACKED_MEASURES_SIZE];
    struct measure_list list;
    struct minutes_sum sum;

    minutes_sum_clear(&sum, subject);
    measures_unpack(text_of(arguments[1]), subject, &list);
    minutes_sum_add(&sum, subject, &list, 0);
    measures_unpack(text_of(arguments[2]), subject, &list);
    if (sqlite3_value_int(arguments[count - 1]) < 0)
        negate_sums(&list, subject);
    minutes_sum_add(&sum, subject, &list, 0);
    measure_list_from(&list, subject, sum.of);
    if (measures_pack(&list, subject, 0, text) > text)
        sqlite3_result_text(context, text, -1, SQLITE_TRANSIENT);
}

/* measures_have_sums(subject, packed) */
static void measures_have_sums(sqlite3_context *context, int count, sqlite3_value **arguments)
{
    struct measure_list list;

    measures_unpack(text_of(arguments[count - 1]), subject_of(arguments[0]), &list);
    sqlite3_result_int(context, has_sums(&list, subject_of(arguments[0])));
}

bool minute_pack(const struct minutes_sum *sum, enum measure_subject subject, int minute,
                 struct vector *text)
{
    struct hour_part part;

    part.from_us = minute * MINUTE_US;
    part.to_us = part.from_us + MINUTE_US;
    measure_list_from(&part.measures, subject, sum->of);
    return !has_sums(&part.measures, subject) || hour_part_pack(&part, subject, text);
}

static bool is_long(const struct hour_part *part)
{
    return part_last_minute(part) > part_first_minute(part);
}

static bool is_negative(const struct hour_part *part)
{
    for (int i = 0; i < part->measures.count; i++)
        if (part->measures.value[i] < 0)
            return true;
    return false;
}

static bool takes_back(const struct hour_part *negative, const struct hour_part *part,
                       enum measure_subject subject)
{
    struct measure_list wanted = negative->measures;
    int alike = 0;

    if (part->from_us != negative->from_us || part->to_us != negative->to_us ||
        part->measures.count != wanted.count)
        return false;
    negate_sums(&wanted, subject);
    for (int i = 0; i < wanted.count; i++)
        for (int j = 0; j < wanted.count; j++)
            alike += wanted.index[i] == part->measures.index[j] &&
                     wanted.value[i] == part->measures.value[j];
    return alike == wanted.count;
}

/* Empties each long part that another takes back, and that other. */
static void cancel_parts(const struct hour_parts *hour)
{
    struct hour_part *parts = hour->parts.items;

    for (size_t i = 0; i < hour->parts.count; i++) {
        if (!is_long(&parts[i]) || !is_negative(&parts[i]))
            continue;
        for (size_t j = 0; j < hour->parts.count && parts[i].measures.count; j++)
            if (takes_back(&parts[i], &parts[j], hour->subject))
                parts[i].measures.count = parts[j].measures.count = 0;
    }
}

/* Packs the long parts, as many as an hour may keep, and then sums the others by minute. */
static bool pack_parts(const struct hour_parts *hour, struct vector *text)
{
    struct hour_part *parts = hour->parts.items;
    int long_parts = 0;
    uint64_t minutes = 0;

    for (size_t i = 0; i < hour->parts.count; i++) {
        struct hour_part *part = &parts[i];
        if (part->measures.count && is_long(part) && long_parts++ < LONG_PART_LIMIT) {
            if (!hour_part_pack(part, hour->subject, text))
                return false;
            part->measures.count = 0;
        }
        minutes |= part->measures.count ? part_minutes(part) : 0;
    }
    for (int minute = 0; minutes >> minute; minute++) {
        struct minutes_sum sum;
        if (!(minutes >> minute & 1))
            continue;
        minutes_sum(hour, minute, minute + 1, &sum);
        if (!minute_pack(&sum, hour->subject, minute, text))
            return false;
    }
    return true;
}

/* parts_combine(subject, parts, other) */
static void parts_combine(sqlite3_context *context, int count, sqlite3_value **arguments)
{
    struct hour_parts hour = NO_HOUR_PARTS(subject_of(arguments[0]));
    struct vector text = VECTOR_OF(char);
    bool done = true;

    for (int i = 1; done && i < count; i++)
        done = hour_parts_unpack(&hour, text_of(arguments[i]));
    cancel_parts(&hour);
    if (!done || !pack_parts(&hour, &text))
        sqlite3_result_error_nomem(context);
    else if (text.count)
        sqlite3_result_text(context, text.items, (int)text.count - 1, SQLITE_TRANSIENT);
    vector_free(&hour.parts);
    vector_free(&text);
}

bool combine_register(const struct database *database)
{
    static const struct {
        const char *name;
        int arguments;
        void (*call)(sqlite3_context *, int, sqlite3_value **);
    } functions[] = {{"profile_combine", 3, profile_combine},
                     {"measures_combine", 4, measures_combine},
                     {"measures_have_sums", 2, measures_have_sums},
                     {"parts_combine", 3, parts_combine}};

    for (size_t i = 0; i < COUNT_OF(functions); i++)
        if (sqlite3_create_function(database->sqlite, functions[i].name, functions[i].arguments,
                                    SQLITE_UTF8 | SQLITE_DETERMINISTIC, NULL, functions[i].call,
                                    NULL, NULL) != SQLITE_OK)
            return sql_failed(database);
    return true;
}
