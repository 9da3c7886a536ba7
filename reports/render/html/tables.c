/* Each queue manager's tables: the worst rows of a report, and forms to copy figures from. */
#include "reports/render/html/evidence.h"
#include "reports/render/html/html.h"
#include "reports/render/html/source.h"
#include "reports/render/html/table.h"

/* `anchors` is markup, or NULL. */
static void start_block(bool folded, const char *title, const char *anchors, sqlite3_str *out)
{
    sqlite3_str_appendall(out, folded ? "<details class=\"report\"><summary>"
                                      : "<div class=\"report\"><h3>");
    html_text(out, title);
    sqlite3_str_appendf(out, "%s%s", folded ? "</summary>" : "</h3>", anchors);
}

static bool end_block(const struct parts *parts, bool folded, const struct section *section,
                      const struct report *report, sqlite3_str *out)
{
    sqlite3_str_appendall(out, folded ? "</details>\n" : "</div>\n");
    return parts_add(parts, folded ? SLOT_FOLDED_TABLE : SLOT_TABLE, section, report, out);
}

/* `subjects` has the same rows as the cursor. A row that is evidence is always among those shown.
 */
static int64_t add_rows(const struct parts *parts, struct section_cursor *cursor,
                        sqlite3_stmt *subjects, struct evidence *evidence, struct html_table *table)
{
    int64_t rows = 0;

    for (; cursor_within(cursor); cursor_step(cursor), rows++) {
        char *anchors = subjects && sqlite3_step(subjects) == SQLITE_ROW
                            ? evidence_claim(evidence, sql_text(subjects, 0), NULL)
                            : NULL;
        if (rows < parts->table_rows || anchors)
            html_table_add_row(table, false, anchors);
        sqlite3_free(anchors);
    }
    return rows;
}

static bool add_table(const struct parts *parts, const struct result *result,
                      struct section_cursor *cursor, sqlite3_stmt *subjects)
{
    const bool folded = parts->folds && result->report->table == TABLE_FOLDED;
    struct evidence evidence;
    struct html_table table;

    if (!evidence_open(&evidence, parts, &cursor->section, result) ||
        !html_table_start(&table, result, cursor->rows, "system qmgr note")) {
        evidence_close(&evidence);
        return false;
    }
    const int64_t rows = add_rows(parts, cursor, subjects, &evidence, &table);
    const int64_t shown = table.count;
    sqlite3_str *out = sqlite3_str_new(NULL);
    char *anchors = evidence_claim(&evidence, NULL, NULL);
    start_block(folded, result->report->title, anchors, out);
    sqlite3_free(anchors);
    html_table_finish(&table, rows, out);
    bool sound =
        evidence_close(&evidence) && source_add(parts, result, &cursor->section, shown, rows, out);
    return end_block(parts, folded, &cursor->section, result->report, out) && sound;
}

/* The brief columns, and those that are evidence. */
static sqlite3_stmt *select_rows(const struct result *result, const char *evidence,
                                 const char *tail)
{
    struct report report = *result->report;
    struct result wider = *result;
    char *brief = sqlite3_mprintf("%s %s", report.brief, evidence);

    if (brief && *report.brief)
        report.brief = brief;
    wider.report = &report;
    sqlite3_stmt *rows = result_brief_rows(&wider, tail);
    sqlite3_free(brief);
    return rows;
}

static sqlite3_stmt *select_subjects(const struct result *result, const char *tail)
{
    char *subject = subject_sql(result);
    sqlite3_stmt *rows = sql_preparef(result->database, "SELECT trim(%s) FROM temp.\"%w\" %s",
                                      subject, result->table, tail);

    sqlite3_free(subject);
    return rows;
}

bool parts_add_tables(const struct parts *parts, const struct result *result)
{
    char tail[2 * WORD_SIZE];

    if (parts->reports->count > 1 && result->report->table == TABLE_NONE)
        return true;
    char *evidence = evidence_columns(parts, result->report);
    if (!evidence)
        return false;
    sqlite3_snprintf(sizeof tail, tail, "t ORDER BY %s, %s, t._rowid_", system_sql(result),
                     qmgr_sql(result));
    struct section_cursor cursor = cursor_open(select_rows(result, evidence, tail));
    sqlite3_stmt *subjects = *evidence ? select_subjects(result, tail) : NULL;
    bool sound = subjects || !*evidence;
    while (sound && cursor_enter(&cursor))
        sound = add_table(parts, result, &cursor, subjects);
    sqlite3_free(evidence);
    sound = sql_finalize(result->database, subjects) && sound;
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

    start_block(parts->folds, chart->title, NULL, out);
    sqlite3_str_appendall(out, "<div class=\"wide\"><table class=\"form\"><tr><td>");
    for (int i = 0; i < chart->columns.count; i++) {
        lines[i] = sqlite3_str_new(NULL);
        html_text(lines[i], chart->columns.at[i].caption);
    }
    for (; cursor_within(cursor); cursor_step(cursor), shown++) {
        sqlite3_str_appendall(out, "<th>");
        html_cell(out, cursor->rows, CHOSEN_SUBJECT);
        notes_add_mark(notes, cursor->rows, out);
        for (int i = 0; i < chart->columns.count; i++) {
            sqlite3_str_appendall(lines[i], "<td><span>");
            html_cell(lines[i], cursor->rows, CHOSEN_COLUMNS + i);
            sqlite3_str_appendall(lines[i], "</span>");
        }
    }
    for (int i = 0; i < chart->columns.count; i++)
        html_wrap(out, "<tr><th class=\"t\">", lines[i], "");
    sqlite3_str_appendall(out, "</table></div>");
    notes_finish(notes, out);
    bool sound = source_add(parts, result, &cursor->section, shown, subjects, out);
    return end_block(parts, parts->folds, &cursor->section, result->report, out) && sound;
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
