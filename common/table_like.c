#include "common/table_like.h"

bool table_like(const struct database *database, const char *table, sqlite3_stmt *query)
{
    sqlite3_str *sql = sqlite3_str_new(NULL);

    sqlite3_str_appendf(sql, "CREATE TEMP TABLE \"%w\" ", table);
    for (int i = 0; i < sqlite3_column_count(query); i++)
        sqlite3_str_appendf(sql, "%c\"%w\"", i == 0 ? '(' : ',', sqlite3_column_name(query, i));
    sqlite3_str_appendall(sql, ")");
    bool made = sql_run(database, sqlite3_str_value(sql));
    sqlite3_free(sqlite3_str_finish(sql));
    return made;
}

sqlite3_stmt *table_inserter_like(const struct database *database, const char *table,
                                  sqlite3_stmt *query)
{
    sqlite3_str *sql = sqlite3_str_new(NULL);

    sqlite3_str_appendf(sql, "INSERT INTO temp.\"%w\" VALUES ", table);
    for (int i = 0; i < sqlite3_column_count(query); i++)
        sqlite3_str_appendall(sql, i == 0 ? "(?" : ",?");
    sqlite3_str_appendall(sql, ")");
    sqlite3_stmt *insert = sql_prepare(database, sqlite3_str_value(sql));
    sqlite3_free(sqlite3_str_finish(sql));
    return insert;
}

struct copying {
    const struct database *target;
    sqlite3_stmt *insert;
};

static bool copy_row(void *context, sqlite3_stmt *row)
{
    const struct copying *copying = context;

    for (int i = sqlite3_column_count(row); i > 0; i--)
        sqlite3_bind_value(copying->insert, i, sqlite3_column_value(row, i - 1));
    return sql_finish(copying->target, copying->insert);
}

bool table_fill(const struct database *database, const char *table, const struct database *source,
                sqlite3_stmt *query)
{
    struct copying copying = {database, table_inserter_like(database, table, query)};
    bool filled = copying.insert && rows_each(source, query, copy_row, &copying);

    sqlite3_finalize(copying.insert);
    return filled;
}
