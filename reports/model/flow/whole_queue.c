/* A queue's flow: its own messages and the copies that it is sent, counted in each way. */
#include "reports/model/flow/members.h"
#include "reports/model/statement.h"

#include <assert.h>

#define ROUNDING 1e-6 /* messages */
#define NEARLY_ALL 0.9
#define CLEARLY_MORE 1.25
#define FEW_MESSAGES 100

struct copying {
    struct flow_reader *reader;
    const struct subject_part *part;
    struct pass pass;
    struct flow copies;
};

static bool read_stream(void *context, sqlite3_stmt *row)
{
    struct copying *copying = context;
    const struct subject_part source = {.queue_key = sqlite3_column_int64(row, 0),
                                        .origin_id = sqlite3_column_int64(row, 1)};

    copying->pass.counting.copies_all = sqlite3_column_int(row, 2);
    return members_read(copying->reader, &source, &copying->pass, &copying->copies);
}

/* Depths and waits are those of the queue that the copies came from. */
static void forget_source(struct cell *cell)
{
    double max_put_bytes = cell->accounted.max_put_bytes;

    cell->accounted = NO_TALLY;
    cell->accounted.max_put_bytes = max_put_bytes;
    cell->stated = (struct stated){.oldest_us = NAN};
    cell->last_depth.value = NAN;
    cell->copies = or_zero(cell->total[SUM_PUTS]);
    cell->members_seen = 0;
    cell->estimated_waits = false;
}

static bool read_copies(struct flow_reader *reader, const struct subject_part *part,
                        const struct pass *pass, struct flow *copies)
{
    struct copying copying = {.reader = reader, .part = part, .pass = *pass};

    flow_start(&copying.copies);
    copying.pass.counting.copies = true;
    sqlite3_bind_int64(reader->streams, 1, part->queue_key);
    sqlite3_bind_int64(reader->streams, 2, part->origin_id);
    bool done = (part->owner.application && !part->keeps_rest) ||
                rows_each(reader->database, reader->streams, read_stream, &copying);
    *copies = copying.copies;
    for (size_t i = 0; i < copies->cells.count; i++)
        forget_source(vector_at(&copies->cells, i));
    return done;
}

/* Over all its cells. `stated` leaves out what only accounting saw. */
static double mean_put_rate(const struct flow *flow, bool stated)
{
    double puts = 0;
    double seconds = 0;

    for (size_t i = 0; i < flow->cells.count; i++) {
        const struct cell *cell = vector_at(&flow->cells, i);
        puts += stated ? cell->stated.puts : or_zero(cell->pace[PUTS].rate) * cell->seconds;
        seconds += cell->seconds * (double)cell->buckets;
    }
    return seconds > 0 ? puts / seconds : 0;
}

/*
 * Accounting never counts a copy on the queue that gets it. Whether statistics do is not known, so
 * they are taken to if they have enough puts.
 */
static bool are_missing(const struct flow *copies, const struct flow *own)
{
    double stated = mean_put_rate(own, true);

    return flow_total(copies, SUM_PUTS) + flow_total(copies, SUM_REFUSED_PUTS) > 0 &&
           (stated == 0 || stated < NEARLY_ALL * mean_put_rate(copies, false));
}

static bool read_again(struct flow_reader *reader, const struct subject_part *part,
                       const struct pass *pass, bool has_copies, struct flow *flow)
{
    struct flow copies;

    flow_start(flow);
    flow_start(&copies);
    bool done =
        members_read(reader, part, pass, flow) &&
        (!has_copies || read_copies(reader, part, pass, &copies)) &&
        had_memory(reader->database, flow_absorb(flow, &copies) && cells_split_runs(&flow->cells));
    flow_free(&copies);
    return done;
}

static bool take_change(struct flow *flow, enum curve change, const struct flow *net,
                        enum curve curve)
{
    return series_add(&flow->curves[change], &net->curves[curve], 1) &&
           series_add(&flow->curves[change], &flow->curves[curve], -1);
}

static void swap(struct vector *a, struct vector *b)
{
    struct vector kept = *a;

    *a = *b;
    *b = kept;
}

/* Notes by how much each member's demand passes its recorded puts. False when out of memory. */
static bool find_refused(struct flow *net, const struct flow *recorded)
{
    bool done = true;

    assert(net->arrivals.count == recorded->arrivals.count);
    for (size_t i = 0; i < net->arrivals.count; i++) {
        struct arrivals *demand = vector_at(&net->arrivals, i);
        const struct arrivals *puts = vector_at(&recorded->arrivals, i);
        for (size_t at = 0; done && at < demand->seen.counts.count; at++) {
            const struct point *point = vector_at(&demand->seen.counts, at);
            double more = point->amount - series_at(&puts->seen.counts, point->time_us);
            done = more < ROUNDING || series_put(&demand->refused, point->time_us, more);
        }
    }
    return done;
}

/* False when out of memory. */
static bool take_net(struct flow *flow, struct flow *net)
{
    if (!cells_split_runs(&flow->cells) || !find_refused(net, flow))
        return false;
    for (size_t i = 0; i < flow->cells.count; i++) {
        struct cell *cell = vector_at(&flow->cells, i);
        const struct cell *same = cells_find(&net->cells, cell->slot.time.start_us);
        for (int way = 0; same && way < DIRECTIONS; way++)
            cell->pace[way].net_change = or_zero(same->pace[way].rate - cell->pace[way].rate);
    }
    swap(&flow->arrivals, &net->arrivals);
    swap(&flow->curves[MINUTE_GETS], &net->curves[MINUTE_GETS]);
    return take_change(flow, WINDOW_DEMAND, net, WINDOW_PUTS) &&
           take_change(flow, MINUTE_DEMAND, net, MINUTE_PUTS) &&
           take_change(flow, WINDOW_NET_GETS, net, WINDOW_GETS);
}

static bool count_net(struct flow_reader *reader, const struct subject_part *part, bool has_copies,
                      struct flow *flow)
{
    const struct pass pass = {{.counted = COUNT_NET}, reader->wanted};
    struct flow net;

    if (!(reader->wanted & (WANT_PUT_PEAK | WANT_ARRIVALS)) ||
        flow_total(flow, SUM_REFUSED_PUTS) + flow_total(flow, SUM_BACKED_OUT_PUTS) +
                flow_total(flow, SUM_BACKED_OUT_GETS) ==
            0)
        return true;
    bool done = read_again(reader, part, &pass, has_copies, &net) &&
                had_memory(reader->database, take_net(flow, &net));
    flow_free(&net);
    return done;
}

/* `large` may be the flow itself. False when out of memory. */
static bool take_large(struct flow *flow, const struct flow *large)
{
    for (size_t i = 0; i < flow->cells.count; i++) {
        struct cell *cell = vector_at(&flow->cells, i);
        const struct cell *same = cells_find(&large->cells, cell->slot.time.start_us);
        if (same)
            cell->large_rate = or_zero(same->pace[PUTS].rate) + same->pace[PUTS].net_change;
    }
    return series_add(&flow->curves[WINDOW_LARGE_PUTS], &large->curves[WINDOW_PUTS], 1) &&
           series_add(&flow->curves[WINDOW_LARGE_PUTS], &large->curves[WINDOW_DEMAND], 1);
}

static bool count_large(struct flow_reader *reader, const struct subject_part *part,
                        bool has_copies, struct flow *flow)
{
    double puts = flow_total(flow, SUM_PUTS);
    double large_puts = flow_total(flow, SUM_LARGE_PUTS);
    struct flow large;

    if (!(reader->wanted & 1U << WINDOW_LARGE_PUTS) || large_puts <= 0)
        return true;
    if (large_puts >= puts - ROUNDING)
        return had_memory(reader->database, take_large(flow, flow));
    const struct pass pass = {{.counted = COUNT_LARGE, .large_share = large_puts / puts},
                              WANT_PUT_PEAK};
    bool done = read_again(reader, part, &pass, has_copies, &large) &&
                had_memory(reader->database, take_large(flow, &large));
    flow_free(&large);
    return done;
}

/*
 * Statistics give the depth at a cell's end. From accounting it is what came and did not go, up to
 * the last depth that a task saw. A shift does not see all that came and went.
 */
static void find_left_waiting(struct flow *flow, bool has_shift)
{
    double left = 0;

    for (size_t i = 0; i < flow->cells.count; i++) {
        struct cell *cell = vector_at(&flow->cells, i);
        const double *total = cell->total;
        left += or_zero(total[SUM_PUTS]) - or_zero(total[SUM_BACKED_OUT_PUTS]) -
                or_zero(total[SUM_GETS]) + or_zero(total[SUM_BACKED_OUT_GETS]) -
                or_zero(total[SUM_EXPIRED]);
        left = cell->has_end_depth ? cell->last_depth.value
                                   : min_known(max_known(left, 0), cell->last_depth.value);
        cell->left_waiting = isnan(cell->last_depth.value) || (has_shift && !cell->has_end_depth)
                                 ? NAN
                                 : round(left);
    }
}

/* No more can be got than was put or was there. MQ's own puts, as to a subscriber, have no record.
 */
static bool has_unrecorded_puts(const struct flow *flow)
{
    double excess = 0;
    double deepest = NAN;

    for (size_t i = 0; i < flow->cells.count; i++) {
        const struct cell *cell = vector_at(&flow->cells, i);
        if (cell->members_seen < cell->members_known)
            return false;
        excess += or_zero(cell_net_rate(cell, GETS) - CLEARLY_MORE * cell_rate(cell, PUTS)) *
                  cell->seconds;
        deepest = max_known(deepest, cell->accounted.deepest.value);
    }
    return deepest > 0 && excess > deepest + FEW_MESSAGES;
}

static bool add_copies(struct flow_reader *reader, const struct subject_part *part,
                       const struct pass *pass, struct flow *flow, bool *has_copies)
{
    struct flow copies;
    bool done = read_copies(reader, part, pass, &copies);

    *has_copies = done && are_missing(&copies, flow);
    done = done && (!*has_copies || had_memory(reader->database, flow_absorb(flow, &copies)));
    flow_free(&copies);
    return done;
}

bool flow_read_queue(struct flow_reader *reader, const struct subject_part *part, struct flow *flow)
{
    const struct pass pass = {{.counted = COUNT_RECORDED}, reader->wanted};
    bool has_copies = false;

    reader->choices.count = 0;
    if (!members_read(reader, part, &pass, flow) ||
        (part->owner.application && !members_share_totals(reader, part, flow)) ||
        !add_copies(reader, part, &pass, flow, &has_copies))
        return false;
    if (cells_are_idle(&flow->cells))
        flow_free(flow);
    for (size_t i = 0; i < flow->cells.count; i++) {
        struct cell *cell = vector_at(&flow->cells, i);
        cell->members_seen += has_copies && !cell->members_seen;
        cell->members_known = part->members_known;
    }
    if (!count_net(reader, part, has_copies, flow) || !count_large(reader, part, has_copies, flow))
        return false;
    if (part->owner.application || part->origin_id)
        return true; /* others put and get too */
    bool has_shift = reader->origin->off_shift.count > 0;
    find_left_waiting(flow, has_shift);
    if (!has_shift && has_unrecorded_puts(flow))
        cells_doubt(&flow->cells, DOUBT_UNRECORDED_PUTS);
    return true;
}
