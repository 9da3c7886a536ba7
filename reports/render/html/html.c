#include "reports/render/html/html.h"

#include "common/calendar.h"
#include "common/vector.h"
#include "reports/catalogue/words.h"
#include "reports/render/value_text.h"

#include <ctype.h>
#include <stdio.h>
#include <string.h>

enum {
    TEXT_LIMIT = 2000, /* bytes */
};

static void add_escaped(sqlite3_str *out, const char *text, size_t length)
{
    for (size_t i = 0; i < length; i++)
        if (strchr("<>&\"", text[i]))
            sqlite3_str_appendall(out, text[i] == '<'   ? "&lt;"
                                       : text[i] == '>' ? "&gt;"
                                       : text[i] == '&' ? "&amp;"
                                                        : "&quot;");
        else if ((unsigned char)text[i] < ' ')
            sqlite3_str_appendchar(out, 1, ' ');
        else
            sqlite3_str_appendchar(out, 1, text[i]);
}

void html_text(sqlite3_str *out, const char *text)
{
    size_t length = strnlen(text, TEXT_LIMIT);

    while (length > 0 && ((unsigned char)text[length] & 0xC0) == 0x80)
        length--;
    add_escaped(out, text, length);
    if (text[length])
        sqlite3_str_appendall(out, "&hellip;");
}

void html_command(sqlite3_str *out, const char *text)
{
    while (*text) {
        size_t length = strcspn(text, "\n");
        add_escaped(out, text, length);
        text += length;
        if (*text)
            sqlite3_str_appendchar(out, 1, *text++);
    }
}

void html_time_span(sqlite3_str *out, int64_t start_us, int64_t end_us)
{
    const int clock_length = start_us % MINUTE_US == 0 && end_us % MINUTE_US == 0 ? 5 : 8;
    const int date_length = sizeof "2026-10-28";
    char text[TIME_TEXT_SIZE] = "";

    sqlite3_str_appendf(out, "%.*s", date_length + clock_length, time_text(start_us, text));
    if (end_us == start_us || !*time_text(end_us, text))
        return;
    if (end_us - start_us >= DAY_US)
        sqlite3_str_appendf(out, " to %.*s", date_length + clock_length, text);
    else
        sqlite3_str_appendf(out, " to %.*s", clock_length, text + date_length);
}

static void add_grouped(sqlite3_str *out, const char *number)
{
    if (*number == '-')
        sqlite3_str_appendchar(out, 1, *number++);
    for (size_t left = strcspn(number, "."); left > 0; left--) {
        sqlite3_str_appendchar(out, 1, *number++);
        if (left > 1 && left % 3 == 1)
            sqlite3_str_appendchar(out, 1, ',');
    }
    sqlite3_str_appendall(out, number);
}

void html_number(sqlite3_str *out, double value)
{
    char text[NUMBER_TEXT_SIZE];

    number_text(value, PAGE_DIGITS, text);
    add_grouped(out, text);
}

void html_cell(sqlite3_str *out, sqlite3_stmt *row, int column)
{
    struct value_text cell;

    value_text_read(&cell, row, column, PAGE_DIGITS);
    if (cell.kind == VALUE_NUMBER)
        add_grouped(out, cell.text);
    else
        html_text(out, cell.text);
    value_text_free(&cell);
}

void html_heading(sqlite3_str *out, const char *column)
{
    static const char *const spellings[][2] = {
        {"pct", "%"},   {"mib", "MiB"},   {"us", "&micro;s"},       {"cpu", "CPU"},
        {"mqi", "MQI"}, {"smds", "SMDS"}, {"maxdepth", "MAXDEPTH"}, {"avg", "mean"},
        {"cf", "CF"},   {"cics", "CICS"},
    };

    while (*column) {
        size_t length = strcspn(column, "_");
        size_t i = 0;
        while (i < COUNT_OF(spellings) &&
               (strlen(spellings[i][0]) != length || strncmp(spellings[i][0], column, length) != 0))
            i++;
        if (i < COUNT_OF(spellings))
            sqlite3_str_appendall(out, spellings[i][1]);
        else
            add_escaped(out, column, length);
        column += length;
        if (*column && *++column)
            sqlite3_str_appendchar(out, 1, ' ');
    }
}

void html_unit(sqlite3_str *out, const char *unit)
{
    static const char *const spellings[][2] = {
        {"/s", " per second"}, {"/min", " per minute"}, {"/h", " per hour"}};
    const char *per = strrchr(unit, '/');

    for (size_t i = 0; per && i < COUNT_OF(spellings); i++)
        if (strcmp(per, spellings[i][0]) == 0) {
            add_escaped(out, unit, (size_t)(per - unit));
            sqlite3_str_appendall(out, spellings[i][1] + (per == unit));
            return;
        }
    html_text(out, strcmp(unit, "s") == 0 ? "seconds" : unit);
}

void html_fill(sqlite3_str *out, const char *markup, sqlite3_stmt *row)
{
    for (const char *brace; (brace = strchr(markup, '{'));) {
        char name[WORD_SIZE];
        int length = (int)strcspn(brace + 1, "}");
        snprintf(name, sizeof name, "%.*s", length, brace + 1);
        sqlite3_str_append(out, markup, (int)(brace - markup));
        html_cell(out, row, column_named(row, name));
        markup = brace + length + 2;
    }
    sqlite3_str_appendall(out, markup);
}

bool html_fill_rows(sqlite3_str *out, const char *markup, const struct database *database,
                    sqlite3_stmt *rows)
{
    while (rows && sqlite3_step(rows) == SQLITE_ROW)
        html_fill(out, markup, rows);
    return rows && sql_finalize(database, rows);
}

void html_wrap(sqlite3_str *out, const char *before, sqlite3_str *inner, const char *after)
{
    if (sqlite3_str_length(inner) > 0)
        sqlite3_str_appendf(out, "%s%s%s", before, sqlite3_str_value(inner), after);
    sqlite3_free(sqlite3_str_finish(inner));
}

static void add_identifier(sqlite3_str *out, const char *name)
{
    for (; *name; name++)
        sqlite3_str_appendf(out, isalnum((unsigned char)*name) ? "%c" : "_%02X",
                            (unsigned char)*name);
}

void html_anchor(sqlite3_str *out, const char *system, const char *qmgr)
{
    sqlite3_str_appendall(out, "qm-");
    add_identifier(out, qmgr);
    sqlite3_str_appendall(out, "-");
    add_identifier(out, system);
}

void html_verdict(sqlite3_str *out, const char *style, const char *lead, const char *text)
{
    sqlite3_str_appendf(out, "<p class=\"verdict %s\">%s", style, lead);
    html_text(out, text);
    sqlite3_str_appendall(out, ".</p>");
}
