/*
 * A table that fits. Headings are folded at their underscores. Where that is not enough, empty
 * columns are dropped and prose goes under its row; then, from the right, so do figures, by name.
 */
#include "common/wrap.h"
#include "reports/render/terminal/terminal.h"
#include "reports/render/value_text.h"

#include <string.h>

enum {
    GUTTER = 2,
    PROSE_WIDTH = 30, /* text with blanks that is wider than this is prose */
    PROSE_INDENT = 4,
};

enum placement {
    IN_LINE,
    UNDER_ROW,
    NAMED_UNDER_ROW,
    UNUSED, /* it is empty */
};

struct column {
    const char *heading;
    const char *unwritten; /* of the heading */
    int whole;             /* the widest part before a decimal point */
    int fraction;          /* the widest part from the point on */
    int text;              /* the widest text */
    int width;
    bool has_blanks;
    enum placement placement;
};

struct table {
    sqlite3_stmt *rows;
    struct column *columns;
    int count;
    int width;
    sqlite3_str *out;
    bool has_rows;
    int blanks_owed; /* written only when something follows them */
};

static int wider(int a, int b)
{
    return a > b ? a : b;
}

static void measure_row(const struct table *table)
{
    for (int i = 0; i < table->count; i++) {
        struct column *column = &table->columns[i];
        struct value_text cell;
        value_text_read(&cell, table->rows, i, TERMINAL_DIGITS);
        if (cell.kind == VALUE_NUMBER) {
            int whole = (int)strcspn(cell.text, ".");
            column->whole = wider(column->whole, whole);
            column->fraction = wider(column->fraction, (int)cell.length - whole);
        } else {
            column->text = wider(column->text, text_width(cell.text, cell.length));
            column->has_blanks |= strchr(cell.text, ' ') != NULL;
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

static int width_in_line(const struct table *table)
{
    int total = -GUTTER;

    for (int i = 0; i < table->count; i++)
        if (table->columns[i].placement == IN_LINE)
            total += GUTTER + table->columns[i].width;
    return total;
}

static void size_columns(const struct table *table, bool fold_headings)
{
    for (int i = 0; i < table->count; i++) {
        struct column *column = &table->columns[i];
        int heading = fold_headings ? longest_word(column->heading)
                                    : text_width(column->heading, strlen(column->heading));
        column->width = wider(heading, wider(column->text, column->whole + column->fraction));
    }
}

static void fit(const struct table *table)
{
    for (int i = 0; i < table->count; i++) {
        struct column *column = &table->columns[i];
        column->unwritten = column->heading = sqlite3_column_name(table->rows, i);
        if (strcmp(column->heading, "note") == 0 && column->text == 0)
            column->placement = UNUSED;
    }
    size_columns(table, false);
    if (width_in_line(table) > table->width)
        size_columns(table, true);
    for (int i = table->count - 1; i >= 0 && width_in_line(table) > table->width; i--)
        if (table->has_rows && table->columns[i].text + table->columns[i].whole == 0)
            table->columns[i].placement = UNUSED;
    for (int i = table->count - 1; i > 0 && width_in_line(table) > table->width; i--) {
        struct column *column = &table->columns[i];
        bool is_note = strcmp(column->heading, "note") == 0 && column->text > 0;
        if (is_note || (column->has_blanks && column->text > PROSE_WIDTH))
            column->placement = UNDER_ROW;
    }
    for (int i = table->count - 1; i > 0 && width_in_line(table) > table->width; i--)
        if (table->columns[i].placement == IN_LINE)
            table->columns[i].placement = NAMED_UNDER_ROW;
}

/* Writes the text `indent` into a column, and moves on to the next column. */
static void put(struct table *table, const struct column *column, int indent, const char *text,
                size_t length)
{
    table->blanks_owed += indent;
    if (length > 0) {
        sqlite3_str_appendchar(table->out, table->blanks_owed, ' ');
        add_printable(table->out, text, length);
        table->blanks_owed = 0;
    }
    table->blanks_owed += column->width - indent - text_width(text, length) + GUTTER;
}

static void end_line(struct table *table)
{
    sqlite3_str_appendchar(table->out, 1, '\n');
    table->blanks_owed = 0;
}

/* The bytes of as many whole words as fit. */
static size_t words_that_fit(const char *heading, int width)
{
    size_t length = strcspn(heading, "_");

    while (heading[length]) {
        size_t longer = length + 1 + strcspn(heading + length + 1, "_");
        if (text_width(heading, longer) > width)
            break;
        length = longer;
    }
    return length;
}

static void write_headings(struct table *table)
{
    for (bool more = true; more; end_line(table)) {
        more = false;
        for (int i = 0; i < table->count; i++) {
            struct column *column = &table->columns[i];
            if (column->placement != IN_LINE)
                continue;
            const char *part = column->unwritten;
            size_t length = words_that_fit(part, column->width);
            bool of_numbers = column->whole > 0 && column->text == 0;
            put(table, column, of_numbers ? column->width - text_width(part, length) : 0, part,
                length);
            column->unwritten += length + (part[length] != '\0');
            more |= *column->unwritten != '\0';
        }
    }
    for (int i = 0, gutter = 0; i < table->count; i++) {
        if (table->columns[i].placement != IN_LINE)
            continue;
        sqlite3_str_appendchar(table->out, gutter, ' ');
        sqlite3_str_appendchar(table->out, table->columns[i].width, '-');
        gutter = GUTTER;
    }
    end_line(table);
}

static void write_named(const struct table *table)
{
    sqlite3_str *named = sqlite3_str_new(NULL);

    for (int i = 0; i < table->count; i++) {
        struct value_text cell;
        if (table->columns[i].placement != NAMED_UNDER_ROW)
            continue;
        value_text_read(&cell, table->rows, i, TERMINAL_DIGITS);
        if (cell.length > 0)
            sqlite3_str_appendf(named, "%s%s=%s", sqlite3_str_length(named) ? ", " : "",
                                table->columns[i].heading, cell.text);
        value_text_free(&cell);
    }
    if (sqlite3_str_length(named) > 0) {
        sqlite3_str_appendchar(table->out, PROSE_INDENT, ' ');
        wrap_paragraph(table->out, sqlite3_str_value(named), PROSE_INDENT, table->width);
    }
    sqlite3_free(sqlite3_str_finish(named));
}

static void write_row(struct table *table)
{
    for (int i = 0; i < table->count; i++) {
        const struct column *column = &table->columns[i];
        struct value_text cell;
        if (column->placement != IN_LINE)
            continue;
        value_text_read(&cell, table->rows, i, TERMINAL_DIGITS);
        int to_point = column->width - column->fraction - (int)strcspn(cell.text, ".");
        put(table, column, cell.kind == VALUE_NUMBER && column->text == 0 ? to_point : 0, cell.text,
            cell.length);
        value_text_free(&cell);
    }
    end_line(table);
    write_named(table);
    for (int i = 0; i < table->count; i++) {
        if (table->columns[i].placement != UNDER_ROW || !*sql_text(table->rows, i))
            continue;
        sqlite3_str_appendchar(table->out, PROSE_INDENT, ' ');
        wrap_paragraph(table->out, sql_text(table->rows, i), PROSE_INDENT, table->width);
    }
}

static bool write_table(const struct database *database, struct table *table, struct output *output)
{
    for (; sqlite3_step(table->rows) == SQLITE_ROW; table->has_rows = true)
        measure_row(table);
    if (sqlite3_reset(table->rows) != SQLITE_OK)
        return sql_failed(database);
    fit(table);
    write_headings(table);
    while (sqlite3_step(table->rows) == SQLITE_ROW) {
        write_row(table);
        if (!output_drain(output))
            return false;
    }
    return sqlite3_reset(table->rows) == SQLITE_OK || sql_failed(database);
}

bool render_table(const struct result *result, int width, struct output *output)
{
    struct vector columns = VECTOR_OF(struct column);
    struct table table = {
        .rows = result_brief_rows(result, "ORDER BY _rowid_"), .width = width, .out = output->text};

    if (!table.rows)
        return false;
    table.count = sqlite3_column_count(table.rows);
    table.columns = vector_extend(&columns, (size_t)table.count);
    bool written = table.columns ? write_table(result->database, &table, output)
                                 : notify_no_memory(output->notifier);
    vector_free(&columns);
    sqlite3_finalize(table.rows);
    return written;
}
