/* Writes a table as layout.h places its columns. */
#include "common/wrap.h"
#include "reports/render/terminal/layout.h"

#include <string.h>

struct table {
    struct layout layout;
    sqlite3_stmt *rows;
    int width;
    sqlite3_str *out;
    int blanks_owed; /* written only when something follows them */
    bool line_has_text;
};

static bool is_on_line(const struct column *column, int line)
{
    return column->placement == IN_LINE && column->line == line;
}

static void start_line(struct table *table, int line)
{
    table->blanks_owed = line > 0 ? ROW_INDENT : 0;
    table->line_has_text = false;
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
        table->line_has_text = true;
    }
    table->blanks_owed += column->width - indent - text_width(text, length) + GUTTER;
}

static void write_constants(const struct table *table)
{
    sqlite3_str *text = sqlite3_str_new(NULL);

    for (int i = 0; i < table->layout.count; i++) {
        const struct column *column = &table->layout.columns[i];
        if (column->placement == ABOVE_TABLE)
            sqlite3_str_appendf(text, "%s%s=%s",
                                sqlite3_str_length(text) ? ", " : "In each row below: ",
                                column->heading, column->first);
    }
    if (sqlite3_str_length(text) > 0) {
        wrap_paragraph(table->out, sqlite3_str_value(text), 0, table->width);
        sqlite3_str_appendchar(table->out, 1, '\n');
    }
    sqlite3_free(sqlite3_str_finish(text));
}

static void write_left_out(const struct table *table)
{
    sqlite3_str *names = sqlite3_str_new(NULL);

    for (int i = 0; i < table->layout.count; i++)
        if (table->layout.columns[i].placement == LEFT_OUT)
            sqlite3_str_appendf(names, "%s%s", sqlite3_str_length(names) ? ", " : "No room for ",
                                table->layout.columns[i].heading);
    if (sqlite3_str_length(names) > 0) {
        sqlite3_str_appendall(names, ": use --columns.");
        sqlite3_str_appendchar(table->out, 1, '\n');
    }
    if (sqlite3_str_value(names))
        wrap_paragraph(table->out, sqlite3_str_value(names), 0, table->width);
    sqlite3_free(sqlite3_str_finish(names));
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

/* True if some heading has more words. */
static bool write_heading_words(struct table *table, int line)
{
    bool more = false;

    start_line(table, line);
    for (int i = 0; i < table->layout.count; i++) {
        struct column *column = &table->layout.columns[i];
        if (!is_on_line(column, line))
            continue;
        const char *part = column->unwritten;
        size_t length = words_that_fit(part, column->width);
        bool of_numbers = column->whole > 0 && column->text == 0;
        put(table, column, of_numbers ? column->width - text_width(part, length) : 0, part, length);
        column->unwritten += length + (part[length] != '\0');
        more |= *column->unwritten != '\0';
    }
    sqlite3_str_appendchar(table->out, 1, '\n');
    return more;
}

static void write_headings(struct table *table, int line)
{
    int gutter = line > 0 ? ROW_INDENT : 0;

    while (write_heading_words(table, line))
        ;
    for (int i = 0; i < table->layout.count; i++) {
        if (!is_on_line(&table->layout.columns[i], line))
            continue;
        sqlite3_str_appendchar(table->out, gutter, ' ');
        sqlite3_str_appendchar(table->out, table->layout.columns[i].width, '-');
        gutter = GUTTER;
    }
    sqlite3_str_appendchar(table->out, 1, '\n');
}

static void write_cells(struct table *table, int line)
{
    start_line(table, line);
    for (int i = 0; i < table->layout.count; i++) {
        const struct column *column = &table->layout.columns[i];
        struct value_text cell;
        if (!is_on_line(column, line))
            continue;
        terminal_value_read(&cell, table->rows, i);
        int to_point = column->width - column->fraction - (int)strcspn(cell.text, ".");
        bool is_cut = column->to_the_minute && cell.kind == VALUE_TEXT && cell.length > 0;
        put(table, column, cell.kind == VALUE_NUMBER && column->text == 0 ? to_point : 0, cell.text,
            is_cut ? MINUTE_LENGTH : cell.length);
        value_text_free(&cell);
    }
    if (line == 0 || table->line_has_text)
        sqlite3_str_appendchar(table->out, 1, '\n');
}

static void write_row(struct table *table)
{
    for (int line = 0; line < table->layout.lines; line++)
        write_cells(table, line);
    for (int i = 0; i < table->layout.count; i++) {
        if (table->layout.columns[i].placement != UNDER_ROW || !*sql_text(table->rows, i))
            continue;
        sqlite3_str_appendchar(table->out, ROW_INDENT, ' ');
        wrap_paragraph(table->out, sql_text(table->rows, i), ROW_INDENT, table->width);
    }
}

static bool write_table(const struct database *database, struct table *table, struct output *output)
{
    write_constants(table);
    for (int line = 0; line < table->layout.lines; line++)
        write_headings(table, line);
    while (sqlite3_step(table->rows) == SQLITE_ROW) {
        write_row(table);
        if (!output_drain(output))
            return false;
    }
    write_left_out(table);
    return sqlite3_reset(table->rows) == SQLITE_OK || sql_failed(database);
}

bool render_table(const struct terminal_rows *shown, struct output *output)
{
    struct vector columns = VECTOR_OF(struct column);
    struct table table = {.rows = shown->rows, .width = shown->width, .out = output->text};

    table.layout.count = sqlite3_column_count(shown->rows);
    table.layout.columns = vector_extend(&columns, (size_t)table.layout.count);
    bool written = table.layout.columns ? layout_fit(&table.layout, shown) &&
                                              write_table(shown->result->database, &table, output)
                                        : notify_no_memory(output->notifier);
    vector_free(&columns);
    return written;
}
