#include "reports/model/flow/flow.h"

/* A minute, less the difference between two clocks. */
#define LEAST_COVERED_S 59.5
#define ROUNDING 1e-6 /* messages */

void flow_start(struct flow *flow)
{
    flow->details = (struct doubt_details){0};
    flow->cells = NO_CELLS;
    for (int i = 0; i < CURVES; i++)
        flow->curves[i] = NO_SERIES;
    flow->arrivals = VECTOR_OF(struct arrivals);
}

/* Where accounting has measured no wait, MQ's own estimate serves. */
static void settle_waits(struct cell *cell)
{
    if (cell->accounted.sum[SUM_TIMED_GETS] > 0 || cell->stated.timed_gets == 0)
        return;
    cell->accounted.sum[SUM_TIMED_GETS] = cell->stated.timed_gets;
    cell->accounted.sum[SUM_WAIT_US] = cell->stated.wait_us;
    cell->estimated_waits = true;
}

static void settle_pace(struct pace *pace, double messages)
{
    if (pace->seconds >= LEAST_COVERED_S && 2 * pace->counted + ROUNDING >= messages)
        pace->rate = pace->counted / pace->seconds;
    else
        pace->unrated = or_zero(messages);
}

void flow_settle_member(struct flow *member)
{
    struct pace whole = {.rate = NAN};

    for (size_t i = 0; i < member->cells.count; i++) {
        struct cell *cell = vector_at(&member->cells, i);
        bool mostly_got = or_zero(cell->total[SUM_PUTS]) == 0 &&
                          (cell->total[SUM_GETS] > 0 || cell->pace[PUTS].seconds == 0);
        settle_waits(cell);
        settle_pace(&cell->pace[PUTS], cell->total[SUM_PUTS]);
        settle_pace(&cell->pace[GETS], cell->total[SUM_GETS]);
        cell->seconds = cell->pace[mostly_got ? GETS : PUTS].seconds;
        cell->members_seen = 1;
        whole.seconds += cell->pace[PUTS].seconds * (double)cell->buckets;
        whole.counted += cell->pace[PUTS].counted;
    }
    settle_pace(&whole, flow_total(member, SUM_PUTS));
    if (member->arrivals.count)
        ((struct arrivals *)member->arrivals.items)->rate = whole.rate;
}

double cell_rate(const struct cell *cell, enum direction direction)
{
    const struct pace *pace = &cell->pace[direction];

    return 2 * pace->unrated > cell->total[sum_of_messages(direction)] ? NAN : pace->rate;
}

double cell_net_rate(const struct cell *cell, enum direction direction)
{
    double rate = cell_rate(cell, direction) + cell->pace[direction].net_change;

    return rate < 0 ? 0 : rate;
}

void doubt_details_raise(struct doubt_details *details, const struct doubt_details *more)
{
    disagreement_raise(&details->disagreement, more->disagreement);
    details->unseen_pct = max_known(details->unseen_pct, more->unseen_pct);
    details->later_sums_from_us = greatest(details->later_sums_from_us, more->later_sums_from_us);
}

static enum curve recorded_curve(enum curve curve)
{
    if (curve == MINUTE_DEMAND)
        return MINUTE_PUTS;
    return curve == WINDOW_NET_GETS ? WINDOW_GETS : WINDOW_PUTS;
}

bool flow_settle_subject(struct flow *flow)
{
    struct vector *curves = flow->curves;
    bool done = series_add(&curves[WINDOW_SMALL_PUTS], &curves[WINDOW_DEMAND], 1) &&
                series_add(&curves[WINDOW_SMALL_PUTS], &curves[WINDOW_LARGE_PUTS], -1);

    for (enum curve curve = WINDOW_SMALL_PUTS; done && curve < CURVES; curve++)
        done =
            !curves[curve].count || series_add(&curves[curve], &curves[recorded_curve(curve)], 1);
    return done;
}

const struct vector *flow_curve(const struct flow *flow, enum curve curve)
{
    bool is_recorded = curve >= WINDOW_SMALL_PUTS && !flow->curves[curve].count;

    return &flow->curves[is_recorded ? recorded_curve(curve) : curve];
}

bool flow_absorb(struct flow *flow, struct flow *more)
{
    bool done = cells_absorb(&flow->cells, &more->cells);

    doubt_details_raise(&flow->details, &more->details);
    for (int i = 0; done && i < CURVES; i++)
        done = series_absorb(&flow->curves[i], &more->curves[i]);
    while (done && more->arrivals.count) {
        struct arrivals *moved = vector_push(&flow->arrivals);
        if (moved)
            *moved = *(struct arrivals *)vector_at(&more->arrivals, --more->arrivals.count);
        done = moved != NULL;
    }
    flow_free(more);
    return done;
}

double flow_total(const struct flow *flow, enum sum sum)
{
    double total = 0;

    for (size_t i = 0; i < flow->cells.count; i++)
        total += or_zero(((const struct cell *)vector_at(&flow->cells, i))->total[sum]);
    return total;
}

void flow_drop_arrivals(struct flow *flow)
{
    for (size_t i = 0; i < flow->arrivals.count; i++) {
        struct arrivals *arrivals = vector_at(&flow->arrivals, i);
        covered_counts_free(&arrivals->seen);
        vector_free(&arrivals->refused);
    }
    vector_free(&flow->arrivals);
}

void flow_free(struct flow *flow)
{
    flow->details = (struct doubt_details){0};
    vector_free(&flow->cells);
    for (int i = 0; i < CURVES; i++)
        vector_free(&flow->curves[i]);
    flow_drop_arrivals(flow);
}
