/* The rows of any statement as CSV or JSON, streamed in constant memory. */
#ifndef REPORTS_RENDER_ROWS_H
#define REPORTS_RENDER_ROWS_H

#include "common/sql.h"
#include "reports/render/sink.h"

enum {
    REPORT_DIGITS = 10 /* significant ones, unless the style is exact */
};

enum row_format {
    ROWS_CSV,
    ROWS_JSON,       /* one array of objects */
    ROWS_JSON_LINES, /* an object on each line */
};

enum csv_dialect {
    DIALECT_COMMA,
    DIALECT_SEMICOLON, /* with decimal commas */
};

struct row_style {
    enum row_format format;
    enum csv_dialect dialect;
    /*
     * For a database to read, not a person: numbers keep every digit, text is never marked against
     * being taken for a formula, and empty text is "" in CSV, where NULL is nothing at all.
     */
    bool exact;
    int64_t run_seconds; /* for CSV of a timeline that is in runs, its step; else 0 */
};

/*
 * Steps the statement to its end, and does not finalize it. CSV has its heading even with no rows.
 * A blob is written in hexadecimal. `rows` gets their number.
 */
bool render_rows(const struct database *database, sqlite3_stmt *statement, struct row_style style,
                 struct sink sink, int64_t *rows);

#endif
