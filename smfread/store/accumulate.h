/*
 * Adding rows to a roll-up table, or taking them back out. How a column combines follows from its
 * name, so loading and merging share one set of rules.
 */
#ifndef SMFREAD_STORE_ACCUMULATE_H
#define SMFREAD_STORE_ACCUMULATE_H

#include "common/sql.h"

/* Registers the SQL function that these statements need. */
bool accumulate_register(const struct database *database);

/* The ON CONFLICT clause of an INSERT into main.`table`, to be freed with sqlite3_free. */
char *accumulate_clause(const struct database *database, const char *table);

/*
 * These prepare `*statement` unless that has been done. Its parameters are a row's columns, in the
 * table's order.
 */
bool ready_addition(const struct database *database, const char *table, sqlite3_stmt **statement);

/* Undoes the sums of a row that was added before, and leaves the extremes. */
bool ready_subtraction(const struct database *database, const char *table,
                       sqlite3_stmt **statement);

#endif
