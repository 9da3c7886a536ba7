#include "smfread/store/schema/measure_catalog.h"

#include "common/measure_schema.h"
#include "common/minutes.h"

#include <zlib.h>

unsigned long measure_catalog_checksum(unsigned long checksum)
{
    for (enum measure_subject subject = 0; subject < MEASURE_SUBJECTS; subject++) {
        for (int i = 0; i < measure_tables[subject].count; i++) {
            const struct measure *measure = &measure_tables[subject].measures[i];
            const char *texts[] = {measure->name, measure->unit, measure->formula,
                                   measure->meaning};
            for (size_t text = 0; text < COUNT_OF(texts); text++)
                checksum = crc32(checksum, (const Bytef *)texts[text], (uInt)strlen(texts[text]));
        }
    }
    return checksum;
}

/* SQLite reads the whole schema again after each ALTER, so a table with no rows is made afresh. */
static bool add_interval_columns(const struct database *database)
{
    const struct measure_table *table = &measure_tables[INTERVAL_SUBJECT];
    char *present = sql_textf(database, "SELECT ',' || group_concat(name) || ','"
                                        " FROM pragma_table_info('queue_interval', 'main')");
    int64_t is_bare = 0;
    bool done = present && sql_integerf(database, &is_bare,
                                        "SELECT count(*) = 1 AND NOT EXISTS (SELECT 1 FROM"
                                        " queue_interval) FROM sqlite_master"
                                        " WHERE tbl_name = 'queue_interval'");
    sqlite3_str *columns = sqlite3_str_new(NULL);

    for (int i = table->version_1_count; done && i < table->count; i++) {
        const struct measure *measure = &table->measures[i];
        char listed[128];
        sqlite3_snprintf(sizeof listed, listed, ",%s,", measure->name);
        if (!strstr(present, listed))
            sqlite3_str_appendf(columns,
                                is_bare ? "%s %s,\n    " : "ALTER TABLE queue_interval ADD %s %s;",
                                measure->name, measure_column_type(measure));
    }
    char *script = sqlite3_str_finish(columns);
    if (script && is_bare)
        script = sql_textf(database,
                           "SELECT 'DROP TABLE queue_interval;' ||"
                           " replace(sql, 'PRIMARY KEY (', '%zPRIMARY KEY (')"
                           " FROM sqlite_master WHERE name = 'queue_interval'",
                           script);
    else if (!script)
        script = sqlite3_mprintf("%s", "");
    done = done && script && sql_run(database, script);
    sqlite3_free(script);
    sqlite3_free(present);
    return done;
}

/* One minute's part of the totals all_*, rounded as `portion` rounds it. */
static void append_minute_column(sqlite3_str *sql, const struct measure *measure)
{
    const char *name = measure->name;
    int per_unit = (int)(1 / measure->quantum);

    sqlite3_str_appendall(sql, ",\n    CAST(");
    if (measure->rule == RULE_SUM)
        sqlite3_str_appendf(sql,
                            "total(iif(before = 0 AND after = 1, all_%s, sign(all_%s) * ("
                            "CAST(abs(all_%s) * %d * after + 0.5 AS INT) - "
                            "CAST(abs(all_%s) * %d * before + 0.5 AS INT)) / %d.0))",
                            name, name, name, per_unit, name, per_unit, per_unit);
    else
        sqlite3_str_appendf(sql, "%s(all_%s) FILTER (WHERE is_last)",
                            !is_extreme(measure)          ? "total"
                            : measure->rule == RULE_LEAST ? "min"
                                                          : "max",
                            name);
    sqlite3_str_appendf(sql, " AS %s) AS %s", is_whole_by_minute(measure) ? "INTEGER" : "REAL",
                        name);
}

/* Each part of each hour, once for each of its minutes. minutes.c reads the same text. */
static void append_parts_by_minute(sqlite3_str *sql)
{
    sqlite3_str_appendall(sql, "(\n  SELECT *, first * 60000000 + ifnull(CAST(substr(packed,"
                               " nullif(instr(packed, '+'), 0) + 1) AS INT), 0) AS from_us,\n"
                               "    (last + 1) * 60000000 - ifnull(CAST(substr(packed,"
                               " nullif(instr(packed, '/'), 0) + 1) AS INT), 0) AS to_us\n"
                               "  FROM (SELECT queue_id, hour_us, minutes.value AS minute,"
                               " part.value AS packed, CAST(part.value AS INT) AS first,\n"
                               "    CAST(substr(part.value, instr(part.value, ':') + 1) AS INT)"
                               " AS last,\n    ");
    append_codes_sql(sql, QUEUE_SUBJECT);
    sqlite3_str_appendall(sql, "\n    FROM packed_queue_minutes CROSS JOIN json_each('[0");
    for (int minute = 1; minute < HOUR_MINUTES; minute++)
        sqlite3_str_appendf(sql, ",%d", minute);
    sqlite3_str_appendall(sql, "]') AS minutes\n    CROSS JOIN json_each("
                               "'[\"' || replace(parts, ' ', '\",\"') || '\"]') AS part)\n"
                               "  WHERE minute BETWEEN first AND last)");
}

#define PART_USE                                                                                   \
    "ifnull(all_sections, 0) + ifnull(all_puts, 0) + ifnull(all_gets, 0)"                          \
    " + ifnull(all_browses, 0) + ifnull(all_get_calls, 0)"

/* The table of version 1, as a view. The minutes that it has are those of minutes_present. */
static bool create_queue_minute(const struct database *database)
{
    const struct measure_table *table = &measure_tables[QUEUE_SUBJECT];
    sqlite3_str *sql = sqlite3_str_new(NULL);

    sqlite3_str_appendall(sql, "CREATE VIEW queue_minute AS SELECT queue_id, minute_us");
    for (int i = table->first_by_minute; i < table->version_1_count; i++)
        append_minute_column(sql, &table->measures[i]);
    sqlite3_str_appendall(
        sql, "\nFROM (SELECT queue_id, minute_us, 0 AS before, 1 AS after, 1 AS is_last");
    for (int i = table->first_by_minute; i < table->version_1_count; i++)
        sqlite3_str_appendf(sql, ", %s AS all_%s", table->measures[i].name,
                            table->measures[i].name);
    sqlite3_str_appendall(
        sql, " FROM queue_minute_v1\nUNION ALL SELECT queue_id,"
             " CAST(hour_us + minute * 60000000 AS INTEGER),\n"
             "    iif(minute = first, 0, (minute * 60000000.0 - from_us) / (to_us - from_us)),\n"
             "    iif(minute = last, 1, ((minute + 1) * 60000000.0 - from_us) / (to_us - from_us)),"
             "\n    minute = last");
    for (int i = table->first_by_minute; i < table->version_1_count; i++) {
        sqlite3_str_appendall(sql, table->measures[i].rule == RULE_SUM
                                       ? ",\n    ("
                                       : ",\n    (CASE minute WHEN last THEN ");
        append_unpacking_sql(sql, QUEUE_SUBJECT, i);
        sqlite3_str_appendall(sql, table->measures[i].rule == RULE_SUM ? ")" : " END)");
    }
    sqlite3_str_appendall(sql, "\nFROM ");
    append_parts_by_minute(sql);
    sqlite3_str_appendall(sql, ")\nGROUP BY queue_id, minute_us\n"
                               "HAVING sections + puts + gets + browses + get_calls <> 0\n"
                               "    OR min(" PART_USE ") >= 0 AND max(" PART_USE ") > 0");
    char *script = sqlite3_str_finish(sql);
    bool done = sql_run(database, script);
    sqlite3_free(script);
    return done;
}

bool measure_catalog_create(const struct database *database)
{
    return measure_rows_write(database) && add_interval_columns(database) &&
           create_queue_minute(database) && measure_views_create(database, "VIEW");
}

/* Those of the subject's measures from `first` on that meet an SQL condition on their name, ?1. */
static bool describe_measures(const struct database *database, const char *relation,
                              enum measure_subject subject, int first, const char *condition)
{
    const struct measure_table *table = &measure_tables[subject];
    sqlite3_stmt *insert = sql_preparef(database,
                                        "REPLACE INTO dictionary SELECT %Q, ?1, nullif(?2, ''), ?3"
                                        " WHERE %s",
                                        relation, condition);
    bool done = insert != NULL;

    for (int i = first; done && i < table->count; i++) {
        sqlite3_bind_text(insert, 1, table->measures[i].name, -1, SQLITE_STATIC);
        sqlite3_bind_text(insert, 2, table->measures[i].unit, -1, SQLITE_STATIC);
        sqlite3_bind_text(insert, 3, table->measures[i].meaning, -1, SQLITE_STATIC);
        done = sql_finish(database, insert);
    }
    sqlite3_finalize(insert);
    return done;
}

/* `relation` has the columns of `table`. */
static bool describe_columns(const struct database *database, const char *relation,
                             const char *table, enum measure_subject subject)
{
    char *condition = sql_textf(database,
                                "SELECT printf('instr('',%%s,'', '','' || ?1 || '','')',"
                                " group_concat(name)) FROM pragma_table_info(%Q)",
                                table);
    bool done = condition && describe_measures(database, relation, subject, 0, condition);

    sqlite3_free(condition);
    return done;
}

/* `relation` takes over from `table` the descriptions of the columns listed, or of all for NULL. */
static bool describe_as(const struct database *database, const char *relation, const char *table,
                        const char *columns, const char *meaning)
{
    return sql_runf(database,
                    "REPLACE INTO dictionary SELECT %Q, column_name, unit, meaning FROM dictionary"
                    " WHERE table_name = %Q"
                    " AND ifnull(instr(', ' || %Q || ',', ' ' || column_name || ','), 1);"
                    "REPLACE INTO dictionary VALUES (%Q, '', NULL, %Q)",
                    relation, table, columns, relation, meaning);
}

bool measure_catalog_describe(const struct database *database)
{
    bool done = describe_columns(database, "queue_minute", "queue_minute_v1", QUEUE_SUBJECT) &&
                describe_columns(database, "queue_hour", "queue_hour", QUEUE_SUBJECT) &&
                describe_columns(database, "queue_task_hour", "queue_task_hour", QUEUE_SUBJECT) &&
                describe_columns(database, "task_hour", "task_hour", TASK_SUBJECT) &&
                describe_columns(database, "slow_task", "slow_task", TASK_SUBJECT) &&
                describe_measures(database, "queue_interval", INTERVAL_SUBJECT, 0, "true");

    for (const struct measure_view *view = measure_views;
         done && view < measure_views + MEASURE_VIEWS; view++)
        done = describe_as(database, view->name, view->table, view->key, view->meaning) &&
               describe_measures(database, view->name, view->subject,
                                 measure_tables[view->subject].version_1_count, "true");
    return done && describe_as(database, "queue_minute_v1", "queue_minute", NULL,
                               "The part of queue_minute that is still as version 1 stored it");
}
