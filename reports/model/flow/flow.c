#include "reports/model/flow/flow.h"

/* A minute, less the difference between two clocks. */
#define LEAST_COVERED_S 59.5
#define ROUNDING 1e-6 /* messages */

void flow_start(struct flow *flow)
{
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

bool flow_absorb(struct flow *flow, struct flow *more)
{
    bool done = cells_absorb(&flow->cells, &more->cells);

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
    for (size_t i = 0; i < flow->arrivals.count; i++)
        covered_counts_free(&((struct arrivals *)vector_at(&flow->arrivals, i))->seen);
    vector_free(&flow->arrivals);
}

void flow_free(struct flow *flow)
{
    vector_free(&flow->cells);
    for (int i = 0; i < CURVES; i++)
        vector_free(&flow->curves[i]);
    flow_drop_arrivals(flow);
}
