#include "smfread/store/rollup/stored_tasks.h"

enum {
    WTID,
    WTAS,
    WQ,
    SECTIONS_READ
};

enum {
    RECORD_ID,
    ORIGIN_ID,
    TIME_US,
    UTC_OFFSET,
    SUBTYPE,
    HASH,
    IS_ORPHAN,
    KEPT_FROM_US,
    MINUTES_FROM_US
};

/* The table wq has no index, so one is made for the records that are wanted. */
static const char MAKE_LISTS[] =
    "CREATE TEMP TABLE stored_task (record_id INTEGER PRIMARY KEY, origin_id, time_us, utc_offset,"
    "  subtype, hash, is_orphan, kept_from_us, minutes_from_us);"
    "INSERT INTO stored_task %s;"
    "CREATE TEMP TABLE stored_wq (record_id, position, wq_row, PRIMARY KEY (record_id, position))"
    "  WITHOUT ROWID;"
    "INSERT OR IGNORE INTO stored_wq SELECT record_id, position, rowid FROM %s.wq"
    "  WHERE EXISTS (SELECT 1 FROM stored_task) AND record_id IN (SELECT record_id FROM "
    "stored_task)";

struct repeating {
    struct rollup *rollup;
    const struct fact_readers *readers;
    struct stored_fields sections[SECTIONS_READ];
    struct vector uses;
};

static bool read_only_section(const struct stored_fields *stored, struct field_values *values)
{
    int found = stored_fields_next(stored, values);

    if (found == 0)
        fields_clear(stored->reader, values);
    sqlite3_reset(stored->sections);
    return found >= 0;
}

static bool read_facts(struct repeating *repeating, bool is_overflow, struct task_facts *task)
{
    const struct fact_readers *readers = repeating->readers;
    struct vector *uses = &repeating->uses;
    struct field_values values;
    int found = 0;

    uses->count = 0;
    while ((found = stored_fields_next(&repeating->sections[WQ], &values)) > 0) {
        struct queue_use *use = vector_push(uses);
        if (!use)
            return notify_no_memory(repeating->rollup->store->database.notifier);
        use_from_wq(readers, &values, use);
    }
    if (found < 0 || !read_only_section(&repeating->sections[WTID], &values))
        return false;
    identity_from_wtid(&values, readers->wtid.codepage, task);
    if (!read_only_section(&repeating->sections[WTAS], &values))
        return false;
    task_from_wtas(readers, &values, is_overflow, uses->items, uses->count, task);
    return true;
}

static bool repeat_record(void *context, sqlite3_stmt *row)
{
    struct repeating *repeating = context;
    bool is_overflow = sqlite3_column_int(row, SUBTYPE) == SUBTYPE_OVERFLOW;
    struct task_facts task;

    for (int section = 0; section < SECTIONS_READ; section++)
        sqlite3_bind_int64(repeating->sections[section].sections, 1,
                           sqlite3_column_int64(row, RECORD_ID));
    if (!read_facts(repeating, is_overflow, &task))
        return false;

    const struct task_record record = {
        .origin = {.id = sqlite3_column_int64(row, ORIGIN_ID),
                   .kept_from_us = sqlite3_column_int64(row, KEPT_FROM_US),
                   .minutes_from_us = sqlite3_column_int64(row, MINUTES_FROM_US)},
        .time_us = sqlite3_column_int64(row, TIME_US),
        .hash = sqlite3_column_int64(row, HASH),
        .utc_offset = sqlite3_column_int(row, UTC_OFFSET),
        .is_overflow = is_overflow,
        .is_orphan = sqlite3_column_int(row, IS_ORPHAN) != 0,
        .task = &task,
        .uses = repeating->uses.items,
        .use_count = repeating->uses.count};
    return accounting_repeat(repeating->rollup, &record);
}

bool stored_tasks_repeat(struct rollup *rollup, const struct fact_readers *readers,
                         const char *schema, const char *records_sql)
{
    static const char by_record[] = "WHERE t.record_id = ?1";
    static const char by_list[] = "JOIN temp.stored_wq AS listed ON t.rowid = wq_row"
                                  " WHERE listed.record_id = ?1 ORDER BY listed.position";
    const struct database *database = &rollup->store->database;
    struct repeating repeating = {
        .rollup = rollup, .readers = readers, .uses = VECTOR_OF(struct queue_use)};
    struct stored_fields *sections = repeating.sections;

    bool done = sql_runf(database, MAKE_LISTS, records_sql, schema) &&
                stored_fields_open(&sections[WTID], database, &readers->wtid, schema, by_record) &&
                stored_fields_open(&sections[WTAS], database, &readers->wtas, schema, by_record) &&
                stored_fields_open(&sections[WQ], database, &readers->wq, schema, by_list) &&
                rows_once(database, sql_prepare(database, "SELECT * FROM temp.stored_task"),
                          repeat_record, &repeating);
    for (int section = 0; section < SECTIONS_READ; section++)
        stored_fields_close(&sections[section]);
    vector_free(&repeating.uses);
    return done && sql_run(database, "DROP TABLE temp.stored_task; DROP TABLE temp.stored_wq");
}
