/* A report's CSV as an SQL table. */
#ifndef TESTS_TRIALS_CSV_TABLE_H
#define TESTS_TRIALS_CSV_TABLE_H

#include <sqlite3.h>
#include <stdbool.h>
#include <stdio.h>

/* The header names the columns. Numbers become numbers, and empty cells NULL. */
bool csv_table_read(sqlite3 *database, const char *table, FILE *file);

#endif
