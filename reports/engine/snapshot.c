#include "reports/engine/snapshot.h"

#include "common/database.h"

enum {
    ATTEMPTS = 1000 /* each fails only if a writer commits within about a millisecond */
};

/* A transaction takes its snapshot at its first read. This one reads no schema. */
#define BEGIN_READING "BEGIN; PRAGMA schema_version"

static void roll_back(struct snapshot *snapshot)
{
    for (int i = 0; i < SNAPSHOT_CONNECTIONS && snapshot->connections[i]; i++)
        if (!sqlite3_get_autocommit(snapshot->connections[i]))
            sqlite3_exec(snapshot->connections[i], "ROLLBACK", NULL, NULL, NULL);
}

static bool connect_others(struct snapshot *snapshot, const struct database *database)
{
    for (int i = 1; i < SNAPSHOT_CONNECTIONS; i++) {
        struct database other;
        if (!database_connect_again(&other, database))
            return false;
        snapshot->connections[i] = other.sqlite;
    }
    return true;
}

/* Nothing waits for a lock here: a writer may itself be waiting for those that have begun. */
static int begin_all(struct snapshot *snapshot, struct database *failed)
{
    int status = SQLITE_OK;

    for (int i = SNAPSHOT_CONNECTIONS - 1; i >= 0 && status == SQLITE_OK; i--) {
        failed->sqlite = snapshot->connections[i];
        status = sqlite3_exec(failed->sqlite, BEGIN_READING, NULL, NULL, NULL);
    }
    return status;
}

/* The first connection begins last. If it saw no commit since before the others, all agree. */
bool snapshot_begin(struct snapshot *snapshot, const struct database *database)
{
    int64_t wait_ms = 0;

    *snapshot = (struct snapshot){{database->sqlite}};
    if (!sql_integerf(database, &wait_ms, "PRAGMA busy_timeout") ||
        !connect_others(snapshot, database))
        return false;
    for (int attempt = 0; attempt < ATTEMPTS; attempt++) {
        struct database failed = *database;
        int64_t before = 0;
        int64_t after = 0;
        if (!sql_integerf(database, &before, "PRAGMA data_version"))
            return false;
        sqlite3_busy_timeout(database->sqlite, 0);
        int status = begin_all(snapshot, &failed);
        sqlite3_busy_timeout(database->sqlite, (int)wait_ms);
        if (status != SQLITE_OK && status != SQLITE_BUSY)
            return sql_failed(&failed);
        if (status == SQLITE_OK && !sql_integerf(database, &after, "PRAGMA data_version"))
            return false;
        if (status == SQLITE_OK && before == after)
            return true;
        roll_back(snapshot);
    }
    return sql_busy(database);
}

void snapshot_end(struct snapshot *snapshot)
{
    for (int i = 1; i < SNAPSHOT_CONNECTIONS; i++) {
        sqlite3_close_v2(snapshot->connections[i]);
        snapshot->connections[i] = NULL;
    }
    roll_back(snapshot);
}
