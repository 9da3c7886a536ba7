#include "smfread/store/rollup/accumulate.h"

#include "smfread/store/rollup/summed_tables.h"

#include <assert.h>
#include <string.h>

/* The lists from which a table's statement is put together. */
struct statement_lists {
    const struct summed_table *table;
    const struct row *row; /* NULL where only the ON CONFLICT clause is wanted */
    bool subtracts;
    sqlite3_str *columns;
    sqlite3_str *values;
    sqlite3_str *keys;
    sqlite3_str *assignments;
};

/* From 1; 0 where the row has no such value. */
static int parameter_named(const struct row *row, const char *name)
{
    for (size_t i = 0; i < row->count; i++)
        if (strcmp(row->columns[i].name, name) == 0)
            return (int)i + 1;
    return 0;
}

static const char *separator(sqlite3_str *list, const char *text)
{
    return sqlite3_str_length(list) ? text : "";
}

static void append_assignment(const struct statement_lists *lists, const char *column,
                              const char *expression, int parameter)
{
    sqlite3_str *list = lists->assignments;

    sqlite3_str_appendf(list, "%s%s = ", separator(list, ", "), column);
    for (const char *at = expression; *at; at++) {
        if (*at == '#' && lists->subtracts) {
            assert(at[1] == '@');
            sqlite3_str_appendf(list, "?%d", parameter);
            at++;
        } else if (*at == '#' || *at == '@') {
            sqlite3_str_appendall(list, *at == '#' ? "excluded." : column);
        } else {
            sqlite3_str_appendchar(list, 1, *at);
        }
    }
}

/* A column that a site has added to one of our tables is left alone. */
static bool list_column(void *context, sqlite3_stmt *about)
{
    const struct statement_lists *lists = context;
    const char *column = sql_text(about, 0);
    int parameter = lists->row ? parameter_named(lists->row, column) : 0;

    if (parameter) {
        sqlite3_str_appendf(lists->columns, "%s%s", separator(lists->columns, ", "), column);
        sqlite3_str_appendf(lists->values, "%s?%d", separator(lists->values, ", "), parameter);
    }
    if (sqlite3_column_int(about, 1)) {
        assert(parameter || !lists->row);
        sqlite3_str_appendf(lists->keys, "%s%s = ?%d", separator(lists->keys, " AND "), column,
                            parameter);
    } else if (lists->table) {
        const struct combining *combining = summed_column_combining(lists->table, column);
        assert(combining || !parameter);
        if (combining && (!lists->subtracts || combining->subtract))
            append_assignment(lists, column,
                              lists->subtracts ? combining->subtract : combining->add, parameter);
    }
    return true;
}

static char *assemble(const struct statement_lists *lists, const struct accumulator *accumulator)
{
    const char *assignments = sqlite3_str_value(lists->assignments);

    if (lists->subtracts)
        return sqlite3_mprintf("UPDATE main.%s SET %s WHERE %s", accumulator->table, assignments,
                               sqlite3_str_value(lists->keys));
    char *clause = sqlite3_mprintf(
        lists->table ? "ON CONFLICT DO UPDATE SET %s" : "ON CONFLICT DO NOTHING", assignments);
    if (!lists->row || !clause)
        return clause;
    /* OR FAIL spares a statement journal; a failure ends the transaction anyway. */
    return sqlite3_mprintf("INSERT OR FAIL INTO %s%s (%s) VALUES (%s) %z",
                           accumulator->way == ACCUMULATE_REBUILDING ? "temp.rebuilt_" : "main.",
                           accumulator->table, sqlite3_str_value(lists->columns),
                           sqlite3_str_value(lists->values), clause);
}

static char *build(const struct database *database, const struct accumulator *accumulator,
                   const struct row *row)
{
    struct statement_lists lists = {summed_table_named(accumulator->table),
                                    row,
                                    accumulator->way == ACCUMULATE_SUBTRACTING,
                                    sqlite3_str_new(NULL),
                                    sqlite3_str_new(NULL),
                                    sqlite3_str_new(NULL),
                                    sqlite3_str_new(NULL)};
    sqlite3_stmt *columns = sql_preparef(
        database, "SELECT name, pk FROM pragma_table_info(%Q, 'main')", accumulator->table);
    bool listed = rows_once(database, columns, list_column, &lists);
    char *sql = listed ? assemble(&lists, accumulator) : NULL;

    sqlite3_free(sqlite3_str_finish(lists.columns));
    sqlite3_free(sqlite3_str_finish(lists.values));
    sqlite3_free(sqlite3_str_finish(lists.keys));
    sqlite3_free(sqlite3_str_finish(lists.assignments));
    if (listed && !sql)
        notify_no_memory(database->notifier);
    return sql;
}

char *accumulate_clause(const struct database *database, const char *table)
{
    return build(database, &(struct accumulator){.table = table}, NULL);
}

static struct column *add_column(struct row *row, const char *name, int type)
{
    assert(row->count < ROW_COLUMN_LIMIT);
    struct column *column = &row->columns[row->count++];

    column->name = name;
    column->type = type;
    return column;
}

void row_integer(struct row *row, const char *name, int64_t number)
{
    add_column(row, name, SQLITE_INTEGER)->integer = number;
}

void row_number(struct row *row, const char *name, double number)
{
    /* SQLite stores a whole number as an integer in any column, and is quicker if given one. */
    if (fabs(number) < 0x1p47 && number == (double)(int64_t)number)
        row_integer(row, name, (int64_t)number);
    else
        add_column(row, name, isnan(number) ? SQLITE_NULL : SQLITE_FLOAT)->real = number;
}

void row_text(struct row *row, const char *name, const char *text)
{
    add_column(row, name, *text ? SQLITE_TEXT : SQLITE_NULL)->bytes =
        (struct bytes){(const uint8_t *)text, strlen(text)};
}

void row_bytes(struct row *row, const char *name, struct bytes bytes)
{
    add_column(row, name, bytes.length ? SQLITE_BLOB : SQLITE_NULL)->bytes = bytes;
}

void row_measures(struct row *row, enum measure_subject subject, const double *values, int count)
{
    for (int i = 0; i < count; i++)
        row_number(row, measure_tables[subject].measures[i].name, values[i]);
}

static void bind_column(sqlite3_stmt *statement, int parameter, const struct column *column)
{
    if (column->type == SQLITE_FLOAT)
        sqlite3_bind_double(statement, parameter, column->real);
    else if (column->type == SQLITE_INTEGER)
        sqlite3_bind_int64(statement, parameter, column->integer);
    else if (column->type == SQLITE_TEXT)
        sqlite3_bind_text(statement, parameter, (const char *)column->bytes.data,
                          (int)column->bytes.length, SQLITE_STATIC);
    else if (column->type == SQLITE_BLOB)
        sqlite3_bind_blob(statement, parameter, column->bytes.data, (int)column->bytes.length,
                          SQLITE_STATIC);
    else
        sqlite3_bind_null(statement, parameter);
}

bool accumulate(const struct database *database, struct accumulator *accumulator,
                const struct row *row)
{
    if (!accumulator->statement) {
        char *sql = build(database, accumulator, row);
        accumulator->statement = sql ? sql_preparef(database, "%z", sql) : NULL;
        accumulator->column_count = row->count;
        if (!accumulator->statement)
            return false;
    }
    assert(row->count == accumulator->column_count);
    for (int i = sqlite3_bind_parameter_count(accumulator->statement) - 1; i >= 0; i--) {
        const struct column *column = &row->columns[i];
        bool is_zero = column->type == SQLITE_INTEGER && column->integer == 0;
        if (!is_zero || !accumulator->holds_zero[i])
            bind_column(accumulator->statement, i + 1, column);
        accumulator->holds_zero[i] = is_zero;
    }
    return sql_finish(database, accumulator->statement);
}

void accumulator_free(struct accumulator *accumulator)
{
    sqlite3_finalize(accumulator->statement);
}
