#include "reports/render/html/parts.h"

#include "reports/render/html/html.h"
#include "reports/render/value_text.h"

#include <stdio.h>
#include <string.h>

bool parts_create(const struct database *database)
{
    return sql_run(database,
                   "CREATE TEMP TABLE html_part (slot, system, qmgr, rank, html);"
                   "CREATE INDEX temp.html_part_by_owner ON html_part (system, qmgr, slot, rank);"
                   "CREATE TEMP TABLE html_subject (chart INTEGER, system TEXT, qmgr TEXT,"
                   " subject TEXT, place, subjects, PRIMARY KEY (chart, system, qmgr, subject))"
                   " WITHOUT ROWID;"
                   "CREATE TEMP TABLE html_period (observed, first, last);"
                   "CREATE TEMP TABLE html_absence (rank, title, cause, style);"
                   "CREATE TEMP TABLE html_tally (system, qmgr, critical, warning, info)");
}

bool parts_add(const struct parts *parts, enum slot slot, const struct section *section,
               const struct report *report, sqlite3_str *html)
{
    const struct database *database = parts->engine->database;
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
    const struct report_request *request = &parts->engine->job->request;
    const char *name = result->report->name;
    struct pass asked = {0, request->by};
    struct pass timeline = {request->every_seconds ? request->every_seconds : USUAL_EVERY_SECONDS,
                            request->by};
    const char *suffix = NULL;

    if (pass_equals(result->pass, pass_for(result->report, asked)))
        suffix = "";
    else if (pass_equals(result->pass, pass_for(result->report, timeline)))
        suffix = TIMELINE_SUFFIX;
    else if (pass_equals(result->pass, (struct pass){0, BY_APP}))
        suffix = BY_APP_SUFFIX;
    if (parts->extension && suffix) {
        sqlite3_str_appendf(out, "<a href=\"%s%s.%s\">%s%s.%s</a>", name, suffix, parts->extension,
                            name, suffix, parts->extension);
        return;
    }
    sqlite3_str_appendf(out, "<code>mqcap report %s", name);
    if (result->pass.every_seconds > 0)
        sqlite3_str_appendf(out, " --every %lldm", (long long)result->pass.every_seconds / 60);
    if (result->pass.by != BY_QUEUE)
        sqlite3_str_appendf(out, " --by %s", subject_kind_name(result->pass.by));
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
                                   .status = rows ? sqlite3_step(rows) : SQLITE_ERROR};
}

static void read_name(sqlite3_stmt *rows, const char *column, char name[LABEL_SIZE])
{
    int index = column_named(rows, column);

    snprintf(name, LABEL_SIZE, "%s", index < 0 ? "" : sql_text(rows, index));
}

static void read_section(sqlite3_stmt *rows, struct section *section)
{
    read_name(rows, "system", section->system);
    read_name(rows, "qmgr", section->qmgr);
}

bool cursor_enter(struct section_cursor *cursor)
{
    if (cursor->status == SQLITE_ROW)
        read_section(cursor->rows, &cursor->section);
    return cursor->status == SQLITE_ROW;
}

bool cursor_within(const struct section_cursor *cursor)
{
    struct section section;

    if (cursor->status != SQLITE_ROW)
        return false;
    read_section(cursor->rows, &section);
    return strcmp(section.system, cursor->section.system) == 0 &&
           strcmp(section.qmgr, cursor->section.qmgr) == 0;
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
