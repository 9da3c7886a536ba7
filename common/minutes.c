#include "common/minutes.h"

#include <stdlib.h>
#include <string.h>

enum {
    PART_TIME_SIZE = 48,   /* bytes */
    FARTHEST_MINUTE = 9999 /* no part is this long; it keeps damaged text from overflowing */
};

/* floor(x + 0.5) for an x that is not negative, without a call to the library. */
static inline double nearest(double x)
{
    return x < 0x1p62 ? (double)(int64_t)(x + 0.5) : x;
}

double portion(double total, struct share share, double quantum)
{
    if (total == 0 || (share.before == 0 && share.after == 1))
        return total;
    /* A negative total takes back exactly what the positive one gave. */
    double quanta = fabs(total) / quantum;
    return (nearest(quanta * share.after) - nearest(quanta * share.before)) *
           copysign(quantum, total);
}

void minutes_sum_clear(struct minutes_sum *sum, enum measure_subject subject)
{
    const struct measure_table *table = &measure_tables[subject];

    for (int i = 0; i < table->count; i++)
        sum->of[i] = is_extreme(&table->measures[i]) ? NAN : 0;
}

void minutes_sum_add(struct minutes_sum *sum, enum measure_subject subject,
                     const struct measure_list *list, int minute)
{
    const struct measure *measures = measure_tables[subject].measures;

    for (int i = 0; i < list->count; i++)
        minutes_sum_add_value(sum, &measures[list->index[i]], list->index[i], list->value[i],
                              minute);
}

void minutes_sum_add_part(struct minutes_sum *sum, enum measure_subject subject,
                          const struct hour_part *part, int first, int end)
{
    const struct measure *measures = measure_tables[subject].measures;
    const struct measure_list *list = &part->measures;
    int part_first = part_first_minute(part);
    int part_last = part_last_minute(part);

    if (part_last < first || part_first >= end)
        return;
    if (part_first >= first && part_last < end) {
        minutes_sum_add(sum, subject, list, part_last);
        return;
    }
    struct share share =
        share_of_time(part->from_us, part->to_us, first * MINUTE_US, end * MINUTE_US);
    for (int i = 0; i < list->count; i++) {
        const struct measure *measure = &measures[list->index[i]];
        if (measure->rule == RULE_SUM)
            sum->of[list->index[i]] += portion(list->value[i], share, measure->quantum);
        else if (part_last < end)
            minutes_sum_add_value(sum, measure, list->index[i], list->value[i], part_last);
    }
}

void minutes_sum(const struct hour_parts *hour, int first, int end, struct minutes_sum *sum)
{
    minutes_sum_clear(sum, hour->subject);
    for (size_t i = 0; i < hour->parts.count; i++)
        minutes_sum_add_part(sum, hour->subject, vector_at(&hour->parts, i), first, end);
}

void hour_parts_keep(struct hour_parts *hour, const uint8_t *indexes, size_t count)
{
    for (size_t i = 0; i < hour->parts.count; i++) {
        struct measure_list *list = &((struct hour_part *)vector_at(&hour->parts, i))->measures;
        const int all = list->count;
        list->count = 0;
        for (int at = 0; at < all; at++)
            if (memchr(indexes, list->index[at], count))
                measure_list_add(list, list->index[at], list->value[at]);
    }
}

static bool shows_use(int index)
{
    return index == QUEUE_sections || index == QUEUE_puts || index == QUEUE_gets ||
           index == QUEUE_browses || index == QUEUE_get_calls;
}

static double use_in(const struct measure_list *list)
{
    double use = 0;

    for (int i = 0; i < list->count; i++)
        use += shows_use(list->index[i]) ? list->value[i] : 0;
    return use;
}

/* A negative part takes back what another gave, and may leave a minute empty. */
uint64_t minutes_present(const struct hour_parts *hour)
{
    uint64_t present = 0;
    uint64_t doubtful = 0;

    assert(hour->subject == QUEUE_SUBJECT);
    for (size_t i = 0; i < hour->parts.count; i++) {
        const struct hour_part *part = vector_at(&hour->parts, i);
        double use = use_in(&part->measures);
        present |= use != 0 ? part_minutes(part) : 0;
        doubtful |= use < 0 ? part_minutes(part) : 0;
    }
    for (int minute = 0; doubtful >> minute; minute++) {
        struct minutes_sum sum;
        struct measure_list list;
        if (!(doubtful >> minute & 1))
            continue;
        minutes_sum(hour, minute, minute + 1, &sum);
        measure_list_from(&list, QUEUE_SUBJECT, sum.of);
        if (use_in(&list) == 0)
            present &= ~(UINT64_C(1) << minute);
    }
    return present;
}

/* The number that follows `mark`, or `otherwise` where the text does not go on with that mark. */
static int64_t take_time(const char **at, char mark, int64_t otherwise, int64_t limit)
{
    char *end = NULL;

    if (mark && **at != mark)
        return otherwise;
    int64_t number = strtoll(*at + (mark != 0), &end, 10);
    *at = end;
    return greatest(-limit, least(number, limit));
}

bool hour_parts_unpack(struct hour_parts *hour, const char *packed)
{
    for (const char *at = packed; *at; at += *at != '\0') {
        struct hour_part *part = vector_reserve(&hour->parts, 1);
        if (!part)
            return false;
        int64_t first = take_time(&at, 0, 0, FARTHEST_MINUTE);
        part->from_us = first * MINUTE_US + take_time(&at, '+', 0, MINUTE_US);
        part->to_us = (take_time(&at, ':', first, FARTHEST_MINUTE) + 1) * MINUTE_US;
        part->to_us -= take_time(&at, '/', 0, MINUTE_US);
        at = measures_unpack(at, hour->subject, &part->measures);
        hour->parts.count++;
    }
    return true;
}

static char *put_time(char *at, char mark, int64_t number)
{
    char digits[PART_TIME_SIZE];
    int count = 0;

    if (mark)
        *at++ = mark;
    if (number < 0)
        *at++ = '-';
    for (number = llabs(number); number || !count; number /= 10)
        digits[count++] = (char)('0' + number % 10);
    while (count)
        *at++ = digits[--count];
    return at;
}

bool hour_part_pack(const struct hour_part *part, enum measure_subject subject, struct vector *text)
{
    char *start = vector_reserve(text, PART_TIME_SIZE + PACKED_MEASURES_SIZE);
    int first = part_first_minute(part);
    int last = part_last_minute(part);

    if (!start)
        return false;
    char *at = put_time(start, 0, first);
    if (last > first) {
        if (part->from_us > first * MINUTE_US)
            at = put_time(at, '+', part->from_us - first * MINUTE_US);
        at = put_time(at, ':', last);
        if (part->to_us < (last + 1) * MINUTE_US)
            at = put_time(at, '/', (last + 1) * MINUTE_US - part->to_us);
    }
    at = measures_pack(&part->measures, subject, measure_tables[subject].first_by_minute, at);
    *at++ = ' ';
    text->count += (size_t)(at - start);
    return true;
}

static sqlite3_stmt *prepare_version_1(const struct database *database)
{
    const struct measure_table *table = &measure_tables[QUEUE_SUBJECT];
    sqlite3_str *columns = sqlite3_str_new(NULL);

    for (int i = table->first_by_minute; i < table->version_1_count; i++)
        sqlite3_str_appendf(columns, ", %s", table->measures[i].name);
    return sql_preparef(database,
                        "SELECT minute_us - ?2%z FROM queue_minute_v1"
                        " WHERE queue_id = ?1 AND minute_us >= ?2 AND minute_us < ?2 + %lld",
                        sqlite3_str_finish(columns), (long long)HOUR_US);
}

bool minutes_open(struct minutes_reader *reader, const struct database *database,
                  enum measure_subject subject)
{
    int64_t has_version_1 = 0;

    *reader = (struct minutes_reader){.database = database, .hour = NO_HOUR_PARTS(subject)};
    if (subject == TASK_SUBJECT) {
        reader->packed = sql_prepare(database, "SELECT parts FROM packed_task_minutes WHERE"
                                               " (origin_id, hour_us, identity_id) = (?1, ?2, ?3)");
        return reader->packed != NULL;
    }
    reader->packed = sql_prepare(
        database, "SELECT parts FROM packed_queue_minutes WHERE (queue_id, hour_us) = (?1, ?2)");
    if (!reader->packed ||
        !sql_integerf(database, &has_version_1, "SELECT 1 FROM queue_minute_v1 LIMIT 1"))
        return false;
    reader->version_1 = has_version_1 ? prepare_version_1(database) : NULL;
    return !has_version_1 || reader->version_1;
}

static bool read_packed(void *context, sqlite3_stmt *row)
{
    struct minutes_reader *reader = context;

    return hour_parts_unpack(&reader->hour, sql_text(row, 0)) ||
           notify_no_memory(reader->database->notifier);
}

static bool read_version_1(void *context, sqlite3_stmt *row)
{
    const struct measure_table *table = &measure_tables[QUEUE_SUBJECT];
    struct minutes_reader *reader = context;
    struct hour_part *part = vector_reserve(&reader->hour.parts, 1);

    if (!part)
        return notify_no_memory(reader->database->notifier);
    reader->hour.parts.count++;
    part->from_us = sqlite3_column_int64(row, 0);
    part->to_us = part->from_us + MINUTE_US;
    part->measures.count = 0;
    for (int i = table->first_by_minute, column = 1; i < table->version_1_count; i++, column++) {
        double value = sqlite3_column_double(row, column);
        if (value != 0 ||
            (is_extreme(&table->measures[i]) && sqlite3_column_type(row, column) != SQLITE_NULL))
            measure_list_add(&part->measures, i, value);
    }
    return true;
}

static bool read_rows(struct minutes_reader *reader, sqlite3_stmt *query, int64_t owner_id,
                      int64_t hour_us, row_reader *read)
{
    sqlite3_bind_int64(query, 1, owner_id);
    sqlite3_bind_int64(query, 2, hour_us);
    return rows_each(reader->database, query, read, reader);
}

bool minutes_read(struct minutes_reader *reader, int64_t owner_id, int64_t identity_id,
                  int64_t hour_us)
{
    reader->hour.parts.count = 0;
    if (reader->hour.subject == TASK_SUBJECT)
        sqlite3_bind_int64(reader->packed, 3, identity_id);
    return read_rows(reader, reader->packed, owner_id, hour_us, read_packed) &&
           (!reader->version_1 ||
            read_rows(reader, reader->version_1, owner_id, hour_us, read_version_1));
}

void minutes_close(struct minutes_reader *reader)
{
    sqlite3_finalize(reader->packed);
    sqlite3_finalize(reader->version_1);
    vector_free(&reader->hour.parts);
}
