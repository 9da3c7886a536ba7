#include "reports/render/json.h"

#include "reports/render/output.h"
#include "reports/render/value_text.h"

#include <assert.h>

struct json_writer {
    sqlite3_stmt *statement;
    struct row_style style;
    sqlite3_str *out;
};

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

static bool add_json_object(const struct json_writer *writer)
{
    for (int column = 0; column < sqlite3_column_count(writer->statement); column++) {
        const char *name = sqlite3_column_name(writer->statement, column);
        struct value_text value;
        if (!name)
            return false;
        sqlite3_str_append(writer->out, column == 0 ? "{" : ",", 1);
        add_json_text(writer->out, name);
        sqlite3_str_append(writer->out, ":", 1);
        value_text_read(&value, writer->statement, column,
                        writer->style.exact ? EVERY_DIGIT : REPORT_DIGITS);
        if (value.kind == VALUE_TEXT)
            add_json_text(writer->out, value.text);
        else
            sqlite3_str_appendall(writer->out, value.kind == VALUE_NUMBER ? value.text : "null");
        value_text_free(&value);
    }
    sqlite3_str_appendall(writer->out, writer->style.format == ROWS_JSON ? "}" : "}\n");
    return true;
}

bool render_json(const struct database *database, sqlite3_stmt *statement, struct row_style style,
                 struct sink sink, int64_t *rows)
{
    struct output output = output_open(sink, database->notifier);
    const struct json_writer writer = {statement, style, output.text};
    int status = SQLITE_DONE;
    bool sound = true;

    assert(style.run_seconds == 0);
    for (*rows = 0; sound && (status = sqlite3_step(statement)) == SQLITE_ROW; ++*rows) {
        if (style.format == ROWS_JSON)
            sqlite3_str_appendall(output.text, *rows == 0 ? "[\n" : ",\n");
        sound = (add_json_object(&writer) || notify_no_memory(database->notifier)) &&
                output_drain(&output);
    }
    sound = sound && (status == SQLITE_DONE || sql_failed(database));
    if (style.format == ROWS_JSON)
        sqlite3_str_appendall(output.text, *rows > 0 ? "\n]\n" : "[]\n");
    return output_close(&output, sound);
}
