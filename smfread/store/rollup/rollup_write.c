/* Writes a roll-up's entries as rows, in the order of the tables' keys. */
#include "smfread/store/rollup/rollup.h"

#include "common/profile.h"

/* In an hour with unknown measures, what is packed means nothing. */
#define NO_MORE_SUMS(subject)                                                                      \
    " AND (known_measures < (SELECT count(*) FROM main.measure WHERE subject = '" subject "')"     \
    " OR NOT measures_have_sums('" subject "', more_measures))"
#define UNUSED_QUEUE " AND sections + puts + gets + browses + get_calls = 0" NO_MORE_SUMS("queue")

static const struct {
    const char *name;
    const char *drop_emptied; /* after a subtraction, by the first two columns of the key */
} TABLES[ROLLUP_TABLES] = {
    {"queue_hour", "DELETE FROM main.queue_hour WHERE queue_id = ?1 AND hour_us = ?2" UNUSED_QUEUE},
    {"queue_task_hour",
     "DELETE FROM main.queue_task_hour WHERE queue_id = ?1 AND hour_us = ?2" UNUSED_QUEUE},
    {"task_hour", "DELETE FROM main.task_hour WHERE origin_id = ?1 AND hour_us = ?2"
                  " AND records + task_cpu_us + queue_cpu_us + messages = 0" NO_MORE_SUMS("task")},
    {"opened_name_hour", "DELETE FROM main.opened_name_hour WHERE queue_id = ?1 AND hour_us = ?2"
                         " AND sections + puts + gets = 0"},
    {"flush_vote", "DELETE FROM main.flush_vote WHERE origin_id = ?1 AND end_second = ?2"
                   " AND records = 0"},
};

static bool write_row(struct rollup *rollup, enum rollup_table table, const struct row *row)
{
    struct store *store = rollup->store;
    struct accumulator *accumulator = &rollup->tables[table];

    accumulator->table = TABLES[table].name;
    accumulator->way = rollup->way;
    return accumulate(&store->database, accumulator, row) &&
           (rollup->way != ACCUMULATE_SUBTRACTING ||
            store_execute(store, STORE_BOUND(store, TABLES[table].drop_emptied,
                                             row->columns[0].integer, row->columns[1].integer)));
}

static void row_minute_of(struct row *row, const char *name, const struct minutes_sum *sum,
                          int extreme)
{
    row_number(row, name, isnan(sum->of[extreme]) ? NAN : (double)sum->minute_of[extreme]);
}

static bool write_hour(struct rollup *rollup, enum rollup_table table,
                       const struct hour_entry *entry)
{
    static const char *const profile_names[][PROFILES] = {
        [QUEUE_SUBJECT] = {"puts_profile", "gets_profile"},
        [TASK_SUBJECT] = {"cpu_profile", "messages_profile"}};
    enum measure_subject subject = table == TASK_HOUR ? TASK_SUBJECT : QUEUE_SUBJECT;
    const struct measure_table *measures = &measure_tables[subject];
    uint8_t profiles[PROFILES][PROFILE_PACKED_LIMIT];
    char packed[PACKED_MEASURES_SIZE];
    struct measure_list list;
    struct row row;

    row_start_with_key(&row, subject, &entry->key);
    row_measures(&row, subject, entry->sum.of, measures->version_1_count);
    if (subject == QUEUE_SUBJECT) {
        row_minute_of(&row, "max_wait_minute", &entry->sum, QUEUE_max_wait_us);
        row_minute_of(&row, "deepest_minute", &entry->sum, QUEUE_deepest);
    }
    for (int i = 0; i < PROFILES; i++)
        row_bytes(&row, profile_names[subject][i],
                  (struct bytes){profiles[i], profile_pack(entry->profiles[i], profiles[i])});
    measure_list_from(&list, subject, entry->sum.of);
    measures_pack(&list, subject, measures->version_1_count, packed);
    row_integer(&row, "known_measures", measures->count);
    row_text(&row, "more_measures", packed);
    return write_row(rollup, table, &row);
}

static void add_queue_entry(struct hour_entry *total, const struct hour_entry *entry)
{
    const struct measure *measures = measure_tables[QUEUE_SUBJECT].measures;

    for (int i = 0; i < QUEUE_MEASURES; i++)
        if (!isnan(entry->sum.of[i]))
            minutes_sum_add_value(&total->sum, &measures[i], i, entry->sum.of[i],
                                  entry->sum.minute_of[i]);
    for (int i = 0; i < PROFILES; i++)
        for (int minute = 0; minute < HOUR_MINUTES; minute++)
            total->profiles[i][minute] += entry->profiles[i][minute];
}

static bool is_same_hour(const struct hour_key *a, const struct hour_key *b)
{
    return a->owner_id == b->owner_id && a->hour_us == b->hour_us;
}

/* A queue's hour is the sum of its callers' hours. */
static bool write_queue_hours(struct rollup *rollup, const struct sorted_entry *entries,
                              size_t count)
{
    struct hour_entry total;

    for (size_t i = 0; i < count; i++) {
        const struct hour_entry *entry = entries[i].entry;
        if (i > 0 && is_same_hour(&entries[i - 1].key, &entry->key))
            add_queue_entry(&total, entry);
        else
            total = *entry;
        bool is_last = i + 1 == count || !is_same_hour(&entries[i + 1].key, &entry->key);
        if (!write_hour(rollup, QUEUE_TASK_HOUR, entry) ||
            (is_last && !write_hour(rollup, QUEUE_HOUR, &total)))
            return false;
    }
    return true;
}

static bool write_subject(struct rollup *rollup, enum measure_subject subject)
{
    struct vector sorted;
    bool done = sort_by_hour_key(&rollup->hours[subject], &sorted) ||
                notify_no_memory(rollup->store->database.notifier);
    const struct sorted_entry *entries = sorted.items;

    if (subject == QUEUE_SUBJECT)
        done = done && write_queue_hours(rollup, entries, sorted.count);
    for (size_t i = 0; done && subject == TASK_SUBJECT && i < sorted.count; i++)
        done = write_hour(rollup, TASK_HOUR, entries[i].entry);
    vector_free(&sorted);
    map_clear(&rollup->hours[subject]);
    return done && minute_buffer_write(&rollup->minutes[subject], rollup->store);
}

static bool write_opened_names(struct rollup *rollup)
{
    for (size_t i = 0; i < rollup->opened_names.values.count; i++) {
        const struct opened_name_entry *entry = vector_at(&rollup->opened_names.values, i);
        struct row row;
        row.count = 0;
        row_integer(&row, "queue_id", entry->queue_id);
        row_integer(&row, "hour_us", entry->hour_us);
        row_text(&row, "name", entry->name);
        row_number(&row, "puts", entry->puts);
        row_number(&row, "gets", entry->gets);
        row_number(&row, "sections", entry->sections);
        if (!write_row(rollup, OPENED_NAME_HOUR, &row))
            return false;
    }
    map_clear(&rollup->opened_names);
    return true;
}

static bool write_task_windows(struct rollup *rollup)
{
    for (size_t i = 0; i < rollup->task_windows.values.count; i++) {
        const struct task_window_entry *window = vector_at(&rollup->task_windows.values, i);
        struct row row;
        row.count = 0;
        row_integer(&row, "origin_id", window->origin_id);
        row_integer(&row, "end_second", window->end_us / SECOND_US);
        row_integer(&row, "start_second", window->start_us / SECOND_US);
        row_integer(&row, "records", window->records);
        row_integer(&row, "start_us", window->start_us);
        row_integer(&row, "end_us", window->end_us);
        if (!write_row(rollup, FLUSH_VOTE, &row))
            return false;
    }
    map_clear(&rollup->task_windows);
    return true;
}

bool rollup_write(struct rollup *rollup)
{
    return write_subject(rollup, QUEUE_SUBJECT) && write_subject(rollup, TASK_SUBJECT) &&
           slow_tasks_write(&rollup->slow_tasks, rollup->store) && write_opened_names(rollup) &&
           write_task_windows(rollup) && rollup_write_spans(rollup);
}
