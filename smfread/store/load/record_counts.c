#include "smfread/store/load/record_counts.h"

#include "common/calendar.h"

#include <string.h>

enum {
    HELD_LIMIT = 20000
};

struct minute_count {
    int64_t key[4]; /* as in record_minute, as are the rest */
    int64_t records;
    int64_t bytes;
    int64_t first_us;
    int64_t last_us;
    bool has_utc;
    int32_t utc_offset;
    char release[TEXT_SIZE(6)];
};

struct group_count {
    int64_t origin_id;
    char qsg[TEXT_SIZE(4)];
    int64_t last_us;
};

struct sequence_run {
    int64_t origin_id;
    int64_t first_us;
    int64_t first;
    int64_t last;
    int64_t last_us;
};

void record_counts_start(struct record_counts *record_counts, struct store *store)
{
    *record_counts = (struct record_counts){.store = store,
                                            .minutes = MAP_OF(struct minute_count),
                                            .groups = MAP_OF(struct group_count),
                                            .latest_runs = MAP_OF(size_t),
                                            .runs = VECTOR_OF(struct sequence_run),
                                            .minute_table.table = "record_minute",
                                            .group_table.table = "membership",
                                            .run_table.table = "sequence_run"};
}

void record_counts_free(struct record_counts *record_counts)
{
    map_free(&record_counts->minutes);
    map_free(&record_counts->groups);
    map_free(&record_counts->latest_runs);
    vector_free(&record_counts->runs);
    accumulator_free(&record_counts->minute_table);
    accumulator_free(&record_counts->group_table);
    accumulator_free(&record_counts->run_table);
}

static bool count_in_minute(struct record_counts *record_counts, int64_t origin_id,
                            const struct record_heading *heading)
{
    const int64_t key[] = {origin_id, time_floor(heading->time_us, MINUTE_US), heading->type,
                           heading->subtype};
    struct minute_count *minute = map_entry(&record_counts->minutes, key, sizeof key);

    if (!minute)
        return false;
    if (minute->records++ == 0) {
        memcpy(minute->key, key, sizeof key);
        minute->first_us = minute->last_us = heading->time_us;
        minute->has_utc = heading->has_utc;
        minute->utc_offset = heading->utc_offset;
    }
    minute->bytes += heading->length;
    minute->first_us = least(minute->first_us, heading->time_us);
    minute->last_us = greatest(minute->last_us, heading->time_us);
    minute->utc_offset = (int32_t)greatest(minute->utc_offset, heading->utc_offset);
    if (strcmp(heading->release, minute->release) > 0)
        memcpy(minute->release, heading->release, sizeof minute->release);
    return true;
}

static bool note_group(struct record_counts *record_counts, int64_t origin_id,
                       const struct record_heading *heading)
{
    char key[sizeof origin_id + sizeof heading->qsg];
    size_t length = strlen(heading->qsg);

    memcpy(key, &origin_id, sizeof origin_id);
    memcpy(key + sizeof origin_id, heading->qsg, sizeof heading->qsg);
    struct group_count *group = map_entry(&record_counts->groups, key, sizeof origin_id + length);
    if (!group)
        return false;
    group->origin_id = origin_id;
    memcpy(group->qsg, heading->qsg, length);
    group->last_us = greatest(group->last_us, heading->time_us);
    return true;
}

/* Numbers that follow on, but go back more than a second in time, lie across a restart. */
static bool join_runs(struct sequence_run *run, const struct sequence_run *next)
{
    if (next->origin_id != run->origin_id || next->first != run->last + 1 ||
        next->first_us < run->last_us - SECOND_US ||
        time_floor(next->first_us, MINUTE_US) != time_floor(run->first_us, MINUTE_US))
        return false;
    run->last = next->last;
    run->first_us = least(run->first_us, next->first_us);
    run->last_us = greatest(run->last_us, next->last_us);
    return true;
}

static bool note_sequence(struct record_counts *record_counts, int64_t origin_id,
                          const struct record_heading *heading)
{
    const struct sequence_run one = {origin_id, heading->time_us, heading->sequence,
                                     heading->sequence, heading->time_us};
    size_t *latest =
        map_entry(&record_counts->latest_runs, &origin_id, sizeof origin_id); /* from 1 */

    if (!latest)
        return false;
    if (*latest && join_runs(vector_at(&record_counts->runs, *latest - 1), &one))
        return true;
    struct sequence_run *run = vector_push(&record_counts->runs);
    if (run) {
        *run = one;
        *latest = record_counts->runs.count;
    }
    return run != NULL;
}

bool record_counts_add(struct record_counts *record_counts, int64_t origin_id,
                       const struct record_heading *heading)
{
    bool noted = count_in_minute(record_counts, origin_id, heading) &&
                 (!*heading->qsg || note_group(record_counts, origin_id, heading)) &&
                 (!heading->sequence || note_sequence(record_counts, origin_id, heading));

    if (!noted)
        return notify_no_memory(record_counts->store->database.notifier);
    return record_counts->minutes.values.count + record_counts->groups.values.count +
                   record_counts->runs.count <
               HELD_LIMIT ||
           record_counts_write(record_counts);
}

static bool write_minute(struct record_counts *record_counts, const struct minute_count *minute)
{
    static const char *const key_names[] = {"origin_id", "minute_us", "type", "subtype"};
    struct row row;

    row.count = 0;
    for (size_t i = 0; i < COUNT_OF(key_names); i++)
        row_integer(&row, key_names[i], minute->key[i]);
    row_integer(&row, "records", minute->records);
    row_integer(&row, "bytes", minute->bytes);
    row_integer(&row, "first_us", minute->first_us);
    row_integer(&row, "last_us", minute->last_us);
    row_number(&row, "utc_offset", minute->has_utc ? (double)minute->utc_offset : NAN);
    row_text(&row, "release", minute->release);
    return accumulate(&record_counts->store->database, &record_counts->minute_table, &row);
}

static bool write_group(struct record_counts *record_counts, const struct group_count *group)
{
    struct row row = {0};

    row_integer(&row, "origin_id", group->origin_id);
    row_text(&row, "qsg", group->qsg);
    row_integer(&row, "last_us", group->last_us);
    return accumulate(&record_counts->store->database, &record_counts->group_table, &row);
}

static int compare_runs(const void *left, const void *right)
{
    const struct sequence_run *a = left;
    const struct sequence_run *b = right;
    int64_t minutes = time_floor(a->first_us, MINUTE_US) - time_floor(b->first_us, MINUTE_US);
    int64_t order = a->origin_id != b->origin_id ? a->origin_id - b->origin_id
                    : minutes                    ? minutes
                                                 : a->first - b->first;

    return (order > 0) - (order < 0);
}

/* Tasks on different processors write slightly out of turn, so pieces are joined first. */
static bool write_runs(struct record_counts *record_counts)
{
    struct sequence_run *runs = record_counts->runs.items;

    vector_sort(&record_counts->runs, compare_runs);
    for (size_t at = 0; at < record_counts->runs.count;) {
        struct sequence_run run = runs[at++];
        while (at < record_counts->runs.count && join_runs(&run, &runs[at]))
            at++;
        struct row row;
        row.count = 0;
        row_integer(&row, "origin_id", run.origin_id);
        row_integer(&row, "first_us", run.first_us);
        row_integer(&row, "first_sequence", run.first);
        row_integer(&row, "last_sequence", run.last);
        row_integer(&row, "last_us", run.last_us);
        if (!accumulate(&record_counts->store->database, &record_counts->run_table, &row))
            return false;
    }
    return true;
}

bool record_counts_write(struct record_counts *record_counts)
{
    if (!write_runs(record_counts))
        return false;
    for (size_t i = 0; i < record_counts->minutes.values.count; i++)
        if (!write_minute(record_counts, vector_at(&record_counts->minutes.values, i)))
            return false;
    for (size_t i = 0; i < record_counts->groups.values.count; i++)
        if (!write_group(record_counts, vector_at(&record_counts->groups.values, i)))
            return false;
    map_clear(&record_counts->minutes);
    map_clear(&record_counts->groups);
    map_clear(&record_counts->latest_runs);
    record_counts->runs.count = 0;
    return true;
}
