#include "reports/model/outage/stopped_queue.h"

#include "reports/model/flow/getter.h"
#include "reports/model/statement.h"

#define FINEST_RESOLUTION_S 60.0
#define WORST_BURST_SHARE 0.9 /* times the margin of 1.25, this leaves 12% to spare */
#define WORTH_CONTINUING 0.01 /* of the backlog: a depth at the end of the data */
#define WORTH_AFTERMATH                                                                            \
    1.05 /* times the depth at an outage's end; less may be an error of the trace */

enum column {
    COLUMN_KEY,
    COLUMN_MAXDEPTH,
    COLUMN_BEST_GET_RATE,
    COLUMN_GROWTH,
    COLUMN_PEAK_MESSAGES,
    COLUMN_RESOLUTION,
    COLUMN_AVG_BYTES,
    COLUMN_HEADER_BYTES,
    COLUMN_DEEPEST,
    COLUMN_DEEPEST_TIME,
    COLUMN_WRITTEN_SHARE,
};

bool queue_replayer_open(struct queue_replayer *replayer, const struct database *database,
                         const struct report_request *request, const char *grouping)
{
    int64_t asked_us = request->outage_seconds * SECOND_US;

    *replayer = (struct queue_replayer){.outage_us = least(asked_us, LONGEST_OUTAGE_US),
                                        .starts = VECTOR_OF(struct outage_start)};
    replayer->stretch = (double)asked_us / (double)replayer->outage_us;
    return flow_reader_open(&replayer->reader, database, request, grouping,
                            WANT_ARRIVALS | WANT_GETS | 1U << MINUTE_GETS) &&
           queue_record_open(&replayer->queries, database);
}

void queue_replayer_close(struct queue_replayer *replayer)
{
    flow_reader_close(&replayer->reader);
    queue_record_close(&replayer->queries);
    vector_free(&replayer->starts);
}

static bool gather_backlog(const struct queue_replayer *replayer, const struct flow *flow,
                           struct stopped_queue *queue)
{
    const struct flow_reader *reader = &replayer->reader;
    struct vector beside = NO_SPANS;
    bool done = !reader->groups_queues || spans_add(&beside, &reader->origin->recording.plain);

    spans_clip(&beside, reader->origin->period);
    done =
        done && backlog_gather(flow, replayer->outage_us, queue->history.growth * replayer->stretch,
                               &beside, &queue->backlog);
    vector_free(&beside);
    queue->most_arriving = backlog_greatest(&queue->backlog.arrivals, replayer->outage_us);
    return done;
}

static bool trace_depth(const struct flow *flow, struct stopped_queue *queue)
{
    struct vector offered = NO_SERIES;
    struct vector refused = NO_SERIES;
    struct depth_sources sources = {
        .readings = &queue->history.record.depths,
        .offered = &offered,
        .refused = &refused,
        .get_rates = &flow->curves[MINUTE_GETS],
        .known = &queue->backlog.known,
        .best_get_rate = queue->best_get_rate,
    };
    const struct arrivals *members = flow->arrivals.items;
    bool done = getter_arrivals(flow, &offered);

    for (size_t i = 0; done && i < flow->arrivals.count; i++)
        done = series_add(&refused, &members[i].refused, 1);
    done = done && depth_trace(&sources, &queue->history.levels);
    vector_free(&offered);
    vector_free(&refused);
    return done;
}

/* If messages are waiting when the data ends, an outage may start then, at the mean rate. */
static bool continue_arrivals(struct stopped_queue *queue, int64_t outage_us)
{
    const struct vector *levels = &queue->history.levels;
    const struct vector *known = &queue->backlog.known;

    if (!series_add(&queue->history.arrivals, &queue->backlog.arrivals, 1))
        return false;
    if (!levels->count || !known->count || !(queue->backlog.mean_rate > 0))
        return true;
    const struct level *last = vector_at(levels, levels->count - 1);
    int64_t end_us = ((const struct span *)vector_at(known, known->count - 1))->end_us;
    return last->depth + last->unplaced <= WORTH_CONTINUING * queue->most_arriving.amount ||
           series_spread(&queue->history.arrivals, (struct span){end_us, end_us + outage_us},
                         queue->backlog.mean_rate * seconds_of(outage_us));
}

static void find_mean_room(struct queue_history *history, sqlite3_stmt *row)
{
    const struct footprint *put = &history->record.put;

    history->mean = footprint_of(1, sqlite3_column_double(row, COLUMN_AVG_BYTES),
                                 sqlite3_column_double(row, COLUMN_HEADER_BYTES));
    for (int room = 0; put->of[ROOM_MESSAGES] > 0 && room < ROOMS; room++)
        history->mean.of[room] = put->of[room] / put->of[ROOM_MESSAGES];
}

static bool room_varies(const struct queue_history *history, enum room room)
{
    const struct size_reading *sizes = history->record.sizes.items;
    double mean = history->mean.of[room];

    for (size_t i = 0; i < history->record.sizes.count; i++)
        if (fabs(sizes[i].put.of[room] / sizes[i].put.of[ROOM_MESSAGES] - mean) >
            mean * (1 - ALL_BUT))
            return true;
    return false;
}

struct moment limit_passed(const struct vector *starts, struct moment fullest, double limit)
{
    return fullest.amount * ALL_BUT > limit ? starts_soonest(starts, limit)
                                            : (struct moment){NAN, 0};
}

/* The levels leave out growth, so the limit is taken back to them, and the depth forward. */
static void allow_for_aftermath(int64_t outage_us, struct stopped_queue *queue)
{
    double growth = queue->history.growth;
    double standing = queue->loads[ROOM_MESSAGES].standing;

    if (growth <= 0)
        return;
    struct aftermath after =
        depth_after_outage(&queue->history.levels, outage_us, queue->best_get_rate,
                           standing + (queue->maxdepth - standing) / growth);
    double depth = standing + growth * (after.depth - standing);
    if (after.depth == 0 || depth <= WORTH_AFTERMATH * queue->fullest.amount)
        return;
    queue->needed = (struct moment){depth, after.from_us};
    if (isnan(queue->full.amount) && depth > queue->maxdepth)
        queue->full = (struct moment){seconds_of(after.time_us - after.from_us), after.from_us};
}

/*
 * An outage is likely to catch the burst of half an interval more, and of one whole interval at
 * least. At worst a burst lies half in each of two; little of the margin is added to that.
 */
static void allow_for_bursts(const struct queue_replayer *replayer, int64_t interval_us,
                             struct stopped_queue *queue)
{
    const struct vector *starts = &replayer->starts;
    const struct span *stretches = queue->backlog.known.items;
    int64_t outage_us = replayer->outage_us;

    if (!queue->backlog.known.count)
        return;
    struct span known = {stretches[0].start_us, stretches[queue->backlog.known.count - 1].end_us};
    double likely = starts_with_bursts(starts, known, outage_us, interval_us,
                                       greatest(interval_us / 2, interval_us - outage_us));
    double worst = starts_with_bursts(starts, known, outage_us, interval_us, interval_us);
    queue->possible = fmax(queue->possible, fmax(likely, WORST_BURST_SHARE * worst));
}

static bool replay_messages(struct queue_replayer *replayer, sqlite3_stmt *row,
                            struct stopped_queue *queue)
{
    struct load *load = &queue->loads[ROOM_MESSAGES];
    double resolution_s = column_number(row, COLUMN_RESOLUTION);

    if (!load_of_queue(load, &queue->history, ROOM_MESSAGES) ||
        !load_starts(load, INFINITY, &replayer->starts))
        return false;
    queue->fullest = starts_fullest(&replayer->starts, replayer->outage_us);
    queue->full = limit_passed(&replayer->starts, queue->fullest, queue->maxdepth);
    queue->most[ROOM_MESSAGES] = queue->fullest.amount;
    queue->needed = queue->fullest;
    allow_for_aftermath(replayer->outage_us, queue);
    queue->stored = queue->possible = queue->needed.amount;
    if (resolution_s > FINEST_RESOLUTION_S)
        allow_for_bursts(replayer, (int64_t)resolution_s * SECOND_US, queue);
    if (queue->backlog.extrapolated) {
        double at_peak_rate = sqlite3_column_double(row, COLUMN_PEAK_MESSAGES);
        queue->stored = max_known(queue->stored, min_known(at_peak_rate, queue->maxdepth));
        queue->possible = max_known(queue->possible, load->standing + at_peak_rate);
    }
    return true;
}

static bool replay_room(struct queue_replayer *replayer, enum room room,
                        struct stopped_queue *queue)
{
    queue->has_own_load[room] = room_varies(&queue->history, room);
    queue->most[room] = queue->fullest.amount * queue->history.mean.of[room];
    if (!queue->has_own_load[room])
        return true;
    if (!load_of_queue(&queue->loads[room], &queue->history, room) ||
        !load_starts(&queue->loads[room], INFINITY, &replayer->starts))
        return false;
    queue->most[room] = starts_fullest(&replayer->starts, replayer->outage_us).amount;
    return true;
}

static struct depth_reading deepest_of(sqlite3_stmt *row)
{
    struct span minute = span_of_minute(sqlite3_column_int64(row, COLUMN_DEEPEST_TIME));

    return (struct depth_reading){{minute.end_us - HOUR_US, minute.end_us},
                                  minute.end_us,
                                  column_number(row, COLUMN_DEEPEST),
                                  NAN};
}

bool stopped_queue_read(struct queue_replayer *replayer, sqlite3_stmt *row,
                        struct stopped_queue *queue)
{
    struct subject_part part = {.queue_key = sqlite3_column_int64(row, COLUMN_KEY)};
    struct size_rule rule = {sqlite3_column_double(row, COLUMN_HEADER_BYTES),
                             sqlite3_column_double(row, COLUMN_WRITTEN_SHARE)};
    struct flow flow;

    *queue = (struct stopped_queue){
        .queue_key = part.queue_key,
        .maxdepth = column_number(row, COLUMN_MAXDEPTH),
        .best_get_rate = column_number(row, COLUMN_BEST_GET_RATE),
        .history = {.levels = VECTOR_OF(struct level),
                    .arrivals = NO_SERIES,
                    .growth = sqlite3_column_double(row, COLUMN_GROWTH)},
    };
    for (int room = 0; room < ROOMS; room++)
        queue->loads[room] = NO_LOAD;
    flow_start(&flow);
    if (!flow_read_queue(&replayer->reader, &part, &flow) ||
        !queue_record_read(&replayer->queries, part.queue_key, rule, deepest_of(row),
                           &queue->history.record)) {
        flow_free(&flow);
        return false;
    }
    find_mean_room(&queue->history, row);
    bool done = gather_backlog(replayer, &flow, queue) && trace_depth(&flow, queue) &&
                continue_arrivals(queue, replayer->outage_us) &&
                replay_messages(replayer, row, queue);
    for (enum room room = ROOM_PAGES; done && room < ROOMS; room++)
        done = replay_room(replayer, room, queue);
    flow_free(&flow);
    return had_memory(replayer->reader.database, done);
}

bool stopped_queue_add_to(const struct stopped_queue *queue, enum room room, struct load *load)
{
    return queue->has_own_load[room]
               ? load_add(load, &queue->loads[room], 1)
               : load_add(load, &queue->loads[ROOM_MESSAGES], queue->history.mean.of[room]);
}

void stopped_queue_free(struct stopped_queue *queue)
{
    backlog_free(&queue->backlog);
    queue_record_free(&queue->history.record);
    vector_free(&queue->history.levels);
    vector_free(&queue->history.arrivals);
    for (int room = 0; room < ROOMS; room++)
        load_free(&queue->loads[room]);
}
