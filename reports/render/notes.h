/* What many rows' notes have in common, so that it can be said once. */
#ifndef REPORTS_RENDER_NOTES_H
#define REPORTS_RENDER_NOTES_H

#include "reports/result.h"

enum {
    MOST_COMMON_NOTES = 8
};

/* The column that holds, for each row, the letters of the common notes that apply to it. */
#define MARKS_COLUMN "see"

/* A clause is what stands between two semicolons of a note. */
struct common_notes {
    struct common_note {
        char clause[MESSAGE_LIMIT];
        char mark; /* a letter; 0 where every row has it */
    } items[MOST_COMMON_NOTES];
    int count;
};

/* The clauses that every row has, of two or more; with `marked`, also those that many rows have. */
bool notes_find_common(const struct database *database, sqlite3_stmt *rows, bool marked,
                       struct common_notes *notes);

/* Consumes `rows`, and gives them without those clauses. NULL after a message. */
sqlite3_stmt *notes_take_out(const struct database *database, sqlite3_stmt *rows,
                             const struct common_notes *notes);

/* As result_rows, without the `common-note` of the report's header. */
sqlite3_stmt *notes_without_common(const struct result *result);

/* Adds that note to a text, if any row of the result has it. */
bool notes_add_common(const struct result *result, sqlite3_str *out);

#endif
