#include "smfread/store/upgrade/upgrade.h"

#include "common/measure_schema.h"
#include "smfread/store/rollup/queue_statistics.h"
#include "smfread/store/rollup/stored_tasks.h"
#include "smfread/store/schema/schema.h"

/* A record's counts go back 25 hours at most, and forward one. */
static const char TASKS_IN_GAPS[] =
    "WITH wanted AS MATERIALIZED ("
    "  SELECT origin_id, min(since_us) - 2 * 3600000000 AS from_us,"
    "         max(until_us) + 51 * 3600000000 AS to_us,"
    "         (SELECT coalesce(max(before_us), -1 << 62) FROM main.pruned AS p"
    "          WHERE p.origin_id = g.origin_id AND what = 'all') AS kept_from_us,"
    "         (SELECT coalesce(max(before_us), -1 << 62) FROM main.pruned AS p"
    "          WHERE p.origin_id = g.origin_id AND what IN ('all', 'minutes')) AS minutes_from_us"
    "  FROM main.measure_gap AS g WHERE subject <> 'interval' GROUP BY origin_id)"
    " SELECT record_id, origin_id, time_us, utc_offset, subtype, hash, 0, kept_from_us,"
    "        minutes_from_us"
    " FROM main.record CROSS JOIN wanted USING (origin_id)"
    " WHERE type = 116 AND subtype IN (1, 2) AND time_us BETWEEN from_us AND to_us";

static bool make_rebuilt_table(const struct database *database, const char *table)
{
    char *key = sql_textf(database,
                          "SELECT group_concat(name) FROM (SELECT name FROM"
                          " pragma_table_info(%Q, 'main') WHERE pk ORDER BY pk)",
                          table);

    return key && sql_runf(database,
                           "CREATE TEMP TABLE rebuilt_%s AS SELECT * FROM main.%s LIMIT 0;"
                           "CREATE UNIQUE INDEX temp.rebuilt_%s_key ON rebuilt_%s (%z)",
                           table, table, table, table, key);
}

bool fill_unknown_hours(struct store *store)
{
    static const char *const tables[] = {"queue_hour", "queue_task_hour", "task_hour",
                                         "packed_queue_minutes", "packed_task_minutes"};
    const struct database *database = &store->database;
    struct fact_readers readers;
    struct rollup rollup;
    int64_t has_gaps = 0;

    if (!sql_integerf(database, &has_gaps, "SELECT 1 FROM measure_gap WHERE subject <> 'interval'"))
        return false;
    if (!has_gaps)
        return true;
    rollup_start(&rollup, store, ACCUMULATE_REBUILDING);
    bool done = fact_readers_start(&readers, store->parser, database->notifier);
    for (size_t i = 0; done && i < COUNT_OF(tables); i++)
        done = make_rebuilt_table(database, tables[i]);
    done = done && stored_tasks_repeat(&rollup, &readers, "main", TASKS_IN_GAPS) &&
           rollup_write(&rollup) && sql_run_file(database, "smfread/store/upgrade/fill-hours.sql");
    rollup_free(&rollup);
    for (size_t i = 0; done && i < COUNT_OF(tables); i++)
        done = sql_runf(database, "DROP TABLE temp.rebuilt_%s", tables[i]);
    return done && sql_run_file(database, "smfread/store/upgrade/find-gaps.sql");
}

struct interval_rebuild {
    struct store *store;
    struct queue_statistics_reader reader;
    struct stored_fields qqst;
    struct accumulator table;
};

static bool rebuild_interval(void *context, sqlite3_stmt *record)
{
    struct interval_rebuild *rebuild = context;
    int64_t end_us = sqlite3_column_int64(record, 2);
    const struct statistics_interval interval = {sqlite3_column_int64(record, 1),
                                                 end_us - llround(sqlite3_column_double(record, 3)),
                                                 end_us, sqlite3_column_int(record, 4)};
    struct field_values values;
    struct queue_statistics queue;
    int found = 0;

    sqlite3_bind_int64(rebuild->qqst.sections, 1, sqlite3_column_int64(record, 0));
    while ((found = stored_fields_next(&rebuild->qqst, &values)) > 0)
        if (queue_statistics_from_qqst(&rebuild->reader, &values, &queue) &&
            !queue_statistics_write(rebuild->store, &rebuild->table, &interval, &queue))
            return false;
    return found == 0;
}

static bool rebuild_intervals(struct store *store)
{
    static const char records[] = "SELECT record_id, origin_id, time_us, interval_us, utc_offset"
                                  " FROM main.record WHERE subtype = 216 AND interval_us > 0";
    const struct database *database = &store->database;
    struct interval_rebuild rebuild = {
        .store = store, .table = {.table = "queue_interval", .way = ACCUMULATE_REBUILDING}};

    bool done = make_rebuilt_table(database, "queue_interval") &&
                queue_statistics_reader_start(&rebuild.reader, store->parser, database->notifier) &&
                stored_fields_open(&rebuild.qqst, database, &rebuild.reader.qqst, "main",
                                   "WHERE record_id = ?1") &&
                rows_once(database, sql_prepare(database, records), rebuild_interval, &rebuild);
    stored_fields_close(&rebuild.qqst);
    accumulator_free(&rebuild.table);
    return done;
}

/* A row of queue_interval needs no count of what it knows: what it lacks is NULL. */
static bool fill_intervals(struct store *store, int kept)
{
    static const char sql[] =
        "UPDATE main.queue_interval AS t SET %z FROM temp.rebuilt_queue_interval AS r"
        " WHERE (r.queue_id, r.end_us, r.source) = (t.queue_id, t.end_us, t.source)"
        " AND (r.puts, r.gets, r.opens) IS (t.puts, t.gets, t.opens);"
        "INSERT INTO main.measure_gap"
        " SELECT origin_id, 'interval', %d, min(t.start_us), max(t.end_us)"
        " FROM main.queue_interval AS t JOIN main.queue USING (queue_id)"
        " LEFT JOIN temp.rebuilt_queue_interval AS r USING (queue_id, end_us, source)"
        " WHERE r.start_us IS NULL OR (r.puts, r.gets, r.opens) IS NOT (t.puts, t.gets, t.opens)"
        " GROUP BY origin_id;"
        "DROP TABLE temp.rebuilt_queue_interval";

    if (kept == INTERVAL_MEASURES)
        return true;
    if (!rebuild_intervals(store))
        return false;
    sqlite3_str *assignments = sqlite3_str_new(NULL);
    for (int i = kept; i < INTERVAL_MEASURES; i++) {
        const char *name = measure_tables[INTERVAL_SUBJECT].measures[i].name;
        sqlite3_str_appendf(assignments, "%s%s = r.%s", i > kept ? ", " : "", name, name);
    }
    return sql_runf(&store->database, sql, sqlite3_str_finish(assignments), kept);
}

bool store_upgrade(struct store *store)
{
    const struct database *database = &store->database;
    struct kept_measures kept;
    int64_t has_data = 0;

    if (!kept_measures_read(database, "main", &kept) ||
        !schema_update(database, record_parser_layouts(store->parser)) ||
        !sql_integerf(database, &has_data, "SELECT 1 FROM main.origin"))
        return false;
    return kept.is_current || !has_data ||
           (sql_run_file(database, "smfread/store/upgrade/find-gaps.sql") &&
            fill_unknown_hours(store) && fill_intervals(store, kept.count[INTERVAL_SUBJECT]));
}
