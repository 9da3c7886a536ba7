#include "reports/render/html/table.h"

#include "reports/render/html/html.h"

#include <string.h>

enum {
    SHORT_TEXT = 19,     /* as long as a date and time; longer text may be wrapped */
    SHORT_COMMAND = 100, /* a longer one is folded away */
    SHORT_NOTES = 400,   /* likewise, in all */
    CARD_COLUMNS = 16,   /* as many as page.css has labels for */
};

enum column_kind {
    COLUMN_NUMBERS,
    COLUMN_TEXT,
    COLUMN_HIDDEN,
};

/* From 1. */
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

void notes_add_mark(sqlite3_str *notes, sqlite3_stmt *row, sqlite3_str *out)
{
    int note = column_named(row, "note");

    if (note >= 0 && *sql_text(row, note))
        sqlite3_str_appendf(out, " <small>[%d]</small>", note_number(notes, sql_text(row, note)));
}

void notes_finish(sqlite3_str *notes, sqlite3_str *out)
{
    const bool folded = sqlite3_str_length(notes) > SHORT_NOTES;

    html_wrap(out,
              folded ? "<details class=\"notes\"><summary>Notes</summary><ol>"
                     : "<ol class=\"notes\">",
              notes, folded ? "</ol></details>" : "</ol>");
}

static enum column_kind *kind_of(const struct html_table *table, int column)
{
    return vector_at(&table->kinds, (size_t)column);
}

bool html_table_start(struct html_table *table, const struct result *result, sqlite3_stmt *rows,
                      const char *hidden)
{
    *table =
        (struct html_table){result->report, rows, VECTOR_OF(enum column_kind), NULL, NULL, 0, 0};
    if (!vector_extend(&table->kinds, (size_t)sqlite3_column_count(rows)))
        return notify_no_memory(result->database->notifier);
    for (int i = 0; i < sqlite3_column_count(rows); i++)
        if (words_have(hidden, sqlite3_column_name(rows, i)))
            *kind_of(table, i) = COLUMN_HIDDEN;
    table->body = sqlite3_str_new(NULL);
    table->notes = sqlite3_str_new(NULL);
    return true;
}

static void add_command(const char *text, sqlite3_str *out)
{
    const bool folded = strlen(text) > SHORT_COMMAND;

    sqlite3_str_appendf(out, "<td class=p>%s<code>",
                        folded ? "<details><summary>Command</summary>" : "");
    html_command(out, text);
    sqlite3_str_appendf(out, "</code>%s", folded ? "</details>" : "");
}

/* The classes are short, as a page may have 100,000 cells: t is for text, and p for text that
 * wraps. */
static void add_text_cell(const char *column, const char *text, sqlite3_str *out)
{
    if ((strcmp(column, "status") == 0 || strcmp(column, "severity") == 0) &&
        words_have("ok info warning critical", text)) {
        sqlite3_str_appendf(out, "<td class=t><b class=\"badge %s\">%s</b>", text, text);
    } else if (strcmp(column, "command") == 0) {
        add_command(text, out);
    } else {
        sqlite3_str_appendall(out, strlen(text) > SHORT_TEXT ? "<td class=p>" : "<td class=t>");
        html_text(out, text);
    }
}

void html_table_add_row(struct html_table *table, bool folded, const char *anchors)
{
    sqlite3_stmt *rows = table->rows;
    sqlite3_str *out = table->body;
    int cells = 0;

    table->count++;
    table->folded += folded;
    sqlite3_str_appendall(out, folded ? "<tr class=more>" : "<tr>");
    for (int i = 0; i < sqlite3_column_count(rows); i++) {
        if (*kind_of(table, i) == COLUMN_HIDDEN)
            continue;
        if (sqlite3_column_type(rows, i) == SQLITE_TEXT) {
            *kind_of(table, i) = COLUMN_TEXT;
            add_text_cell(sqlite3_column_name(rows, i), sql_text(rows, i), out);
        } else {
            sqlite3_str_appendall(out, "<td>");
            html_cell(out, rows, i);
        }
        if (cells++ == 0) {
            notes_add_mark(table->notes, rows, out);
            sqlite3_str_appendall(out, anchors ? anchors : "");
        }
    }
}

/* Most names end in their unit, or count what they name. */
static void add_label(const char *name, const struct report_column *column, sqlite3_str *out)
{
    html_heading(out, name);
    if (!column || !*column->unit || strstr(name, "_per_") || strcmp(column->unit, "messages") == 0)
        return;
    const char *last_word = strrchr(name, '_');
    if (words_have("pct seconds us mib bytes pages buffers days minutes",
                   last_word ? last_word + 1 : name) ||
        strstr(name, column->unit) == name)
        return;
    sqlite3_str_appendall(out, ", ");
    html_unit(out, column->unit);
}

/* A card takes its labels from the table's style, where each is a string in single quotes. */
static void add_card_label(int number, const char *label, sqlite3_str *out)
{
    sqlite3_str_appendf(out, "--c%d:'", number);
    for (; label && *label; label++)
        sqlite3_str_appendchar(out, 1, strchr("'\\", *label) ? (char)' ' : *label);
    sqlite3_str_appendall(out, "';");
}

static void add_head(const struct html_table *table, int64_t total, sqlite3_str *out)
{
    sqlite3_str *headings = sqlite3_str_new(NULL);
    int shown = 0;

    sqlite3_str_appendf(out, "<table data-total=\"%lld\" style=\"", (long long)total);
    for (int i = 0; i < sqlite3_column_count(table->rows); i++) {
        const char *name = sqlite3_column_name(table->rows, i);
        const struct report_column *column = report_column(table->report, name);
        if (*kind_of(table, i) == COLUMN_HIDDEN)
            continue;
        sqlite3_str *label = sqlite3_str_new(NULL);
        add_label(name, column, label);
        add_card_label(++shown, sqlite3_str_value(label), out);
        sqlite3_str_appendall(headings, *kind_of(table, i) == COLUMN_TEXT ? "<th class=t" : "<th");
        if (column) {
            sqlite3_str_appendall(headings, " title=\"");
            html_text(headings, column->meaning);
            sqlite3_str_appendall(headings, "\"");
        }
        sqlite3_str_appendall(headings, ">");
        html_wrap(headings, "", label, "");
    }
    sqlite3_str_appendf(out, "\" class=\"rows%s\">", shown <= CARD_COLUMNS ? " cards" : "");
    html_wrap(out, "<thead><tr>", headings, "</thead>");
}

/* It has nothing in it. The style sheet sees whether it is open, so no script is needed. */
void html_table_add_opener(int64_t folded, sqlite3_str *out)
{
    if (folded > 0)
        sqlite3_str_appendf(out,
                            "<details class=\"rest\"><summary>%,lld more %s</summary></details>",
                            (long long)folded, folded == 1 ? "row" : "rows");
}

void html_table_finish(struct html_table *table, int64_t total, sqlite3_str *out)
{
    if (table->count > 0) {
        sqlite3_str_appendall(out, "<div class=\"table\">");
        html_table_add_opener(table->folded, out);
        sqlite3_str_appendall(out, "<div class=\"wide\">");
        add_head(table, total, out);
    }
    html_wrap(out, "<tbody>", table->body, "</tbody></table></div></div>");
    notes_finish(table->notes, out);
    vector_free(&table->kinds);
}

bool html_table_add(const struct result *result, sqlite3_stmt *rows, int64_t shown, int64_t kept,
                    int64_t *total, sqlite3_str *out)
{
    struct html_table table;
    bool sound = rows && html_table_start(&table, result, rows, "note action");

    for (*total = 0; sound && sqlite3_step(rows) == SQLITE_ROW; ++*total)
        if (*total < kept)
            html_table_add_row(&table, *total >= shown, NULL);
    if (sound)
        html_table_finish(&table, *total, out);
    return sql_finalize(result->database, rows) && sound;
}
