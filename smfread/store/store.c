#include "smfread/store/dimensions.h"
#include "smfread/store/rollup/combine.h"
#include "smfread/store/state.h"
#include "smfread/store/upgrade/upgrade.h"

#include <stdlib.h>
#include <string.h>

enum {
    LOG_PAGES_LIMIT = 4096 /* a commit that leaves more in the log waits for their copying */
};

struct kept_statement {
    const char *sql;
    sqlite3_stmt *statement;
};

/*
 * With a write-ahead log, reports can read during a load, and NORMAL loses at most the last
 * commits if the power fails. A new file has nothing to lose, so it is set up without waiting.
 */
#define SETTINGS                                                                                   \
    "PRAGMA synchronous = NORMAL; PRAGMA secure_delete = OFF;"                                     \
    "PRAGMA cache_size = -16384;"
#define NEW_FILE_SETTINGS                                                                          \
    "PRAGMA synchronous = OFF; PRAGMA page_size = 16384; PRAGMA auto_vacuum = INCREMENTAL;"

/* SQLite does not itself wait when two jobs change the journal mode at once. */
static bool use_log(struct store *store)
{
    sqlite3 *sqlite = store->database.sqlite;
    int status = SQLITE_BUSY;

    sqlite3_busy_timeout(sqlite, 50);
    for (int64_t tries = store->wait_seconds * INT64_C(10); status == SQLITE_BUSY && tries >= 0;
         tries--) {
        status = sqlite3_exec(sqlite, "PRAGMA journal_mode = WAL", NULL, NULL, NULL);
        if (status == SQLITE_BUSY)
            sqlite3_sleep(50);
    }
    if (status != SQLITE_OK)
        return sql_failed(&store->database);
    sqlite3_busy_timeout(sqlite, store->wait_seconds * 1000);
    return true;
}

bool store_skip_log(struct store *store)
{
    sqlite3 *sqlite = store->database.sqlite;
    int64_t has_data = 1;

    if (!sql_integerf(&store->database, &has_data, "SELECT count(*) FROM main.origin") || has_data)
        return false;
    sqlite3_busy_timeout(sqlite, 0);
    if (sqlite3_exec(sqlite, "PRAGMA journal_mode = DELETE", NULL, NULL, NULL) == SQLITE_OK)
        store->log_use = LOG_TO_BE_SKIPPED;
    sqlite3_busy_timeout(sqlite, store->wait_seconds * 1000);
    return store->log_use == LOG_TO_BE_SKIPPED;
}

bool store_skip_log_again(struct store *store)
{
    int64_t has_no_log = 0;

    /* Another job may have turned the log on just before this transaction. */
    if (!sql_integerf(&store->database, &has_no_log,
                      "SELECT journal_mode = 'delete' FROM pragma_journal_mode") ||
        !has_no_log || !sql_run(&store->database, "PRAGMA main.locking_mode = EXCLUSIVE"))
        return false;
    store->log_use = LOG_TO_BE_SKIPPED;
    return true;
}

static bool configure(struct store *store)
{
    const struct database *database = &store->database;
    int64_t pages = 0;

    if (sqlite3_db_readonly(database->sqlite, "main")) {
        notify(database->notifier, "MQC0407S",
               "%s is read-only; reports can read it, but this command must write to it",
               database->path);
        return false;
    }
    if (!sql_integerf(database, &pages, "PRAGMA page_count") ||
        (pages == 0 && !sql_run(database, NEW_FILE_SETTINGS)))
        return false;

    checkpointer_start(&store->checkpointer, database);
    return use_log(store) && sql_run(database, SETTINGS);
}

static struct store *store_new(int wait_seconds, const struct notifier *notifier)
{
    struct store *store = calloc(1, sizeof *store);

    if (!store) {
        notify_no_memory(notifier);
        return NULL;
    }
    store->statements = VECTOR_OF(struct kept_statement);
    store->wait_seconds = wait_seconds;
    dimensions_start(store);
    return store;
}

/* In one transaction, so that a job that is killed leaves the database as it was. */
static bool bring_up_to_date(struct store *store)
{
    return combine_register(&store->database) && store_begin(store) && store_upgrade(store) &&
           store_commit(store);
}

struct store *store_open(const struct store_options *options, const struct notifier *notifier)
{
    struct store *store = store_new(options->wait_seconds, notifier);

    if (!store)
        return NULL;
    store->parser = record_parser_new(options->codepage, notifier);
    if (store->parser &&
        database_open(&store->database, options->path, options->use, options->wait_seconds,
                      notifier) &&
        configure(store) && bring_up_to_date(store))
        return store;
    store_close(store);
    return NULL;
}

static bool copy_database(const struct database *to, const char *to_schema, sqlite3 *from,
                          const char *from_schema)
{
    sqlite3_backup *backup = sqlite3_backup_init(to->sqlite, to_schema, from, from_schema);
    int status = backup ? sqlite3_backup_step(backup, -1) : SQLITE_ERROR;

    return (sqlite3_backup_finish(backup) == SQLITE_OK && status == SQLITE_DONE) || sql_failed(to);
}

/* An empty name gives a temporary database, which SQLite deletes even if the job is killed. */
bool store_upgrade_attached(struct store *store, const char *schema, const char *path,
                            const struct notifier *notifier)
{
    const struct database attached = {store->database.sqlite, path, notifier, false};
    struct store *copy = store_new(store->wait_seconds, notifier);

    if (!copy)
        return false;
    copy->database = (struct database){NULL, path, notifier, false};
    copy->parser = store->parser;
    bool done =
        (sqlite3_open("", &copy->database.sqlite) == SQLITE_OK || sql_failed(&copy->database)) &&
        copy_database(&copy->database, "main", attached.sqlite, schema) &&
        sql_run(&copy->database, SETTINGS) && bring_up_to_date(copy) &&
        sql_runf(&attached, "DETACH %s; ATTACH '' AS %s", schema, schema) &&
        copy_database(&attached, schema, copy->database.sqlite, "main");
    copy->parser = NULL;
    return store_close(copy) && done;
}

/*
 * One plain file can be copied, and opened from read-only media by any tool. MEMORY ends the log as
 * DELETE would, with fewer waits for the disk, and lasts only for this connection. SQLite ends
 * a log only while no other connection has the file, so this checkpoint can overlap nothing.
 */
static bool leave_as_one_file(const struct database *database)
{
    sqlite3_busy_timeout(database->sqlite, 0);
    int status = sqlite3_exec(database->sqlite, "PRAGMA journal_mode = MEMORY", NULL, NULL, NULL);

    return (status != SQLITE_FULL && status != SQLITE_IOERR) || sql_failed(database);
}

bool store_close(struct store *store)
{
    bool closed = true;

    if (!store)
        return true;
    for (size_t i = 0; i < store->statements.count; i++)
        sqlite3_finalize(((struct kept_statement *)vector_at(&store->statements, i))->statement);
    if (store->database.sqlite) {
        store_rollback(store);
        closed = leave_as_one_file(&store->database);
        database_close(&store->database);
    }
    vector_free(&store->statements);
    dimensions_free(store);
    record_parser_free(store->parser);
    free(store);
    return closed;
}

const struct database *store_database(const struct store *store)
{
    return &store->database;
}

bool store_begin(struct store *store)
{
    int64_t last_seen = store->data_version;

    if (store->log_use == LOG_SKIPPED && !use_log(store))
        return false;
    store->log_use = store->log_use == LOG_TO_BE_SKIPPED ? LOG_SKIPPED : LOG_IN_USE;
    if (!sql_run(&store->database, "BEGIN IMMEDIATE; PRAGMA main.locking_mode = NORMAL") ||
        !sql_integerf(&store->database, &store->data_version, "PRAGMA data_version"))
        return false;
    if (store->data_version != last_seen)
        dimensions_forget(store);
    return true;
}

bool store_commit(struct store *store)
{
    return checkpoint_wait(&store->checkpointer) && sql_run(&store->database, "COMMIT") &&
           (store->checkpointer.log_pages < LOG_PAGES_LIMIT ||
            checkpoint_now(&store->checkpointer));
}

void store_rollback(struct store *store)
{
    checkpoint_wait(&store->checkpointer);
    dimensions_forget(store);
    if (!sqlite3_get_autocommit(store->database.sqlite))
        sqlite3_exec(store->database.sqlite, "ROLLBACK", NULL, NULL, NULL);
}

sqlite3_stmt *store_statement(struct store *store, const char *sql)
{
    struct kept_statement *kept = store->statements.items;

    for (size_t i = 0; i < store->statements.count; i++)
        if (kept[i].sql == sql)
            return kept[i].statement;

    sqlite3_stmt *statement = sql_prepare(&store->database, sql);
    if (!statement)
        return NULL;
    kept = vector_push(&store->statements);
    if (!kept) {
        sqlite3_finalize(statement);
        notify_no_memory(store->database.notifier);
        return NULL;
    }
    *kept = (struct kept_statement){sql, statement};
    return statement;
}

sqlite3_stmt *store_bound(struct store *store, const char *sql, const int64_t *numbers,
                          size_t count)
{
    sqlite3_stmt *statement = store_statement(store, sql);

    for (size_t i = 0; statement && i < count; i++)
        sqlite3_bind_int64(statement, (int)i + 1, numbers[i]);
    return statement;
}

bool store_execute(struct store *store, sqlite3_stmt *statement)
{
    return statement && sql_finish(&store->database, statement);
}

int store_step(struct store *store, sqlite3_stmt *statement)
{
    if (!statement)
        return -1;
    int status = sqlite3_step(statement);
    if (status == SQLITE_ROW)
        return 1;
    if (status != SQLITE_DONE)
        sql_failed(&store->database);
    sqlite3_reset(statement);
    return status == SQLITE_DONE ? 0 : -1;
}
