#include "tests/trials/csv_table.h"

#include <csv.h>

struct script {
    sqlite3_str *sql;
    const char *table;
    size_t rows;
    size_t cells; /* in this row */
};

static void add_cell(void *text, size_t length, void *context)
{
    struct script *script = context;
    if (script->cells++ > 0)
        sqlite3_str_appendall(script->sql, ", ");
    else if (script->rows == 0)
        sqlite3_str_appendf(script->sql, "CREATE TABLE \"%w\" (", script->table);
    else
        sqlite3_str_appendf(script->sql, "INSERT INTO \"%w\" VALUES (", script->table);
    if (script->rows == 0)
        sqlite3_str_appendf(script->sql, "\"%w\" NUMERIC", (const char *)text);
    else
        sqlite3_str_appendf(script->sql, "%Q", length ? (const char *)text : NULL);
}

static void end_row(int terminator, void *context)
{
    (void)terminator;
    struct script *script = context;
    sqlite3_str_appendall(script->sql, ");");
    script->rows++;
    script->cells = 0;
}

bool csv_table_read(sqlite3 *database, const char *table, FILE *file)
{
    struct script script = {.sql = sqlite3_str_new(database), .table = table};
    struct csv_parser parser;
    char block[BUFSIZ];
    bool sound = csv_init(&parser, CSV_APPEND_NULL) == 0;
    while (sound && !feof(file) && !ferror(file)) {
        size_t length = fread(block, 1, sizeof block, file);
        sound = csv_parse(&parser, block, length, add_cell, end_row, &script) == length;
    }
    csv_fini(&parser, add_cell, end_row, &script);
    csv_free(&parser);
    char *sql = sqlite3_str_finish(script.sql);
    sound = sound && sql && sqlite3_exec(database, sql, NULL, NULL, NULL) == SQLITE_OK;
    sqlite3_free(sql);
    return sound;
}
