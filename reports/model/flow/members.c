#include "reports/model/flow/members.h"

#include "reports/model/statement.h"

#define NEARLY_ALL 0.9

/* The columns of the reader's query for members. */
enum {
    MEMBER_ID,
    MEMBER_ORIGIN,
    MEMBER_DYNAMIC,
    MEMBER_STREAMS,
    MEMBER_LATER_SUMS_FROM,
    MEMBER_SEEN_PCT,
};

struct queue_reading {
    struct flow_reader *reader;
    const struct subject_part *part;
    const struct pass *pass;
    struct flow *queue;
    struct flow member;
    int64_t member_id;
};

bool members_prepare(struct flow_reader *reader, const char *grouping)
{
    static const char members[] =
        "SELECT member_id, m.origin_id, dynamic, streams, known_from_us, %s"
        " FROM known_queue_member m CROSS JOIN known_queue USING (queue_key)"
        " LEFT JOIN later_counts l ON l.origin_id = m.origin_id"
        " WHERE queue_key = ?1 AND ?2 IN (0, m.origin_id) ORDER BY member_id, m.origin_id";
    static const char seen_pct[] =
        "(SELECT noted_pct FROM puts_unseen_summary WHERE origin_id = m.origin_id)";
    static const char open_spans[] =
        "WITH own AS NOT MATERIALIZED (SELECT queue_key FROM \"%w_part\" WHERE subject_id = ?1)"
        " SELECT start_us, end_us FROM (SELECT queue_key FROM own UNION ALL"
        "  SELECT source_key FROM own CROSS JOIN known_queue_stream USING (queue_key))"
        " CROSS JOIN known_queue_row USING (queue_key) CROSS JOIN queue_span USING (queue_id)"
        " WHERE origin_id = ?2 AND start_us > ?3 AND start_us < ?4";

    reader->members =
        sql_preparef(reader->database, members, reader->wanted & WANT_UNSEEN ? seen_pct : "NULL");
    reader->open_spans =
        reader->members ? sql_preparef(reader->database, open_spans, grouping) : NULL;
    return reader->open_spans != NULL;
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

static void source_clear(struct queue_source *source)
{
    vector_free(&source->cells);
    vector_free(&source->intervals);
    vector_free(&source->backouts);
    for (int i = 0; i < DIRECTIONS; i++) {
        covered_counts_free(&source->stated[i]);
        vector_free(&source->accounted[i]);
    }
}

static bool source_read(struct queue_source *source)
{
    return (source->owner.application || intervals_read(source)) && accounting_read(source);
}

/* Statistics give the totals, but for dynamic queues accounting does if it saw more. */
static bool read_and_choose(struct flow_reader *reader, struct queue_source *source)
{
    if (!source_read(source))
        return false;
    const struct covered_counts accounted = {source->origin->recording.plain,
                                             source->accounted[PUTS]};
    double share = disagreeing_share(&source->intervals, source->origin,
                                     &source->stated[PUTS].counts, &accounted);

    source->accounting_leads = share > 1 && source->is_dynamic;
    source->accounting_misses = share > 0 && share < 1;
    const struct source_choice choice = {source->queue_key, source->origin->id,
                                         source->accounting_leads, source->accounting_misses};
    if (share > 0 && !vector_append(&reader->choices, &choice))
        return notify_no_memory(reader->database->notifier);
    if (!source->accounting_leads) {
        disagreement_raise(&source->disagreement,
                           (struct disagreement){share, source->best_stated, SOURCE_ACCOUNTING});
        return true;
    }
    source_clear(source);
    return source_read(source);
}

static bool read_as_chosen(const struct flow_reader *reader, struct queue_source *source)
{
    for (size_t i = 0; i < reader->choices.count; i++) {
        const struct source_choice *choice = vector_at(&reader->choices, i);
        if (choice->queue_key == source->queue_key && choice->origin_id == source->origin->id) {
            source->accounting_leads = choice->accounting_leads;
            source->accounting_misses = choice->accounting_misses;
        }
    }
    return source_read(source);
}

static void add_doubts(struct queue_source *source, sqlite3_stmt *row, struct flow *member)
{
    double seen_pct = column_number(row, MEMBER_SEEN_PCT);
    bool streams = sqlite3_column_int(row, MEMBER_STREAMS);
    unsigned found = 0;

    for (size_t i = 0; i < source->cells.count; i++) {
        struct cell *cell = vector_at(&source->cells, i);
        double puts = cell->total[SUM_PUTS];
        bool is_stated = cell->stated.puts >= NEARLY_ALL * puts && cell->covered.end_us;
        if (cell_is_idle(cell))
            continue;
        if (!isnan(seen_pct) && cell->sources & 1U << SOURCE_ACCOUNTING && !is_stated)
            cell->doubts |= DOUBT_UNSEEN_PUTS;
        if (source->is_dynamic && cell->accounted.sum[SUM_PUTS] < NEARLY_ALL * puts)
            cell->doubts |= DOUBT_BRIEF_QUEUES;
        if (!streams && cell->total[SUM_STREAMED_PUTS] > 0)
            cell->doubts |= DOUBT_UNKNOWN_STREAM;
        if (source->disagreement.share > 0)
            cell->doubts |= DOUBT_OTHER_SOURCE;
        found |= cell->doubts;
    }
    doubt_details_raise(&member->details,
                        &(struct doubt_details){
                            source->disagreement, found & DOUBT_UNSEEN_PUTS ? 100 - seen_pct : 0,
                            found & DOUBT_LATER_SUMS ? source->later_sums_from_us : 0});
}

/* A queue manager that has moved to another system is still one member. */
static bool read_queue_source(void *context, sqlite3_stmt *row)
{
    struct queue_reading *reading = context;
    struct flow_reader *reader = reading->reader;
    const struct subject_part *part = reading->part;
    int64_t member_id = sqlite3_column_int64(row, MEMBER_ID);
    struct queue_source source = {
        .database = reader->database,
        .queries = &reader->queries,
        .clock = &reader->clock,
        .origin = origins_find(&reader->origins, sqlite3_column_int64(row, MEMBER_ORIGIN)),
        .queue_key = part->queue_key,
        .owner = part->owner,
        .wanted = reading->pass->wanted,
        .counting = reading->pass->counting,
        .is_dynamic = sqlite3_column_int(row, MEMBER_DYNAMIC),
        .later_sums_from_us = sqlite3_column_int64(row, MEMBER_LATER_SUMS_FROM),
        .cells = NO_CELLS,
        .stated = {NO_COVERED_COUNTS, NO_COVERED_COUNTS},
        .intervals = NO_SPANS,
        .accounted = {NO_SERIES, NO_SERIES},
        .backouts = VECTOR_OF(struct backout),
    };
    bool done = (member_id == reading->member_id || end_member(reading)) &&
                (source.counting.counted == COUNT_RECORDED ? read_and_choose(reader, &source)
                                                           : read_as_chosen(reader, &source));

    reading->member_id = member_id;
    add_doubts(&source, row, &reading->member);
    /* A member that was recording and never touched a shared queue is a measured zero. */
    if (done && (source.cells.count || part->shared))
        done = read_open_spans(reader, &source) &&
               had_memory(reader->database, flow_take_queue_source(&reading->member, &source));
    source_clear(&source);
    return done;
}

bool members_read(struct flow_reader *reader, const struct subject_part *part,
                  const struct pass *pass, struct flow *flow)
{
    struct queue_reading reading = {.reader = reader, .part = part, .pass = pass, .queue = flow};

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
    own->doubts |= whole->doubts & (DOUBT_BRIEF_QUEUES | DOUBT_LATER_SUMS);
    if (keeps_rest && whole->sources != 1U << SOURCE_ACCOUNTING &&
        (own->total[SUM_PUTS] > 0 || own->total[SUM_GETS] > 0))
        span_widen(&own->active, whole->active);
}

/* Statistics do not say which task did what, so they are shared out as accounting divides. */
bool members_share_totals(struct flow_reader *reader, const struct subject_part *part,
                          struct flow *flow)
{
    struct subject_part everyone = *part;
    struct flow whole;
    struct vector missing = NO_CELLS;

    everyone.owner = (struct owner){NULL, NULL};
    flow_start(&whole);
    bool done = members_read(reader, &everyone, &(struct pass){.wanted = WANT_GETS}, &whole) &&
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
    doubt_details_raise(&flow->details, &whole.details);
    flow_free(&whole);
    return had_memory(reader->database, cells_absorb(&flow->cells, &missing)) && done;
}
