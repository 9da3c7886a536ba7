/* Writes a roll-up's entries, summed into each table's rows, in the order of the tables' keys. */
#include "smfread/store/rollup/rollup.h"

#include "common/profile.h"

static const struct {
    const char *name;
    const char *drop_emptied; /* after a subtraction, by the first two columns of the key */
} TABLES[ROLLUP_TABLES] = {
    {"queue_minute", "DELETE FROM main.queue_minute WHERE queue_id = ?1 AND minute_us = ?2"
                     " AND sections + puts + gets + browses + get_calls = 0"},
    {"queue_hour", "DELETE FROM main.queue_hour WHERE queue_id = ?1 AND hour_us = ?2"
                   " AND sections + puts + gets + browses + get_calls = 0"},
    {"queue_task_hour", "DELETE FROM main.queue_task_hour WHERE queue_id = ?1 AND hour_us = ?2"
                        " AND sections + puts + gets + browses + get_calls = 0"},
    {"task_hour", "DELETE FROM main.task_hour WHERE origin_id = ?1 AND hour_us = ?2"
                  " AND records + task_cpu_us + queue_cpu_us + messages = 0"},
    {"opened_name_hour", "DELETE FROM main.opened_name_hour WHERE queue_id = ?1 AND hour_us = ?2"
                         " AND sections + puts + gets = 0"},
    {"flush_vote", "DELETE FROM main.flush_vote WHERE origin_id = ?1 AND end_second = ?2"
                   " AND records = 0"},
};

static void row_start(struct row *row, const int64_t *key, size_t count)
{
    row->count = 0;
    row_integers(row, key, count);
}

static void row_profile(struct row *row, const double amounts[PROFILE_MINUTES],
                        uint8_t packed[PROFILE_PACKED_LIMIT])
{
    row_bytes(row, (struct bytes){packed, profile_pack(amounts, packed)});
}

static bool write_row(struct rollup *rollup, enum rollup_table table, const struct row *row)
{
    struct store *store = rollup->store;
    struct accumulator *accumulator = &rollup->tables[table];

    accumulator->table = TABLES[table].name;
    accumulator->subtracts = rollup->subtracts;
    return accumulate(&store->database, accumulator, row) &&
           (!rollup->subtracts ||
            store_execute(store, STORE_BOUND(store, TABLES[table].drop_emptied,
                                             row->columns[0].integer, row->columns[1].integer)));
}

/* Cells are large, so it is these that are sorted. */
struct sorted_entry {
    struct entry_key key;
    const void *entry;
};

static int compare_numbers(int64_t a, int64_t b)
{
    return (a > b) - (a < b);
}

static int compare_entries(const void *left, const void *right)
{
    const struct entry_key *a = left;
    const struct entry_key *b = right;

    if (a->owner_id != b->owner_id)
        return compare_numbers(a->owner_id, b->owner_id);
    if (a->hour_us != b->hour_us)
        return compare_numbers(a->hour_us, b->hour_us);
    if (a->identity_id != b->identity_id)
        return compare_numbers(a->identity_id, b->identity_id);
    return compare_numbers(a->minute_us, b->minute_us);
}

static int minute_of_hour(const struct entry_key *key)
{
    return (int)((key->minute_us - key->hour_us) / MINUTE_US);
}

/* How many entries from the first on share its owner and hour, and if asked its identity. */
static size_t group_length(const struct sorted_entry *entries, size_t count, bool by_identity)
{
    size_t length = 1;

    while (length < count && entries[length].key.owner_id == entries->key.owner_id &&
           entries[length].key.hour_us == entries->key.hour_us &&
           (!by_identity || entries[length].key.identity_id == entries->key.identity_id))
        length++;
    return length;
}

struct hour_sum {
    struct measures measures;
    double extreme_minutes[2]; /* of the longest wait, and of the greatest depth */
    double puts[PROFILE_MINUTES];
    double gets[PROFILE_MINUTES];
    double cpu_us;
};

static void add_to_hour(struct hour_sum *sum, const struct queue_entry *entry)
{
    static const enum measure extremes[] = {MAX_WAIT_US, DEEPEST};
    int minute = minute_of_hour(&entry->key);

    for (size_t i = 0; i < COUNT_OF(extremes); i++) {
        double so_far = sum->measures.of[extremes[i]];
        double here = entry->measures.of[extremes[i]];
        if (here > so_far || (here == so_far && minute < sum->extreme_minutes[i]))
            sum->extreme_minutes[i] = minute;
    }
    measures_add(&sum->measures, &entry->measures);
    sum->puts[minute] += entry->measures.of[PUTS];
    sum->gets[minute] += entry->measures.of[GETS];
    sum->cpu_us += entry->cpu_us;
}

static bool write_queue_hour(struct rollup *rollup, enum rollup_table table,
                             const struct sorted_entry *entries, size_t count)
{
    const int64_t key[] = {entries->key.owner_id, entries->key.hour_us, entries->key.identity_id};
    struct hour_sum sum = {.extreme_minutes = {ABSENT, ABSENT}};
    uint8_t packed[2][PROFILE_PACKED_LIMIT];
    struct row row;

    measures_clear(&sum.measures);
    for (size_t i = 0; i < count; i++)
        add_to_hour(&sum, entries[i].entry);
    row_start(&row, key, table == QUEUE_HOUR ? 2 : 3);
    row_measures(&row, sum.measures.of, MEASURES);
    row_measures(&row, sum.extreme_minutes, 2);
    row_profile(&row, sum.puts, packed[0]);
    row_profile(&row, sum.gets, packed[1]);
    if (table == QUEUE_TASK_HOUR)
        row_measures(&row, &sum.cpu_us, 1);
    return write_row(rollup, table, &row);
}

static bool write_queue_minutes(struct rollup *rollup, const struct sorted_entry *entries,
                                size_t count)
{
    struct measures minutes[PROFILE_MINUTES];
    bool used[PROFILE_MINUTES] = {false};

    for (size_t i = 0; i < count; i++) {
        const struct queue_entry *entry = entries[i].entry;
        int minute = minute_of_hour(&entry->key);
        if (used[minute])
            measures_add(&minutes[minute], &entry->measures);
        else
            minutes[minute] = entry->measures;
        used[minute] = entry->keeps_minute;
    }
    for (int minute = 0; minute < PROFILE_MINUTES; minute++) {
        const int64_t key[] = {entries->key.owner_id, entries->key.hour_us + minute * MINUTE_US};
        struct row row;
        if (!used[minute])
            continue;
        row_start(&row, key, 2);
        row_measures(&row, minutes[minute].of, MEASURES);
        if (!write_row(rollup, QUEUE_MINUTE, &row))
            return false;
    }
    return true;
}

static bool write_queue_group(struct rollup *rollup, const struct sorted_entry *entries,
                              size_t count)
{
    for (size_t at = 0, length = 0; at < count; at += length) {
        length = group_length(entries + at, count - at, true);
        if (!write_queue_hour(rollup, QUEUE_TASK_HOUR, entries + at, length))
            return false;
    }
    return write_queue_hour(rollup, QUEUE_HOUR, entries, count) &&
           write_queue_minutes(rollup, entries, count);
}

static bool write_task_group(struct rollup *rollup, const struct sorted_entry *entries,
                             size_t count)
{
    const int64_t key[] = {entries->key.owner_id, entries->key.hour_us, entries->key.identity_id};
    double sums[TASK_MEASURES] = {0};
    double cpu_us[PROFILE_MINUTES] = {0};
    double messages[PROFILE_MINUTES] = {0};
    uint8_t packed[2][PROFILE_PACKED_LIMIT];
    struct row row;

    for (size_t i = 0; i < count; i++) {
        const struct task_entry *entry = entries[i].entry;
        for (int measure = 0; measure < TASK_MEASURES; measure++)
            sums[measure] += entry->of[measure];
        cpu_us[minute_of_hour(&entry->key)] = entry->of[TASK_CPU_US] + entry->of[QUEUE_CPU_US];
        messages[minute_of_hour(&entry->key)] = entry->of[TASK_MESSAGES];
    }
    row_start(&row, key, 3);
    row_measures(&row, sums, TASK_MEASURES);
    row_profile(&row, cpu_us, packed[0]);
    row_profile(&row, messages, packed[1]);
    return write_row(rollup, TASK_HOUR, &row);
}

typedef bool group_writer(struct rollup *, const struct sorted_entry *, size_t);

static bool write_groups(struct rollup *rollup, struct map *map, bool by_identity,
                         group_writer *write)
{
    struct vector sorted = VECTOR_OF(struct sorted_entry);
    size_t count = map->values.count;
    struct sorted_entry *entries = vector_extend(&sorted, count);
    bool written = true;

    if (!entries)
        return notify_no_memory(rollup->store->database.notifier);
    for (size_t i = 0; i < count; i++) {
        const struct entry_key *key = vector_at(&map->values, i);
        entries[i] = (struct sorted_entry){*key, key};
    }
    vector_sort(&sorted, compare_entries);
    for (size_t at = 0, length = 0; written && at < count; at += length) {
        length = group_length(entries + at, count - at, by_identity);
        written = write(rollup, entries + at, length);
    }
    vector_free(&sorted);
    map_clear(map);
    return written;
}

static bool write_opened_names(struct rollup *rollup)
{
    for (size_t i = 0; i < rollup->opened_names.values.count; i++) {
        const struct opened_name_entry *entry = vector_at(&rollup->opened_names.values, i);
        const int64_t key[] = {entry->queue_id, entry->hour_us};
        struct row row;
        row_start(&row, key, 2);
        row_text(&row, entry->name);
        row_measures(&row, (const double[]){entry->puts, entry->gets, entry->sections}, 3);
        if (!write_row(rollup, OPENED_NAME_HOUR, &row))
            return false;
    }
    map_clear(&rollup->opened_names);
    return true;
}

static bool write_task_windows(struct rollup *rollup)
{
    for (size_t i = 0; i < rollup->task_windows.values.count; i++) {
        const struct task_window_entry *task_window = vector_at(&rollup->task_windows.values, i);
        const int64_t columns[] = {task_window->key[0],   task_window->key[1],
                                   task_window->key[2],   task_window->records,
                                   task_window->start_us, task_window->end_us};
        struct row row;
        row_start(&row, columns, COUNT_OF(columns));
        if (!write_row(rollup, FLUSH_VOTE, &row))
            return false;
    }
    map_clear(&rollup->task_windows);
    return true;
}

bool rollup_write(struct rollup *rollup)
{
    return write_groups(rollup, &rollup->queue_entries, false, write_queue_group) &&
           write_groups(rollup, &rollup->task_entries, true, write_task_group) &&
           write_opened_names(rollup) && write_task_windows(rollup) && rollup_write_spans(rollup);
}
