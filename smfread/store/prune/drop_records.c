#include "smfread/store/prune/drop_records.h"

enum {
    STEP_BYTES = 1 << 20 /* of records as they were loaded; their rows take much less */
};

/* The next records after ?1. With ?2, only those that have detail. */
static const char OLD_RECORDS[] =
    "SELECT record_id, length, NOT ?2 OR type = 116 FROM record CROSS JOIN cut USING (origin_id)"
    " WHERE record_id > ?1 AND coalesce(time_us, local_us - cut.utc_offset * 1000000) < before_us"
    " AND (NOT ?2 OR type = 116 AND subtype BETWEEN 0 AND 2 OR subtype = 216"
    "      AND EXISTS (SELECT 1 FROM qqst WHERE qqst.record_id = record.record_id))"
    " ORDER BY record_id";

/* Fills temp.doomed with the next few. 1 if there may be more, 0 if not, -1 for a failure. */
static int choose_records(struct store *store, bool only_detail, int64_t *last_id)
{
    static const char add[] = "INSERT INTO temp.doomed VALUES (?1, ?2)";
    sqlite3_stmt *records = STORE_BOUND(store, OLD_RECORDS, *last_id, only_detail);
    int found = sql_run(&store->database, "DELETE FROM temp.doomed") ? 1 : -1;

    for (int64_t bytes = 0;
         found > 0 && bytes < STEP_BYTES && (found = store_step(store, records)) > 0;) {
        *last_id = sqlite3_column_int64(records, 0);
        bytes += sqlite3_column_int64(records, 1);
        if (!store_execute(store,
                           STORE_BOUND(store, add, *last_id, sqlite3_column_int(records, 2))))
            found = -1;
    }
    sqlite3_reset(records);
    return found;
}

static bool prepare_drop(const struct database *database, const char *table, bool only_if_whole,
                         struct vector *drops)
{
    sqlite3_stmt **drop = vector_push(drops);

    if (!drop)
        return notify_no_memory(database->notifier);
    *drop = sql_preparef(database,
                         "DELETE FROM main.\"%w\" WHERE record_id IN"
                         " (SELECT record_id FROM temp.doomed WHERE is_whole OR NOT %d)",
                         table, only_if_whole);
    return *drop != NULL;
}

static bool prepare_drops(const struct pruning *pruning, struct vector *drops)
{
    const struct layouts *layouts = record_parser_layouts(pruning->store->parser);

    for (enum section_kind kind = 0; kind < SECTION_KINDS; kind++) {
        const struct layout *layout = layouts_get(layouts, kind);
        for (size_t group = 0; group < layout->group_count; group++)
            if (!prepare_drop(pruning->database, layout->groups[group].table, kind != SECTION_QQST,
                              drops))
                return false;
    }
    return prepare_drop(pruning->database, "record", true, drops);
}

/* A record's rows all go in one transaction, so none is ever left in part. */
bool drop_records(const struct pruning *pruning, bool only_detail)
{
    struct vector drops = VECTOR_OF(sqlite3_stmt *);
    int64_t last_id = INT64_MIN;
    bool done = sql_run(pruning->database, "CREATE TEMP TABLE IF NOT EXISTS doomed"
                                           " (record_id INTEGER PRIMARY KEY, is_whole)") &&
                prepare_drops(pruning, &drops);

    for (int more = 1; done && more > 0;) {
        more = choose_records(pruning->store, only_detail, &last_id);
        done = more >= 0;
        for (size_t i = 0; done && i < drops.count; i++)
            done = pruning_delete(pruning, *(sqlite3_stmt **)vector_at(&drops, i));
        done = done && pruning_pause(pruning);
    }
    for (size_t i = 0; i < drops.count; i++)
        sqlite3_finalize(*(sqlite3_stmt **)vector_at(&drops, i));
    vector_free(&drops);
    return done;
}
