/* A temporary table that takes the rows of a query just as they are. */
#ifndef COMMON_TABLE_LIKE_H
#define COMMON_TABLE_LIKE_H

#include "common/sql.h"

/* Makes it with the query's columns, and no types that could change a value. */
bool table_like(const struct database *database, const char *table, sqlite3_stmt *query);

/* An INSERT with a parameter for each of the query's columns. */
sqlite3_stmt *table_inserter_like(const struct database *database, const char *table,
                                  sqlite3_stmt *query);

/* Inserts every row of a query, which may be another connection's. */
bool table_fill(const struct database *database, const char *table, const struct database *source,
                sqlite3_stmt *query);

#endif
