#include "reports/result.h"

#include <stdio.h>
#include <string.h>
#include <strings.h>

struct result *result_find(const struct vector *results, const struct report *report,
                           const char *shared, struct parameters parameters)
{
    for (size_t i = 0; i < results->count; i++) {
        struct result *result = vector_at(results, i);
        bool same_table = shared ? result->shared && strcmp(result->shared, shared) == 0
                                 : !result->shared && result->report == report;
        if (same_table && parameters_equal(result->parameters, parameters))
            return result;
    }
    return NULL;
}

bool result_ask(struct vector *results, const struct report *report, const char *shared,
                struct parameters parameters)
{
    return result_find(results, report, shared, parameters) ||
           vector_append(
               results,
               &(struct result){.report = report, .shared = shared, .parameters = parameters});
}

void report_table_name(const struct report *report, char table[WORD_SIZE])
{
    snprintf(table, WORD_SIZE, "report_%s", report->name);
    for (char *hyphen = table; (hyphen = strchr(hyphen, '-'));)
        *hyphen = '_';
}

/* Beside the runs, the engine has made a view of every row under the report's usual name. */
bool result_expand(struct result *result)
{
    char view[WORD_SIZE];

    if (!result->in_runs)
        return true;
    report_table_name(result->report, view);
    sqlite3_snprintf(sizeof result->table, result->table, "_every_row_of_%s", view);
    result->in_runs = false;
    return sql_runf(result->database,
                    "CREATE TEMP TABLE IF NOT EXISTS \"%w\" AS SELECT * FROM temp.\"%w\"",
                    result->table, view);
}

/* The name under which a column is shown: `queue` follows --by. */
static const char *shown_name(const struct result *result, const char *column)
{
    if (strcasecmp(column, "queue") != 0)
        return column;
    if (result->parameters.by == BY_APP)
        return "application";
    return result->parameters.by == BY_STRUCTURE ? "structure" : column;
}

bool result_has_column(const struct result *result, const char *column)
{
    int64_t found = 0;

    return sql_integerf(
               result->database, &found,
               "SELECT 1 FROM pragma_table_info(%Q, 'temp') WHERE name = %Q COLLATE NOCASE",
               result->table, column) &&
           found;
}

/* Where the subject has taken another column's name, that column would only repeat it. */
static bool is_displaced(const struct result *result, const char *column)
{
    return strcasecmp(column, "queue") != 0 &&
           strcasecmp(column, shown_name(result, "queue")) == 0 &&
           result_has_column(result, "queue");
}

static bool is_brief(const struct result *result, const char *column)
{
    const struct report *report = result->report;

    return !*report->brief || words_have("system qmgr note", column) ||
           words_have(report->subject, column) || words_have(report->brief, column) ||
           (result->parameters.every_seconds > 0 && strcasecmp(column, "start") == 0);
}

static sqlite3_stmt *select_rows(const struct result *result, bool brief, const char *note,
                                 const char *tail)
{
    sqlite3_stmt *all = sql_preparef(result->database, "SELECT * FROM temp.\"%w\"", result->table);
    sqlite3_stmt *rows = NULL;

    if (!all)
        return NULL;
    sqlite3_str *list = sqlite3_str_new(NULL);
    for (int i = 0; i < sqlite3_column_count(all); i++) {
        const char *column = sqlite3_column_name(all, i);
        if (!column || is_displaced(result, column) || (brief && !is_brief(result, column)))
            continue;
        sqlite3_str_appendall(list, sqlite3_str_length(list) ? ", " : "");
        if (note && strcmp(column, "note") == 0)
            sqlite3_str_appendall(list, note);
        else
            sqlite3_str_appendf(list, "\"%w\" AS \"%w\"", column, shown_name(result, column));
    }
    if (sqlite3_str_errcode(list) != SQLITE_OK)
        notify_no_memory(result->database->notifier);
    else
        rows = sql_preparef(result->database, "SELECT %s FROM temp.\"%w\" %s",
                            sqlite3_str_length(list) ? sqlite3_str_value(list) : "*", result->table,
                            tail);
    sqlite3_free(sqlite3_str_finish(list));
    sqlite3_finalize(all);
    return rows;
}

sqlite3_stmt *result_rows(const struct result *result)
{
    return result_rows_with_note(result, NULL);
}

sqlite3_stmt *result_rows_with_note(const struct result *result, const char *note)
{
    return select_rows(result, false, note, "ORDER BY _rowid_");
}

sqlite3_stmt *result_brief_rows(const struct result *result, const char *tail)
{
    return select_rows(result, true, NULL, tail);
}

char *result_period(const struct result *result)
{
    if (!result_has_column(result, "start") || !result_has_column(result, "end"))
        return NULL;
    char *period =
        sql_textf(result->database, "SELECT min(start) || ' to ' || max(\"end\") FROM temp.\"%w\"",
                  result->table);
    if (period && *period)
        return period;
    sqlite3_free(period);
    return NULL;
}
