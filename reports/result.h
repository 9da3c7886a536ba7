/* A table that the engine is asked for, and what came of it. Renderers see nothing else of it. */
#ifndef REPORTS_RESULT_H
#define REPORTS_RESULT_H

#include "common/sql.h"
#include "reports/catalogue/words.h"
#include "reports/parameters.h"

/*
 * A timeline with this as its last column holds runs: a row stands for that many buckets in a row,
 * alike but for their start and end. Most of a timeline of queues is idle, and so is in runs.
 */
#define RUN_COLUMN "_buckets"

enum absence_cause {
    ABSENT_DATA,    /* the database, the filters or the period leave nothing for any report */
    ABSENT_RECORDS, /* what this report needs is not there */
    ABSENT_ROWS,    /* it is there, and gives no row */
};

/* Why a report has no rows. */
struct absence {
    enum absence_cause cause;
    const char *shared_cause; /* if not NULL, a constant that can be said once for many reports */
    char text[MESSAGE_LIMIT]; /* the cause and the remedy, to follow "NAME is empty: " */
};

struct result {
    /* What is asked for. */
    const struct report *report;
    const char *shared; /* a shared table to build on the report's behalf, in place of its rows */
    struct parameters parameters;

    /* What came of it. It lasts until the engine is finished. */
    bool is_taken;                   /* by a run of the engine */
    bool built;                      /* if not, a message has said why */
    const struct database *database; /* also has temp.scope, temp.extent and temp.zone */
    char table[WORD_SIZE];           /* in temp; its rowids are in the report's order */
    bool in_runs;
    int64_t rows;           /* in that table; 0 for a shared one */
    struct absence absence; /* where a report that the user asked for has no rows */
};

/* The result in a vector of them that was asked for in this way, or NULL. */
struct result *result_find(const struct vector *results, const struct report *report,
                           const char *shared, struct parameters parameters);

/* Adds the request to a vector of results, unless it is there. False when out of memory. */
bool result_ask(struct vector *results, const struct report *report, const char *shared,
                struct parameters parameters);

/* Turns a result that is in runs into one with a row for each bucket. */
bool result_expand(struct result *result);

/* Every column and every row. */
sqlite3_stmt *result_rows(const struct result *result);

/* Likewise, with this SQL in place of the column `note`. It is faster than a query around them. */
sqlite3_stmt *result_rows_with_note(const struct result *result, const char *note);

/*
 * The columns that name a row, the brief ones and the note; all, where the header names no brief
 * ones. `tail` follows the table's name in the query, and should end in an ORDER BY _rowid_.
 */
sqlite3_stmt *result_brief_rows(const struct result *result, const char *tail);

bool result_has_column(const struct result *result, const char *column);

/* "START to END", or NULL where the rows do not say. Free it with sqlite3_free. */
char *result_period(const struct result *result);

/* The name in temp of a report's rows: report_fill_time for fill-time. */
void report_table_name(const struct report *report, char table[WORD_SIZE]);

#endif
