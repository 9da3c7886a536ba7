#include "reports/engine/site_query.h"

#include "common/table_like.h"
#include "reports/catalogue/words.h"

#include <string.h>

/* So that a query without end cannot hold up the night's run, or fill the disk. */
enum {
    ROW_LIMIT = 5000000,
    STEPS_PER_CHECK = 1000000,
    CHECK_LIMIT = 2000,
};

struct guard {
    const struct database *database;
    const struct report *report;
    int checks;
};

/* Writes are found by sqlite3_stmt_readonly, which lets these through. */
static int authorize(void *context, int action, const char *first, const char *second,
                     const char *schema, const char *view)
{
    (void)context, (void)first, (void)schema, (void)view;
    switch (action) {
    case SQLITE_ATTACH:
    case SQLITE_DETACH:
    case SQLITE_PRAGMA:
    case SQLITE_SAVEPOINT:
    case SQLITE_TRANSACTION:
        return SQLITE_DENY;
    case SQLITE_FUNCTION:
        return words_have("load_extension fts3_tokenizer", second) ? SQLITE_DENY : SQLITE_OK;
    default:
        return SQLITE_OK;
    }
}

static int has_run_too_long(void *context)
{
    struct guard *guard = context;

    return ++guard->checks > CHECK_LIMIT;
}

static bool refuse(const struct guard *guard, const char *cause)
{
    notify(guard->database->notifier, "MQC0608E", "%s: %s; the report is left out",
           guard->report->path, cause);
    return false;
}

static bool refuse_action(const struct guard *guard)
{
    return refuse(guard, "a report is one SELECT statement, and may only read");
}

/* Tells a fault of the report's from one of the database's. */
static bool explain_failure(const struct guard *guard)
{
    sqlite3 *sqlite = guard->database->sqlite;

    switch (sqlite3_errcode(sqlite) & 0xFF) {
    case SQLITE_AUTH:
        return refuse_action(guard);
    case SQLITE_INTERRUPT:
        return refuse(guard, "it was stopped after 2,000 million steps; narrow the query");
    case SQLITE_ERROR:
    case SQLITE_MISMATCH:
    case SQLITE_TOOBIG:
        return refuse(guard, sqlite3_errmsg(sqlite));
    default:
        return sql_failed(guard->database);
    }
}

static bool explain_bad_sql(const struct guard *guard)
{
    int offset = sqlite3_error_offset(guard->database->sqlite);
    const char *sql = guard->report->sql;
    int line = 1;

    if (offset < 0)
        return explain_failure(guard);
    for (int i = 0; i < offset && sql[i]; i++)
        line += sql[i] == '\n';
    notify(guard->database->notifier, "MQC0609E", "%s, line %d: %s; the report is left out",
           guard->report->path, line, sqlite3_errmsg(guard->database->sqlite));
    return false;
}

static bool prepare_query(const struct guard *guard, sqlite3_stmt **query)
{
    sqlite3 *sqlite = guard->database->sqlite;
    sqlite3_stmt *second = NULL;
    const char *rest = NULL;

    if (sqlite3_prepare_v2(sqlite, guard->report->sql, -1, query, &rest) != SQLITE_OK)
        return explain_bad_sql(guard);
    bool alone = sqlite3_prepare_v2(sqlite, rest, -1, &second, NULL) == SQLITE_OK && !second;
    sqlite3_finalize(second);
    if (!alone || !*query || !sqlite3_stmt_readonly(*query) || sqlite3_column_count(*query) == 0)
        return refuse_action(guard);
    for (int i = 0; i < sqlite3_column_count(*query); i++)
        if (column_named(*query, sqlite3_column_name(*query, i)) != i)
            return refuse(guard, "two of its columns have the same name");
    return true;
}

/* Only the query is ever interrupted: interrupting the INSERT would end the transaction. */
static bool copy_rows(struct guard *guard, sqlite3_stmt *query, sqlite3_stmt *insert)
{
    sqlite3 *sqlite = guard->database->sqlite;

    for (int rows = 0; rows <= ROW_LIMIT; rows++) {
        sqlite3_progress_handler(sqlite, STEPS_PER_CHECK, has_run_too_long, guard);
        int status = sqlite3_step(query);
        sqlite3_progress_handler(sqlite, 0, NULL, NULL);
        if (status != SQLITE_ROW)
            return status == SQLITE_DONE || explain_failure(guard);
        for (int i = 0; i < sqlite3_column_count(query); i++)
            sqlite3_bind_value(insert, i + 1, sqlite3_column_value(query, i));
        if (!sql_finish(guard->database, insert))
            return false;
    }
    return refuse(guard, "it gives more than 5 million rows; narrow the query");
}

bool site_query_run(const struct database *database, const struct report *report, const char *table)
{
    struct guard guard = {.database = database, .report = report};
    sqlite3_stmt *query = NULL;
    sqlite3_stmt *insert = NULL;

    sqlite3_set_authorizer(database->sqlite, authorize, NULL);
    bool done = prepare_query(&guard, &query) && table_like(database, table, query) &&
                (insert = table_inserter_like(database, table, query)) &&
                copy_rows(&guard, query, insert);
    sqlite3_finalize(insert);
    sqlite3_finalize(query);
    sqlite3_set_authorizer(database->sqlite, NULL, NULL);
    return done;
}
