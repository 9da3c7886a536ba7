#include "reports/model/flow/minute_cache.h"

#include "reports/model/statement.h"

#include <string.h>

struct finding {
    const struct database *database;
    struct vector *minute_sums;
};

bool minute_cache_open(struct minute_cache *store, const struct database *database)
{
    *store = (struct minute_cache){.database = database};
    return sql_run(database, "CREATE TEMP TABLE IF NOT EXISTS call_pieces (queue_id INTEGER,"
                             " hour_us INTEGER, pieces BLOB, UNIQUE (queue_id, hour_us))") &&
           (store->find = sql_prepare(database, "SELECT pieces FROM call_pieces"
                                                " WHERE queue_id = ?1 AND hour_us = ?2")) &&
           (store->keep = sql_prepare(database, "REPLACE INTO call_pieces VALUES (?1, ?2, ?3)"));
}

void minute_cache_close(struct minute_cache *store)
{
    sqlite3_finalize(store->find);
    sqlite3_finalize(store->keep);
}

static bool read_minute_sums(void *context, sqlite3_stmt *row)
{
    const struct finding *finding = context;
    const void *kept = sqlite3_column_blob(row, 0);
    size_t count = (size_t)sqlite3_column_bytes(row, 0) / sizeof(struct minute_sum);
    struct minute_sum *minute_sums = kept ? vector_extend(finding->minute_sums, count) : NULL;

    if (minute_sums)
        memcpy(minute_sums, kept, count * sizeof *minute_sums);
    return had_memory(finding->database, minute_sums != NULL);
}

bool minute_cache_find(const struct minute_cache *store, int64_t queue_id, int64_t hour_us,
                       struct vector *minute_sums)
{
    struct finding finding = {store->database, minute_sums};

    minute_sums->count = 0;
    sqlite3_bind_int64(store->find, 1, queue_id);
    sqlite3_bind_int64(store->find, 2, hour_us);
    return rows_each(store->database, store->find, read_minute_sums, &finding);
}

bool minute_cache_keep(const struct minute_cache *store, int64_t queue_id, int64_t hour_us,
                       const struct vector *minute_sums)
{
    sqlite3_bind_int64(store->keep, 1, queue_id);
    sqlite3_bind_int64(store->keep, 2, hour_us);
    sqlite3_bind_blob64(store->keep, 3, minute_sums->items,
                        minute_sums->count * sizeof(struct minute_sum), SQLITE_TRANSIENT);
    return sql_finish(store->database, store->keep);
}
