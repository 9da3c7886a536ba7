#include "smfread/store/prune/pruning.h"

enum {
    COMMIT_PAGES = 64, /* of 16 KiB; as many again may wait in the cache */
    STEP_ROWS = 100,
    STEP_PAGES = 16,
};

bool pruning_begin(const struct pruning *pruning)
{
    return sql_runf(pruning->database, "PRAGMA main.cache_size = %d", COMMIT_PAGES) &&
           checkpoint_now(&pruning->store->checkpointer) && store_begin(pruning->store);
}

/* The count is of pages that have spilled from the cache to the log since the last commit. */
bool pruning_pause(const struct pruning *pruning)
{
    sqlite3 *sqlite = pruning->database->sqlite;
    int pages = 0;
    int unused = 0;

    sqlite3_db_status(sqlite, SQLITE_DBSTATUS_CACHE_SPILL, &pages, &unused, false);
    if (pages < COMMIT_PAGES)
        return true;
    sqlite3_db_status(sqlite, SQLITE_DBSTATUS_CACHE_SPILL, &pages, &unused, true);
    return store_commit(pruning->store) && checkpoint_now(&pruning->store->checkpointer) &&
           store_begin(pruning->store);
}

bool pruning_delete(const struct pruning *pruning, sqlite3_stmt *statement)
{
    if (!store_execute(pruning->store, statement))
        return false;
    pruning->totals->rows += (uint64_t)sqlite3_changes(pruning->database->sqlite);
    return true;
}

bool pruning_each_owner(const struct pruning *pruning, const char *owners, owner_work *work,
                        void *context)
{
    sqlite3_stmt *next = sql_prepare(pruning->database, owners);
    int found = next ? 1 : -1;

    for (int64_t id = INT64_MIN; found > 0;) {
        sqlite3_bind_int64(next, 1, id);
        found = store_step(pruning->store, next);
        if (found <= 0)
            break;
        id = sqlite3_column_int64(next, 0);
        int64_t limit = sqlite3_column_int64(next, 1);
        sqlite3_reset(next);
        found = work(context, id, limit) ? 1 : -1;
    }
    sqlite3_finalize(next);
    return found == 0;
}

/* Both statements take the rows of the owner ?1, from ?2 up to but not including ?3. */
struct range_dropper {
    const struct pruning *pruning;
    sqlite3_stmt *step_end;
    sqlite3_stmt *drop;
};

static sqlite3_stmt *bind_range(sqlite3_stmt *statement, int64_t id, int64_t from, int64_t to)
{
    sqlite3_bind_int64(statement, 1, id);
    sqlite3_bind_int64(statement, 2, from);
    sqlite3_bind_int64(statement, 3, to);
    return statement;
}

static bool drop_range(void *context, int64_t id, int64_t limit)
{
    const struct range_dropper *dropper = context;
    const struct pruning *pruning = dropper->pruning;

    for (int64_t from = INT64_MIN, to = 0; from < limit; from = to) {
        int found = store_step(pruning->store, bind_range(dropper->step_end, id, from, limit));
        to = found > 0 ? sqlite3_column_int64(dropper->step_end, 0) + 1 : limit;
        sqlite3_reset(dropper->step_end);
        if (found < 0 || !pruning_delete(pruning, bind_range(dropper->drop, id, from, to)) ||
            !pruning_pause(pruning))
            return false;
    }
    return true;
}

bool pruning_drop_ranges(const struct pruning *pruning, const char *owners, struct row_range range)
{
    const struct database *database = pruning->database;
    struct range_dropper dropper = {pruning, NULL, NULL};
    char *rows =
        sqlite3_mprintf("FROM main.%s AS t WHERE %s AND %s >= ?2 AND %s < ?3 AND %s", range.table,
                        range.owner, range.column, range.column, range.condition);

    if (!rows)
        return notify_no_memory(database->notifier);
    dropper.step_end = sql_preparef(database, "SELECT %s %s ORDER BY 1 LIMIT 1 OFFSET %d",
                                    range.column, rows, STEP_ROWS);
    dropper.drop = dropper.step_end ? sql_preparef(database, "DELETE %s", rows) : NULL;
    bool done = dropper.drop && pruning_each_owner(pruning, owners, drop_range, &dropper);
    sqlite3_finalize(dropper.step_end);
    sqlite3_finalize(dropper.drop);
    sqlite3_free(rows);
    return done;
}

/* A file whose auto_vacuum has been turned off keeps its free pages. */
bool pruning_shrink(const struct pruning *pruning)
{
    for (int64_t before = INT64_MAX;;) {
        int64_t pages = 0;
        if (!sql_integerf(pruning->database, &pages, "PRAGMA freelist_count"))
            return false;
        if (pages == 0 || pages == before)
            return true;
        before = pages;
        if (!sql_runf(pruning->database, "PRAGMA incremental_vacuum(%d)", STEP_PAGES) ||
            !pruning_pause(pruning))
            return false;
    }
}
