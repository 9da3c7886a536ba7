#include "reports/render/html/parts.h"

#include "common/embedded.h"
#include "reports/render/html/html.h"
#include "reports/render/value_text.h"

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

    if (query)
        sqlite3_bind_int64(query, 1, first);
    if (query && sqlite3_bind_parameter_count(query) > 1)
        sqlite3_bind_int64(query, 2, second);
    return query;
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

bool parts_add(const struct parts *parts, enum slot slot, const struct section *section,
               const struct report *report, sqlite3_str *html)
{
    const struct database *database = parts->database;
    bool added = sqlite3_str_errcode(html) == SQLITE_OK || notify_no_memory(database->notifier);

    if (added && sqlite3_str_length(html) > 0)
        added = sql_runf(database, "INSERT INTO temp.html_part VALUES (%d, %Q, %Q, %ld, %Q)", slot,
                         section ? section->system : NULL, section ? section->qmgr : NULL,
                         report->rank, sqlite3_str_value(html));
    sqlite3_free(sqlite3_str_finish(html));
    return added;
}

/* A report's name needs no escaping. */
static void add_source(const struct parts *parts, const struct result *result, sqlite3_str *out)
{
    const struct report_request *request = parts->request;
    const char *name = result->report->name;
    const int64_t files_every_s =
        request->every_seconds ? request->every_seconds : USUAL_EVERY_SECONDS;
    const int64_t every_s = result->parameters.every_seconds;
    const char *suffix = NULL;

    if (result->parameters.by == request->by || !result->report->takes_by)
        suffix = every_s == 0 ? "" : every_s == files_every_s ? TIMELINE_SUFFIX : NULL;
    else if (result->parameters.by == BY_APP && every_s == 0)
        suffix = BY_APP_SUFFIX;
    else if (result->parameters.by == BY_STRUCTURE && every_s == 0 &&
             result->report->also_by_structure)
        suffix = BY_STRUCTURE_SUFFIX;
    if (parts->extension && suffix) {
        sqlite3_str_appendf(out, "<a href=\"%s%s.%s\">%s%s.%s</a>", name, suffix, parts->extension,
                            name, suffix, parts->extension);
        return;
    }
    sqlite3_str_appendf(out, "<code>mqcap report %s", name);
    if (result->parameters.every_seconds > 0)
        sqlite3_str_appendf(out, " --every %lldm",
                            (long long)result->parameters.every_seconds / 60);
    if (result->parameters.by != BY_QUEUE)
        sqlite3_str_appendf(out, " --by %s", subject_kind_name(result->parameters.by));
    sqlite3_str_appendall(out, "</code>");
}

void parts_add_foot(const struct parts *parts, const struct result *result, int64_t shown,
                    int64_t rows, sqlite3_str *out)
{
    sqlite3_str_appendall(out, "<p class=\"source\">");
    if (rows > shown)
        sqlite3_str_appendf(out, "The first %,lld of %,lld; the rest are in ", (long long)shown,
                            (long long)rows);
    add_source(parts, result, out);
    sqlite3_str_appendall(out, "</p>");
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
