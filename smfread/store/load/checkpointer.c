#include "smfread/store/load/checkpointer.h"

#include "common/platform/threads.h"

#include <stdlib.h>

struct checkpointer {
    sqlite3 *connection;
    bool sync_failed;
    struct thread *thread; /* NULL unless it is running */
};

struct checkpointer *checkpointer_new(const struct database *database)
{
    struct checkpointer *checkpointer =
        threads_available() && sqlite3_threadsafe() ? calloc(1, sizeof *checkpointer) : NULL;

    if (checkpointer &&
        sqlite3_open_v2(sqlite3_db_filename(database->sqlite, "main"), &checkpointer->connection,
                        SQLITE_OPEN_READWRITE, NULL) != SQLITE_OK) {
        checkpointer_free(checkpointer);
        return NULL;
    }
    return checkpointer;
}

static void write_out(void *context)
{
    struct checkpointer *checkpointer = context;
    sqlite3_file *file = NULL;

    /* With no log, pages go straight to the file, and this spares the commit the wait for them. */
    sqlite3_file_control(checkpointer->connection, "main", SQLITE_FCNTL_FILE_POINTER, &file);
    if (file && file->pMethods && file->pMethods->xSync(file, SQLITE_SYNC_NORMAL) != SQLITE_OK)
        checkpointer->sync_failed = true;
    sqlite3_exec(checkpointer->connection, "PRAGMA wal_checkpoint(PASSIVE)", NULL, NULL, NULL);
}

void checkpointer_start(struct checkpointer *checkpointer)
{
    if (checkpointer && checkpointer_wait(checkpointer))
        checkpointer->thread = thread_start(write_out, checkpointer);
}

bool checkpointer_wait(struct checkpointer *checkpointer)
{
    if (!checkpointer)
        return true;
    thread_join(checkpointer->thread);
    checkpointer->thread = NULL;
    return !checkpointer->sync_failed;
}

void checkpointer_free(struct checkpointer *checkpointer)
{
    if (!checkpointer)
        return;
    checkpointer_wait(checkpointer);
    sqlite3_close(checkpointer->connection);
    free(checkpointer);
}
