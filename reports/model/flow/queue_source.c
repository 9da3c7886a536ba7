/* Sets a queue source's counts against the time that covers them, and chooses between its sources.
 */
#include "reports/model/coverage/covered_time.h"
#include "reports/model/flow/flow.h"

#define FINEST_RESOLUTION_S 60.0

static struct tally sum_accounted(const struct vector *cells, struct stated *stated)
{
    struct tally all = NO_TALLY;

    for (size_t i = 0; i < cells->count; i++) {
        const struct cell *cell = vector_at(cells, i);
        for (int sum = 0; sum < SUMS; sum++)
            all.sum[sum] += cell->accounted.sum[sum];
        stated->puts += cell->stated.puts;
        stated->put_spread_s += cell->stated.put_spread_s;
    }
    return all;
}

static bool add_covered(struct vector *cells, const struct clock *clock, struct span span,
                        enum direction direction)
{
    while (span.start_us < span.end_us) {
        struct cell *cell = cells_at(cells, clock, span.start_us);
        if (!cell)
            return false;
        struct span part = span_common(span, cell->slot.time);
        cell->pace[direction].seconds += seconds_of(part.end_us - part.start_us);
        cell->sources |= 1U << SOURCE_ACCOUNTING;
        span_widen(&cell->covered, part);
        for (int i = 0; i < COMMON_SUMS; i++)
            cell->total[i] = 0;
        span.start_us = part.end_us;
    }
    return true;
}

/* Accounting enters the mean rate in the time that statistics do not cover. */
static bool add_pace(struct queue_source *queue_source, const struct covered_counts *accounted,
                     enum direction direction, struct vector *cells)
{
    struct covered_counts rest = NO_COVERED_COUNTS;
    bool done =
        covered_counts_add_outside(&rest, accounted, &queue_source->stated[direction].covered);
    const struct point *points = rest.counts.items;

    for (size_t i = 0; done && i < rest.covered.count; i++)
        done = add_covered(cells, queue_source->clock, *(struct span *)vector_at(&rest.covered, i),
                           direction);
    for (size_t i = 0; done && i < rest.counts.count;) {
        struct cell *cell = cells_at(cells, queue_source->clock, points[i].time_us);
        for (; cell && i < rest.counts.count && points[i].time_us < cell->slot.time.end_us; i++)
            cell->pace[direction].counted += points[i].amount;
        done = cell != NULL;
    }
    covered_counts_free(&rest);
    return done;
}

static void add_doubts(struct vector *cells, unsigned doubts)
{
    for (size_t i = 0; doubts && i < cells->count; i++)
        ((struct cell *)vector_at(cells, i))->doubts |= doubts;
}

static double resolution_of(double spread_s, double puts)
{
    return puts > 0 ? fmax(FINEST_RESOLUTION_S, spread_s / puts) : INFINITY;
}

/* The finer source answers for as many of a cell's puts as it saw, and the other for the rest. */
static void set_resolution(struct cell *cell, bool accounting_is_finer)
{
    const double *sum = cell->accounted.sum;
    double puts = or_zero(cell->total[SUM_PUTS]);
    double accounted = accounting_is_finer ? fmin(puts, sum[SUM_PUTS]) : puts - cell->stated.puts;

    if (accounted > 0 && sum[SUM_PUTS] > 0)
        cell->spread_s += accounted * resolution_of(sum[SUM_PUT_SPREAD_S], sum[SUM_PUTS]);
    if (puts > accounted && cell->stated.puts > 0)
        cell->spread_s +=
            (puts - accounted) * resolution_of(cell->stated.put_spread_s, cell->stated.puts);
}

/* An outage replays all that arrived: accounting's counts outside covered time too. */
static bool add_arrivals(struct flow *member, const struct queue_source *queue_source,
                         const struct covered_counts *best)
{
    const struct vector *stated = &queue_source->stated[PUTS].covered;
    const struct vector *sources[] = {&best->counts, &queue_source->accounted[PUTS]};
    struct arrivals *arrivals = member->arrivals.items;

    if (!member->arrivals.count && (arrivals = vector_push(&member->arrivals)))
        arrivals->covered_counts = NO_COVERED_COUNTS;
    bool done = arrivals && spans_add(&arrivals->covered_counts.covered, &best->covered);
    if (!stated->count)
        return done &&
               series_add(&arrivals->covered_counts.counts, &queue_source->accounted[PUTS], 1);
    for (size_t source = 0; done && source < COUNT_OF(sources); source++) {
        const struct point *points = sources[source]->items;
        struct vector kept = NO_SERIES;
        for (size_t i = 0; done && i < sources[source]->count; i++)
            if ((spans_overlap(stated, span_of_minute(points[i].time_us)) > 0) == (source == 0))
                done = series_put(&kept, points[i].time_us, points[i].amount);
        done = series_absorb(&arrivals->covered_counts.counts, &kept) && done;
    }
    return done;
}

/* Peaks come from the finer source, and from the other in the time that it leaves. */
static bool add_peaks(struct flow *member, struct queue_source *queue_source,
                      struct covered_counts *accounted, enum direction direction,
                      bool accounting_is_finer)
{
    struct covered_counts *best =
        accounting_is_finer ? accounted : &queue_source->stated[direction];
    const struct covered_counts *other =
        accounting_is_finer ? &queue_source->stated[direction] : accounted;
    struct clock minutes = {.peak_us = MINUTE_US};

    if (accounting_is_finer)
        covered_counts_give_way(&queue_source->stated[direction], &queue_source->intervals,
                                accounted);
    return covered_counts_add_outside(best, other, &best->covered) &&
           covered_counts_add_rates(best, queue_source->clock, &member->curves[direction]) &&
           covered_counts_add_rates(
               best, &minutes, &member->curves[direction == PUTS ? MINUTE_PUTS : MINUTE_GETS]) &&
           (direction != PUTS || add_arrivals(member, queue_source, best));
}

bool flow_take_queue_source(struct flow *member, struct queue_source *queue_source)
{
    struct stated stated = {0};
    struct tally all = sum_accounted(&queue_source->cells, &stated);
    /* A queue that statistics see and accounting does not may have ACCTQ(OFF). */
    bool is_accounted =
        all.sum[SUM_PUTS] + all.sum[SUM_GETS] > 0 ||
        !(queue_source->stated[PUTS].covered.count || queue_source->stated[GETS].covered.count);
    bool accounting_is_finer =
        is_accounted && resolution_of(all.sum[SUM_PUT_SPREAD_S], all.sum[SUM_PUTS]) <=
                            resolution_of(stated.put_spread_s, stated.puts);
    bool done = true;

    for (size_t i = 0; i < queue_source->cells.count; i++)
        set_resolution(vector_at(&queue_source->cells, i), accounting_is_finer);
    struct vector covered = NO_CELLS;
    for (enum direction way = PUTS; done && way < DIRECTIONS; way++) {
        struct covered_counts accounted = NO_COVERED_COUNTS;
        struct vector cells = NO_CELLS;
        done = (!is_accounted || covered_time_counts(queue_source->origin, &all, way,
                                                     &queue_source->accounted[way], &accounted)) &&
               add_pace(queue_source, &accounted, way, &cells);
        if (all.sum[sum_of_messages(way)] > 0)
            add_doubts(&cells,
                       covered_time_doubts(queue_source->origin, &all, way, &accounted.covered));
        done = done && add_peaks(member, queue_source, &accounted, way, accounting_is_finer);
        done = cells_absorb(&covered, &cells) && done;
        covered_counts_free(&accounted);
    }
    done = cells_absorb(&member->cells, &covered) && done;
    return cells_absorb(&member->cells, &queue_source->cells) && done;
}
