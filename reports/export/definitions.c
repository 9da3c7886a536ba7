#include "reports/export/definitions.h"

#include "common/wrap.h"
#include "reports/export/selection.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

/* Each holds all that those before it do. */
enum column_type {
    TYPE_UNKNOWN,
    TYPE_INTEGER,
    TYPE_REAL,
    TYPE_TEXT, /* a blob too, which is exported in hexadecimal */
    TYPE_LONG_TEXT,
    TYPE_COUNT
};

enum {
    SHORT_TEXT_BYTES = 255
};

static const struct dialect {
    char quote;
    bool upper_case; /* so that the names need no quotes in later queries */
    const char *types[TYPE_COUNT];
    const char *table_options;
} dialects[] = {
    [SQL_POSTGRESQL] = {'"', false, {"text", "bigint", "double precision", "text", "text"}, ""},
    [SQL_DB2] = {'"', true, {"VARCHAR(255)", "BIGINT", "DOUBLE", "VARCHAR(255)", "CLOB(1M)"}, ""},
    [SQL_MYSQL] = {'`',
                   false,
                   {"TEXT", "BIGINT", "DOUBLE", "TEXT", "MEDIUMTEXT"},
                   " CHARACTER SET utf8mb4 COLLATE utf8mb4_bin"},
};

static void add_name(sqlite3_str *out, const char *name, const struct dialect *dialect)
{
    sqlite3_str_appendchar(out, 1, dialect->quote);
    for (const char *at = name; at && *at; at++)
        sqlite3_str_appendchar(out, *at == dialect->quote ? 2 : 1,
                               (char)(dialect->upper_case ? toupper((unsigned char)*at) : *at));
    sqlite3_str_appendchar(out, 1, dialect->quote);
}

/* A view's computed column has none. */
static enum column_type declared_type(sqlite3_stmt *rows, int column)
{
    const char *declared = sqlite3_column_decltype(rows, column);

    if (!declared || !*declared)
        return TYPE_UNKNOWN;
    if (sqlite3_strlike("%INT%", declared, 0) == 0)
        return TYPE_INTEGER;
    return sqlite3_stricmp(declared, "REAL") == 0 ? TYPE_REAL : TYPE_TEXT;
}

static enum column_type value_type(sqlite3_stmt *rows, int column, enum column_type so_far)
{
    switch (sqlite3_column_type(rows, column)) {
    case SQLITE_NULL:
        return TYPE_UNKNOWN;
    case SQLITE_INTEGER:
        /* What was computed may have a fraction another night. */
        return so_far == TYPE_UNKNOWN ? TYPE_REAL : TYPE_INTEGER;
    case SQLITE_FLOAT:
        return TYPE_REAL;
    case SQLITE_BLOB:
        return 2 * sqlite3_column_bytes(rows, column) > SHORT_TEXT_BYTES ? TYPE_LONG_TEXT
                                                                         : TYPE_TEXT;
    default:
        return sqlite3_column_bytes(rows, column) > SHORT_TEXT_BYTES ? TYPE_LONG_TEXT : TYPE_TEXT;
    }
}

static bool find_types(const struct database *database, sqlite3_stmt *rows, int columns,
                       enum column_type *types)
{
    int status = SQLITE_DONE;

    for (int column = 0; column < columns; column++)
        types[column] = declared_type(rows, column);
    while ((status = sqlite3_step(rows)) == SQLITE_ROW)
        for (int column = 0; column < columns; column++) {
            enum column_type type = value_type(rows, column, types[column]);
            if (type > types[column])
                types[column] = type;
        }
    return status == SQLITE_DONE || sql_failed(database);
}

static void add_comment(sqlite3_str *out, const char *before, const char *text)
{
    if (*text) {
        sqlite3_str_appendf(out, "%s-- ", before);
        add_printable(out, text, strlen(text));
    }
    sqlite3_str_appendchar(out, 1, '\n');
}

static bool add_column(sqlite3_str *out, const struct database *database, const char *table,
                       const char *name, enum column_type type, const struct dialect *dialect,
                       bool last)
{
    sqlite3_stmt *entry =
        sql_preparef(database,
                     "SELECT coalesce(max(coalesce('[' || unit || '] ', '') || meaning), ''),"
                     " count(unit) FROM dictionary WHERE table_name = %Q AND column_name = %Q",
                     table, name);
    bool found = entry && (sqlite3_step(entry) == SQLITE_ROW || sql_failed(database));

    if (found) {
        /* With no value to go by, a column that has a unit is a figure. */
        if (type == TYPE_UNKNOWN && sqlite3_column_int(entry, 1))
            type = TYPE_REAL;
        sqlite3_str_appendall(out, "    ");
        add_name(out, name, dialect);
        sqlite3_str_appendf(out, " %s%s", dialect->types[type], last ? "" : ",");
        add_comment(out, " ", sql_text(entry, 0));
    }
    sqlite3_finalize(entry);
    return found;
}

static bool add_table(sqlite3_str *out, const struct database *database,
                      const struct relation *relation, sqlite3_stmt *rows,
                      const struct dialect *dialect)
{
    int columns = sqlite3_column_count(rows);
    enum column_type *types = calloc((size_t)columns, sizeof *types);

    if (!types)
        return notify_no_memory(database->notifier);
    bool sound = find_types(database, rows, columns, types);
    add_comment(out, "", relation->meaning);
    sqlite3_str_appendall(out, "CREATE TABLE ");
    add_name(out, relation->name, dialect);
    sqlite3_str_appendall(out, " (\n");
    for (int column = 0; sound && column < columns; column++)
        sound = add_column(out, database, relation->name, sqlite3_column_name(rows, column),
                           types[column], dialect, column + 1 == columns);
    sqlite3_str_appendf(out, ")%s;\n\n", dialect->table_options);
    free(types);
    return sound;
}

bool definitions_add_table(sqlite3_str *out, const struct database *database,
                           const struct relation *relation, const struct report_request *request,
                           enum sql_dialect dialect)
{
    char *sql = selection_query(database, relation, request);
    sqlite3_stmt *rows = sql ? sql_prepare(database, sql) : NULL;
    bool added = rows && add_table(out, database, relation, rows, &dialects[dialect]);

    sqlite3_finalize(rows);
    sqlite3_free(sql);
    return added;
}

/* Left to itself, MySQL would store an empty field as 0, which is a measured value here. */
static bool add_mysql_columns(sqlite3_str *out, const struct database *database,
                              const struct relation *relation)
{
    sqlite3_stmt *all =
        sql_preparef(database, "SELECT * FROM %s.\"%w\"", relation->schema, relation->name);

    if (!all)
        return false;
    for (int column = 0; column < sqlite3_column_count(all); column++)
        sqlite3_str_appendf(out, "%s@c%d", column == 0 ? "    (" : ", ", column);
    for (int column = 0; column < sqlite3_column_count(all); column++) {
        sqlite3_str_appendall(out, column == 0 ? ")\n    SET " : ",\n        ");
        add_name(out, sqlite3_column_name(all, column), &dialects[SQL_MYSQL]);
        sqlite3_str_appendf(out, " = NULLIF(@c%d, '')", column);
    }
    sqlite3_str_appendall(out, ";\n");
    sqlite3_finalize(all);
    return true;
}

static bool add_load(sqlite3_str *out, const struct database *database,
                     const struct relation *relation, enum sql_dialect dialect)
{
    const char *name = relation->name;

    if (dialect == SQL_POSTGRESQL) {
        sqlite3_str_appendf(
            out, "\\copy \"%w\" FROM '%q.csv' WITH (FORMAT csv, HEADER, ENCODING 'UTF8')\n", name,
            name);
        return true;
    }
    if (dialect == SQL_DB2) {
        sqlite3_str_appendf(out,
                            "IMPORT FROM %s.csv OF DEL MODIFIED BY CODEPAGE=1208 DELPRIORITYCHAR\n"
                            "    SKIPCOUNT 1 INSERT INTO ",
                            name);
        add_name(out, name, &dialects[dialect]);
        sqlite3_str_appendall(out, ";\n");
        return true;
    }
    sqlite3_str_appendf(out, "LOAD DATA LOCAL INFILE '%q.csv' INTO TABLE ", name);
    add_name(out, name, &dialects[dialect]);
    sqlite3_str_appendall(out, " CHARACTER SET utf8mb4\n    FIELDS TERMINATED BY ',' OPTIONALLY "
                               "ENCLOSED BY '\"' ESCAPED BY '' IGNORE 1 LINES\n");
    return add_mysql_columns(out, database, relation);
}

/* A second copy of a table of names would double every sum that is joined to it. */
bool definitions_add_loads(sqlite3_str *out, const struct database *database,
                           const struct vector *relations, const struct report_request *request,
                           enum sql_dialect dialect)
{
    if (dialect == SQL_POSTGRESQL)
        sqlite3_str_appendall(out, "\\set ON_ERROR_STOP on\n");
    if (dialect != SQL_DB2) /* whose IMPORT commits */
        sqlite3_str_appendall(out, "BEGIN;\n");
    for (size_t i = 0; i < relations->count; i++) {
        const struct relation *relation = vector_at(relations, i);
        bool repeats = false;
        if (!selection_repeats(database, relation, request, &repeats))
            return false;
        if (repeats) {
            sqlite3_str_appendall(out, "DELETE FROM ");
            add_name(out, relation->name, &dialects[dialect]);
            sqlite3_str_appendall(out, ";\n");
        }
        if (!add_load(out, database, relation, dialect))
            return false;
    }
    sqlite3_str_appendall(out, "COMMIT;\n");
    return true;
}
