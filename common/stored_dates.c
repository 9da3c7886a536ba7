#include "common/stored_dates.h"

/* Each table's key is its origin_id and then its time. */
static const struct dated_table {
    const char *name;
    const char *time;
    const char *count;
    bool has_events;
} tables[] = {
    {"record_minute", "minute_us", "records", false},
    {"event", "time_us", "1", true},
    {"publication", "time_us", "1", false},
    {"statistics_interval", "end_us", "1", false},
};

/* One queue manager's rows in one table, between two times, in both directions. */
struct reader {
    const struct database *database;
    const struct dated_table *table;
    sqlite3_stmt *forward;
    sqlite3_stmt *backward;
    int64_t horizon_us;
    struct vector *found; /* struct dated_records */
};

/* Reads the rows strictly between `*near_us` and `far_us`, and moves `*near_us` past those read. */
static bool read_evidence(const struct reader *reader, sqlite3_stmt *rows, int64_t origin_id,
                          int64_t *near_us, int64_t far_us)
{
    int status = SQLITE_ROW;
    bool done = true;

    sqlite3_bind_int64(rows, 1, origin_id);
    sqlite3_bind_int64(rows, 2, *near_us);
    sqlite3_bind_int64(rows, 3, far_us);
    for (int64_t count = 0;
         done && count < STRAY_EVIDENCE && (status = sqlite3_step(rows)) == SQLITE_ROW;) {
        int64_t time_us = sqlite3_column_int64(rows, 0);
        const struct dated_records records = {origin_id,
                                              time_us,
                                              time_us,
                                              time_us,
                                              sqlite3_column_int64(rows, 1),
                                              reader->table->has_events};
        done =
            vector_append(reader->found, &records) || notify_no_memory(reader->database->notifier);
        count += records.count;
        *near_us = time_us;
    }
    done = done && (status == SQLITE_ROW || status == SQLITE_DONE || sql_failed(reader->database));
    sqlite3_reset(rows);
    return done;
}

/* Both ends of what lies between two times. No row is read twice. */
static bool read_ends(const struct reader *reader, int64_t origin_id, int64_t after_us,
                      int64_t before_us)
{
    return read_evidence(reader, reader->backward, origin_id, &before_us, after_us) &&
           read_evidence(reader, reader->forward, origin_id, &after_us, before_us);
}

static bool read_origin(void *context, sqlite3_stmt *row)
{
    const struct reader *reader = context;
    int64_t origin_id = sqlite3_column_int64(row, 0);

    return read_ends(reader, origin_id, INT64_MIN, reader->horizon_us + 1) &&
           read_ends(reader, origin_id, reader->horizon_us, INT64_MAX);
}

static sqlite3_stmt *prepare_rows(const struct reader *reader, const char *range, const char *order)
{
    return sql_preparef(reader->database,
                        "SELECT %s AS at_us, %s FROM main.%s WHERE origin_id = ?1 AND %s"
                        " ORDER BY at_us %s",
                        reader->table->time, reader->table->count, reader->table->name, range,
                        order);
}

static bool read_table(struct reader *reader)
{
    const struct database *database = reader->database;

    reader->forward = prepare_rows(reader, "at_us > ?2 AND at_us < ?3", "ASC");
    reader->backward =
        reader->forward ? prepare_rows(reader, "at_us < ?2 AND at_us > ?3", "DESC") : NULL;
    bool done = reader->backward &&
                rows_once(database, sql_prepare(database, "SELECT origin_id FROM main.origin"),
                          read_origin, reader);
    sqlite3_finalize(reader->forward);
    sqlite3_finalize(reader->backward);
    return done;
}

bool stored_dates_believed(const struct database *database, struct believed_dates *dates)
{
    struct vector found = VECTOR_OF(struct dated_records);
    struct reader reader = {
        .database = database, .horizon_us = stray_horizon_us(), .found = &found};
    bool done = true;

    for (reader.table = tables; done && reader.table < tables + COUNT_OF(tables); reader.table++)
        done = read_table(&reader);
    *dates = strays_find(&found, reader.horizon_us);
    vector_free(&found);
    return done;
}
