/* A model's temporary tables, and numbers that may be unknown (NAN here, NULL there). */
#ifndef REPORTS_MODEL_STATEMENT_H
#define REPORTS_MODEL_STATEMENT_H

#include "common/sql.h"

#include <math.h>

/* Creates a temporary table, and returns a statement that inserts a row of parameters. */
sqlite3_stmt *table_start(const struct database *database, const char *name, const char *columns);

/* That statement alone, for a table that has these columns. */
sqlite3_stmt *table_inserter(const struct database *database, const char *name,
                             const char *columns);

/* Binds numbers to consecutive parameters. Whole ones are bound as integers. */
void bind_numbers(sqlite3_stmt *statement, int first, const double *numbers, size_t count);

static inline double column_number(sqlite3_stmt *row, int column)
{
    sqlite3_value *value = sqlite3_column_value(row, column);

    return sqlite3_value_type(value) == SQLITE_NULL ? NAN : sqlite3_value_double(value);
}

/* Passes on the result of something that fails only for want of memory, and says so if it did. */
static inline bool had_memory(const struct database *database, bool done)
{
    return done || notify_no_memory(database->notifier);
}

#endif
