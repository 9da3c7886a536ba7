/* The first sheet: on one page, what to do, what happened, and how far the data can be trusted. */
#include "reports/render/xlsx/sheets.h"

#include "common/calendar.h"
#include "common/embedded.h"
#include "reports/render/assumptions.h"

#include <string.h>

enum {
    COLUMNS = 6,
    LAST_COLUMN = COLUMNS - 1,
    PROSE_COLUMN = 2, /* it takes the room that a list with fewer columns leaves */
    A4_PAPER = 9,
};

static const double widths[COLUMNS] = {12, 33, 31, 13, 13, 14}; /* characters */

/*
 * A list's query gives its worst rows. The first column is a severity, which colours the next. The
 * second is one sentence about all the rows, and the others are shown under their names.
 */
enum {
    LIST_SEVERITY,
    LIST_SENTENCE,
    LIST_SHOWN,
};

static const struct list {
    const char *report;
    const char *query;
    const char *title;
    const char *when_empty;
} lists[] = {
    {"plan", WORKBOOK_SQL("plan"), "What to change first", "The data shows nothing to size."},
    {"incidents", WORKBOOK_SQL("incidents"), "What happened",
     "No incident shows in the data that there is."},
    {FINDINGS_REPORT, WORKBOOK_SQL("findings"), "What needs attention",
     "Nothing in the data that there is needs attention. The sheet findings has any that were "
     "accepted."},
};

struct summary {
    struct sheets *sheets;
    struct book *book;
    struct sheet_cell next;
    int listed; /* rows of the present list */
};

static double width_from(lxw_col_t first, lxw_col_t last)
{
    double width = 0;

    for (lxw_col_t i = first; i <= last; i++)
        width += widths[i];
    return width;
}

static void write_line(struct summary *summary, enum look look, const char *lead, const char *text)
{
    char *line = sqlite3_mprintf("%s%s%s", lead, text, *lead ? "." : "");

    if (!line) {
        book_check(summary->book, LXW_ERROR_MEMORY_MALLOC_FAILED);
        return;
    }
    cell_put_wide_text(summary->book, summary->next, LAST_COLUMN, line, look);
    cell_set_lines(summary->book, summary->next,
                   look == LOOK_TITLE || look == LOOK_SECTION
                       ? 2
                       : text_lines(line, width_from(0, LAST_COLUMN)));
    summary->next.row++;
    sqlite3_free(line);
}

/* `row` is a list's. It writes its values, or with `headings` the names of its columns. */
static void write_cells(struct summary *summary, sqlite3_stmt *row, bool headings)
{
    const int count = sqlite3_column_count(row);
    const enum look severity = look_of_severity(sql_text(row, LIST_SEVERITY));
    struct sheet_cell cell = summary->next;
    int64_t lines = 1;

    for (int i = LIST_SHOWN; i < count; i++) {
        const lxw_col_t last =
            cell.column == PROSE_COLUMN ? (lxw_col_t)(COLUMNS - count + i) : cell.column;
        const char *name = sqlite3_column_name(row, i);
        const enum look look = i == LIST_SHOWN ? severity : LOOK_PROSE;
        if (headings) {
            cell_put_wide_text(summary->book, cell, last, name,
                               strcmp(name, "now") == 0 || strcmp(name, "set to") == 0
                                   ? LOOK_NUMBER_HEADING
                                   : LOOK_HEADING);
        } else if (last > cell.column) {
            cell_put_wide_text(summary->book, cell, last, sql_text(row, i), look);
        } else {
            cell_put_value(summary->book, cell, row, i,
                           (struct cell_style){look, SHAPE_WHOLE, strcmp(name, "where") != 0});
        }
        if (!headings && sqlite3_column_type(row, i) == SQLITE_TEXT)
            lines =
                greatest(lines, text_lines(sql_text(row, i), width_from(cell.column, last) *
                                                                 (i == LIST_SHOWN + 1 ? 0.85 : 1)));
        cell.column = last + 1;
    }
    cell_set_lines(summary->book, summary->next, (int)lines);
    summary->next.row++;
}

static bool write_listed(void *context, sqlite3_stmt *row)
{
    struct summary *summary = context;

    if (summary->listed++ == 0)
        write_line(summary, LOOK_REMARK, "", sql_text(row, LIST_SENTENCE));
    if (sqlite3_column_type(row, LIST_SHOWN) == SQLITE_NULL)
        return true;
    if (summary->listed == 1)
        write_cells(summary, row, true);
    write_cells(summary, row, false);
    return true;
}

static bool write_list(struct summary *summary, const struct list *list)
{
    const struct table *table = sheets_table(summary->sheets, list->report);
    const struct data_doubt *doubt = summary->sheets->job->doubt;

    if (!table)
        return true;
    const struct result *result = &table->result;
    write_line(summary, LOOK_SECTION, "", list->title);
    summary->listed = 0;
    if (table->rows > 0 &&
        !rows_once(result->database,
                   sql_prepare(result->database, embedded_find(list->query)->text), write_listed,
                   summary))
        return false;
    if (!result->built || (table->rows == 0 && result->absence.cause != ABSENT_ROWS))
        write_line(summary, LOOK_WARNING, "Nothing could be judged: ", table->absence);
    else if (summary->listed == 0)
        write_line(summary, *doubt->little_data || *doubt->no_data ? LOOK_PROSE : LOOK_OK, "",
                   list->when_empty);
    return true;
}

static bool write_trust(void *context, sqlite3_stmt *row)
{
    write_line(context, LOOK_PROSE, "", sql_text(row, 0));
    return true;
}

static void append_text(sqlite3_str *out, const char *text)
{
    sqlite3_str_appendall(out, text);
}

static bool write_head(struct summary *summary)
{
    const struct document_job *job = summary->sheets->job;
    const struct table *coverage = sheets_table(summary->sheets, "coverage");
    sqlite3_str *assumptions = sqlite3_str_new(NULL);

    write_line(summary, LOOK_TITLE, "", "MQ capacity plan");
    if (*job->doubt->no_data)
        write_line(summary, LOOK_CRITICAL, "No data: ", job->doubt->no_data);
    else if (*job->doubt->little_data)
        write_line(summary, LOOK_WARNING,
                   "There is too little data to say that all is well: ", job->doubt->little_data);
    for (size_t i = 0; i < summary->sheets->tables.count; i++) {
        const struct table *table = vector_at(&summary->sheets->tables, i);
        if (!table->result.built)
            write_line(summary, LOOK_CRITICAL, "A report could not be made: ", table->name);
    }
    bool sound = !coverage || coverage->absence ||
                 (sql_run_file(coverage->result.database, "reports/render/covered_period.sql") &&
                  rows_once(coverage->result.database,
                            sql_prepare(coverage->result.database,
                                        embedded_find(WORKBOOK_SQL("trust"))->text),
                            write_trust, summary));
    assumptions_add(job->request, assumptions);
    assumptions_add_scope(job->request, (struct markup){append_text, "", ""}, assumptions);
    sqlite3_str_appendall(assumptions, " The sheet Contents, at the end, lists every report.");
    if (sqlite3_str_errcode(assumptions) == SQLITE_OK)
        write_line(summary, LOOK_REMARK, "", sqlite3_str_value(assumptions));
    else
        sound = notify_no_memory(job->database->notifier);
    sqlite3_free(sqlite3_str_finish(assumptions));
    return sound;
}

bool summary_write(struct sheets *sheets, lxw_worksheet *sheet, lxw_worksheet *figures)
{
    struct summary summary = {sheets, &sheets->book, {sheet, 0, 0}, 0};
    lxw_row_t chart_rows = 0;

    for (lxw_col_t i = 0; i < (lxw_col_t)COLUMNS; i++)
        book_check(summary.book, worksheet_set_column(sheet, i, i, widths[i], NULL));
    worksheet_set_paper(sheet, A4_PAPER);
    worksheet_fit_to_pages(sheet, 1, 1);
    if (!write_head(&summary))
        return false;
    for (size_t i = 0; i < COUNT_OF(lists); i++)
        if (!write_list(&summary, &lists[i]))
            return false;
    summary.next.row++;
    if (!charts_write(sheets, summary.next, figures, &chart_rows))
        return false;
    book_check(summary.book,
               worksheet_print_area(sheet, 0, 0, summary.next.row + chart_rows, LAST_COLUMN));
    return true;
}
