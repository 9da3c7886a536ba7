/* Reads a queue's statistics intervals. Where two sources cover one time, the better one counts. */
#include "reports/model/coverage/flushes.h"
#include "reports/model/flow/queue_source.h"
#include "reports/model/statement.h"

enum interval_column {
    COLUMN_SOURCE = COMMON_SUMS,
    COLUMN_START,
    COLUMN_END,
    COLUMN_MAX_PUT_BYTES,
    COLUMN_DEEPEST,
    COLUMN_MEAN_WAIT,
    COLUMN_OLDEST,
    COLUMN_END_DEPTH,
    COLUMN_TIMED_OUT,
};

struct interval {
    enum source source;
    struct span time;
    double sum[COMMON_SUMS];
    double max_put_bytes;
    double deepest;
    double mean_wait_us;
    double oldest_us;
    double end_depth;
    bool lacks_later_sums;
    bool listed; /* false for an interval in which MQ left the queue out as idle */
};

struct reading {
    struct queue_source *source;
    struct vector intervals;
    bool has_messages;
};

#define IN_PERIOD                                                                                  \
    " end_us >= ?3 AND end_us < ?5"                                                                \
    " AND (start_us + end_us) / 2 >= ?3 AND (start_us + end_us) / 2 < ?4"

bool intervals_prepare(const struct database *database, struct source_queries *queries)
{
    queries->intervals =
        sql_preparef(database,
                     "SELECT " INTERVAL_SUM_COLUMNS
                     " CASE source WHEN '115.216' THEN %d WHEN 'statistics' THEN %d ELSE %d END,"
                     " start_us, end_us, max_put_bytes, deepest, mean_wait_us, oldest_age_us,"
                     " coalesce(end_depth, lowest_depth), timed_out_gets + timed_out_browses"
                     " FROM known_queue_row CROSS JOIN queue_interval USING (queue_id)"
                     " WHERE queue_key = ?1 AND origin_id = ?2 AND" IN_PERIOD,
                     SOURCE_QUEUE_STATISTICS, SOURCE_STATISTICS_MESSAGES, SOURCE_PUBLISHED_METRICS);
    queries->message_intervals = sql_prepare(
        database,
        "SELECT start_us, end_us FROM statistics_interval WHERE origin_id = ?2 AND" IN_PERIOD);
    return queries->intervals && queries->message_intervals;
}

static bool is_accounted(const struct queue_source *source, struct span time)
{
    return 2 * spans_overlap(&source->origin->recording.plain, time) >= time.end_us - time.start_us;
}

/* False when out of memory. */
static bool recount(struct queue_source *source, struct interval *interval)
{
    double *sum = interval->sum;
    bool done = true;

    sums_complete(sum, &source->counting);
    if (is_as_recorded(&source->counting))
        return true;
    sums_recount(sum, &source->counting);
    for (enum direction way = PUTS; source->counting.counted == COUNT_NET && way < DIRECTIONS;
         way++) {
        const struct backout backout = {
            interval->time, way, sum[way == PUTS ? SUM_BACKED_OUT_PUTS : SUM_BACKED_OUT_GETS],
            sum[sum_of_messages(way)]};
        done = done && (!(backout.undone > 0) || vector_append(&source->backouts, &backout));
    }
    return done;
}

static bool is_in_shift(const struct origin *origin, struct span time)
{
    int64_t middle_us = (time.start_us + time.end_us) / 2;

    return !origin_is_off_shift(origin, (struct span){middle_us, middle_us + 1}) &&
           shift_may_count(time.end_us - time.start_us, spans_overlap(&origin->off_shift, time));
}

static bool read_listed(void *context, sqlite3_stmt *row)
{
    struct reading *reading = context;
    struct queue_source *source = reading->source;
    struct span time = {sqlite3_column_int64(row, COLUMN_START),
                        sqlite3_column_int64(row, COLUMN_END)};

    if (!is_in_shift(source->origin, time))
        return true;
    struct interval *interval = vector_push(&reading->intervals);
    if (!interval)
        return notify_no_memory(source->database->notifier);
    *interval = (struct interval){
        .source = (enum source)sqlite3_column_int(row, COLUMN_SOURCE),
        .time = time,
        .max_put_bytes = column_number(row, COLUMN_MAX_PUT_BYTES),
        .deepest = column_number(row, COLUMN_DEEPEST),
        .mean_wait_us = column_number(row, COLUMN_MEAN_WAIT),
        .oldest_us = column_number(row, COLUMN_OLDEST),
        .end_depth = column_number(row, COLUMN_END_DEPTH),
        .listed = true,
    };
    double *sum = interval->sum;
    bool gives_way = source->accounting_leads && is_accounted(source, interval->time);

    for (int i = 0; i < COMMON_SUMS; i++)
        sum[i] = gives_way ? NAN : column_number(row, i);
    sum[SUM_GET_CALLS] += sqlite3_column_double(row, COLUMN_TIMED_OUT);
    interval->lacks_later_sums = interval->time.end_us <= source->later_sums_from_us &&
                                 !isnan(add_known(sum[SUM_PUTS], sum[SUM_GETS])) &&
                                 isnan(add_known(sum[SUM_REFUSED_PUTS], sum[SUM_BACKED_OUT_GETS]));
    reading->has_messages |= interval->source == SOURCE_STATISTICS_MESSAGES;
    return had_memory(source->database, recount(source, interval));
}

static bool read_unlisted(void *context, sqlite3_stmt *row)
{
    struct reading *reading = context;
    struct span time = {sqlite3_column_int64(row, 0), sqlite3_column_int64(row, 1)};

    if (!is_in_shift(reading->source->origin, time))
        return true;
    struct interval *interval = vector_push(&reading->intervals);
    if (!interval)
        return notify_no_memory(reading->source->database->notifier);
    interval->source = SOURCE_STATISTICS_MESSAGES;
    interval->time = time;
    for (int i = 0; i < COMMON_SUMS; i++)
        interval->sum[i] = i == SUM_PUTS || i == SUM_GETS ? 0 : NAN;
    return true;
}

static bool read_rows(struct reading *reading, sqlite3_stmt *query, row_reader *read)
{
    const struct queue_source *source = reading->source;

    sqlite3_bind_int64(query, 1, source->queue_key);
    sqlite3_bind_int64(query, 2, source->origin->id);
    sqlite3_bind_int64(query, 3, source->origin->period.start_us);
    sqlite3_bind_int64(query, 4, source->origin->period.end_us);
    sqlite3_bind_int64(query, 5, source->origin->period.end_us + LONGEST_WINDOW_US);
    return rows_each(source->database, query, read, reading);
}

static int by_source_and_start(const void *left, const void *right)
{
    const struct interval *a = left;
    const struct interval *b = right;

    if (a->source != b->source)
        return a->source < b->source ? -1 : 1;
    if (a->time.start_us != b->time.start_us)
        return a->time.start_us < b->time.start_us ? -1 : 1;
    return (a->time.end_us > b->time.end_us) - (a->time.end_us < b->time.end_us);
}

static bool are_in_order(const struct vector *intervals)
{
    for (size_t i = 1; i < intervals->count; i++)
        if (by_source_and_start(vector_at(intervals, i - 1), vector_at(intervals, i)) > 0)
            return false;
    return true;
}

/* The share of a span that lies outside a set. Clocks that differ a little do not overlap. */
static double share_outside(const struct vector *spans, struct span span)
{
    int64_t length_us = span.end_us - span.start_us;
    int64_t overlap_us = spans_overlap(spans, span);

    if (overlap_us > 0 && length_us - overlap_us <= least(SAME_TIME_US, overlap_us))
        return 0;
    return overlap_us <= SAME_TIME_US ? 1 : 1 - (double)overlap_us / (double)length_us;
}

static bool cover(struct vector *covered, struct span span)
{
    struct span *last = covered->count ? vector_at(covered, covered->count - 1) : NULL;

    if (!last || span.start_us > last->end_us + SAME_TIME_US)
        return spans_push(covered, span);
    last->end_us = greatest(last->end_us, span.end_us);
    return true;
}

static void add_levels(struct cell *cell, const struct interval *interval)
{
    int64_t last_minute_us = time_floor(interval->time.end_us - SAME_TIME_US, MINUTE_US);

    cell->accounted.max_put_bytes =
        max_known(cell->accounted.max_put_bytes, interval->max_put_bytes);
    extreme_raise(&cell->accounted.deepest, (struct extreme){interval->deepest, last_minute_us});
    cell->stated.oldest_us = max_known(cell->stated.oldest_us, interval->oldest_us);
    cell_note_depth(cell, (struct extreme){interval->end_depth, interval->time.end_us}, true);
    cell->doubts |= interval->lacks_later_sums ? DOUBT_LATER_SUMS : 0;
    span_widen(&cell->active, interval->time);
}

static void add_sums(struct cell *cell, const struct interval *interval, enum direction direction,
                     double share)
{
    double messages = share * interval->sum[sum_of_messages(direction)];

    for (int i = 0; i < COMMON_SUMS; i++)
        if (direction_of(i) == direction)
            cell->total[i] = add_known(cell->total[i], share * interval->sum[i]);
    cell->pace[direction].counted += messages;
    if (direction == PUTS) {
        cell->stated.puts += messages;
        cell->stated.put_spread_s +=
            messages * seconds_of(interval->time.end_us - interval->time.start_us);
    } else if (interval->listed && !isnan(interval->mean_wait_us)) {
        cell->stated.timed_gets += messages;
        cell->stated.wait_us += messages * interval->mean_wait_us;
    }
}

/* `own` is what this kind of statistics has given so far. The better kinds are in `source`. */
static bool add_counts(struct cell *cell, const struct interval *interval, enum direction direction,
                       struct covered_counts *own, const struct queue_source *source)
{
    const struct vector *better = &source->stated[direction].covered;
    double messages = interval->sum[sum_of_messages(direction)];
    double share = share_outside(better, interval->time);
    double new_time = share_outside(&own->covered, interval->time);
    /* Overlapping publications come from two subscribers, and repeat one another. Other rows add.
     */
    double new_counts = interval->source == SOURCE_PUBLISHED_METRICS ? new_time : 1;

    if (isnan(messages))
        return true;
    if (share > 0) {
        add_sums(cell, interval, direction, share * new_counts);
        cell->pace[direction].seconds +=
            share * new_time * seconds_of(interval->time.end_us - interval->time.start_us);
        cell->sources |= 1U << interval->source;
        span_widen(&cell->covered, interval->time);
    }
    return (!(source->wanted & minutes_wanted_for(direction) || source->is_dynamic) ||
            series_spread(&own->counts, interval->time, messages * new_counts)) &&
           cover(&own->covered, interval->time);
}

static bool add_interval(struct queue_source *source, const struct interval *interval,
                         struct vector *cells, struct covered_counts own[DIRECTIONS])
{
    struct cell *cell =
        cells_at(cells, source->clock, (interval->time.start_us + interval->time.end_us) / 2);
    bool is_new = interval->listed &&
                  share_outside(&source->stated[PUTS].covered, interval->time) == 1 &&
                  share_outside(&own[PUTS].covered, interval->time) == 1;

    if (!cell || (is_new && !spans_push(&source->intervals, interval->time)))
        return false;
    if (interval->listed)
        add_levels(cell, interval);
    if (isnan(interval->sum[SUM_PUTS]) && isnan(interval->sum[SUM_GETS]))
        cell->sources |= 1U << interval->source; /* it gave only the depth */
    return add_counts(cell, interval, PUTS, &own[PUTS], source) &&
           add_counts(cell, interval, GETS, &own[GETS], source);
}

static bool add_source(struct queue_source *source, const struct vector *intervals, size_t *next)
{
    const struct interval *items = intervals->items;
    enum source kind = items[*next].source;
    struct covered_counts own[DIRECTIONS] = {NO_COVERED_COUNTS, NO_COVERED_COUNTS};
    struct vector cells = NO_CELLS;
    size_t better_intervals = source->intervals.count;
    bool done = true;

    for (; done && *next < intervals->count && items[*next].source == kind; ++*next)
        done = add_interval(source, &items[*next], &cells, own);
    struct vector better = source->intervals;
    better.count = better_intervals;
    disagreement_raise(
        &source->disagreement,
        (struct disagreement){
            disagreeing_share(&better, source->origin, &source->stated[PUTS].counts, &own[PUTS]),
            source->best_stated, kind});
    if (!better_intervals)
        source->best_stated = kind;
    for (int i = 0; i < DIRECTIONS; i++) {
        /* Publications are seconds apart, so they say best when the messages came. */
        if (kind == SOURCE_PUBLISHED_METRICS) {
            struct covered_counts coarser = source->stated[i];
            covered_counts_give_way(&coarser, &source->intervals, &own[i]);
            source->stated[i] = own[i];
            own[i] = coarser;
        }
        done = done &&
               covered_counts_add_outside(&source->stated[i], &own[i], &source->stated[i].covered);
        covered_counts_free(&own[i]);
    }
    return cells_absorb(&source->cells, &cells) && done;
}

bool intervals_read(struct queue_source *source)
{
    struct reading reading = {source, VECTOR_OF(struct interval), false};
    bool done = read_rows(&reading, source->queries->intervals, read_listed) &&
                (!reading.has_messages ||
                 read_rows(&reading, source->queries->message_intervals, read_unlisted));

    if (!are_in_order(&reading.intervals))
        vector_sort(&reading.intervals, by_source_and_start);
    for (size_t next = 0; done && next < reading.intervals.count;)
        done = had_memory(source->database, add_source(source, &reading.intervals, &next));
    vector_free(&reading.intervals);
    return done;
}
