/* Each queue manager's tables: the worst rows of a report, and forms to copy figures from. */
#include "reports/render/html/html.h"
#include "reports/render/html/parts.h"
#include "reports/render/value_text.h"

#include <string.h>

enum {
    PROSE_LENGTH = 30, /* longer text with blanks in it may be wrapped */
};

static bool is_shown(sqlite3_stmt *rows, int column)
{
    return !words_have("system qmgr note", sqlite3_column_name(rows, column));
}

static void add_headings(const struct result *result, sqlite3_stmt *rows, const bool *holds_text,
                         sqlite3_str *out)
{
    sqlite3_str_appendall(out, "<thead><tr>");
    for (int i = 0; i < sqlite3_column_count(rows); i++) {
        const char *name = sqlite3_column_name(rows, i);
        const struct report_column *column = report_column(result->report, name);
        if (!is_shown(rows, i))
            continue;
        sqlite3_str_appendall(out, holds_text[i] ? "<th class=\"t\"" : "<th");
        if (column) {
            sqlite3_str_appendall(out, " title=\"");
            html_text(out, column->meaning);
            sqlite3_str_appendall(out, "\"");
        }
        sqlite3_str_appendall(out, ">");
        html_heading(out, name);
    }
    sqlite3_str_appendall(out, "</thead>");
}

static void add_text_cell(sqlite3_stmt *rows, int column, sqlite3_str *out)
{
    const char *text = sql_text(rows, column);

    if (words_have("status severity", sqlite3_column_name(rows, column)) &&
        words_have("ok info warning critical", text))
        sqlite3_str_appendf(out, "<td class=\"t\"><b class=\"badge %s\">%s</b>", text, text);
    else {
        bool is_prose = strlen(text) > PROSE_LENGTH && strchr(text, ' ');
        sqlite3_str_appendall(out, is_prose ? "<td class=\"prose\">" : "<td class=\"t\">");
        html_text(out, text);
    }
}

/* Notes stand under the table, each once. Returns the number of this one, from 1. */
static int note_number(sqlite3_str *notes, const char *note)
{
    sqlite3_str *item = sqlite3_str_new(NULL);
    int number = 0;

    sqlite3_str_appendall(item, "<li>");
    html_text(item, note);
    sqlite3_str_appendall(item, "</li>");
    const char *wanted = sqlite3_str_value(item);
    if (wanted && (!sqlite3_str_value(notes) || !strstr(sqlite3_str_value(notes), wanted)))
        sqlite3_str_appendall(notes, wanted);
    for (const char *at = sqlite3_str_value(notes); wanted && at; at = strstr(at + 1, "<li>")) {
        number++;
        if (strncmp(at, wanted, strlen(wanted)) == 0)
            break;
    }
    sqlite3_free(sqlite3_str_finish(item));
    return number;
}

static void add_note_mark(sqlite3_stmt *rows, sqlite3_str *notes, sqlite3_str *out)
{
    int note = column_named(rows, "note");

    if (note >= 0 && *sql_text(rows, note))
        sqlite3_str_appendf(out, " <small>[%d]</small>", note_number(notes, sql_text(rows, note)));
}

static void add_row(sqlite3_stmt *rows, bool *holds_text, sqlite3_str *notes, sqlite3_str *out)
{
    int cells = 0;

    sqlite3_str_appendall(out, "<tr>");
    for (int i = 0; i < sqlite3_column_count(rows); i++) {
        if (!is_shown(rows, i))
            continue;
        if (sqlite3_column_type(rows, i) == SQLITE_TEXT) {
            holds_text[i] = true;
            add_text_cell(rows, i, out);
        } else {
            sqlite3_str_appendall(out, "<td>");
            html_cell(out, rows, i);
        }
        if (cells++ == 0)
            add_note_mark(rows, notes, out);
    }
}

/* Consumes `text`. */
static void add_between(sqlite3_str *out, const char *before, sqlite3_str *text, const char *after)
{
    if (sqlite3_str_length(text) > 0)
        sqlite3_str_appendf(out, "%s%s%s", before, sqlite3_str_value(text), after);
    sqlite3_free(sqlite3_str_finish(text));
}

static bool add_table(const struct parts *parts, const struct result *result,
                      struct section_cursor *cursor, bool *holds_text)
{
    bool folded = parts->fold_tables && result->report->table == TABLE_FOLDED;
    sqlite3_str *out = sqlite3_str_new(NULL);
    sqlite3_str *body = sqlite3_str_new(NULL);
    sqlite3_str *notes = sqlite3_str_new(NULL);
    int64_t rows = 0;

    for (; cursor_within(cursor); cursor_step(cursor))
        if (rows++ < parts->table_rows)
            add_row(cursor->rows, holds_text, notes, body);
    sqlite3_str_appendall(out, folded ? "<details><summary>" : "<div class=\"report\"><h3>");
    html_text(out, result->report->title);
    sqlite3_str_appendf(out, "%s<div class=\"wide\"><table>", folded ? "</summary>" : "</h3>");
    add_headings(result, cursor->rows, holds_text, out);
    add_between(out, "<tbody>", body, "</tbody>");
    sqlite3_str_appendall(out, "</table></div>");
    add_between(out, "<ol class=\"notes\">", notes, "</ol>");
    parts_add_foot(parts, result, parts->table_rows, rows, out);
    sqlite3_str_appendall(out, folded ? "</details>\n" : "</div>\n");
    return parts_add(parts, folded ? SLOT_FOLDED_TABLE : SLOT_TABLE, &cursor->section,
                     result->report, out);
}

bool parts_add_tables(const struct parts *parts, const struct result *result)
{
    char tail[2 * WORD_SIZE];
    struct vector holds_text = VECTOR_OF(bool);

    if (parts->reports > 1 && result->report->table == TABLE_NONE)
        return true;
    sqlite3_snprintf(sizeof tail, tail, "t ORDER BY %s, %s, t._rowid_", system_sql(result),
                     qmgr_sql(result));
    struct section_cursor cursor = cursor_open(result_brief_rows(result, tail));
    bool sound = vector_extend(&holds_text, (size_t)sqlite3_column_count(cursor.rows)) ||
                 notify_no_memory(result->database->notifier);
    while (sound && cursor_enter(&cursor))
        sound = add_table(parts, result, &cursor, holds_text.items);
    vector_free(&holds_text);
    return cursor_close(&cursor, result->database) && sound;
}

/* A form has a line for each field, and a column for each subject. */
static bool add_form(const struct parts *parts, const struct chart *chart,
                     const struct result *result, struct section_cursor *cursor)
{
    const int64_t subjects = sqlite3_column_int64(cursor->rows, CHOSEN_SUBJECTS);
    sqlite3_str *out = sqlite3_str_new(NULL);
    sqlite3_str *notes = sqlite3_str_new(NULL);
    sqlite3_str *lines[CHART_ITEM_LIMIT];
    int64_t shown = 0;

    sqlite3_str_appendall(out, "<div class=\"report\"><h3>");
    html_text(out, chart->title);
    sqlite3_str_appendall(out, "</h3><div class=\"wide\"><table class=\"form\"><tr><td>");
    for (int i = 0; i < chart->columns.count; i++) {
        lines[i] = sqlite3_str_new(NULL);
        html_text(lines[i], chart->columns.at[i].caption);
    }
    for (; cursor_within(cursor); cursor_step(cursor), shown++) {
        sqlite3_str_appendall(out, "<th>");
        html_cell(out, cursor->rows, CHOSEN_SUBJECT);
        add_note_mark(cursor->rows, notes, out);
        for (int i = 0; i < chart->columns.count; i++) {
            sqlite3_str_appendall(lines[i], "<td><span>");
            html_cell(lines[i], cursor->rows, CHOSEN_COLUMNS + i);
            sqlite3_str_appendall(lines[i], "</span>");
        }
    }
    for (int i = 0; i < chart->columns.count; i++)
        add_between(out, "<tr><th class=\"t\">", lines[i], "");
    sqlite3_str_appendall(out, "</table></div>");
    add_between(out, "<ol class=\"notes\">", notes, "</ol>");
    parts_add_foot(parts, result, shown, subjects, out);
    sqlite3_str_appendall(out, "</div>\n");
    return parts_add(parts, SLOT_FORM, &cursor->section, result->report, out);
}

bool parts_add_forms(const struct parts *parts, const struct chart *chart, int number,
                     const struct result *result)
{
    sqlite3_str *columns = sqlite3_str_new(NULL);
    double constant = 0;
    bool sound = true;

    for (int i = 0; i < chart->columns.count; i++)
        if (chart_number(chart->columns.at[i].word, &constant))
            sqlite3_str_appendf(columns, ", %.15g", constant);
        else if (chart->whole)
            sqlite3_str_appendf(columns, ", CAST(ceiling(t.\"%w\" - 1e-3) AS INTEGER) || ''",
                                chart->columns.at[i].word);
        else
            sqlite3_str_appendf(columns, ", t.\"%w\"", chart->columns.at[i].word);
    sqlite3_str_appendall(columns, result_has_column(result, "note") ? ", t.note" : "");
    struct section_cursor cursor =
        cursor_open(chosen_rows(result, number, sqlite3_str_value(columns), "t._rowid_"));
    sqlite3_free(sqlite3_str_finish(columns));
    while (sound && cursor_enter(&cursor))
        sound = add_form(parts, chart, result, &cursor);
    return cursor_close(&cursor, result->database) && sound;
}
