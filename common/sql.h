/* SQLite calls that say what went wrong. Each returns false, or NULL, once it has said so. */
#ifndef COMMON_SQL_H
#define COMMON_SQL_H

#include "common/notify.h"

#include <sqlite3.h>
#include <stddef.h>
#include <stdint.h>

/* A connection, and who hears of its errors. */
struct database {
    sqlite3 *sqlite;
    const char *path;
    const struct notifier *notifier;
    bool only_reads; /* so all that it writes goes to temporary files */
};

/* Reports the connection's last error, with its remedy. Always false. */
bool sql_failed(const struct database *database);

/* Says that another job has held the database for too long. Always false. */
bool sql_busy(const struct database *database);

bool sql_run(const struct database *database, const char *script);

/* Runs a script that is built into the program. */
bool sql_run_file(const struct database *database, const char *path);

/* As sql_run, with sqlite3_mprintf's formats: %Q for text, %w for a name, %lld for a number. */
bool sql_runf(const struct database *database, const char *format, ...);

sqlite3_stmt *sql_prepare(const struct database *database, const char *sql);
sqlite3_stmt *sql_preparef(const struct database *database, const char *format, ...);

/* Steps a statement to its end and resets it. */
bool sql_finish(const struct database *database, sqlite3_stmt *statement);

/* Frees a statement, which may be NULL. False if its last step failed. */
bool sql_finalize(const struct database *database, sqlite3_stmt *statement);

/* Gives false to stop, once it has said why. */
typedef bool row_reader(void *context, sqlite3_stmt *row);

/* Calls `read` for each row, and resets the query. A NULL query has failed already. */
bool rows_each(const struct database *database, sqlite3_stmt *query, row_reader *read,
               void *context);

/* As rows_each, and finalizes the query. */
bool rows_once(const struct database *database, sqlite3_stmt *query, row_reader *read,
               void *context);

/* The first column of the first row; `*value` is left alone where there is no row, or NULL. */
bool sql_integerf(const struct database *database, int64_t *value, const char *format, ...);

/* Likewise, as text to sqlite3_free. It is "" where there is no row, or NULL. */
char *sql_textf(const struct database *database, const char *format, ...);

/* A column's text, with "" for NULL. */
const char *sql_text(sqlite3_stmt *statement, int column);

/* The column with this name, or -1. */
int column_named(sqlite3_stmt *statement, const char *name);

#endif
