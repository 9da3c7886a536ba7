#include "reports/model/coverage/origins.h"

#include "reports/engine/zone.h"
#include "reports/model/statement.h"

#include <assert.h>
#include <stdlib.h>

struct reading {
    const struct database *database;
    struct vector *origins;
};

static bool read_origin(void *context, sqlite3_stmt *row)
{
    const struct reading *reading = context;
    struct origin *origin = vector_push(reading->origins);

    if (!origin)
        return notify_no_memory(reading->database->notifier);
    *origin = (struct origin){
        .id = sqlite3_column_int64(row, 0),
        .period = {sqlite3_column_int64(row, 1), sqlite3_column_int64(row, 2)},
        .minutes_from_us = sqlite3_column_int64(row, 3),
        .zones = VECTOR_OF(struct zone),
        .off_shift = NO_SPANS,
        .open_spans = NO_SPANS,
        .open_spans_subject = -1,
    };
    return recording_read(reading->database, origin->id, origin->period, &origin->recording);
}

static bool read_zone(void *context, sqlite3_stmt *row)
{
    const struct reading *reading = context;
    struct zone *zone =
        vector_push(&origins_find(reading->origins, sqlite3_column_int64(row, 0))->zones);

    if (!zone)
        return notify_no_memory(reading->database->notifier);
    *zone = (struct zone){sqlite3_column_int64(row, 1), sqlite3_column_int64(row, 2)};
    return true;
}

static bool read_off_shift(void *context, sqlite3_stmt *row)
{
    const struct reading *reading = context;
    struct origin *origin = origins_find(reading->origins, sqlite3_column_int64(row, 0));
    struct span span = {sqlite3_column_int64(row, 1), sqlite3_column_int64(row, 2)};

    return had_memory(reading->database, spans_push(&origin->off_shift, span));
}

bool origins_read(const struct database *database, struct vector *origins)
{
    static const char origins_sql[] =
        "SELECT origin_id, from_us, to_us, (SELECT max(before_us) FROM pruned"
        "  WHERE origin_id = scope.origin_id AND what = 'minutes')"
        " FROM temp.scope ORDER BY origin_id";
    static const char zones_sql[] = "SELECT origin_id, zone.from_us, zone.utc_offset"
                                    " FROM temp.zone JOIN temp.scope USING (origin_id)"
                                    " ORDER BY origin_id, zone.from_us";
    static const char off_shift_sql[] =
        "SELECT origin_id, to_us, lead(from_us, 1, to_us) OVER (PARTITION BY origin_id"
        " ORDER BY to_us) FROM temp.shift_span ORDER BY origin_id, to_us";
    struct reading reading = {database, origins};

    *origins = VECTOR_OF(struct origin);
    return rows_once(database, sql_prepare(database, origins_sql), read_origin, &reading) &&
           rows_once(database, sql_prepare(database, zones_sql), read_zone, &reading) &&
           rows_once(database, sql_prepare(database, off_shift_sql), read_off_shift, &reading);
}

static int by_id(const void *key, const void *item)
{
    int64_t id = *(const int64_t *)key;
    const struct origin *origin = item;

    return (id > origin->id) - (id < origin->id);
}

struct origin *origins_find(const struct vector *origins, int64_t id)
{
    struct origin *origin = bsearch(&id, origins->items, origins->count, origins->item_size, by_id);

    assert(origin);
    return origin;
}

void origins_free(struct vector *origins)
{
    for (size_t i = 0; i < origins->count; i++) {
        struct origin *origin = vector_at(origins, i);
        vector_free(&origin->zones);
        vector_free(&origin->off_shift);
        vector_free(&origin->open_spans);
        recording_free(&origin->recording);
    }
    vector_free(origins);
}

static bool write_spans(const struct database *database, sqlite3_stmt *insert,
                        struct origin *origin)
{
    struct vector *plain = &origin->recording.plain;
    bool done = had_memory(database, spans_remove(plain, &origin->off_shift));

    spans_clip(plain, origin->period);
    for (size_t i = 0; done && i < plain->count; i++) {
        const struct span *span = vector_at(plain, i);
        sqlite3_bind_int64(insert, 1, origin->id);
        sqlite3_bind_int64(insert, 2, span->start_us);
        sqlite3_bind_int64(insert, 3, span->end_us);
        done = sql_finish(database, insert);
    }
    return done;
}

bool covered_span_build(const struct database *database, const struct report_request *request)
{
    struct vector origins;
    sqlite3_stmt *insert = NULL;
    bool done = origins_read(database, &origins) &&
                sql_run(database, "CREATE TEMP TABLE covered_span (origin_id INTEGER,"
                                  " start_us INTEGER, end_us INTEGER,"
                                  " PRIMARY KEY (origin_id, start_us)) WITHOUT ROWID") &&
                (insert = sql_prepare(database, "INSERT INTO covered_span VALUES (?, ?, ?)"));

    (void)request;
    for (size_t i = 0; done && i < origins.count; i++)
        done = write_spans(database, insert, vector_at(&origins, i));
    sqlite3_finalize(insert);
    origins_free(&origins);
    return done;
}
