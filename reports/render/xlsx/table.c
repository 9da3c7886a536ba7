/* A report's sheet: the columns of its CSV file, in their order, under a title. */
#include "reports/render/xlsx/sheets.h"

#include "common/calendar.h"
#include "reports/render/notes.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

/* Widths are in characters. */
enum {
    SAMPLE_ROWS = 200, /* from which a column's style is chosen */
    LEAST_WIDTH = 6,
    PROSE_WIDTH = 48, /* longer text is wrapped */
    CODE_WIDTH = 56,
    FROZEN_WIDTH = 75, /* the most that stays in view */
    SCREEN_WIDTH = 120,
    PAGE_WIDTH = 200, /* the most that is still readable on one page: about 7 points */
    A4_PAPER = 9,
};

#define PLACE_COLUMNS "system qmgr"
#define NAME_COLUMNS                                                                               \
    PLACE_COLUMNS " queue soonest_queue application department subject structure job channel"      \
                  " transaction user"
/* A summary folds these away, and any that is empty, unless it is among the brief ones. */
#define BACKGROUND_COLUMNS                                                                         \
    "start end utc_offset seconds source members_seen members_known resolution_seconds"            \
    " maxdepth_source new since accepted_until accepted_reason"

struct column {
    char heading[2 * WORD_SIZE];
    const char *meaning;
    struct cell_style style;
    double largest;
    int width;
    bool has_numbers;
    bool has_fractions;
    bool names_row;
    bool is_severity;
    bool is_brief;
    bool has_values;
    bool is_folded;
};

struct layout {
    struct book *book;
    const struct table *table;
    struct column *columns;
    int count;
    lxw_row_t row; /* the next to write */
};

/* "lowest free (%)" for lowest_free_pct. */
static void set_heading(struct column *column, const char *name, const char *unit)
{
    static const struct {
        const char *unit;
        const char *ending;
    } endings[] = {{"%", "_pct"},   {"s", "_seconds"},   {"microseconds", "_us"},
                   {"MiB", "_mib"}, {"bytes", "_bytes"}, {"min", "_minutes"}};
    size_t length = strlen(name);

    for (size_t i = 0; i < COUNT_OF(endings); i++) {
        size_t ending = strlen(endings[i].ending);
        if (strcmp(unit, endings[i].unit) == 0 && length > ending &&
            strcmp(name + length - ending, endings[i].ending) == 0)
            length -= ending;
    }
    sqlite3_snprintf(sizeof column->heading, column->heading, *unit ? "%.*s (%s)" : "%.*s",
                     (int)length, name, unit);
    for (char *line = column->heading; (line = strchr(line, '_'));)
        *line = ' ';
    /* Room for the longest word, and for three lines. */
    column->width = (int)greatest(LEAST_WIDTH, (int64_t)strlen(column->heading) * 2 / 5);
    char word[WORD_SIZE];
    for (const char *words = column->heading; words_next(&words, word);)
        column->width = (int)greatest(column->width, (int64_t)strlen(word) + 1);
}

static void describe(struct column *column, const struct result *result, const char *name)
{
    const struct report *report = result->report;
    const struct report_column *described = report_column(report, name);

    set_heading(column, name, described ? described->unit : "");
    column->meaning = described ? described->meaning : "";
    column->names_row = words_have(PLACE_COLUMNS, name) || words_have(report->subject, name);
    column->is_severity = words_have("severity status", name);
    column->is_brief = result->parameters.every_seconds > 0 || !*report->brief ||
                       column->names_row || words_have(report->brief, name);
    column->is_folded = !column->is_brief && words_have(BACKGROUND_COLUMNS, name);
    column->style = (struct cell_style){strcmp(name, "command") == 0 ? LOOK_CODE : LOOK_PLAIN,
                                        column->names_row ? SHAPE_LABEL : SHAPE_WHOLE,
                                        !words_have(NAME_COLUMNS, name)};
}

static void widen(struct column *column, int width)
{
    if (column->style.look == LOOK_CODE)
        column->width = CODE_WIDTH;
    else
        column->width = (int)greatest(column->width, least(width, PROSE_WIDTH));
    column->has_values |= width > 0;
}

static void sample_value(struct column *column, sqlite3_stmt *row, int index)
{
    const int type = sqlite3_column_type(row, index);
    const bool is_number = type == SQLITE_INTEGER || type == SQLITE_FLOAT;

    if (type == SQLITE_TEXT)
        widen(column, sqlite3_column_bytes(row, index));
    column->has_numbers |= !column->names_row && is_number;
    const double size = is_number ? fabs(sqlite3_column_double(row, index)) : 0;
    column->largest = fmax(column->largest, size);
    column->has_fractions |= size != floor(size);
    if (column->has_fractions)
        column->style.numbers =
            (enum shape)(SHAPE_WHOLE + decimals_for(nextafter(column->largest, 0), 3));
}

static bool sample(const struct layout *layout, sqlite3_stmt *rows)
{
    for (int i = 0; i < layout->count; i++)
        describe(&layout->columns[i], &layout->table->result, sqlite3_column_name(rows, i));
    for (int row = 0; row < SAMPLE_ROWS && sqlite3_step(rows) == SQLITE_ROW; row++)
        for (int i = 0; i < layout->count; i++)
            sample_value(&layout->columns[i], rows, i);
    return sqlite3_reset(rows) == SQLITE_OK || sql_failed(layout->table->result.database);
}

static bool write_top(struct sheets *sheets, const struct table *table, lxw_col_t last)
{
    struct book *book = &sheets->book;
    const struct report *report = table->result.report;
    sqlite3_str *remark = sqlite3_str_new(NULL);
    struct sheet_cell cell = {table->sheet, 0, 0};
    char *period = table->absence ? NULL : result_period(&table->result);

    cell_put_text(book, cell, *report->title ? report->title : report->name, LOOK_TITLE);
    if (table->absence)
        sqlite3_str_appendf(remark, "No rows: %s.", table->absence);
    else if (table->shown_rows < table->rows)
        sqlite3_str_appendf(remark, "These are the first %,lld of %,lld rows; %s.%s has them all. ",
                            (long long)table->shown_rows, (long long)table->rows, table->name,
                            sheets->job->extension);
    const enum look look = sqlite3_str_length(remark) > 0 ? LOOK_WARNING : LOOK_REMARK;
    sqlite3_str_appendf(remark, "%s%s", period ? period : "", period ? ". " : " ");
    sqlite3_str_appendall(remark, report->about);
    sqlite3_str *common = sqlite3_str_new(NULL);
    bool sound = table->absence || notes_add_common(&table->result, common);
    if (sqlite3_str_length(common) > 0)
        sqlite3_str_appendf(remark, " Note: %s.", sqlite3_str_value(common));
    sqlite3_free(sqlite3_str_finish(common));
    const char *text = sqlite3_str_length(remark) > 0 ? sqlite3_str_value(remark) : "";
    cell.row++;
    cell_put_wide_text(book, cell, last, text, look);
    cell_set_lines(book, cell, text_lines(text, SCREEN_WIDTH));
    sqlite3_free(sqlite3_str_finish(remark));
    sqlite3_free(period);
    return sound;
}

/* The last line is left free for the filter's button. */
static void write_headings(const struct layout *layout)
{
    struct sheet_cell cell = {layout->table->sheet, TABLE_TOP_ROWS - 1, 0};
    int64_t lines = 1;

    for (; cell.column < layout->count; cell.column++) {
        const struct column *column = &layout->columns[cell.column];
        cell_put_text(layout->book, cell, column->heading,
                      column->has_numbers ? LOOK_NUMBER_HEADING : LOOK_HEADING);
        if (!column->is_folded)
            lines = greatest(lines, text_lines(column->heading, column->width * 0.9));
        char *meaning = *column->meaning ? cell_safe_text(column->meaning) : NULL;
        if (meaning)
            book_check(layout->book,
                       worksheet_write_comment_opt(cell.sheet, cell.row, cell.column, meaning,
                                                   &(lxw_comment_options){.x_scale = 2.5}));
        sqlite3_free(meaning);
    }
    cell_set_lines(layout->book, cell, (int)lines + 1);
}

static void write_row(struct layout *layout, sqlite3_stmt *row)
{
    struct sheet_cell cell = {layout->table->sheet, layout->row++, 0};
    int64_t lines = 1;

    for (; cell.column < layout->count; cell.column++) {
        struct column *column = &layout->columns[cell.column];
        struct cell_style style = column->style;
        const char *text =
            sqlite3_column_type(row, cell.column) == SQLITE_TEXT ? sql_text(row, cell.column) : "";
        if (style.look == LOOK_CODE) {
            lines = greatest(lines, text_lines(text, CODE_WIDTH * 0.85));
        } else if (strlen(text) > PROSE_WIDTH) {
            style.look = LOOK_PROSE;
            lines = greatest(lines, column->is_folded ? 1 : text_lines(text, PROSE_WIDTH));
        } else if (column->is_severity) {
            style.look = look_of_severity(text);
        }
        widen(column, cell_put_value(layout->book, cell, row, cell.column, style));
    }
    if (lines > 1)
        cell_set_lines(layout->book, cell, (int)lines);
}

static void set_columns(const struct layout *layout)
{
    lxw_worksheet *sheet = layout->table->sheet;
    lxw_col_t frozen = 0;
    int total_width = 0;
    int frozen_width = 0;
    int page_width = 0;
    uint16_t pages = 1;

    for (lxw_col_t i = 0; i < layout->count; i++) {
        struct column *column = &layout->columns[i];
        column->is_folded |= !column->is_brief && !column->has_values;
        lxw_row_col_options folding = {.hidden = column->is_folded,
                                       .level = column->is_folded,
                                       .collapsed =
                                           i > 0 && column[-1].is_folded && !column->is_folded};
        book_check(layout->book,
                   worksheet_set_column_opt(sheet, i, i, column->width + 1.5, NULL, &folding));
        const int width = column->is_folded ? 0 : column->width + 2;
        total_width += width;
        if (column->names_row && total_width <= FROZEN_WIDTH) {
            frozen = i + 1;
            frozen_width = total_width;
        }
        /* Each printed page repeats the frozen columns. */
        page_width += width;
        if (page_width > PAGE_WIDTH) {
            page_width = frozen_width + width;
            pages++;
        }
    }
    worksheet_freeze_panes(sheet, TABLE_TOP_ROWS, frozen);
    book_check(layout->book, worksheet_autofilter(sheet, TABLE_TOP_ROWS - 1, 0, layout->row - 1,
                                                  (lxw_col_t)(layout->count - 1)));
    book_check(layout->book, worksheet_repeat_rows(sheet, TABLE_TOP_ROWS - 1, TABLE_TOP_ROWS - 1));
    if (frozen > 0)
        book_check(layout->book, worksheet_repeat_columns(sheet, 0, frozen - 1));
    worksheet_fit_to_pages(sheet, pages, 0);
}

/* The column at which the text under the title ends: about a screen along. */
static lxw_col_t screen_end(const struct layout *layout)
{
    lxw_col_t last = 0;

    for (int width = 0; last < layout->count && width < SCREEN_WIDTH; last++)
        if (!layout->columns[last].is_folded)
            width += layout->columns[last].width + 2;
    return last - 1;
}

bool table_write(struct sheets *sheets, const struct table *table)
{
    worksheet_set_landscape(table->sheet);
    worksheet_set_paper(table->sheet, A4_PAPER);
    if (table->absence)
        return write_top(sheets, table, SCREEN_WIDTH / 9);
    sqlite3_stmt *rows = notes_without_common(&table->result);
    if (!rows)
        return false;
    struct layout layout = {&sheets->book, table, NULL, sqlite3_column_count(rows), TABLE_TOP_ROWS};
    layout.columns = calloc((size_t)layout.count, sizeof *layout.columns);
    bool sound =
        layout.columns ? sample(&layout, rows) : notify_no_memory(sheets->job->database->notifier);
    if (sound) {
        sound = write_top(sheets, table, screen_end(&layout));
        write_headings(&layout);
        for (int64_t i = 0; i < table->shown_rows && sqlite3_step(rows) == SQLITE_ROW; i++)
            write_row(&layout, rows);
        set_columns(&layout);
    }
    free(layout.columns);
    return sql_finalize(table->result.database, rows) && sound;
}
