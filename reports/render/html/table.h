/* A table from a query's rows. The script can search and sort it, and a phone shows it as cards. */
#ifndef REPORTS_RENDER_HTML_TABLE_H
#define REPORTS_RENDER_HTML_TABLE_H

#include "reports/result.h"

/* Notes stand under a table, each once. This adds the mark of the row's note, if it has one. */
void notes_add_mark(sqlite3_str *notes, sqlite3_stmt *row, sqlite3_str *out);

/* Consumes `notes`. */
void notes_finish(sqlite3_str *notes, sqlite3_str *out);

struct html_table {
    const struct report *report; /* which may describe the columns */
    sqlite3_stmt *rows;
    struct vector kinds; /* of each column */
    sqlite3_str *body;
    sqlite3_str *notes;
    int64_t count;
    int64_t folded; /* of those rows */
};

/* `hidden` lists the columns to leave out. Finish the table only if this succeeds. */
bool html_table_start(struct html_table *table, const struct result *result, sqlite3_stmt *rows,
                      const char *hidden);

/* Adds the query's present row. `anchors` is markup, or NULL. */
void html_table_add_row(struct html_table *table, bool folded, const char *anchors);

/* `total` counts the rows that it could have had. One with no rows adds nothing. */
void html_table_finish(struct html_table *table, int64_t total, sqlite3_str *out);

/* What opens that many folded rows, if there are any. It goes first in a <div class="table">. */
void html_table_add_opener(int64_t folded, sqlite3_str *out);

/*
 * All three for a whole query, which it finalizes, and whose rows it counts. Rows past the first
 * `shown` are folded away, and those past `kept` left out. The columns `note` and `action` are
 * hidden.
 */
bool html_table_add(const struct result *result, sqlite3_stmt *rows, int64_t shown, int64_t kept,
                    int64_t *total, sqlite3_str *out);

#endif
