/* Asking a database, or a report's CSV, for values. Faults fail the test. */
#ifndef TESTS_SUPPORT_QUERY_H
#define TESTS_SUPPORT_QUERY_H

#include "tests/support/scratch.h"

#include <criterion/criterion.h>
#include <sqlite3.h>

/* A database in the test's folder; it is made if it is not there. Closed when the test ends. */
sqlite3 *open_database(const char *name);

/* CSV text as the table `report`. Numbers are numbers there, and empty cells NULL. */
sqlite3 *open_report(const char *csv);

/* Runs any statements. Returns their rows, a line each, with | between cells and NULL as NULL. */
const char *query(sqlite3 *database, const char *format, ...) PRINTF_LIKE(2, 3);

/* One column of the rows of `report` that meet a condition. */
const char *cell(sqlite3 *report, const char *column, const char *condition);

/* The query must give exactly one number. */
double query_number(sqlite3 *database, const char *format, ...) PRINTF_LIKE(2, 3);

void expect_rows_at(const char *where, const char *actual, const char *expected);
void expect_near_at(const char *where, double actual, double expected, double tolerance);
void expect_has_at(const char *where, const char *text, const char *part);

#define HERE(what) text_of("%s:%d: %s", __FILE__, __LINE__, what)
#define expect_rows(database, sql, rows) expect_rows_at(HERE(sql), query(database, "%s", sql), rows)
#define expect_near(actual, expected, within)                                                      \
    expect_near_at(HERE(#actual), actual, expected, within)
#define expect_has(text, part) expect_has_at(HERE(#text), text, part)

#endif
