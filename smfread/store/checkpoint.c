#include "smfread/store/checkpoint.h"

#include "common/platform/threads.h"

#include <assert.h>

/* Inside a transaction only the limit can be changed. SQLite takes a low byte of 0 for "off". */
#define NEVER_SPILL "PRAGMA main.cache_spill = 2147483647"
#define SPILL_WHEN_FULL "PRAGMA main.cache_spill = 1"

/* BEGIN IMMEDIATE would lock attached databases too, and a load's are read-only. */
#define LOCK_MAIN "BEGIN; DELETE FROM main.origin WHERE false"

/* A little over the cache's own size. */
enum {
    HELD_BACK_BYTES = 20 << 20
};

static int note_log_size(void *context, sqlite3 *sqlite, const char *schema, int pages)
{
    (void)sqlite;
    (void)schema;
    ((struct checkpointer *)context)->log_pages = pages;
    return SQLITE_OK;
}

/* The hook takes the place of SQLite's automatic checkpoint. */
void checkpointer_start(struct checkpointer *checkpointer, const struct database *database)
{
    *checkpointer = (struct checkpointer){.database = database,
                                          .file = sqlite3_db_filename(database->sqlite, "main")};
    sqlite3_wal_hook(database->sqlite, note_log_size, checkpointer);
}

/* What fails here is left in the log. But some systems tell of a failed sync only once. */
static void copy_log(void *context)
{
    struct checkpointer *checkpointer = context;
    sqlite3 *second = NULL;

    /* A connection finds the log at its first read. This one reads no schema. */
    if (sqlite3_open_v2(checkpointer->file, &second, SQLITE_OPEN_READWRITE, NULL) == SQLITE_OK &&
        sqlite3_exec(second, "PRAGMA schema_version", NULL, NULL, NULL) == SQLITE_OK)
        sqlite3_wal_checkpoint_v2(second, "main", SQLITE_CHECKPOINT_PASSIVE, NULL, NULL);
    checkpointer->sync_failed |= sqlite3_extended_errcode(second) == SQLITE_IOERR_FSYNC;
    sqlite3_close(second);
}

static void sync_file(void *context)
{
    struct checkpointer *checkpointer = context;
    sqlite3 *second = NULL;
    sqlite3_file *file = NULL;

    if (sqlite3_open_v2(checkpointer->file, &second, SQLITE_OPEN_READWRITE, NULL) == SQLITE_OK)
        sqlite3_file_control(second, "main", SQLITE_FCNTL_FILE_POINTER, &file);
    if (file && file->pMethods && file->pMethods->xSync(file, SQLITE_SYNC_NORMAL) != SQLITE_OK)
        checkpointer->sync_failed = true;
    sqlite3_close(second);
}

bool checkpoint_now(struct checkpointer *checkpointer)
{
    const struct database *database = checkpointer->database;
    int64_t wait_ms = 0;

    assert(sqlite3_get_autocommit(database->sqlite) && !checkpointer->thread);
    if (!sql_integerf(database, &wait_ms, "PRAGMA busy_timeout"))
        return false;
    sqlite3_busy_timeout(database->sqlite, 0);
    int status = sqlite3_exec(database->sqlite, LOCK_MAIN, NULL, NULL, NULL);
    sqlite3_busy_timeout(database->sqlite, (int)wait_ms);
    if (status == SQLITE_OK) {
        copy_log(checkpointer);
        checkpointer->log_pages = 0;
    } else if (status != SQLITE_BUSY) {
        return sql_failed(database);
    }
    return sql_run(database, "ROLLBACK") && checkpoint_wait(checkpointer);
}

static bool can_work_in_background(void)
{
    return threads_available() && sqlite3_threadsafe();
}

bool checkpoint_in_background(struct checkpointer *checkpointer)
{
    const struct database *database = checkpointer->database;

    assert(sqlite3_txn_state(database->sqlite, "main") == SQLITE_TXN_WRITE &&
           !checkpointer->thread);
    if (checkpointer->log_pages == 0 || !can_work_in_background())
        return true;
    if (!sql_run(database, NEVER_SPILL))
        return false;
    checkpointer->holds_back_pages = true;
    checkpointer->thread = thread_start(copy_log, checkpointer);
    return true;
}

bool sync_in_background(struct checkpointer *checkpointer)
{
    if (!checkpoint_wait(checkpointer))
        return false;
    if (can_work_in_background())
        checkpointer->thread = thread_start(sync_file, checkpointer);
    return true;
}

bool checkpoint_allow_spill(struct checkpointer *checkpointer)
{
    return !checkpointer->holds_back_pages || checkpoint_wait(checkpointer);
}

bool checkpoint_limit_memory(struct checkpointer *checkpointer)
{
    int bytes = 0;
    int unused = 0;

    if (checkpointer->holds_back_pages)
        sqlite3_db_status(checkpointer->database->sqlite, SQLITE_DBSTATUS_CACHE_USED, &bytes,
                          &unused, 0);
    return bytes < HELD_BACK_BYTES || checkpoint_wait(checkpointer);
}

bool checkpoint_wait(struct checkpointer *checkpointer)
{
    const struct database *database = checkpointer->database;

    thread_join(checkpointer->thread);
    checkpointer->thread = NULL;
    bool done = !checkpointer->holds_back_pages || sql_run(database, SPILL_WHEN_FULL);
    if (checkpointer->sync_failed) {
        notify(database->notifier, "MQC0401S",
               "%s: the database cannot be used: a write to the disk failed", database->path);
        done = false;
    }
    checkpointer->holds_back_pages = checkpointer->sync_failed = false;
    return done;
}
