/* Adding rows to a roll-up table, or taking them back out, by the rules of summed_tables.h. */
#ifndef SMFREAD_STORE_ROLLUP_ACCUMULATE_H
#define SMFREAD_STORE_ROLLUP_ACCUMULATE_H

#include "common/bytes.h"
#include "common/measures.h"
#include "common/sql.h"

/* The ON CONFLICT clause of an INSERT into main.`table`, to be freed with sqlite3_free. */
char *accumulate_clause(const struct database *database, const char *table);

enum {
    ROW_COLUMN_LIMIT = MEASURE_LIMIT + 16
};

/*
 * Named values; those for which a table has no column are left out. Start it with a count of 0.
 * Nothing is copied. All the rows given to one accumulator must have the same names in one order.
 */
struct row {
    size_t count;
    struct column {
        const char *name;
        int type; /* SQLite's */
        union {
            int64_t integer;
            double real;
            struct bytes bytes; /* text too */
        };
    } columns[ROW_COLUMN_LIMIT];
};

void row_integer(struct row *row, const char *name, int64_t number);

/* These give NULL for NAN, and for empty text or bytes. */
void row_number(struct row *row, const char *name, double number);
void row_text(struct row *row, const char *name, const char *text);
void row_bytes(struct row *row, const char *name, struct bytes bytes);

/* The first `count` of a subject's measures. */
void row_measures(struct row *row, enum measure_subject subject, const double *values, int count);

enum accumulation {
    ACCUMULATE_ADDING,
    ACCUMULATE_SUBTRACTING, /* undoes the sums of rows that were added before, and leaves extremes
                             */
    ACCUMULATE_REBUILDING   /* adds to temp.rebuilt_TABLE, for an upgrade */
};

/* Set the first two; its statement is prepared when it is needed. */
struct accumulator {
    const char *table;
    enum accumulation way;
    sqlite3_stmt *statement;
    size_t column_count;
    bool holds_zero[ROW_COLUMN_LIMIT]; /* most values are 0, and need not be bound again */
};

bool accumulate(const struct database *database, struct accumulator *accumulator,
                const struct row *row);

void accumulator_free(struct accumulator *accumulator);

#endif
