#include "reports/render/rows.h"

#include "reports/render/output.h"
#include "reports/render/value_text.h"

#include <csv.h>
#include <ctype.h>
#include <string.h>

enum {
    REPORT_DIGITS = 10
};

struct writer {
    sqlite3_stmt *statement;
    struct row_style style;
    int columns;
    int digits;
    sqlite3_str *out;
};

/* Such as -04:00. */
static bool is_utc_offset(const char *text)
{
    if (strlen(text) != 6 || !strchr("+-", text[0]) || text[3] != ':')
        return false;
    return strspn(text + 1, "0123456789") == 2 && strspn(text + 4, "0123456789") == 2;
}

static bool looks_like_formula(const char *text)
{
    const char *first = text;

    while (isspace((unsigned char)*first))
        first++;
    return *first && strchr("=+-@", *first) && !is_utc_offset(text);
}

static bool needs_quotes(const char *text, size_t length, struct row_style style)
{
    if (length == 0)
        return style.exact;
    return text[strcspn(text, style.dialect == DIALECT_SEMICOLON ? ";\"\r\n" : ",\"\r\n")] ||
           isblank((unsigned char)text[0]) || isblank((unsigned char)text[length - 1]);
}

static bool add_csv_field(const struct writer *writer, const char *text, size_t length)
{
    if (!needs_quotes(text, length, writer->style)) {
        sqlite3_str_append(writer->out, text, (int)length);
        return true;
    }
    size_t room = 2 * length + 2;
    char *quoted = sqlite3_malloc64(room);
    if (quoted)
        sqlite3_str_append(writer->out, quoted, (int)csv_write(quoted, room, text, length));
    sqlite3_free(quoted);
    return quoted != NULL;
}

/* An apostrophe in front is what spreadsheets take to mean "this is text". */
static bool add_csv_text(const struct writer *writer, const char *text, size_t length)
{
    if (writer->style.exact || !looks_like_formula(text))
        return add_csv_field(writer, text, length);
    char *marked = sqlite3_mprintf("'%s", text);
    bool added = marked && add_csv_field(writer, marked, length + 1);
    sqlite3_free(marked);
    return added;
}

static char csv_field_end(const struct writer *writer, int column)
{
    if (column + 1 == writer->columns)
        return '\n';
    return writer->style.dialect == DIALECT_SEMICOLON ? ';' : ',';
}

static bool add_csv_heading(const struct writer *writer)
{
    for (int column = 0; column < writer->columns; column++) {
        const char *name = sqlite3_column_name(writer->statement, column);
        if (!name || !add_csv_text(writer, name, strlen(name)))
            return false;
        sqlite3_str_appendchar(writer->out, 1, csv_field_end(writer, column));
    }
    return true;
}

/* Numbers and separators are gathered here, since most cells are a byte or two. */
struct gathered {
    char text[4 * NUMBER_TEXT_SIZE];
    size_t length;
};

static void add_gathered(const struct writer *writer, struct gathered *gathered)
{
    sqlite3_str_append(writer->out, gathered->text, (int)gathered->length);
    gathered->length = 0;
}

static void gather_number(const struct writer *writer, const struct value_text *cell,
                          struct gathered *gathered)
{
    char point = writer->style.dialect == DIALECT_SEMICOLON ? ',' : '.';

    for (size_t i = 0; i < cell->length; i++)
        gathered->text[gathered->length++] = (char)(cell->text[i] == '.' ? point : cell->text[i]);
}

static bool add_csv_row(const struct writer *writer)
{
    struct gathered gathered;
    bool added = true;

    gathered.length = 0;
    for (int column = 0; added && column < writer->columns; column++) {
        struct value_text cell;
        value_text_read(&cell, writer->statement, column, writer->digits);
        if (cell.kind == VALUE_TEXT || gathered.length + NUMBER_TEXT_SIZE > sizeof gathered.text)
            add_gathered(writer, &gathered);
        if (cell.kind == VALUE_TEXT)
            added = add_csv_text(writer, cell.text, cell.length);
        else
            gather_number(writer, &cell, &gathered);
        value_text_free(&cell);
        gathered.text[gathered.length++] = csv_field_end(writer, column);
    }
    add_gathered(writer, &gathered);
    return added;
}

static bool is_plain_in_json(char letter)
{
    return (unsigned char)letter >= ' ' && letter != '"' && letter != '\\';
}

static void add_json_text(sqlite3_str *out, const char *text)
{
    sqlite3_str_append(out, "\"", 1);
    while (*text) {
        int plain = 0;
        while (is_plain_in_json(text[plain]))
            plain++;
        sqlite3_str_append(out, text, plain);
        text += plain;
        if (*text == '"' || *text == '\\')
            sqlite3_str_appendf(out, "\\%c", *text++);
        else if (*text)
            sqlite3_str_appendf(out, "\\u%04x", *text++);
    }
    sqlite3_str_append(out, "\"", 1);
}

static bool add_json_object(const struct writer *writer)
{
    for (int column = 0; column < writer->columns; column++) {
        const char *name = sqlite3_column_name(writer->statement, column);
        struct value_text cell;
        if (!name)
            return false;
        sqlite3_str_append(writer->out, column == 0 ? "{" : ",", 1);
        add_json_text(writer->out, name);
        sqlite3_str_append(writer->out, ":", 1);
        value_text_read(&cell, writer->statement, column, writer->digits);
        if (cell.kind == VALUE_TEXT)
            add_json_text(writer->out, cell.text);
        else
            sqlite3_str_appendall(writer->out, cell.kind == VALUE_NUMBER ? cell.text : "null");
        value_text_free(&cell);
    }
    sqlite3_str_appendall(writer->out, writer->style.format == ROWS_JSON ? "}" : "}\n");
    return true;
}

static bool add_row(const struct writer *writer, bool first)
{
    if (writer->style.format == ROWS_CSV)
        return add_csv_row(writer);
    if (writer->style.format == ROWS_JSON)
        sqlite3_str_appendall(writer->out, first ? "[\n" : ",\n");
    return add_json_object(writer);
}

bool render_rows(const struct database *database, sqlite3_stmt *statement, struct row_style style,
                 struct sink sink, int64_t *rows)
{
    struct output output = output_open(sink, database->notifier);
    const struct writer writer = {statement, style, sqlite3_column_count(statement),
                                  style.exact ? EVERY_DIGIT : REPORT_DIGITS, output.text};
    bool sound = style.format != ROWS_CSV || add_csv_heading(&writer) ||
                 notify_no_memory(database->notifier);
    int status = SQLITE_DONE;

    for (*rows = 0; sound && (status = sqlite3_step(statement)) == SQLITE_ROW; ++*rows)
        sound = (add_row(&writer, *rows == 0) || notify_no_memory(database->notifier)) &&
                output_drain(&output);
    sound = sound && (status == SQLITE_DONE || sql_failed(database));
    if (style.format == ROWS_JSON)
        sqlite3_str_appendall(output.text, *rows > 0 ? "\n]\n" : "[]\n");
    return output_close(&output, sound);
}
