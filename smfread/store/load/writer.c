#include "smfread/store/load/writer.h"

#include "smfread/store/rollup/queue_statistics.h"

#include <math.h>

bool writer_start(struct load_writer *writer, struct store *store, const char *source_name)
{
    *writer = (struct load_writer){
        .store = store, .source_name = source_name, .queue_intervals.table = "queue_interval"};
    staging_start(&writer->staging, &store->database, record_parser_layouts(store->parser));
    record_counts_start(&writer->record_counts, store);
    dump_period_start(&writer->period);
    return accounting_start(&writer->accounting, store);
}

void writer_free(struct load_writer *writer)
{
    staging_free(&writer->staging);
    record_counts_free(&writer->record_counts);
    accounting_free(&writer->accounting);
    dump_period_free(&writer->period);
    accumulator_free(&writer->queue_intervals);
}

static int64_t local_time(const struct record_heading *heading)
{
    return heading->time_us + heading->utc_offset * SECOND_US;
}

/* 1 for a new record, 0 for one that is there already, -1 for a failure. */
static int claim_key(struct store *store, int64_t origin_id, const struct record_heading *heading)
{
    static const char sql[] = "INSERT OR IGNORE INTO main.record_key"
                              " (local_us, origin_id, hash, is_task) VALUES (?1, ?2, ?3, ?4)";

    if (!store_execute(store, STORE_BOUND(store, sql, local_time(heading), origin_id, heading->hash,
                                          is_task_record(heading))))
        return -1;
    return sqlite3_changes(store->database.sqlite);
}

static void bind_text_or_null(sqlite3_stmt *statement, int parameter, const char *text)
{
    sqlite3_bind_text(statement, parameter, *text ? text : NULL, -1, SQLITE_STATIC);
}

/* Returns the record's id, or 0. */
static int64_t insert_record(struct load_writer *writer, int64_t origin_id,
                             const struct batched_record *item)
{
    static const char sql[] =
        "INSERT INTO main.record (source_id, source_offset, length, hash, type, subtype,"
        " origin_id, local_us, time_us, utc_offset, residue_us, interval_us, system, qmgr, qsg,"
        " release) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)";
    enum {
        TIME_US = 9,
        RESIDUE_US = 11,
        INTERVAL_US,
        SYSTEM,
        QMGR,
        QSG,
        RELEASE
    };
    const struct record_heading *heading = &item->heading;
    struct store *store = writer->store;

    if (!writer->source_id)
        writer->source_id = store_source_id(store, writer->source_name);
    sqlite3_stmt *insert =
        STORE_BOUND(store, sql, writer->source_id, (int64_t)item->offset, heading->length,
                    heading->hash, heading->type, heading->subtype, origin_id, local_time(heading),
                    heading->time_us, heading->utc_offset, heading->residue_us);
    if (!writer->source_id || !insert)
        return 0;
    for (int parameter = TIME_US; !heading->has_utc && parameter <= RESIDUE_US; parameter++)
        sqlite3_bind_null(insert, parameter);
    if (heading->interval_us > 0)
        sqlite3_bind_double(insert, INTERVAL_US, heading->interval_us);
    else
        sqlite3_bind_null(insert, INTERVAL_US);
    sqlite3_bind_text(insert, SYSTEM, heading->system, -1, SQLITE_STATIC);
    sqlite3_bind_text(insert, QMGR, heading->qmgr, -1, SQLITE_STATIC);
    bind_text_or_null(insert, QSG, heading->qsg);
    bind_text_or_null(insert, RELEASE, heading->release);
    return store_execute(store, insert) ? sqlite3_last_insert_rowid(store->database.sqlite) : 0;
}

static struct bytes bytes_in(const struct vector *vector, struct range range)
{
    return (struct bytes){range.count ? vector_at(vector, range.first) : NULL, range.count};
}

static bool write_statistics(struct load_writer *writer, const struct record_batch *batch,
                             const struct batched_record *item, int64_t origin_id)
{
    const struct record_heading *heading = &item->heading;

    if (item->statistics.count == 0)
        return true;
    const struct statistics_interval interval = {origin_id,
                                                 heading->time_us - llround(heading->interval_us),
                                                 heading->time_us, heading->utc_offset};
    for (size_t i = 0; i < item->statistics.count; i++)
        if (!queue_statistics_write(writer->store, &writer->queue_intervals, &interval,
                                    vector_at(&batch->statistics, item->statistics.first + i)))
            return false;
    return true;
}

static bool store_new(struct load_writer *writer, const struct record_batch *batch,
                      const struct batched_record *item, const struct task_record *task)
{
    const struct record_heading *heading = &item->heading;

    writer->counts.stored++;
    if (item->keeps_rows) {
        int64_t record_id = insert_record(writer, task->origin.id, item);
        if (!record_id ||
            !staging_add(&writer->staging, bytes_in(&batch->rows, item->rows), record_id))
            return false;
    }
    if (!record_counts_add(&writer->record_counts, task->origin.id, heading))
        return false;
    if (is_class_3(heading))
        return accounting_add(&writer->accounting, task, bytes_in(&batch->bytes, item->bytes));
    return write_statistics(writer, batch, item, task->origin.id);
}

static bool is_too_old(const struct stored_origin *origin, const struct record_heading *heading)
{
    if (!heading->has_utc)
        return heading->time_us < origin->kept_from_local_us;
    return heading->time_us <
           (is_task_record(heading) ? origin->keys_from_us : origin->kept_from_us);
}

static bool take_record(struct load_writer *writer, const struct record_batch *batch,
                        const struct batched_record *item)
{
    const struct record_heading *heading = &item->heading;
    const struct stored_origin *origin =
        store_origin(writer->store, heading->system, heading->qmgr);

    if (!origin)
        return false;
    if (is_too_old(origin, heading)) {
        writer->counts.too_old++;
        return true;
    }

    const struct task_record task = {
        .origin = *origin,
        .time_us = heading->time_us,
        .hash = heading->hash,
        .utc_offset = heading->utc_offset,
        .is_overflow = heading->subtype == SUBTYPE_OVERFLOW,
        .task = &item->task,
        .uses = item->uses.count ? vector_at(&batch->uses, item->uses.first) : NULL,
        .use_count = item->uses.count};
    if (!dump_period_include(&writer->period, heading, &task))
        return notify_no_memory(writer->store->database.notifier);
    int is_new = claim_key(writer->store, origin->id, heading);
    if (is_new != 0)
        return is_new > 0 && store_new(writer, batch, item, &task);
    writer->counts.duplicates++;
    return true;
}

bool writer_take(struct load_writer *writer, const struct record_batch *batch)
{
    for (size_t i = 0; i < batch->records.count; i++)
        if (!take_record(writer, batch, vector_at(&batch->records, i)))
            return false;
    return true;
}

bool writer_commit(struct load_writer *writer)
{
    return record_counts_write(&writer->record_counts) && accounting_write(&writer->accounting) &&
           staging_transfer(&writer->staging) && store_commit(writer->store) &&
           staging_release(&writer->staging);
}
