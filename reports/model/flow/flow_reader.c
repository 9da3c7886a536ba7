#include "reports/model/flow/flow_reader.h"

#include "reports/model/sizing/sizing.h"
#include "reports/model/statement.h"

struct queue_reading {
    struct flow_reader *reader;
    const struct subject_part *part;
    unsigned wanted;
    struct flow *queue;
    struct flow member;
    int64_t member_id;
};

struct subject_reading {
    struct flow_reader *reader;
    struct flow *flow;
};

/*
 * Each queue's series are allocated and freed. Until it has seen a large block freed, the GNU C
 * library gives that memory back to the system each time, which doubles the time for a month.
 */
static void keep_freed_memory(void)
{
    struct vector block = VECTOR_OF(char);

    vector_reserve(&block, 4 << 20);
    vector_free(&block);
}

bool flow_reader_open(struct flow_reader *reader, const struct database *database,
                      const struct report_request *request, const char *grouping, unsigned wanted)
{
    keep_freed_memory();
    *reader = (struct flow_reader){
        .database = database,
        .clock = {NULL, request->every_seconds * SECOND_US, request->peak_seconds * SECOND_US,
                  request->utc},
        .wanted = wanted,
        .growth = 1 + request->growth_pct / 100,
        .groups_queues = request->by != BY_QUEUE,
    };
    return origins_read(database, &reader->origins) &&
           intervals_prepare(database, &reader->queries) &&
           accounting_prepare(database, &reader->queries) &&
           (reader->parts = sql_preparef(
                database,
                "SELECT queue_key, p.origin_id, application, department, keeps_rest, shared,"
                " iif(p.origin_id IS NULL, members_known, 1)"
                " FROM \"%w_part\" p CROSS JOIN known_queue USING (queue_key)"
                " WHERE subject_id = ?1",
                grouping)) &&
           (reader->members =
                sql_prepare(database, "SELECT member_id, origin_id FROM known_queue_member"
                                      " WHERE queue_key = ?1 AND ?2 IN (0, origin_id)"
                                      " ORDER BY member_id, origin_id")) &&
           (reader->open_spans = sql_preparef(
                database,
                "SELECT start_us, end_us FROM \"%w_part\" p CROSS JOIN known_queue_row r"
                " USING (queue_key) CROSS JOIN queue_span USING (queue_id)"
                " WHERE subject_id = ?1 AND r.origin_id = ?2 AND start_us > ?3 AND start_us < ?4",
                grouping));
}

void flow_reader_turn_to(struct flow_reader *reader, int64_t subject_id, int64_t origin_id)
{
    reader->subject_id = subject_id;
    reader->origin = origins_find(&reader->origins, origin_id);
    reader->clock.zones = &reader->origin->zones;
}

static bool read_open_span(void *context, sqlite3_stmt *row)
{
    struct queue_source *source = context;

    return had_memory(source->database, spans_push(&source->origin->open_spans,
                                                   (struct span){sqlite3_column_int64(row, 0),
                                                                 sqlite3_column_int64(row, 1)}));
}

/*
 * Reads when ended tasks had any of the subject's queues open. If each queue had only its own such
 * time, the rates of jobs that run one after another would be added as if they ran at once.
 */
static bool read_open_spans(struct flow_reader *reader, struct queue_source *source)
{
    struct origin *origin = source->origin;

    if (origin->open_spans_subject == reader->subject_id)
        return true;
    origin->open_spans_subject = reader->subject_id;
    origin->open_spans.count = 0;
    sqlite3_bind_int64(reader->open_spans, 1, reader->subject_id);
    sqlite3_bind_int64(reader->open_spans, 2, origin->id);
    sqlite3_bind_int64(reader->open_spans, 3, origin->period.start_us - HOUR_US);
    sqlite3_bind_int64(reader->open_spans, 4, origin->period.end_us);
    bool done = rows_each(reader->database, reader->open_spans, read_open_span, source);
    spans_tidy(&origin->open_spans);
    return done;
}

static bool end_member(struct queue_reading *reading)
{
    flow_settle_member(&reading->member);
    return had_memory(reading->reader->database, flow_absorb(reading->queue, &reading->member));
}

/* A queue manager that has moved to another system is still one member. */
static bool read_queue_source(void *context, sqlite3_stmt *row)
{
    struct queue_reading *reading = context;
    struct flow_reader *reader = reading->reader;
    const struct subject_part *part = reading->part;
    int64_t member_id = sqlite3_column_int64(row, 0);
    struct queue_source source = {
        .database = reader->database,
        .queries = &reader->queries,
        .clock = &reader->clock,
        .origin = origins_find(&reader->origins, sqlite3_column_int64(row, 1)),
        .queue_key = part->queue_key,
        .owner = part->owner,
        .wanted = reading->wanted,
        .cells = NO_CELLS,
        .stated = {NO_COVERED_COUNTS, NO_COVERED_COUNTS},
        .intervals = NO_SPANS,
        .accounted = {NO_SERIES, NO_SERIES},
    };
    bool done = (member_id == reading->member_id || end_member(reading)) &&
                (part->owner.application || intervals_read(&source)) && accounting_read(&source);

    reading->member_id = member_id;
    /* A member that was recording and never touched a shared queue is a measured zero. */
    if (done && (source.cells.count || part->shared))
        done = read_open_spans(reader, &source) &&
               had_memory(reader->database, flow_take_queue_source(&reading->member, &source));
    vector_free(&source.cells);
    vector_free(&source.intervals);
    for (int i = 0; i < DIRECTIONS; i++) {
        covered_counts_free(&source.stated[i]);
        vector_free(&source.accounted[i]);
    }
    return done;
}

static bool read_members(struct flow_reader *reader, const struct subject_part *part,
                         unsigned wanted, struct flow *flow)
{
    struct queue_reading reading = {
        .reader = reader, .part = part, .wanted = wanted, .queue = flow};

    flow_start(&reading.member);
    sqlite3_bind_int64(reader->members, 1, part->queue_key);
    sqlite3_bind_int64(reader->members, 2, part->origin_id);
    bool done = rows_each(reader->database, reader->members, read_queue_source, &reading) &&
                end_member(&reading);
    flow_free(&reading.member);
    return done;
}

/* If accounting gives an owner 30% of the puts, it gets 30% of the queue's total of puts. */
static void take_share(struct cell *own, const struct cell *whole, bool keeps_rest)
{
    for (int i = 0; i < COMMON_SUMS; i++) {
        double accounted = whole->accounted.sum[i];
        own->total[i] =
            whole->total[i] * (accounted > 0 ? own->accounted.sum[i] / accounted : keeps_rest);
    }
    if (own->accounted.sum[SUM_PUTS] > 0)
        own->spread_s *= or_zero(own->total[SUM_PUTS]) / own->accounted.sum[SUM_PUTS];
    own->sources |= whole->sources;
    if (keeps_rest && whole->sources != 1U << SOURCE_ACCOUNTING &&
        (own->total[SUM_PUTS] > 0 || own->total[SUM_GETS] > 0))
        span_widen(&own->active, whole->active);
}

/* Statistics do not say which task did what, so they are shared out as accounting divides. */
static bool share_totals(struct flow_reader *reader, const struct subject_part *part,
                         struct flow *flow)
{
    struct subject_part everyone = *part;
    struct flow whole;
    struct vector missing = NO_CELLS;

    everyone.owner = (struct owner){NULL, NULL};
    flow_start(&whole);
    bool done = read_members(reader, &everyone, WANT_GETS, &whole) &&
                had_memory(reader->database,
                           cells_split_runs(&whole.cells) && cells_split_runs(&flow->cells));
    for (size_t i = 0; done && i < whole.cells.count; i++) {
        const struct cell *cell = vector_at(&whole.cells, i);
        int64_t time_us = cell->slot.time.start_us;
        struct cell *own = cells_find(&flow->cells, time_us);
        if (!own && !part->keeps_rest)
            continue;
        if (!own)
            own = cells_at(&missing, &reader->clock, time_us);
        if ((done = had_memory(reader->database, own != NULL)))
            take_share(own, cell, part->keeps_rest);
    }
    flow_free(&whole);
    return had_memory(reader->database, cells_absorb(&flow->cells, &missing)) && done;
}

static bool set_size_class(struct flow *flow, unsigned wanted)
{
    bool large =
        flow_total(flow, SUM_PUT_BYTES) >= LARGE_MESSAGE_BYTES * flow_total(flow, SUM_PUTS);

    for (size_t i = 0; large && i < flow->cells.count; i++) {
        struct cell *cell = vector_at(&flow->cells, i);
        cell->large_puts = or_zero(cell->total[SUM_PUTS]);
        cell->large_bytes = or_zero(cell->total[SUM_PUT_BYTES]);
        cell->large_rate = or_zero(cell->pace[PUTS].rate);
    }
    enum curve curve = large ? WINDOW_LARGE_PUTS : WINDOW_SMALL_PUTS;
    return !(wanted & 1U << curve) ||
           series_add(&flow->curves[curve], &flow->curves[WINDOW_PUTS], 1);
}

bool flow_read_queue(struct flow_reader *reader, const struct subject_part *part, struct flow *flow)
{
    if (!read_members(reader, part, reader->wanted, flow) ||
        (part->owner.application && !share_totals(reader, part, flow)))
        return false;
    if (cells_are_idle(&flow->cells))
        flow_free(flow);
    for (size_t i = 0; i < flow->cells.count; i++)
        ((struct cell *)vector_at(&flow->cells, i))->members_known = part->members_known;
    return had_memory(reader->database, set_size_class(flow, reader->wanted));
}

static bool read_part(void *context, sqlite3_stmt *row)
{
    const struct subject_reading *reading = context;
    struct flow_reader *reader = reading->reader;
    struct subject_part part = {
        .queue_key = sqlite3_column_int64(row, 0),
        .origin_id = sqlite3_column_int64(row, 1),
        .owner = {(const char *)sqlite3_column_text(row, 2),
                  (const char *)sqlite3_column_text(row, 3)},
        .keeps_rest = sqlite3_column_int(row, 4),
        .shared = sqlite3_column_int(row, 5),
        .members_known = sqlite3_column_int(row, 6),
    };
    struct flow queue;

    flow_start(&queue);
    bool done = flow_read_queue(reader, &part, &queue);
    if (queue.cells.count) /* only a subject of one queue has use for them */
        flow_drop_arrivals(reading->flow);
    done = done && had_memory(reader->database, flow_absorb(reading->flow, &queue));
    flow_free(&queue);
    return done;
}

bool flow_read_subject(struct flow_reader *reader, struct flow *flow)
{
    struct subject_reading reading = {reader, flow};

    sqlite3_bind_int64(reader->parts, 1, reader->subject_id);
    return rows_each(reader->database, reader->parts, read_part, &reading);
}

void flow_reader_close(struct flow_reader *reader)
{
    sqlite3_stmt *statements[] = {
        reader->queries.hours,
        reader->queries.task_hours,
        reader->queries.intervals,
        reader->queries.message_intervals,
        reader->parts,
        reader->members,
        reader->open_spans,
    };

    for (size_t i = 0; i < COUNT_OF(statements); i++)
        sqlite3_finalize(statements[i]);
    minutes_close(&reader->queries.minutes);
    origins_free(&reader->origins);
}
