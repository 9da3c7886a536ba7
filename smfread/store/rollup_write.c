/* Writes a roll-up's cells, summed into each table's rows, in the order of the tables' keys. */
#include "smfread/store/rollup.h"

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
struct sorted_cell {
    struct cell_key key;
    const void *cell;
};

static int compare_numbers(int64_t a, int64_t b)
{
    return (a > b) - (a < b);
}

static int compare_cells(const void *left, const void *right)
{
    const struct cell_key *a = left;
    const struct cell_key *b = right;

    if (a->owner_id != b->owner_id)
        return compare_numbers(a->owner_id, b->owner_id);
    if (a->hour_us != b->hour_us)
        return compare_numbers(a->hour_us, b->hour_us);
    if (a->identity_id != b->identity_id)
        return compare_numbers(a->identity_id, b->identity_id);
    return compare_numbers(a->minute_us, b->minute_us);
}

static int minute_of_hour(const struct cell_key *key)
{
    return (int)((key->minute_us - key->hour_us) / MINUTE_US);
}

/* How many cells from the first on share its owner and hour, and if asked its identity. */
static size_t group_length(const struct sorted_cell *cells, size_t count, bool by_identity)
{
    size_t length = 1;

    while (length < count && cells[length].key.owner_id == cells->key.owner_id &&
           cells[length].key.hour_us == cells->key.hour_us &&
           (!by_identity || cells[length].key.identity_id == cells->key.identity_id))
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

static void add_to_hour(struct hour_sum *sum, const struct queue_cell *cell)
{
    static const enum measure extremes[] = {MAX_WAIT_US, DEEPEST};
    int minute = minute_of_hour(&cell->key);

    for (size_t i = 0; i < COUNT_OF(extremes); i++) {
        double so_far = sum->measures.of[extremes[i]];
        double here = cell->measures.of[extremes[i]];
        if (here > so_far || (here == so_far && minute < sum->extreme_minutes[i]))
            sum->extreme_minutes[i] = minute;
    }
    measures_add(&sum->measures, &cell->measures);
    sum->puts[minute] += cell->measures.of[PUTS];
    sum->gets[minute] += cell->measures.of[GETS];
    sum->cpu_us += cell->cpu_us;
}

static bool write_queue_hour(struct rollup *rollup, enum rollup_table table,
                             const struct sorted_cell *cells, size_t count)
{
    const int64_t key[] = {cells->key.owner_id, cells->key.hour_us, cells->key.identity_id};
    struct hour_sum sum = {.extreme_minutes = {ABSENT, ABSENT}};
    uint8_t packed[2][PROFILE_PACKED_LIMIT];
    struct row row;

    measures_clear(&sum.measures);
    for (size_t i = 0; i < count; i++)
        add_to_hour(&sum, cells[i].cell);
    row_start(&row, key, table == QUEUE_HOUR ? 2 : 3);
    row_measures(&row, sum.measures.of, MEASURES);
    row_measures(&row, sum.extreme_minutes, 2);
    row_profile(&row, sum.puts, packed[0]);
    row_profile(&row, sum.gets, packed[1]);
    if (table == QUEUE_TASK_HOUR)
        row_measures(&row, &sum.cpu_us, 1);
    return write_row(rollup, table, &row);
}

static bool write_queue_minutes(struct rollup *rollup, const struct sorted_cell *cells,
                                size_t count)
{
    struct measures minutes[PROFILE_MINUTES];
    bool used[PROFILE_MINUTES] = {false};

    for (size_t i = 0; i < count; i++) {
        const struct queue_cell *cell = cells[i].cell;
        int minute = minute_of_hour(&cell->key);
        if (used[minute])
            measures_add(&minutes[minute], &cell->measures);
        else
            minutes[minute] = cell->measures;
        used[minute] = cell->keeps_minute;
    }
    for (int minute = 0; minute < PROFILE_MINUTES; minute++) {
        const int64_t key[] = {cells->key.owner_id, cells->key.hour_us + minute * MINUTE_US};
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

static bool write_queue_group(struct rollup *rollup, const struct sorted_cell *cells, size_t count)
{
    for (size_t at = 0, length = 0; at < count; at += length) {
        length = group_length(cells + at, count - at, true);
        if (!write_queue_hour(rollup, QUEUE_TASK_HOUR, cells + at, length))
            return false;
    }
    return write_queue_hour(rollup, QUEUE_HOUR, cells, count) &&
           write_queue_minutes(rollup, cells, count);
}

static bool write_task_group(struct rollup *rollup, const struct sorted_cell *cells, size_t count)
{
    const int64_t key[] = {cells->key.owner_id, cells->key.hour_us, cells->key.identity_id};
    double sums[TASK_MEASURES] = {0};
    double cpu_us[PROFILE_MINUTES] = {0};
    double messages[PROFILE_MINUTES] = {0};
    uint8_t packed[2][PROFILE_PACKED_LIMIT];
    struct row row;

    for (size_t i = 0; i < count; i++) {
        const struct task_cell *cell = cells[i].cell;
        for (int measure = 0; measure < TASK_MEASURES; measure++)
            sums[measure] += cell->of[measure];
        cpu_us[minute_of_hour(&cell->key)] = cell->of[TASK_CPU_US] + cell->of[QUEUE_CPU_US];
        messages[minute_of_hour(&cell->key)] = cell->of[TASK_MESSAGES];
    }
    row_start(&row, key, 3);
    row_measures(&row, sums, TASK_MEASURES);
    row_profile(&row, cpu_us, packed[0]);
    row_profile(&row, messages, packed[1]);
    return write_row(rollup, TASK_HOUR, &row);
}

typedef bool group_writer(struct rollup *, const struct sorted_cell *, size_t);

static bool write_groups(struct rollup *rollup, struct map *map, bool by_identity,
                         group_writer *write)
{
    struct vector sorted = VECTOR_OF(struct sorted_cell);
    size_t count = map->values.count;
    struct sorted_cell *cells = vector_extend(&sorted, count);
    bool written = true;

    if (!cells)
        return notify_no_memory(rollup->store->database.notifier);
    for (size_t i = 0; i < count; i++) {
        const struct cell_key *key = vector_at(&map->values, i);
        cells[i] = (struct sorted_cell){*key, key};
    }
    vector_sort(&sorted, compare_cells);
    for (size_t at = 0, length = 0; written && at < count; at += length) {
        length = group_length(cells + at, count - at, by_identity);
        written = write(rollup, cells + at, length);
    }
    vector_free(&sorted);
    map_clear(map);
    return written;
}

static bool write_opened_names(struct rollup *rollup)
{
    for (size_t i = 0; i < rollup->opened_names.values.count; i++) {
        const struct opened_name_cell *cell = vector_at(&rollup->opened_names.values, i);
        const int64_t key[] = {cell->queue_id, cell->hour_us};
        struct row row;
        row_start(&row, key, 2);
        row_text(&row, cell->name);
        row_measures(&row, (const double[]){cell->puts, cell->gets, cell->sections}, 3);
        if (!write_row(rollup, OPENED_NAME_HOUR, &row))
            return false;
    }
    map_clear(&rollup->opened_names);
    return true;
}

static bool write_votes(struct rollup *rollup)
{
    for (size_t i = 0; i < rollup->votes.values.count; i++) {
        const struct vote_cell *vote = vector_at(&rollup->votes.values, i);
        const int64_t columns[] = {vote->key[0],  vote->key[1],   vote->key[2],
                                   vote->records, vote->start_us, vote->end_us};
        struct row row;
        row_start(&row, columns, COUNT_OF(columns));
        if (!write_row(rollup, FLUSH_VOTE, &row))
            return false;
    }
    map_clear(&rollup->votes);
    return true;
}

bool rollup_flush(struct rollup *rollup)
{
    return write_groups(rollup, &rollup->queue_cells, false, write_queue_group) &&
           write_groups(rollup, &rollup->task_cells, true, write_task_group) &&
           write_opened_names(rollup) && write_votes(rollup) && rollup_flush_spans(rollup);
}
