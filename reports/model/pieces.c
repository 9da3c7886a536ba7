#include "reports/model/pieces.h"

#include "reports/model/statement.h"

#include <string.h>

struct finding {
    const struct database *database;
    struct vector *pieces;
};

bool piece_store_open(struct piece_store *store, const struct database *database)
{
    *store = (struct piece_store){.database = database};
    return sql_run(database, "CREATE TEMP TABLE IF NOT EXISTS call_pieces (queue_id INTEGER,"
                             " hour_us INTEGER, pieces BLOB, UNIQUE (queue_id, hour_us))") &&
           (store->find = sql_prepare(database, "SELECT pieces FROM call_pieces"
                                                " WHERE queue_id = ?1 AND hour_us = ?2")) &&
           (store->keep = sql_prepare(database, "REPLACE INTO call_pieces VALUES (?1, ?2, ?3)"));
}

void piece_store_close(struct piece_store *store)
{
    sqlite3_finalize(store->find);
    sqlite3_finalize(store->keep);
}

static bool read_pieces(void *context, sqlite3_stmt *row)
{
    const struct finding *finding = context;
    const void *kept = sqlite3_column_blob(row, 0);
    size_t count = (size_t)sqlite3_column_bytes(row, 0) / sizeof(struct piece);
    struct piece *pieces = kept ? vector_extend(finding->pieces, count) : NULL;

    if (pieces)
        memcpy(pieces, kept, count * sizeof *pieces);
    return had_memory(finding->database, pieces != NULL);
}

bool pieces_find(const struct piece_store *store, int64_t queue_id, int64_t hour_us,
                 struct vector *pieces)
{
    struct finding finding = {store->database, pieces};

    pieces->count = 0;
    sqlite3_bind_int64(store->find, 1, queue_id);
    sqlite3_bind_int64(store->find, 2, hour_us);
    return rows_each(store->database, store->find, read_pieces, &finding);
}

bool pieces_keep(const struct piece_store *store, int64_t queue_id, int64_t hour_us,
                 const struct vector *pieces)
{
    sqlite3_bind_int64(store->keep, 1, queue_id);
    sqlite3_bind_int64(store->keep, 2, hour_us);
    sqlite3_bind_blob64(store->keep, 3, pieces->items, pieces->count * sizeof(struct piece),
                        SQLITE_TRANSIENT);
    return sql_finish(store->database, store->keep);
}
