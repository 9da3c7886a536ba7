#include "smfread/store/checkpointer.h"

#include <stdlib.h>

#ifndef MQCAP_NO_THREADS
#include <pthread.h>
#endif

struct checkpointer {
    sqlite3 *connection;
    bool is_running;
#ifndef MQCAP_NO_THREADS
    pthread_t thread;
#endif
};

#ifdef MQCAP_NO_THREADS

struct checkpointer *checkpointer_new(const struct database *database)
{
    (void)database;
    return NULL;
}

void checkpointer_start(struct checkpointer *checkpointer)
{
    (void)checkpointer;
}

void checkpointer_wait(struct checkpointer *checkpointer)
{
    (void)checkpointer;
}

#else

struct checkpointer *checkpointer_new(const struct database *database)
{
    struct checkpointer *checkpointer =
        sqlite3_threadsafe() ? calloc(1, sizeof *checkpointer) : NULL;

    if (checkpointer &&
        sqlite3_open_v2(sqlite3_db_filename(database->sqlite, "main"), &checkpointer->connection,
                        SQLITE_OPEN_READWRITE, NULL) != SQLITE_OK) {
        checkpointer_free(checkpointer);
        return NULL;
    }
    return checkpointer;
}

static void *copy_log(void *connection)
{
    sqlite3_exec(connection, "PRAGMA wal_checkpoint(PASSIVE)", NULL, NULL, NULL);
    return NULL;
}

void checkpointer_start(struct checkpointer *checkpointer)
{
    if (checkpointer && !checkpointer->is_running)
        checkpointer->is_running =
            pthread_create(&checkpointer->thread, NULL, copy_log, checkpointer->connection) == 0;
}

void checkpointer_wait(struct checkpointer *checkpointer)
{
    if (checkpointer && checkpointer->is_running) {
        pthread_join(checkpointer->thread, NULL);
        checkpointer->is_running = false;
    }
}

#endif

void checkpointer_free(struct checkpointer *checkpointer)
{
    if (!checkpointer)
        return;
    checkpointer_wait(checkpointer);
    sqlite3_close(checkpointer->connection);
    free(checkpointer);
}
