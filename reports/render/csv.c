#include "reports/render/csv.h"

#include "common/calendar.h"
#include "common/vector.h"
#include "reports/render/value_text.h"

#include <assert.h>
#include <csv.h>
#include <ctype.h>
#include <stdlib.h>
#include <string.h>

enum {
    PIECE_BYTES = 128 * 1024, /* of text, for each write */
    TIME_LENGTH = TIME_TEXT_SIZE - 1,
};

struct csv_writer {
    sqlite3_stmt *statement;
    struct row_style style;
    struct sink sink;
    const struct notifier *notifier;
    char separator;
    int columns;        /* that are written, which a run's length is not */
    struct vector text; /* char: not yet written */
    int start_column;   /* these two are those of a run; else -1 */
    int end_column;
};

/* Such as -04:00. */
static bool is_utc_offset(const char *text, size_t length)
{
    return length == 6 && (text[0] == '+' || text[0] == '-') && text[3] == ':' &&
           isdigit((unsigned char)text[1]) && isdigit((unsigned char)text[2]) &&
           isdigit((unsigned char)text[4]) && isdigit((unsigned char)text[5]);
}

static bool looks_like_formula(const char *text, size_t length)
{
    const char *first = text;

    while (isspace((unsigned char)*first))
        first++;
    return (*first == '=' || *first == '+' || *first == '-' || *first == '@') &&
           !is_utc_offset(text, length);
}

static bool needs_quotes(const struct csv_writer *writer, const char *text, size_t length)
{
    if (length == 0)
        return writer->style.exact;
    return text[strcspn(text, writer->separator == ';' ? ";\"\r\n" : ",\"\r\n")] ||
           isblank((unsigned char)text[0]) || isblank((unsigned char)text[length - 1]);
}

/* Each of these adds a field and the separator after it. False when out of memory. */

static bool add_field(struct csv_writer *writer, const char *text, size_t length)
{
    const size_t room = 2 * length + 3;
    char *at = vector_reserve(&writer->text, room);

    if (!at)
        return false;
    if (needs_quotes(writer, text, length))
        length = csv_write(at, room, text, length);
    else
        memcpy(at, text, length);
    at[length] = writer->separator;
    writer->text.count += length + 1;
    return true;
}

/* An apostrophe in front is what spreadsheets take to mean "this is text". */
static bool add_text(struct csv_writer *writer, const char *text, size_t length)
{
    if (writer->style.exact || !looks_like_formula(text, length))
        return add_field(writer, text, length);
    char *marked = sqlite3_mprintf("'%s", text);
    bool added = marked && add_field(writer, marked, length + 1);
    sqlite3_free(marked);
    return added;
}

static bool add_value(struct csv_writer *writer, int column)
{
    struct value_text value;

    value_text_read(&value, writer->statement, column,
                    writer->style.exact ? EVERY_DIGIT : REPORT_DIGITS);
    if (value.kind == VALUE_TEXT) {
        bool added = add_text(writer, value.text, value.length);
        value_text_free(&value);
        return added;
    }
    char *at = vector_reserve(&writer->text, value.length + 1);
    if (!at)
        return false;
    memcpy(at, value.text, value.length);
    char *point = writer->separator == ';' ? memchr(at, '.', value.length) : NULL;
    if (point)
        *point = ',';
    at[value.length] = writer->separator;
    writer->text.count += value.length + 1;
    return true;
}

static char *text_at(const struct csv_writer *writer, size_t offset)
{
    return vector_at(&writer->text, offset);
}

static bool add_heading(struct csv_writer *writer)
{
    for (int column = 0; column < writer->columns; column++) {
        const char *name = sqlite3_column_name(writer->statement, column);
        if (!name || !add_text(writer, name, strlen(name)))
            return false;
    }
    *text_at(writer, writer->text.count - 1) = '\n';
    return true;
}

static bool write_text(struct csv_writer *writer)
{
    size_t length = writer->text.count;

    writer->text.count = 0;
    return length == 0 || writer->sink.write(writer->sink.context, writer->text.items, length);
}

/* Where the last line is in the text. The two times are counted from its start. */
struct csv_line {
    size_t offset;
    size_t start_at;
    size_t end_at;
};

static bool add_line(struct csv_writer *writer, struct csv_line *line)
{
    line->offset = writer->text.count;
    for (int column = 0; column < writer->columns; column++) {
        if (column == writer->start_column)
            line->start_at = writer->text.count - line->offset;
        if (column == writer->end_column)
            line->end_at = writer->text.count - line->offset;
        if (!add_value(writer, column))
            return false;
    }
    *text_at(writer, writer->text.count - 1) = '\n';
    return true;
}

/* The inverse of time_text. */
static int64_t time_of_text(const char *text)
{
    long parts[6]; /* year, month, day, hour, minute, second */
    char *end = NULL;

    for (size_t i = 0; i < COUNT_OF(parts); i++, text = end + 1)
        parts[i] = strtol(text, &end, 10);
    return time_of_date((int)parts[0], (int)parts[1], (int)parts[2]) + parts[3] * HOUR_US +
           parts[4] * MINUTE_US + parts[5] * SECOND_US;
}

/* Repeats the last line for the other buckets of its run. Each starts where the last one ended. */
static bool add_rest_of_run(struct csv_writer *writer, struct csv_line line, int64_t buckets)
{
    const size_t length = writer->text.count - line.offset;
    int64_t end_us = time_of_text(text_at(writer, line.offset + line.end_at));
    char end[TIME_TEXT_SIZE];

    for (; buckets > 1; buckets--) {
        char *next = vector_reserve(&writer->text, length);
        if (!next)
            return false;
        memcpy(next, next - length, length);
        memcpy(next + line.start_at, next + line.end_at, TIME_LENGTH);
        end_us += writer->style.run_seconds * SECOND_US;
        memcpy(next + line.end_at, time_text(end_us, end), TIME_LENGTH);
        writer->text.count += length;
    }
    return true;
}

static bool write_row(struct csv_writer *writer, int64_t *rows)
{
    struct csv_line line = {0};
    int64_t buckets =
        writer->style.run_seconds ? sqlite3_column_int64(writer->statement, writer->columns) : 1;

    *rows += buckets;
    if (!add_line(writer, &line) || (buckets > 1 && !add_rest_of_run(writer, line, buckets)))
        return notify_no_memory(writer->notifier);
    return writer->text.count < PIECE_BYTES || write_text(writer);
}

bool render_csv(const struct database *database, sqlite3_stmt *statement, struct row_style style,
                struct sink sink, int64_t *rows)
{
    const bool in_runs = style.run_seconds > 0;
    struct csv_writer writer = {.statement = statement,
                                .style = style,
                                .sink = sink,
                                .notifier = database->notifier,
                                .separator = style.dialect == DIALECT_SEMICOLON ? ';' : ',',
                                .columns = sqlite3_column_count(statement) - in_runs,
                                .text = VECTOR_OF(char),
                                .start_column = in_runs ? column_named(statement, "start") : -1,
                                .end_column = in_runs ? column_named(statement, "end") : -1};
    int status = SQLITE_DONE;

    assert(writer.columns > 0 &&
           (!in_runs || (writer.start_column >= 0 && writer.end_column >= 0)));
    bool sound = add_heading(&writer) || notify_no_memory(database->notifier);
    for (*rows = 0; sound && (status = sqlite3_step(statement)) == SQLITE_ROW;)
        sound = write_row(&writer, rows);
    sound = sound && (status == SQLITE_DONE || sql_failed(database)) && write_text(&writer);
    vector_free(&writer.text);
    return sound;
}
