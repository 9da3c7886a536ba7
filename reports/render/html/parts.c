#include "reports/render/html/parts.h"

#include "common/embedded.h"
#include "common/table_like.h"

#include <stdio.h>
#include <string.h>

bool parts_create(const struct database *database)
{
    return sql_run_file(database, PAGE_SQL("parts"));
}

sqlite3_stmt *page_query(const struct database *database, const char *path, int64_t first,
                         int64_t second)
{
    sqlite3_stmt *query = sql_prepare(database, embedded_find(path)->text);

    if (query && sqlite3_bind_parameter_count(query) > 0)
        sqlite3_bind_int64(query, 1, first);
    if (query && sqlite3_bind_parameter_count(query) > 1)
        sqlite3_bind_int64(query, 2, second);
    return query;
}

bool page_run(const struct database *database, const char *path, int64_t first, int64_t second)
{
    sqlite3_stmt *statement = page_query(database, path, first, second);
    bool done = statement && sql_finish(database, statement);

    sqlite3_finalize(statement);
    return done;
}

/* The planning reports look beyond the period, so they set it only where nothing else does. */
bool parts_note_period(const struct parts *parts, const struct result *summary)
{
    const struct report *report = summary->report;

    if (*parts->doubt->no_data || !result_has_column(summary, "start") ||
        !result_has_column(summary, "end"))
        return true;
    char *bounds = sql_textf(
        summary->database,
        "SELECT quote(min(start)) || ', ' || quote(max(\"end\")) FROM temp.\"%w\"", summary->table);
    bool noted =
        bounds && sql_runf(parts->database, "INSERT INTO temp.html_period VALUES (%d, %s)",
                           report->takes_every || strcmp(report->needs, "events") == 0, bounds);
    sqlite3_free(bounds);
    return noted;
}

bool parts_add_weighed(const struct parts *parts, enum slot slot, const struct section *section,
                       const struct report *report, int weight, sqlite3_str *html)
{
    const struct database *database = parts->database;
    bool added = sqlite3_str_errcode(html) == SQLITE_OK || notify_no_memory(database->notifier);

    if (added && sqlite3_str_length(html) > 0)
        added = sql_runf(database, "INSERT INTO temp.html_part VALUES (%d, %Q, %Q, %ld, %d, %Q)",
                         slot, section ? section->system : NULL, section ? section->qmgr : NULL,
                         report ? report->rank : 0, weight, sqlite3_str_value(html));
    sqlite3_free(sqlite3_str_finish(html));
    return added;
}

bool parts_add(const struct parts *parts, enum slot slot, const struct section *section,
               const struct report *report, sqlite3_str *html)
{
    return parts_add_weighed(parts, slot, section, report, 0, html);
}

const struct result *parts_summary(const struct parts *parts, const char *name)
{
    for (size_t i = 0; i < parts->reports->count; i++) {
        const struct report *report = *(const struct report **)vector_at(parts->reports, i);
        if (report->from_site || strcmp(report->name, name) != 0)
            continue;
        const struct result *result = result_find(
            parts->results, report, NULL,
            parameters_for(report, parameters_of(parts->request, 0, parts->request->by)));
        return result && result->built ? result : NULL;
    }
    return NULL;
}

bool parts_fetch(const struct parts *parts, const struct result *summary)
{
    struct result copy = *summary;

    copy.database = parts->database;
    if (result_has_column(&copy, "qmgr"))
        return true;
    sqlite3_stmt *rows = result_rows(summary);
    bool fetched = rows && table_like(parts->database, summary->table, rows) &&
                   table_fill(parts->database, summary->table, summary->database, rows);
    sqlite3_finalize(rows);
    return fetched;
}

struct section_cursor cursor_open(sqlite3_stmt *rows)
{
    return (struct section_cursor){.rows = rows,
                                   .system_column = column_named(rows, "system"),
                                   .qmgr_column = column_named(rows, "qmgr"),
                                   .status = rows ? sqlite3_step(rows) : SQLITE_ERROR};
}

static const char *name_in(const struct section_cursor *cursor, int column)
{
    return column < 0 ? "" : sql_text(cursor->rows, column);
}

bool cursor_enter(struct section_cursor *cursor)
{
    if (cursor->status != SQLITE_ROW)
        return false;
    snprintf(cursor->section.system, LABEL_SIZE, "%s", name_in(cursor, cursor->system_column));
    snprintf(cursor->section.qmgr, LABEL_SIZE, "%s", name_in(cursor, cursor->qmgr_column));
    return true;
}

static bool has_name(const struct section_cursor *cursor, int column, const char *name)
{
    return strncmp(name_in(cursor, column), name, LABEL_SIZE - 1) == 0;
}

bool cursor_within(const struct section_cursor *cursor)
{
    return cursor->status == SQLITE_ROW &&
           has_name(cursor, cursor->system_column, cursor->section.system) &&
           has_name(cursor, cursor->qmgr_column, cursor->section.qmgr);
}

void cursor_step(struct section_cursor *cursor)
{
    cursor->status = sqlite3_step(cursor->rows);
}

bool cursor_close(struct section_cursor *cursor, const struct database *database)
{
    return cursor->rows && sql_finalize(database, cursor->rows);
}

const char *system_sql(const struct result *result)
{
    return result_has_column(result, "system") ? "coalesce(t.system, '')" : "''";
}

const char *qmgr_sql(const struct result *result)
{
    return result_has_column(result, "qmgr") ? "coalesce(t.qmgr, '')" : "''";
}
