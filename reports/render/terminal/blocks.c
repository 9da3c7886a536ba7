/* A block for each row, laid out by header lines such as `block: Label: Caption=column ...`. */
#include "common/wrap.h"
#include "reports/render/terminal/terminal.h"

#include <string.h>

enum {
    BLOCK_INDENT = 2,
    PLACES = 8, /* the items of a line that are lined up with those of the other lines */
    GAP = 3,
};

struct layout {
    const struct report *report;
    sqlite3_stmt *rows;
    int label_width;
    int item_widths[PLACES];
    int width;
};

struct item {
    char caption[WORD_SIZE];
    struct value_text value;
    int width; /* with one blank between the two */
};

static const char *block_line(const struct layout *layout, size_t index)
{
    return *(const char **)vector_at(&layout->report->blocks, index);
}

static size_t label_length(const char *line)
{
    return strchr(line, ':') ? strcspn(line, ":") : 0;
}

static const char *items_of(const char *line)
{
    return strchr(line, ':') ? strchr(line, ':') + 1 : line;
}

/* Free the item's value afterwards. */
static bool next_item(const struct layout *layout, const char **items, struct item *item)
{
    if (!words_next(items, item->caption))
        return false;
    char *equals = strchr(item->caption, '=');
    int column = column_named(layout->rows, equals ? equals + 1 : item->caption);
    if (equals)
        *equals = '\0';
    for (char *underscore = item->caption; (underscore = strchr(underscore, '_'));)
        *underscore = ' ';
    item->value = (struct value_text){.kind = VALUE_UNKNOWN};
    if (column >= 0)
        terminal_value_read(&item->value, layout->rows, column);
    if (item->value.kind == VALUE_UNKNOWN)
        item->value = (struct value_text){.text = "-", .length = 1};
    item->width = text_width(item->caption, strlen(item->caption)) + 1 +
                  text_width(item->value.text, item->value.length);
    return true;
}

static void measure_row(struct layout *layout)
{
    for (size_t i = 0; i < layout->report->blocks.count; i++) {
        const char *line = block_line(layout, i);
        const char *items = items_of(line);
        struct item item;
        if (text_width(line, label_length(line)) > layout->label_width)
            layout->label_width = text_width(line, label_length(line));
        for (int place = 0; place < PLACES && next_item(layout, &items, &item); place++) {
            if (item.width > layout->item_widths[place])
                layout->item_widths[place] = item.width;
            value_text_free(&item.value);
        }
    }
}

static void write_line(const struct layout *layout, const char *line, sqlite3_str *out)
{
    const int margin = BLOCK_INDENT + layout->label_width + 2;
    const char *items = items_of(line);
    size_t label = label_length(line);
    int used = margin;
    struct item item;

    sqlite3_str_appendchar(out, BLOCK_INDENT, ' ');
    add_printable(out, line, label);
    sqlite3_str_appendf(out, "%*s%s", layout->label_width - text_width(line, label), "",
                        label > 0 ? ": " : "  ");
    for (int place = 0; next_item(layout, &items, &item); place++) {
        int width = place < PLACES ? layout->item_widths[place] : item.width;
        if (place > 0 && used + GAP + width > layout->width) {
            sqlite3_str_appendf(out, "\n%*s", margin, "");
            used = margin;
        } else if (place > 0) {
            sqlite3_str_appendchar(out, GAP, ' ');
            used += GAP;
        }
        add_printable(out, item.caption, strlen(item.caption));
        sqlite3_str_appendchar(out, 1 + width - item.width, ' ');
        add_printable(out, item.value.text, item.value.length);
        used += width;
        value_text_free(&item.value);
    }
    sqlite3_str_appendchar(out, 1, '\n');
}

static void add_values(const struct layout *layout, const char *columns, sqlite3_str *out)
{
    char name[WORD_SIZE];

    while (words_next(&columns, name)) {
        int column = column_named(layout->rows, name);
        if (column >= 0 && *sql_text(layout->rows, column))
            sqlite3_str_appendf(out, "%s %s", strcmp(name, "end") == 0 ? " to" : "",
                                sql_text(layout->rows, column));
    }
}

static void write_block(const struct layout *layout, sqlite3_str *out)
{
    sqlite3_str *heading = sqlite3_str_new(NULL);
    int note = column_named(layout->rows, "note");

    add_values(layout, "system qmgr", heading);
    add_values(layout, layout->report->subject, heading);
    add_values(layout, "start end utc_offset", heading);
    if (sqlite3_str_length(heading) > 0)
        wrap_paragraph(out, sqlite3_str_value(heading), 0, layout->width);
    sqlite3_free(sqlite3_str_finish(heading));
    for (size_t i = 0; i < layout->report->blocks.count; i++)
        write_line(layout, block_line(layout, i), out);
    if (note >= 0 && *sql_text(layout->rows, note)) {
        sqlite3_str_appendchar(out, BLOCK_INDENT, ' ');
        wrap_paragraph(out, sql_text(layout->rows, note), BLOCK_INDENT, layout->width);
    }
}

bool render_blocks(const struct terminal_rows *shown, struct output *output)
{
    const struct result *result = shown->result;
    struct layout layout = {.report = result->report, .rows = shown->rows, .width = shown->width};

    while (sqlite3_step(layout.rows) == SQLITE_ROW)
        measure_row(&layout);
    bool sound = sqlite3_reset(layout.rows) == SQLITE_OK || sql_failed(result->database);
    for (int64_t row = 0; sound && sqlite3_step(layout.rows) == SQLITE_ROW; row++) {
        sqlite3_str_appendall(output->text, row > 0 ? "\n" : "");
        write_block(&layout, output->text);
        sound = output_drain(output);
    }
    return (sqlite3_reset(layout.rows) == SQLITE_OK || sql_failed(result->database)) && sound;
}
