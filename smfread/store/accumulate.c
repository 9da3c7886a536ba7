#include "smfread/store/accumulate.h"

#include "common/pattern.h"
#include "common/profile.h"
#include "common/vector.h"

#include <string.h>

/* In each expression @ stands for the column, and # for the value that arrives. */
struct rule {
    const char *columns;
    const char *add;
    const char *subtract;
};

#define LEAST "coalesce(min(@, #), @, #)"
#define GREATEST "coalesce(max(@, #), @, #)"
#define WHEN_GREATEST(extreme)                                                                     \
    "CASE WHEN excluded." extreme " = " extreme " THEN min(@, #)"                                  \
    " WHEN excluded." extreme " > " extreme " OR " extreme " IS NULL THEN # ELSE @ END"

/* The first that matches applies. */
static const struct rule RULES[] = {
    {"max_wait_minute", WHEN_GREATEST("max_wait_us"), NULL},
    {"deepest_minute", WHEN_GREATEST("deepest"), NULL},
    {"*_profile", "profile_combine(@, #, 1)", "profile_combine(@, #, -1)"},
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
    {"*", "@ + #", "@ - #"},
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

/* The pieces of a table's statements, each a list with commas or ANDs between. */
struct pieces {
    sqlite3_str *parameters;
    sqlite3_str *keys;
    sqlite3_str *key_tests;
    sqlite3_str *additions;
    sqlite3_str *subtractions;
};

static sqlite3_str *next_item(sqlite3_str *list, const char *separator)
{
    if (sqlite3_str_length(list))
        sqlite3_str_appendall(list, separator);
    return list;
}

static void append_assignment(sqlite3_str *list, const char *column, const char *expression,
                              const char *arriving)
{
    sqlite3_str_appendf(next_item(list, ", "), "\"%w\" = ", column);
    for (const char *at = expression; *at; at++) {
        if (*at == '@')
            sqlite3_str_appendf(list, "\"%w\"", column);
        else if (*at == '#')
            sqlite3_str_appendall(list, arriving);
        else
            sqlite3_str_appendchar(list, 1, *at);
    }
}

static void add_column(struct pieces *pieces, int number, const char *column, bool is_key)
{
    const struct rule *rule = rule_for(column);
    char arriving[128];

    sqlite3_str_appendf(next_item(pieces->parameters, ", "), "?%d", number);
    if (is_key) {
        sqlite3_str_appendf(next_item(pieces->keys, ", "), "\"%w\"", column);
        sqlite3_str_appendf(next_item(pieces->key_tests, " AND "), "\"%w\" = ?%d", column, number);
        return;
    }
    sqlite3_snprintf(sizeof arriving, arriving, "excluded.\"%w\"", column);
    append_assignment(pieces->additions, column, rule->add, arriving);
    sqlite3_snprintf(sizeof arriving, arriving, "?%d", number);
    if (rule->subtract)
        append_assignment(pieces->subtractions, column, rule->subtract, arriving);
}

enum form {
    CLAUSE,
    ADDITION,
    SUBTRACTION
};

static char *assemble(const struct pieces *pieces, const char *table, enum form form)
{
    const char *additions = sqlite3_str_value(pieces->additions);

    if (form == SUBTRACTION)
        return sqlite3_mprintf("UPDATE main.\"%w\" SET %s WHERE %s", table,
                               sqlite3_str_value(pieces->subtractions),
                               sqlite3_str_value(pieces->key_tests));
    char *clause = sqlite3_mprintf("ON CONFLICT (%s) DO %s%s", sqlite3_str_value(pieces->keys),
                                   additions ? "UPDATE SET " : "NOTHING", additions);
    if (form == CLAUSE)
        return clause;
    return sqlite3_mprintf("INSERT INTO main.\"%w\" VALUES (%s) %z", table,
                           sqlite3_str_value(pieces->parameters), clause);
}

static char *build(const struct database *database, const char *table, enum form form)
{
    sqlite3_stmt *columns = sql_preparef(database, "PRAGMA main.table_info(%Q)", table);
    if (!columns)
        return NULL;

    struct pieces pieces = {sqlite3_str_new(NULL), sqlite3_str_new(NULL), sqlite3_str_new(NULL),
                            sqlite3_str_new(NULL), sqlite3_str_new(NULL)};
    for (int number = 1; sqlite3_step(columns) == SQLITE_ROW; number++)
        add_column(&pieces, number, sql_text(columns, 1), sqlite3_column_int(columns, 5) > 0);
    sqlite3_finalize(columns);

    char *sql = assemble(&pieces, table, form);
    sqlite3_str *lists[] = {pieces.parameters, pieces.keys, pieces.key_tests, pieces.additions,
                            pieces.subtractions};
    for (size_t i = 0; i < COUNT_OF(lists); i++)
        sqlite3_free(sqlite3_str_finish(lists[i]));
    if (!sql)
        notify_no_memory(database->notifier);
    return sql;
}

char *accumulate_clause(const struct database *database, const char *table)
{
    return build(database, table, CLAUSE);
}

static bool ready(const struct database *database, const char *table, enum form form,
                  sqlite3_stmt **statement)
{
    char *sql = *statement ? NULL : build(database, table, form);

    if (sql)
        *statement = sql_prepare(database, sql);
    sqlite3_free(sql);
    return *statement != NULL;
}

bool ready_addition(const struct database *database, const char *table, sqlite3_stmt **statement)
{
    return ready(database, table, ADDITION, statement);
}

bool ready_subtraction(const struct database *database, const char *table, sqlite3_stmt **statement)
{
    return ready(database, table, SUBTRACTION, statement);
}
