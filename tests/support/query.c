#include "tests/support/query.h"

#include "common/vector.h"

#include <csv.h>
#include <math.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>

static struct vector connections = {.item_size = sizeof(sqlite3 *)};

static void close_connections(void)
{
    for (size_t i = 0; i < connections.count; i++)
        sqlite3_close_v2(*(sqlite3 **)vector_at(&connections, i));
}

static sqlite3 *connect_to(const char *path)
{
    if (connections.count == 0)
        atexit(close_connections);
    sqlite3 **connection = vector_push(&connections);
    cr_assert_eq(sqlite3_open(path, connection), SQLITE_OK, "cannot open %s", path);
    return *connection;
}

sqlite3 *open_database(const char *name)
{
    return connect_to(scratch(name));
}

static const char *finish(sqlite3_str *builder)
{
    char *built = sqlite3_str_finish(builder);
    const char *text = text_of("%s", built ? built : "");

    sqlite3_free(built);
    return text;
}

static int append_row(void *rows, int count, char **cells, char **names)
{
    (void)names;
    for (int i = 0; i < count; i++)
        sqlite3_str_appendf(rows, "%s%c", cells[i] ? cells[i] : "NULL", i + 1 < count ? '|' : '\n');
    return 0;
}

static const char *rows_of(sqlite3 *database, const char *sql)
{
    sqlite3_str *rows = sqlite3_str_new(NULL);
    int status = sqlite3_exec(database, sql, append_row, rows, NULL);
    const char *text = finish(rows);

    cr_assert_eq(status, SQLITE_OK, "%s: %s", sql, sqlite3_errmsg(database));
    return text_of("%.*s", *text ? (int)strlen(text) - 1 : 0, text);
}

const char *query(sqlite3 *database, const char *format, ...)
{
    va_list values;

    va_start(values, format);
    const char *sql = text_of_list(format, values);
    va_end(values);
    return rows_of(database, sql);
}

const char *cell(sqlite3 *report, const char *column, const char *condition)
{
    return query(report, "SELECT %s FROM report WHERE %s", column, condition);
}

double query_number(sqlite3 *database, const char *format, ...)
{
    va_list values;
    char *end = NULL;

    va_start(values, format);
    const char *sql = text_of_list(format, values);
    va_end(values);
    const char *rows = rows_of(database, sql);
    double number = strtod(rows, &end);
    cr_assert(end != rows && *end == '\0', "%s gave \"%s\", not one number", sql, rows);
    return number;
}

struct csv_reading {
    sqlite3_str *script;
    size_t rows;
    size_t cells; /* in this row */
};

static void take_cell(void *cell, size_t length, void *context)
{
    struct csv_reading *reading = context;
    const char *opening = reading->rows ? "INSERT INTO report VALUES (" : "CREATE TABLE report (";

    sqlite3_str_appendall(reading->script, reading->cells++ ? "," : opening);
    sqlite3_str_appendf(reading->script, reading->rows ? "%Q" : "\"%w\" NUMERIC",
                        length ? cell : NULL);
}

static void take_row(int terminator, void *context)
{
    struct csv_reading *reading = context;

    (void)terminator;
    sqlite3_str_appendall(reading->script, ");");
    reading->rows++;
    reading->cells = 0;
}

sqlite3 *open_report(const char *csv)
{
    struct csv_reading reading = {.script = sqlite3_str_new(NULL)};
    struct csv_parser parser;
    sqlite3 *database = connect_to(":memory:");

    csv_init(&parser, CSV_STRICT | CSV_APPEND_NULL);
    cr_assert_eq(csv_parse(&parser, csv, strlen(csv), take_cell, take_row, &reading), strlen(csv));
    csv_fini(&parser, take_cell, take_row, &reading);
    csv_free(&parser);
    rows_of(database, finish(reading.script));
    return database;
}

void expect_rows_at(const char *where, const char *actual, const char *expected)
{
    cr_expect(strcmp(actual, expected) == 0, "%s\ngave\n%s\nand not\n%s", where, actual, expected);
}

void expect_near_at(const char *where, double actual, double expected, double tolerance)
{
    cr_expect(fabs(actual - expected) <= tolerance, "%s is %.10g, not %.10g within %g", where,
              actual, expected, tolerance);
}

void expect_has_at(const char *where, const char *text, const char *part)
{
    cr_expect(strstr(text, part) != NULL, "%s lacks \"%s\":\n%s", where, part, text);
}
