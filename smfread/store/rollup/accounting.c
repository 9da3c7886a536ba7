#include "smfread/store/rollup/accounting.h"

/* MQ writes a task's records together. */
#define SAME_WRITE "2000000"

/* Ten WQ sections nearly fill a record. */
enum {
    MANY_QUEUES = 9
};

bool accounting_start(struct accounting *accounting, struct store *store)
{
    accounting->store = store;
    rollup_start(&accounting->additions, store, ACCUMULATE_ADDING);
    rollup_start(&accounting->subtractions, store, ACCUMULATE_SUBTRACTING);
    return fact_readers_start(&accounting->readers, store->parser, store->database.notifier);
}

void accounting_free(struct accounting *accounting)
{
    rollup_free(&accounting->additions);
    rollup_free(&accounting->subtractions);
}

/* Parameters: 1 the origin, 2 the time, 3 the task. */
static sqlite3_stmt *about_task(struct store *store, const char *sql,
                                const struct task_record *record)
{
    sqlite3_stmt *statement = STORE_BOUND(store, sql, record->origin.id, record->time_us);

    if (statement)
        sqlite3_bind_blob(statement, 3, record->uses->correl, READ_BYTES_SIZE, SQLITE_STATIC);
    return statement;
}

static bool keep_interval(struct store *store, const struct task_record *record)
{
    static const char sql[] =
        "INSERT OR IGNORE INTO main.overflow_task"
        " (origin_id, correl, time_us, start_us, end_us, ended) VALUES (?1, ?3, ?2, ?4, ?5, ?6)";
    const struct task_interval *interval = &record->task->interval;
    sqlite3_stmt *insert = about_task(store, sql, record);

    if (!insert)
        return false;
    sqlite3_bind_int64(insert, 4, interval->start_us);
    sqlite3_bind_int64(insert, 5, interval->end_us);
    sqlite3_bind_int(insert, 6, interval->ended);
    return store_execute(store, insert);
}

/* Sets a 116.2's interval, or marks it as an orphan. */
static bool find_interval(struct store *store, struct task_record *record)
{
    static const char sql[] = "SELECT start_us, end_us, ended FROM main.overflow_task"
                              " WHERE origin_id = ?1 AND correl = ?3"
                              " AND time_us BETWEEN ?2 - " SAME_WRITE " AND ?2 + " SAME_WRITE
                              " ORDER BY abs(time_us - ?2), time_us LIMIT 1";
    sqlite3_stmt *query = about_task(store, sql, record);
    int found = store_step(store, query);

    record->is_orphan = found == 0;
    if (found > 0) {
        record->borrowed =
            (struct task_interval){sqlite3_column_int64(query, 0), sqlite3_column_int64(query, 1),
                                   sqlite3_column_int(query, 2) != 0};
        sqlite3_reset(query);
    }
    return found >= 0;
}

static bool keep_orphan(struct store *store, const struct task_record *record, struct bytes bytes)
{
    static const char sql[] =
        "INSERT INTO main.overflow_orphan"
        " (origin_id, correl, time_us, hash, bytes) VALUES (?1, ?3, ?2, ?4, ?5)";
    sqlite3_stmt *insert = about_task(store, sql, record);

    if (!insert)
        return false;
    sqlite3_bind_int64(insert, 4, record->hash);
    sqlite3_bind_blob(insert, 5, bytes.data, (int)bytes.length, SQLITE_STATIC);
    return store_execute(store, insert);
}

bool accounting_add(struct accounting *accounting, const struct task_record *record,
                    struct bytes bytes)
{
    struct store *store = accounting->store;

    if (!record->is_overflow) {
        bool may_overflow =
            record->use_count >= MANY_QUEUES ||
            (record->use_count && record->task->queue_count > (double)record->use_count);
        return (!may_overflow || keep_interval(store, record)) &&
               rollup_task(&accounting->additions, record);
    }
    struct task_record overflow = *record;
    return record->use_count == 0 || (find_interval(store, &overflow) &&
                                      (!overflow.is_orphan || keep_orphan(store, record, bytes)) &&
                                      rollup_task(&accounting->additions, &overflow));
}

bool accounting_repeat(struct rollup *rollup, const struct task_record *record)
{
    struct task_record added = *record;

    if (record->is_overflow && record->use_count == 0)
        return true;
    return (!record->is_overflow || record->is_orphan || find_interval(rollup->store, &added)) &&
           rollup_task(rollup, &added);
}

/* The orphan was parsed before it was kept, so parsing it again is not expected to fail. */
static bool roll_again(struct accounting *accounting, struct bytes bytes, struct vector *uses)
{
    struct store *store = accounting->store;
    struct smf_record parsed;
    struct task_facts task;
    struct task_record record = {.is_overflow = true, .is_orphan = true, .task = &task};
    const char *cause = NULL;

    uses->count = 0;
    if (record_parse(store->parser, bytes, &parsed, &cause) != RECORD_MQ)
        return true;
    if (!facts_from_record(&accounting->readers, &parsed, &task, uses))
        return notify_no_memory(store->database.notifier);

    const struct stored_origin *origin = store_origin(store, parsed.system, parsed.qmgr);
    if (!origin || uses->count == 0)
        return origin != NULL;
    record.origin = *origin;
    record.time_us = parsed.time_us;
    record.utc_offset = parsed.utc_offset;
    record.uses = uses->items;
    record.use_count = uses->count;
    return rollup_task(&accounting->subtractions, &record) && find_interval(store, &record) &&
           rollup_task(&accounting->additions, &record);
}

#define ORPHANS_WITH_A_TASK                                                                        \
    " FROM main.overflow_orphan AS orphan WHERE EXISTS (SELECT 1 FROM main.overflow_task AS task"  \
    " WHERE task.origin_id = orphan.origin_id AND task.correl = orphan.correl AND task.time_us"    \
    " BETWEEN orphan.time_us - " SAME_WRITE " AND orphan.time_us + " SAME_WRITE ")"

static bool adopt_orphans(struct accounting *accounting)
{
    struct store *store = accounting->store;
    sqlite3_stmt *orphans = store_statement(store, "SELECT bytes" ORPHANS_WITH_A_TASK);
    struct vector uses = VECTOR_OF(struct queue_use);
    int found = 0;

    while ((found = store_step(store, orphans)) > 0) {
        const uint8_t *data = sqlite3_column_blob(orphans, 0);
        struct bytes bytes = {data, (size_t)sqlite3_column_bytes(orphans, 0)};
        if (!roll_again(accounting, bytes, &uses)) {
            sqlite3_reset(orphans);
            break;
        }
    }
    vector_free(&uses);
    return found == 0 && store_execute(store, store_statement(store, "DELETE" ORPHANS_WITH_A_TASK));
}

/* What is subtracted must be in the tables first. */
bool accounting_write(struct accounting *accounting)
{
    return rollup_write(&accounting->additions) && adopt_orphans(accounting) &&
           rollup_write(&accounting->subtractions) && rollup_write(&accounting->additions);
}
