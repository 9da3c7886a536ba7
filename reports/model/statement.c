#include "reports/model/statement.h"

#include <string.h>

sqlite3_stmt *table_start(const struct database *database, const char *name, const char *columns)
{
    return sql_runf(database, "CREATE TEMP TABLE \"%w\" (%s)", name, columns)
               ? table_inserter(database, name, columns)
               : NULL;
}

sqlite3_stmt *table_inserter(const struct database *database, const char *name, const char *columns)
{
    sqlite3_str *parameters = sqlite3_str_new(NULL);

    for (const char *comma = columns; (comma = strchr(comma, ',')); comma++)
        sqlite3_str_appendall(parameters, ", ?");
    sqlite3_stmt *insert = sql_preparef(database, "INSERT INTO temp.\"%w\" VALUES (?%s)", name,
                                        sqlite3_str_value(parameters));
    sqlite3_free(sqlite3_str_finish(parameters));
    return insert;
}

void bind_numbers(sqlite3_stmt *statement, int first, const double *numbers, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        int parameter = first + (int)i;
        if (!isfinite(numbers[i]))
            sqlite3_bind_null(statement, parameter);
        else if (fabs(numbers[i]) < 0x1p53 && numbers[i] == (double)(int64_t)numbers[i])
            sqlite3_bind_int64(statement, parameter, (int64_t)numbers[i]);
        else
            sqlite3_bind_double(statement, parameter, numbers[i]);
    }
}
