/*
 * Adding rows to a roll-up table, or taking them back out. How a column combines follows from its
 * name, so loading and merging share one set of rules.
 */
#ifndef SMFREAD_STORE_ROLLUP_ACCUMULATE_H
#define SMFREAD_STORE_ROLLUP_ACCUMULATE_H

#include "common/bytes.h"
#include "common/sql.h"

/* Registers the SQL function that these statements need. */
bool accumulate_register(const struct database *database);

/* The ON CONFLICT clause of an INSERT into main.`table`, to be freed with sqlite3_free. */
char *accumulate_clause(const struct database *database, const char *table);

enum {
    ROW_COLUMN_LIMIT = 48
};

/* A table's columns, in order. Start it with a count of 0. Text and bytes are not copied. */
struct row {
    size_t count;
    struct column {
        int type; /* SQLite's */
        union {
            int64_t integer;
            double real;
            const char *text;
            struct bytes bytes;
        };
    } columns[ROW_COLUMN_LIMIT];
};

void row_integers(struct row *row, const int64_t *numbers, size_t count);

/* These give NULL for a negative measure, and for empty text or bytes. */
void row_measures(struct row *row, const double *numbers, size_t count);
void row_text(struct row *row, const char *text);
void row_bytes(struct row *row, struct bytes bytes);

/* Set the first two; its statement is prepared when it is needed. */
struct accumulator {
    const char *table;
    bool subtracts; /* it undoes the sums of rows that were added before, and leaves extremes */
    sqlite3_stmt *statement;
};

bool accumulate(const struct database *database, struct accumulator *accumulator,
                const struct row *row);

void accumulator_free(struct accumulator *accumulator);

#endif
