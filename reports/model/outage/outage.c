#include "reports/model/outage/outage.h"

#include "reports/model/flow/flow_reader.h"
#include "reports/model/outage/backlog.h"
#include "reports/model/outage/outage_step.h"
#include "reports/model/statement.h"

/* Filling in takes time in step with the outage's length. */
#define LONGEST_OUTAGE_US (31 * DAY_US)

/* Something that several queues fill together. */
struct store_load {
    int64_t store_id;
    double room; /* NAN where it is not known */
    struct vector arrivals;
};

struct replay {
    struct flow_reader reader;
    int64_t outage_us;
    sqlite3_stmt *queues;
    sqlite3_stmt *costs;
    sqlite3_stmt *insert_queue;
    sqlite3_stmt *insert_store;
    sqlite3_stmt *insert_subject;
    sqlite3_stmt *insert_course;
    struct vector arrivals; /* of the subject in hand */
    double soonest_s;       /* the least time in which one of its queues is full */
    struct vector starts;   /* int64_t: the times from which its outage may be drawn */
    struct vector stores;
    const struct backlog *backlog; /* of the queue in hand */
};

static double time_or_none(struct moment moment)
{
    return isnan(moment.amount) ? NAN : (double)moment.start_us;
}

/* A backlog that only just fits has met no limit. */
static struct moment limit_met(const struct vector *arrivals, struct moment most, double limit)
{
    return most.amount * ALL_BUT > limit ? backlog_soonest(arrivals, limit)
                                         : (struct moment){NAN, 0};
}

static bool insert(const struct replay *replay, sqlite3_stmt *statement, const double *numbers,
                   size_t count)
{
    sqlite3_bind_int64(statement, 1, replay->reader.subject_id);
    bind_numbers(statement, 2, numbers, count);
    return sql_finish(replay->reader.database, statement);
}

/* Reads a whole queue's flow and gathers its arrivals. Free both whether or not this succeeds. */
static bool read_queue(struct flow_reader *reader, int64_t queue_key, int64_t outage_us,
                       struct flow *flow, struct backlog *backlog)
{
    struct subject_part part = {.queue_key = queue_key};
    struct vector beside = NO_SPANS;

    flow_start(flow);
    *backlog = (struct backlog){0};
    bool done = !reader->groups_queues ||
                had_memory(reader->database, spans_add(&beside, &reader->origin->recording.plain));
    spans_clip(&beside, reader->origin->period);
    done = done && flow_read_queue(reader, &part, flow) &&
           had_memory(reader->database,
                      backlog_gather(flow, outage_us, reader->growth, &beside, backlog));
    vector_free(&beside);
    return done;
}

/* outage_verdict picks the limit that is drawn. It is never later than a queue's MAXDEPTH. */
static bool note_start(struct replay *replay, struct moment moment)
{
    const int64_t *starts = replay->starts.items;

    if (isnan(moment.amount) || moment.amount > replay->soonest_s)
        return true;
    for (size_t i = 0; i < replay->starts.count; i++)
        if (starts[i] == moment.start_us)
            return true;
    return had_memory(replay->reader.database, vector_append(&replay->starts, &moment.start_us));
}

static bool load_store(void *context, sqlite3_stmt *row)
{
    struct replay *replay = context;
    int64_t store_id = sqlite3_column_int64(row, 0);
    struct store_load *store = NULL;

    for (size_t i = 0; !store && i < replay->stores.count; i++)
        if (((struct store_load *)vector_at(&replay->stores, i))->store_id == store_id)
            store = vector_at(&replay->stores, i);
    if (!store && (store = vector_push(&replay->stores)))
        *store = (struct store_load){store_id, column_number(row, 1), NO_SERIES};
    return had_memory(replay->reader.database,
                      store && series_add(&store->arrivals, &replay->backlog->arrivals,
                                          sqlite3_column_double(row, 2)));
}

static bool write_queue(struct replay *replay, sqlite3_stmt *row)
{
    const struct backlog *backlog = replay->backlog;
    struct moment most = backlog_greatest(&backlog->arrivals, replay->outage_us);
    struct moment full = limit_met(&backlog->arrivals, most, column_number(row, 1));
    const double numbers[] = {
        sqlite3_column_double(row, 0),
        most.amount,
        full.amount,
        time_or_none(full),
        backlog_drain_s(backlog, most.amount, most.start_us + replay->outage_us,
                        column_number(row, 2)),
        backlog->extrapolated,
        backlog->incomplete,
        backlog_is_sample(backlog, most.start_us, replay->outage_us),
    };

    if (full.amount < replay->soonest_s) {
        replay->soonest_s = full.amount;
        replay->starts.count = 0;
    }
    return note_start(replay, full) &&
           insert(replay, replay->insert_queue, numbers, COUNT_OF(numbers));
}

static bool replay_queue(void *context, sqlite3_stmt *row)
{
    struct replay *replay = context;
    const struct database *database = replay->reader.database;
    int64_t queue_key = sqlite3_column_int64(row, 0);
    struct flow flow;
    struct backlog backlog;

    replay->backlog = &backlog;
    sqlite3_bind_int64(replay->costs, 1, queue_key);
    sqlite3_bind_int64(replay->costs, 2, replay->reader.subject_id);
    bool done = read_queue(&replay->reader, queue_key, replay->outage_us, &flow, &backlog) &&
                write_queue(replay, row) &&
                rows_each(database, replay->costs, load_store, replay) &&
                had_memory(database, series_absorb(&replay->arrivals, &backlog.arrivals));
    replay->backlog = NULL;
    backlog_free(&backlog);
    flow_free(&flow);
    return done;
}

static bool write_store(struct replay *replay, const struct store_load *store)
{
    struct moment most = backlog_greatest(&store->arrivals, replay->outage_us);
    struct moment full = limit_met(&store->arrivals, most, store->room);
    const double numbers[] = {(double)store->store_id, most.amount, full.amount,
                              time_or_none(full)};

    return note_start(replay, full) &&
           insert(replay, replay->insert_store, numbers, COUNT_OF(numbers));
}

static bool write_courses(const struct replay *replay)
{
    const int64_t *starts = replay->starts.items;
    bool done = true;

    for (size_t i = 0; done && i < replay->starts.count; i++) {
        outage_course_bind(replay->insert_course, 3, &replay->arrivals,
                           (struct span){starts[i], starts[i] + replay->outage_us});
        done = insert(replay, replay->insert_course, &(double){(double)starts[i]}, 1);
    }
    return done;
}

static bool replay_subject(void *context, sqlite3_stmt *row)
{
    struct replay *replay = context;

    flow_reader_turn_to(&replay->reader, sqlite3_column_int64(row, 0),
                        sqlite3_column_int64(row, 1));
    replay->soonest_s = INFINITY;
    replay->starts.count = 0;
    sqlite3_bind_int64(replay->queues, 1, replay->reader.subject_id);
    bool done = rows_each(replay->reader.database, replay->queues, replay_queue, replay);
    struct moment most = backlog_greatest(&replay->arrivals, replay->outage_us);
    const double numbers[] = {most.amount, most.amount > 0 ? (double)most.start_us : NAN};

    done = done && insert(replay, replay->insert_subject, numbers, COUNT_OF(numbers));
    for (size_t i = 0; i < replay->stores.count; i++) {
        struct store_load *store = vector_at(&replay->stores, i);
        done = done && write_store(replay, store);
        vector_free(&store->arrivals);
    }
    if (done && most.amount > 0 && isinf(replay->soonest_s))
        done = note_start(replay, (struct moment){0, most.start_us});
    done = done && write_courses(replay);
    replay->stores.count = 0;
    vector_free(&replay->arrivals);
    return done;
}

/* Times are UTC microseconds. A limit's time and start are NULL where it is not met. */
static const char queue_columns[] =
    "subject_id INTEGER, queue_key INTEGER,"
    " backlog,"       /* the most messages that arrive in one outage */
    " limit_s,"       /* the least time in which MAXDEPTH is reached */
    " limit_from_us," /* when that outage starts */
    " drain_s,"       /* the time to clear the backlog; NULL if unknown, or never */
    " extrapolated,"  /* 1 if the mean rate stands in for time that is not covered */
    " incomplete,"    /* 1 if that was needed, but there was no mean rate */
    " sampled";       /* 1 if the worst stretch is only partly covered */
static const char store_columns[] = "subject_id INTEGER, store_id INTEGER,"
                                    " needed," /* the most room that one outage takes */
                                    " limit_s, limit_from_us";
static const char subject_columns[] = "subject_id INTEGER PRIMARY KEY, backlog,"
                                      " worst_us"; /* when the outage with that backlog starts */
static const char course_columns[] = "subject_id INTEGER, from_us INTEGER,"
                                     " backlogs BLOB"; /* see outage_step.h */

static bool prepare(struct replay *replay, const struct database *database)
{
    return (replay->queues = sql_prepare(database, "SELECT queue_key, maxdepth, best_get_rate"
                                                   " FROM by_outage_part WHERE subject_id = ?1")) &&
           (replay->costs = sql_prepare(database, "SELECT store_id, room, cost FROM outage_cost"
                                                  " CROSS JOIN outage_store USING (store_id)"
                                                  " WHERE queue_key = ?1 AND subject_id = ?2")) &&
           (replay->insert_queue = table_start(database, "outage_of_queue", queue_columns)) &&
           (replay->insert_store = table_start(database, "outage_of_store", store_columns)) &&
           (replay->insert_subject = table_start(database, "outage_replay", subject_columns)) &&
           (replay->insert_course = table_start(database, "outage_course", course_columns));
}

bool outage_replay_build(const struct database *database, const struct report_request *request)
{
    struct replay replay = {.outage_us = request->outage_seconds * SECOND_US,
                            .arrivals = NO_SERIES,
                            .starts = VECTOR_OF(int64_t),
                            .stores = VECTOR_OF(struct store_load)};

    if (replay.outage_us > LONGEST_OUTAGE_US) {
        notify(database->notifier, "MQC0701S",
               "an outage of more than 31 days cannot be replayed; give a shorter --outage, or ask "
               "for cfsizer and page-set-sizing by name");
        return false;
    }
    bool done =
        flow_reader_open(&replay.reader, database, request, "by_outage", WANT_ARRIVALS) &&
        prepare(&replay, database) &&
        rows_once(database, sql_prepare(database, "SELECT subject_id, origin_id FROM by_outage"),
                  replay_subject, &replay);
    sqlite3_finalize(replay.queues);
    sqlite3_finalize(replay.costs);
    sqlite3_finalize(replay.insert_queue);
    sqlite3_finalize(replay.insert_store);
    sqlite3_finalize(replay.insert_subject);
    sqlite3_finalize(replay.insert_course);
    vector_free(&replay.starts);
    vector_free(&replay.stores);
    flow_reader_close(&replay.reader);
    return done;
}
