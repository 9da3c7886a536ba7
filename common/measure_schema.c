#include "common/measure_schema.h"

#include "common/embedded.h"
#include "common/minute_rows.h"
#include "common/packed_measures.h"
#include "common/period_sums.h"

#include <string.h>

struct listing {
    const struct database *database;
    struct kept_measures *kept;
};

static bool count_kept(void *context, sqlite3_stmt *row)
{
    const struct listing *listing = context;

    for (enum measure_subject subject = 0; subject < MEASURE_SUBJECTS; subject++) {
        const struct measure_table *table = &measure_tables[subject];
        int *count = &listing->kept->count[subject];
        if (strcmp(table->subject, sql_text(row, 0)) == 0 && *count < table->count &&
            strcmp(table->measures[*count].name, sql_text(row, 1)) == 0) {
            ++*count;
            return true;
        }
    }
    notify(listing->database->notifier, "MQC0409S",
           "%s keeps the %s measure %s, which this build of mqcap does not have in that place, and "
           "was left untouched; use the build that wrote it",
           listing->database->path, sql_text(row, 0), sql_text(row, 1));
    return false;
}

bool kept_measures_read(const struct database *database, const char *schema,
                        struct kept_measures *kept)
{
    static const char sql[] = "SELECT subject, name FROM %s.measure ORDER BY subject, position";
    int64_t version = 0;

    *kept = (struct kept_measures){.is_current = true};
    if (!sql_integerf(database, &version, "PRAGMA %s.user_version", schema) ||
        (version > 1 && !rows_once(database, sql_preparef(database, sql, schema), count_kept,
                                   &(struct listing){database, kept})))
        return false;
    kept->is_version_1 = kept->count[QUEUE_SUBJECT] == 0;
    for (enum measure_subject subject = 0; subject < MEASURE_SUBJECTS; subject++) {
        if (kept->is_version_1)
            kept->count[subject] = measure_tables[subject].version_1_count;
        kept->is_current &= kept->count[subject] == measure_tables[subject].count;
    }
    return true;
}

bool measure_rows_write(const struct database *database)
{
    static const char *const rules[] = {[RULE_SUM] = "sum",
                                        [RULE_SUM_AT_END] = "sum at end",
                                        [RULE_LEAST] = "least",
                                        [RULE_GREATEST] = "greatest"};
    sqlite3_str *rows = sqlite3_str_new(NULL);

    for (enum measure_subject subject = 0; subject < MEASURE_SUBJECTS; subject++) {
        const struct measure_table *table = &measure_tables[subject];
        for (int i = 0; i < table->count; i++) {
            const struct measure *measure = &table->measures[i];
            sqlite3_str_appendf(rows, "%s(%Q, %d, %Q, %d, %Q, %Q)", subject || i ? "," : "",
                                table->subject, i, measure->name, measure->version,
                                rules[measure->rule], measure->formula);
        }
    }
    return sql_runf(database,
                    "REPLACE INTO measure (subject, position, name, version, rule, formula)"
                    " VALUES %z",
                    sqlite3_str_finish(rows));
}

const char *measure_column_type(const struct measure *measure)
{
    return strstr(measure->unit, "seconds") ? "REAL" : "INTEGER";
}

bool is_whole_by_minute(const struct measure *measure)
{
    if (is_extreme(measure))
        return strcmp(measure_column_type(measure), "INTEGER") == 0;
    return measure->rule == RULE_SUM_AT_END && measure->quantum == ROLLUP_QUANTUM;
}

const struct measure_view measure_views[MEASURE_VIEWS] = {
    {"queue_task_hour_measures", "queue_task_hour", "queue_id, hour_us, identity_id", QUEUE_SUBJECT,
     "The packed measures of queue_task_hour, as columns. What is unknown is NULL"},
    {"task_hour_measures", "task_hour", "origin_id, hour_us, identity_id", TASK_SUBJECT,
     "The packed measures of task_hour, as columns. What is unknown is NULL"},
};

bool measure_views_create(const struct database *database, const char *kind)
{
    sqlite3_str *sql = sqlite3_str_new(NULL);

    for (const struct measure_view *view = measure_views; view < measure_views + MEASURE_VIEWS;
         view++) {
        const struct measure_table *table = &measure_tables[view->subject];
        sqlite3_str_appendf(sql, "CREATE %s %s AS SELECT %s", kind, view->name, view->key);
        for (int i = table->version_1_count; i < table->count; i++) {
            sqlite3_str_appendf(sql, ",\n    CASE WHEN known_measures > %d THEN ifnull(", i);
            append_unpacking_sql(sql, view->subject, i);
            sqlite3_str_appendf(sql, ", %s) END AS %s",
                                is_extreme(&table->measures[i]) ? "NULL" : "0.0",
                                table->measures[i].name);
        }
        sqlite3_str_appendf(sql, "\nFROM (SELECT %s, known_measures, more_measures AS packed, ",
                            view->key);
        append_codes_sql(sql, view->subject);
        sqlite3_str_appendf(sql, " FROM %s);", view->table);
    }
    char *script = sqlite3_str_finish(sql);
    bool done = sql_run(database, script);
    sqlite3_free(script);
    return done;
}

static bool run_as_temporary(const struct database *database, const char *path)
{
    char *script = sql_textf(database, "SELECT replace(%Q, 'CREATE ', 'CREATE TEMP ')",
                             embedded_find(path)->text);
    bool done = script && sql_run(database, script);

    sqlite3_free(script);
    return done;
}

static bool present_hours(const struct database *database, const char *table,
                          enum measure_subject subject)
{
    return sql_runf(database,
                    "CREATE TEMP VIEW %s AS SELECT *, %d AS known_measures, NULL AS more_measures"
                    " FROM main.%s",
                    table, measure_tables[subject].version_1_count, table);
}

static bool present_version_1(const struct database *database)
{
    return run_as_temporary(database, "smfread/store/schema/2-tables.sql") &&
           sql_run(database,
                   "CREATE TEMP VIEW queue_minute_v1 AS SELECT * FROM main.queue_minute") &&
           sql_run(database, "CREATE TEMP VIEW queue_definition AS"
                             " SELECT *, NULL AS stream_queue, NULL AS storage_class"
                             " FROM main.queue_definition") &&
           present_hours(database, "queue_hour", QUEUE_SUBJECT) &&
           present_hours(database, "queue_task_hour", QUEUE_SUBJECT) &&
           present_hours(database, "task_hour", TASK_SUBJECT);
}

static bool present_intervals(const struct database *database, int kept)
{
    const struct measure_table *table = &measure_tables[INTERVAL_SUBJECT];
    sqlite3_str *absent = sqlite3_str_new(NULL);

    for (int i = kept; i < table->count; i++)
        sqlite3_str_appendf(absent, ", NULL AS %s", table->measures[i].name);
    return sql_runf(database,
                    "CREATE TEMP VIEW queue_interval AS SELECT *%z FROM main.queue_interval",
                    sqlite3_str_finish(absent));
}

/* The measures that the database lacks are unknown for all the time that it has records of. */
static bool present_gaps(const struct database *database, const struct kept_measures *kept,
                         enum measure_subject subject)
{
    static const char hours[] =
        "(SELECT min(hour_us) FROM main.task_hour t WHERE t.origin_id = o.origin_id) AS since_us,"
        " (SELECT max(hour_us) FROM main.task_hour t WHERE t.origin_id = o.origin_id) + 3600000000";
    static const char intervals[] =
        "(SELECT time_us - interval_us FROM main.record t WHERE t.origin_id = o.origin_id AND"
        "  interval_us IS NOT NULL AND subtype = 216 ORDER BY time_us LIMIT 1) AS since_us,"
        " (SELECT time_us FROM main.record t WHERE t.origin_id = o.origin_id AND"
        "  interval_us IS NOT NULL AND subtype = 216 ORDER BY time_us DESC LIMIT 1)";

    return kept->count[subject] == measure_tables[subject].count ||
           sql_runf(database,
                    "REPLACE INTO temp.measure_gap SELECT origin_id, %Q, %d, %s FROM main.origin o"
                    " WHERE %s since_us IS NOT NULL",
                    measure_tables[subject].subject, kept->count[subject],
                    subject == INTERVAL_SUBJECT ? intervals : hours,
                    subject == INTERVAL_SUBJECT ? "EXISTS (SELECT 1 FROM main.qqst) AND" : "");
}

bool measures_present(const struct database *database)
{
    static const char later_versions[] =
        "CREATE TEMP TABLE measure AS SELECT * FROM main.measure LIMIT 0;"
        "CREATE TEMP TABLE measure_gap AS SELECT * FROM main.measure_gap";
    struct kept_measures kept;
    int64_t is_done = 0;

    /* The page size can be chosen only before the first temporary table is made. */
    if (!sql_run(database, "PRAGMA temp.page_size = 16384") ||
        !sql_integerf(database, &is_done,
                      "SELECT 1 FROM temp.sqlite_master WHERE name GLOB 'queue_minute*'"))
        return false;
    if (is_done)
        return true;
    if (!period_sums_register(database) || !kept_measures_read(database, "main", &kept) ||
        (!kept.is_version_1 && !minute_rows_present(database)))
        return false;
    if (kept.is_current)
        return true;
    bool done = kept.is_version_1 ? present_version_1(database) : sql_run(database, later_versions);
    for (enum measure_subject subject = 0; done && subject < MEASURE_SUBJECTS; subject++)
        done = present_gaps(database, &kept, subject);
    return done && present_intervals(database, kept.count[INTERVAL_SUBJECT]) &&
           measure_rows_write(database) && measure_views_create(database, "TEMP VIEW") &&
           run_as_temporary(database, "smfread/store/views/3-measures.sql");
}
