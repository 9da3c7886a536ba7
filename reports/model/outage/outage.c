#include "reports/model/outage/outage.h"

#include "reports/model/outage/stoppage.h"
#include "reports/model/statement.h"

/* clang-format off */

/* Amounts are messages unless they say otherwise, and times are UTC microseconds. */
static const char queue_columns[] =
    "queue_key INTEGER PRIMARY KEY,"
    " backlog,"         /* the most that arrive in one outage */
    " standing,"        /* the depth that was always there */
    " needed,"          /* the greatest depth that one outage leaves */
    " needed_from_us,"  /* when that outage starts */
    " needed_from_depth,"
    " is_after,"        /* 1 if that depth comes after the outage has ended */
    " stored, possible," /* see stopped_queue.h */
    " pages, elements, smds_mib," /* the room that `stored` takes */
    " longest_kept_bytes," /* see queue_record.h */
    " limit_s,"         /* the least time in which MAXDEPTH is reached; NULL if it is not passed */
    " limit_from_us,"
    " drain_s,"         /* the time to clear the backlog; NULL if unknown or never */
    " extrapolated,"    /* 1 if the mean rate stands in for time that is not covered */
    " incomplete,"      /* 1 if that was needed but there was no mean rate */
    " sampled";         /* 1 if the worst stretch is only partly covered */

/* clang-format on */

enum column {
    COLUMN_SUBJECT = AFTER_STOPPED_QUEUE_COLUMNS,
    COLUMN_ORIGIN,
};

struct replay {
    struct queue_replayer replayer;
    struct stores stores;
    struct stoppage together;
    int64_t subject_id;    /* of the queues in `together`; 0 before the first */
    struct stoppage alone; /* this and the next are used only for sizing_replay */
    sqlite3_stmt *insert_queue;
};

static bool write_queue(const struct replay *replay, const struct stopped_queue *queue)
{
    const struct backlog *backlog = &queue->backlog;
    const struct load *load = &queue->loads[ROOM_MESSAGES];
    struct moment most = queue->most_arriving;
    struct moment needed = queue->needed;
    int64_t outage_us = replay->replayer.outage_us;
    double scale = queue->fullest.amount > 0 ? queue->stored / queue->fullest.amount : 0;
    const double numbers[] = {
        (double)queue->queue_key,
        most.amount,
        load->standing,
        needed.amount,
        needed.start_us ? (double)needed.start_us : NAN,
        load_held_at(load, needed.start_us),
        needed.amount > queue->fullest.amount,
        queue->stored,
        queue->possible,
        scale * queue->most[ROOM_PAGES],
        scale * queue->most[ROOM_ELEMENTS],
        scale * queue->most[ROOM_SMDS_MIB],
        queue->history.record.longest_kept_bytes,
        queue->full.amount,
        isnan(queue->full.amount) ? NAN : (double)queue->full.start_us,
        backlog_drain_s(backlog, most.amount, most.start_us + outage_us, queue->best_get_rate),
        backlog->extrapolated,
        backlog->incomplete,
        backlog_is_sample(backlog, most.start_us, outage_us),
    };

    bind_numbers(replay->insert_queue, 1, numbers, COUNT_OF(numbers));
    return sql_finish(replay->replayer.reader.database, replay->insert_queue);
}

static bool finish_subject(struct replay *replay)
{
    return !replay->subject_id || stoppage_finish(&replay->together, replay->subject_id);
}

static bool replay_queue(void *context, sqlite3_stmt *row)
{
    struct replay *replay = context;
    int64_t subject_id = sqlite3_column_int64(row, COLUMN_SUBJECT);
    struct stopped_queue queue;

    if (subject_id != replay->subject_id && !finish_subject(replay))
        return false;
    replay->subject_id = subject_id;
    flow_reader_turn_to(&replay->replayer.reader,
                        replay->insert_queue ? sqlite3_column_int64(row, 0) : subject_id,
                        sqlite3_column_int64(row, COLUMN_ORIGIN));
    bool done = stopped_queue_read(&replay->replayer, row, &queue) &&
                stoppage_add(&replay->together, &queue) &&
                (!replay->insert_queue ||
                 (write_queue(replay, &queue) && stoppage_add(&replay->alone, &queue) &&
                  stoppage_finish(&replay->alone, queue.queue_key)));
    stopped_queue_free(&queue);
    return done;
}

/* The query gives the queues, each subject's together. */
static bool replay_all(struct replay *replay, const char *table, const char *query)
{
    const struct database *database = replay->replayer.reader.database;

    return stores_open(&replay->stores, database) &&
           stoppage_open(&replay->together, &replay->replayer, &replay->stores, table) &&
           rows_once(database, sql_prepare(database, query), replay_queue, replay) &&
           finish_subject(replay);
}

static void replay_close(struct replay *replay)
{
    sqlite3_finalize(replay->insert_queue);
    stoppage_close(&replay->alone);
    stoppage_close(&replay->together);
    stores_close(&replay->stores);
    queue_replayer_close(&replay->replayer);
}

bool sizing_replay_build(const struct database *database, const struct report_request *request)
{
    struct replay replay = {0};
    bool done = queue_replayer_open(&replay.replayer, database, request, "by_queue") &&
                (replay.insert_queue = table_start(database, "sizing_replay", queue_columns)) &&
                stoppage_open(&replay.alone, &replay.replayer, &replay.stores, "queue_stoppage") &&
                replay_all(&replay, "manager_stoppage",
                           "SELECT " STOPPED_QUEUE_COLUMNS ", manager_id, origin_id"
                           " FROM sized_queue ORDER BY manager_id, queue_key");

    replay_close(&replay);
    return done;
}

bool outage_replay_build(const struct database *database, const struct report_request *request)
{
    struct replay replay = {0};

    if (request->outage_seconds * SECOND_US > LONGEST_OUTAGE_US) {
        notify(database->notifier, "MQC0701S",
               "an outage of more than 31 days cannot be replayed; give a shorter --outage, or ask "
               "for cfsizer and page-set-sizing by name");
        return false;
    }
    if (request->by == BY_QUEUE)
        return sql_run(database, "CREATE TEMP VIEW outage_replay AS SELECT * FROM queue_stoppage;"
                                 "CREATE TEMP VIEW outage_replay_store AS"
                                 " SELECT * FROM queue_stoppage_store");
    bool done = queue_replayer_open(&replay.replayer, database, request, "by_outage") &&
                replay_all(&replay, "outage_replay",
                           "SELECT " STOPPED_QUEUE_COLUMNS ", subject_id, clock_id FROM"
                           " (SELECT subject_id, queue_key, s.origin_id AS clock_id"
                           "  FROM by_outage s CROSS JOIN by_outage_part USING (subject_id))"
                           " CROSS JOIN sized_queue USING (queue_key)"
                           " ORDER BY subject_id, queue_key");
    replay_close(&replay);
    return done;
}
