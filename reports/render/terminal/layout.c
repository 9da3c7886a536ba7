#include "reports/render/terminal/layout.h"

#include "common/pattern.h"
#include "common/wrap.h"

#include <stdio.h>
#include <string.h>
#include <strings.h>

enum {
    PROSE_WIDTH = 30, /* text with blanks that is wider than this is prose */
    FEW_ROWS = 2,     /* in so few, equal values are no pattern */
};

static int wider(int a, int b)
{
    return a > b ? a : b;
}

static void measure_row(const struct layout *layout, sqlite3_stmt *row, bool is_first)
{
    for (int i = 0; i < layout->count; i++) {
        struct column *column = &layout->columns[i];
        struct value_text cell;
        terminal_value_read(&cell, row, i);
        if (is_first)
            snprintf(column->first, sizeof column->first, "%s", cell.text);
        column->varies |= strcmp(column->first, cell.text) != 0;
        if (cell.kind == VALUE_NUMBER) {
            int whole = (int)strcspn(cell.text, ".");
            column->whole = wider(column->whole, whole);
            column->fraction = wider(column->fraction, (int)cell.length - whole);
        } else if (cell.length > 0) {
            column->text = wider(column->text, text_width(cell.text, cell.length));
            column->has_blanks |= strchr(cell.text, ' ') != NULL;
            column->has_other_text |=
                cell.length != TIME_TEXT_SIZE - 1 || !pattern_matches("*-*-* *:*:*", cell.text);
        }
        value_text_free(&cell);
    }
}

static int longest_word(const char *heading)
{
    int longest = 0;

    while (*heading) {
        size_t length = strcspn(heading, "_");
        longest = wider(longest, text_width(heading, length));
        heading += length + (heading[length] != '\0');
    }
    return longest;
}

static bool fits(const struct layout *layout, int width)
{
    int total = -GUTTER;

    for (int i = 0; i < layout->count; i++)
        if (layout->columns[i].placement == IN_LINE)
            total += GUTTER + layout->columns[i].width;
    return total <= width;
}

static void size_columns(const struct layout *layout, bool fold_headings)
{
    for (int i = 0; i < layout->count; i++) {
        struct column *column = &layout->columns[i];
        int heading = fold_headings ? longest_word(column->heading)
                                    : text_width(column->heading, strlen(column->heading));
        int text = column->to_the_minute ? MINUTE_LENGTH : column->text;
        column->width = wider(heading, wider(text, column->whole + column->fraction));
    }
}

static bool is_empty(const struct column *column)
{
    return column->text + column->whole == 0;
}

static void move_prose(const struct layout *layout, int width)
{
    for (int i = layout->count - 1; i > 0 && !fits(layout, width); i--) {
        struct column *column = &layout->columns[i];
        bool is_note = strcmp(column->heading, "note") == 0 && column->text > 0;
        if (is_note || (column->has_blanks && column->text > PROSE_WIDTH))
            column->placement = UNDER_ROW;
    }
}

static void shorten_times(const struct layout *layout)
{
    for (int i = 0; i < layout->count; i++)
        layout->columns[i].to_the_minute =
            layout->columns[i].text > 0 && !layout->columns[i].has_other_text;
    size_columns(layout, true);
}

static bool drop_system(const struct layout *layout, const struct terminal_rows *shown)
{
    int system = column_named(shown->rows, "system");
    int64_t has_moved = 0;

    if (system < 0 || column_named(shown->rows, "qmgr") < 0)
        return true;
    if (!sql_integerf(shown->result->database, &has_moved,
                      "SELECT 1 FROM (%s) GROUP BY qmgr HAVING count(DISTINCT system) > 1",
                      sqlite3_sql(shown->rows)))
        return false;
    if (!has_moved)
        layout->columns[system].placement = UNUSED;
    return true;
}

static void move_constants(const struct layout *layout, int width)
{
    bool any_varies = false;

    for (int i = 0; i < layout->count; i++)
        any_varies |= layout->columns[i].placement == IN_LINE && layout->columns[i].varies;
    for (int i = 0; any_varies && i < layout->count && !fits(layout, width); i++)
        if (layout->columns[i].placement == IN_LINE && !layout->columns[i].varies)
            layout->columns[i].placement = ABOVE_TABLE;
}

static bool is_sorted_by(const char *sort, const char *name)
{
    return sort && strcspn(sort, ":") == strlen(name) && strncasecmp(sort, name, strlen(name)) == 0;
}

static void leave_out_spares(const struct layout *layout, const struct terminal_rows *shown)
{
    const char *spares = shown->result->report->spare;
    char name[WORD_SIZE];

    while (!fits(layout, shown->width) && words_next(&spares, name)) {
        int i = column_named(shown->rows, name);
        if (i >= 0 && layout->columns[i].placement == IN_LINE && !is_sorted_by(shown->sort, name))
            layout->columns[i].placement = LEFT_OUT;
    }
    if (fits(layout, shown->width))
        return;
    /* Rows take further lines anyway, so nothing need be lost. */
    for (int i = 0; i < layout->count; i++)
        if (layout->columns[i].placement == LEFT_OUT)
            layout->columns[i].placement = IN_LINE;
}

static void break_lines(struct layout *layout, int width)
{
    int used = -GUTTER;

    layout->lines = 1;
    for (int i = 0; i < layout->count; i++) {
        struct column *column = &layout->columns[i];
        if (column->placement != IN_LINE)
            continue;
        if (used >= 0 && used + GUTTER + column->width > width) {
            layout->lines++;
            used = ROW_INDENT - GUTTER;
        }
        used += GUTTER + column->width;
        column->line = layout->lines - 1;
    }
}

static bool save_room(const struct layout *layout, const struct terminal_rows *shown, int64_t rows)
{
    const int width = shown->width;

    size_columns(layout, true);
    for (int i = layout->count - 1; i >= 0 && !fits(layout, width); i--)
        if (rows > 0 && !shown->keeps_columns && is_empty(&layout->columns[i]))
            layout->columns[i].placement = UNUSED;
    move_prose(layout, width);
    if (shown->keeps_columns || fits(layout, width))
        return true;
    shorten_times(layout);
    if (!fits(layout, width) && !drop_system(layout, shown))
        return false;
    if (rows > FEW_ROWS)
        move_constants(layout, width);
    leave_out_spares(layout, shown);
    return true;
}

bool layout_fit(struct layout *layout, const struct terminal_rows *shown)
{
    int64_t rows = 0;

    for (; sqlite3_step(shown->rows) == SQLITE_ROW; rows++)
        measure_row(layout, shown->rows, rows == 0);
    if (sqlite3_reset(shown->rows) != SQLITE_OK)
        return sql_failed(shown->result->database);
    for (int i = 0; i < layout->count; i++) {
        struct column *column = &layout->columns[i];
        column->unwritten = column->heading = sqlite3_column_name(shown->rows, i);
        if (strcmp(column->heading, "note") == 0 && is_empty(column) && layout->count > 1)
            column->placement = UNUSED;
    }
    size_columns(layout, false);
    if (!fits(layout, shown->width) && !save_room(layout, shown, rows))
        return false;
    break_lines(layout, shown->width);
    return true;
}
