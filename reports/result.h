/* A report that has run, as the renderers see it. */
#ifndef REPORTS_RESULT_H
#define REPORTS_RESULT_H

#include "common/sql.h"
#include "reports/catalogue/report.h"
#include "reports/catalogue/words.h"
#include "reports/request.h"

struct pass {
    int64_t every_seconds; /* 0 for a summary */
    enum subject_kind by;
};

/* It lasts until the pass ends. */
struct result {
    const struct database *database;
    const struct report *report;
    struct pass pass;
    char table[WORD_SIZE]; /* in temp; its rowids are in the report's order */
    int64_t rows;
};

/* Every column and every row. */
sqlite3_stmt *result_rows(const struct result *result);

/*
 * The columns that name a row, the brief ones and the note; all, where the header names no brief
 * ones. `tail` follows the table's name in the query, and should end in an ORDER BY _rowid_.
 */
sqlite3_stmt *result_brief_rows(const struct result *result, const char *tail);

bool result_has_column(const struct result *result, const char *column);

/* "START to END", or NULL where the rows do not say. Free it with sqlite3_free. */
char *result_period(const struct result *result);

#endif
