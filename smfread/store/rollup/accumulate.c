#include "smfread/store/rollup/accumulate.h"

#include "common/pattern.h"
#include "common/profile.h"
#include "common/vector.h"

/* In an expression @ is the column's name, and # before a name makes it the arriving value. */
struct rule {
    const char *columns;
    const char *add;
    const char *subtract;
};

#define LEAST "coalesce(min(@, #@), @, #@)"
#define GREATEST "coalesce(max(@, #@), @, #@)"
#define WHEN_GREATEST(extreme)                                                                     \
    "CASE WHEN #" extreme " = " extreme " THEN min(@, #@) WHEN #" extreme " > " extreme            \
    " OR " extreme " IS NULL THEN #@ ELSE @ END"

/* The first that matches applies. */
static const struct rule RULES[] = {
    {"max_wait_minute", WHEN_GREATEST("max_wait_us"), NULL},
    {"deepest_minute", WHEN_GREATEST("deepest"), NULL},
    {"*_profile", "profile_combine(@, #@, 1)", "profile_combine(@, #@, -1)"},
    {"min_*", LEAST, NULL},
    {"first_us", LEAST, NULL},
    {"start_us", LEAST, NULL},
    {"max_*", GREATEST, NULL},
    {"last_us", GREATEST, NULL},
    {"end_us", GREATEST, NULL},
    {"deepest", GREATEST, NULL},
    {"mean_wait_us", GREATEST, NULL},
    {"oldest_age_us", GREATEST, NULL},
    {"utc_offset", GREATEST, NULL},
    {"release", GREATEST, NULL},
    {"*", "@ + #@", "@ - #@"},
};

static const struct rule *rule_for(const char *column)
{
    const struct rule *rule = RULES;

    while (!pattern_matches(rule->columns, column))
        rule++;
    return rule;
}

static struct bytes blob_of(sqlite3_value *value)
{
    const uint8_t *data = sqlite3_value_blob(value);

    return (struct bytes){data, (size_t)sqlite3_value_bytes(value)};
}

/* profile_combine(profile, other, sign) */
static void profile_combine(sqlite3_context *context, int count, sqlite3_value **arguments)
{
    double amounts[PROFILE_MINUTES] = {0};
    uint8_t packed[PROFILE_PACKED_LIMIT];
    double sign = sqlite3_value_double(arguments[count - 1]);

    profile_add(blob_of(arguments[1]), amounts);
    for (int minute = 0; minute < PROFILE_MINUTES; minute++)
        amounts[minute] *= sign;
    profile_add(blob_of(arguments[0]), amounts);
    size_t length = profile_pack(amounts, packed);
    if (length)
        sqlite3_result_blob(context, packed, (int)length, SQLITE_TRANSIENT);
}

bool accumulate_register(const struct database *database)
{
    return sqlite3_create_function(database->sqlite, "profile_combine", 3,
                                   SQLITE_UTF8 | SQLITE_DETERMINISTIC, NULL, profile_combine, NULL,
                                   NULL) == SQLITE_OK ||
           sql_failed(database);
}

enum form {
    CLAUSE,
    ADDITION,
    SUBTRACTION
};

static void append_item(sqlite3_str *list, const char *separator, const char *pattern,
                        const char *column, enum form form)
{
    if (sqlite3_str_length(list))
        sqlite3_str_appendall(list, separator);
    for (const char *at = pattern; *at; at++) {
        if (*at == '@')
            sqlite3_str_appendall(list, column);
        else if (*at == '#')
            sqlite3_str_appendall(list, form == SUBTRACTION ? ":" : "excluded.");
        else
            sqlite3_str_appendchar(list, 1, *at);
    }
}

/* The lists of a table's statement. */
struct pieces {
    enum form form;
    sqlite3_str *parameters;
    sqlite3_str *keys;
    sqlite3_str *assignments;
};

static void add_column(const struct pieces *pieces, const char *column, bool is_key)
{
    enum form form = pieces->form;
    const struct rule *rule = rule_for(column);
    bool subtracts = form == SUBTRACTION;
    const char *expression = subtracts ? rule->subtract : rule->add;

    append_item(pieces->parameters, ", ", ":@", column, form);
    if (is_key) {
        append_item(pieces->keys, subtracts ? " AND " : ", ", subtracts ? "@ = #@" : "@", column,
                    form);
    } else if (expression) {
        append_item(pieces->assignments, ", ", "@", column, form);
        append_item(pieces->assignments, " = ", expression, column, form);
    }
}

static char *assemble(const struct pieces *pieces, const char *table)
{
    const char *parameters = sqlite3_str_value(pieces->parameters);
    const char *keys = sqlite3_str_value(pieces->keys);
    const char *assignments = sqlite3_str_value(pieces->assignments);

    if (pieces->form == CLAUSE)
        return sqlite3_mprintf("ON CONFLICT (%s) DO UPDATE SET %s", keys, assignments);
    if (pieces->form == ADDITION)
        return sqlite3_mprintf("INSERT INTO main.%s VALUES (%s) ON CONFLICT (%s) DO UPDATE SET %s",
                               table, parameters, keys, assignments);
    /* The unused WITH numbers the parameters in the order of the columns. */
    return sqlite3_mprintf("WITH arriving AS (SELECT %s) UPDATE main.%s SET %s WHERE %s",
                           parameters, table, assignments, keys);
}

static char *build(const struct database *database, const char *table, enum form form)
{
    sqlite3_stmt *columns = sql_preparef(database, "PRAGMA main.table_info(%Q)", table);
    if (!columns)
        return NULL;

    const struct pieces pieces = {form, sqlite3_str_new(NULL), sqlite3_str_new(NULL),
                                  sqlite3_str_new(NULL)};
    while (sqlite3_step(columns) == SQLITE_ROW)
        add_column(&pieces, sql_text(columns, 1), sqlite3_column_int(columns, 5) > 0);
    bool listed = sql_finalize(database, columns);

    char *sql = listed ? assemble(&pieces, table) : NULL;
    sqlite3_free(sqlite3_str_finish(pieces.parameters));
    sqlite3_free(sqlite3_str_finish(pieces.keys));
    sqlite3_free(sqlite3_str_finish(pieces.assignments));
    if (listed && !sql)
        notify_no_memory(database->notifier);
    return sql;
}

char *accumulate_clause(const struct database *database, const char *table)
{
    return build(database, table, CLAUSE);
}

void row_integers(struct row *row, const int64_t *numbers, size_t count)
{
    for (size_t i = 0; i < count; i++)
        row->columns[row->count++] = (struct column){SQLITE_INTEGER, .integer = numbers[i]};
}

void row_measures(struct row *row, const double *numbers, size_t count)
{
    for (size_t i = 0; i < count; i++)
        row->columns[row->count++] =
            (struct column){numbers[i] < 0 ? SQLITE_NULL : SQLITE_FLOAT, .real = numbers[i]};
}

void row_text(struct row *row, const char *text)
{
    row->columns[row->count++] = (struct column){*text ? SQLITE_TEXT : SQLITE_NULL, .text = text};
}

void row_bytes(struct row *row, struct bytes bytes)
{
    row->columns[row->count++] =
        (struct column){bytes.length ? SQLITE_BLOB : SQLITE_NULL, .bytes = bytes};
}

static void bind_column(sqlite3_stmt *statement, int parameter, const struct column *column)
{
    if (column->type == SQLITE_FLOAT)
        sqlite3_bind_double(statement, parameter, column->real);
    else if (column->type == SQLITE_INTEGER)
        sqlite3_bind_int64(statement, parameter, column->integer);
    else if (column->type == SQLITE_TEXT)
        sqlite3_bind_text(statement, parameter, column->text, -1, SQLITE_STATIC);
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
        char *sql =
            build(database, accumulator->table, accumulator->subtracts ? SUBTRACTION : ADDITION);
        accumulator->statement = sql ? sql_preparef(database, "%z", sql) : NULL;
        if (!accumulator->statement)
            return false;
    }
    for (size_t i = 0; i < row->count; i++)
        bind_column(accumulator->statement, (int)i + 1, &row->columns[i]);
    return sql_finish(database, accumulator->statement);
}

void accumulator_free(struct accumulator *accumulator)
{
    sqlite3_finalize(accumulator->statement);
}
