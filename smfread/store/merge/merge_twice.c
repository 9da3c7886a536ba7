#include "smfread/store/merge/merge_twice.h"

#include "smfread/store/rollup/accounting.h"

enum {
    WTID,
    WTAS,
    WQ,
    SECTIONS_READ
};

static const char RECORDS[] =
    "SELECT record_id, origin_id, time_us, utc_offset, subtype, max(our_kept_us, their_kept_us),"
    "       minutes_from_us, (origin_id, time_us, hash) IN"
    "                        (SELECT origin_id, time_us, hash FROM twice_orphan)"
    " FROM twice_row JOIN origin_id_map ON ours = origin_id"
    " WHERE in_other = %d AND type = 116 AND subtype IN (1, 2)";

struct subtraction {
    struct accounting *accounting;
    const struct field_reader *readers[SECTIONS_READ];
    sqlite3_stmt *queries[SECTIONS_READ];
    struct task_facts task;
    struct vector uses;
};

static bool take_row(struct subtraction *subtraction, int section)
{
    const struct field_reader *reader = subtraction->readers[section];
    struct field_values values;

    fields_from_row(reader, subtraction->queries[section], &values);
    if (section == WTID) {
        identity_from_wtid(&values, reader->codepage, &subtraction->task.identity);
    } else if (section == WTAS) {
        task_from_wtas(&values, &subtraction->task);
    } else {
        struct queue_use *use = vector_push(&subtraction->uses);
        if (!use)
            return notify_no_memory(subtraction->accounting->store->database.notifier);
        use_from_wq(&values, use);
    }
    return true;
}

static bool read_facts(struct subtraction *subtraction, int64_t record_id)
{
    subtraction->task = (struct task_facts){.interval.ended = true};
    subtraction->uses.count = 0;
    for (int section = 0; section < SECTIONS_READ; section++) {
        int found = 0;
        sqlite3_bind_int64(subtraction->queries[section], 1, record_id);
        while ((found = store_step(subtraction->accounting->store, subtraction->queries[section])) >
               0)
            if (!take_row(subtraction, section))
                return false;
        if (found < 0)
            return false;
    }
    return true;
}

static bool subtract_one(struct subtraction *subtraction, sqlite3_stmt *row)
{
    if (!read_facts(subtraction, sqlite3_column_int64(row, 0)))
        return false;

    const struct task_record record = {.origin = {.id = sqlite3_column_int64(row, 1),
                                                  .kept_from_us = sqlite3_column_int64(row, 5),
                                                  .minutes_from_us = sqlite3_column_int64(row, 6)},
                                       .time_us = sqlite3_column_int64(row, 2),
                                       .utc_offset = sqlite3_column_int(row, 3),
                                       .is_overflow =
                                           sqlite3_column_int(row, 4) == SUBTYPE_OVERFLOW,
                                       .is_orphan = sqlite3_column_int(row, 7) != 0,
                                       .task = &subtraction->task,
                                       .uses = subtraction->uses.items,
                                       .use_count = subtraction->uses.count};
    return accounting_subtract(subtraction->accounting, &record);
}

/* Through a copy with an index, since wq has none. */
static sqlite3_stmt *prepare_lookup(const struct database *database,
                                    const struct field_reader *reader, bool in_other)
{
    const char *table = reader->table;
    const char *schema = in_other ? "other" : "main";

    if (!sql_runf(database,
                  "CREATE TEMP TABLE twice_%s_%s AS SELECT %z, record_id FROM %s.%s"
                  " WHERE EXISTS (SELECT 1 FROM twice_row WHERE in_other = %d)"
                  " AND record_id IN (SELECT record_id FROM twice_row WHERE in_other = %d);"
                  "CREATE INDEX temp.twice_%s_%s_key ON twice_%s_%s (record_id)",
                  schema, table, field_columns(reader), schema, table, in_other, in_other, schema,
                  table, schema, table))
        return NULL;
    return sql_preparef(database, "SELECT * FROM twice_%s_%s WHERE record_id = ?1", schema, table);
}

static bool subtract_from(struct accounting *accounting, bool in_other)
{
    const struct database *database = &accounting->store->database;
    const struct fact_readers *readers = &accounting->readers;
    struct subtraction subtraction = {.accounting = accounting,
                                      .readers = {&readers->wtid, &readers->wtas, &readers->wq},
                                      .uses = VECTOR_OF(struct queue_use)};
    sqlite3_stmt *records = sql_preparef(database, RECORDS, in_other);
    int found = records ? 1 : -1;

    for (int section = 0; found > 0 && section < SECTIONS_READ; section++) {
        subtraction.queries[section] =
            prepare_lookup(database, subtraction.readers[section], in_other);
        found = subtraction.queries[section] ? 1 : -1;
    }
    while (found > 0 && (found = store_step(accounting->store, records)) > 0)
        found = subtract_one(&subtraction, records) ? 1 : -1;

    for (int section = 0; section < SECTIONS_READ; section++)
        sqlite3_finalize(subtraction.queries[section]);
    sqlite3_finalize(records);
    vector_free(&subtraction.uses);
    return found == 0;
}

bool subtract_records_held_twice(struct store *store)
{
    struct accounting accounting;
    bool done = accounting_start(&accounting, store) && subtract_from(&accounting, true) &&
                subtract_from(&accounting, false) && accounting_write(&accounting);

    accounting_free(&accounting);
    return done;
}
