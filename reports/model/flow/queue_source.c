/* Sets a queue source's counts against its covered time, and picks accounting or statistics. */
#include "reports/model/coverage/covered_time.h"
#include "reports/model/flow/flow.h"

#include "common/bucket.h"
#include <assert.h>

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

/* Makes a wholly covered cell a run, up to the next counts, a change of the clocks, or `end_us`. */
static void lengthen(struct cell *cell, const struct clock *clock, const struct vector *counts,
                     int64_t end_us)
{
    int64_t start_us = cell->slot.time.start_us;
    size_t next = series_find(counts, start_us);

    if (next < counts->count)
        end_us = least(end_us, ((const struct point *)vector_at(counts, next))->time_us);
    if (end_us < start_us + 2 * clock->every_us)
        return;
    end_us = least(end_us, clock_next_change(clock, start_us));
    cell->buckets = greatest(1, (end_us - start_us) / clock->every_us);
    cell->slot.time.end_us = cell->covered.end_us = start_us + cell->buckets * clock->every_us;
}

static bool add_covered(struct vector *cells, const struct clock *clock, struct span span,
                        const struct vector *counts, enum direction direction)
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
        if (part.end_us - part.start_us == clock->every_us &&
            !bucket_follows_calendar(clock->every_us))
            lengthen(cell, clock, counts, span.end_us);
        span.start_us = cell->slot.time.end_us;
    }
    return true;
}

static bool add_seen(struct vector *cells, const struct clock *clock,
                     const struct covered_counts *seen, enum direction direction)
{
    const struct point *points = seen->counts.items;

    for (size_t i = 0; i < seen->covered.count; i++)
        if (!add_covered(cells, clock, *(struct span *)vector_at(&seen->covered, i), &seen->counts,
                         direction))
            return false;
    for (size_t i = 0; i < seen->counts.count;) {
        struct cell *cell = cells_at(cells, clock, points[i].time_us);
        double counted = 0;
        if (!cell)
            return false;
        assert(cell->buckets == 1);
        for (; i < seen->counts.count && points[i].time_us < cell->slot.time.end_us; i++)
            counted += points[i].amount;
        cell->pace[direction].counted = counted;
    }
    return true;
}

/* Accounting enters the mean rate in the time that statistics do not cover. */
static bool add_pace(const struct queue_source *source, const struct covered_counts *accounted,
                     enum direction direction, struct vector *cells)
{
    const struct vector *stated = &source->stated[direction].covered;
    struct covered_counts rest = NO_COVERED_COUNTS;

    if (!stated->count)
        return add_seen(cells, source->clock, accounted, direction);
    bool done = covered_counts_add_outside(&rest, accounted, stated) &&
                add_seen(cells, source->clock, &rest, direction);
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
    return puts > 0 ? max_known(FINEST_RESOLUTION_S, spread_s / puts) : INFINITY;
}

/* The puts that the finer source saw have its resolution, and the rest have the other's. */
static void set_resolution(struct cell *cell, bool accounting_is_finer)
{
    const double *sum = cell->accounted.sum;
    double puts = or_zero(cell->total[SUM_PUTS]);
    double accounted =
        accounting_is_finer ? min_known(puts, sum[SUM_PUTS]) : puts - cell->stated.puts;

    if (accounted > 0 && sum[SUM_PUTS] > 0)
        cell->spread_s += accounted * resolution_of(sum[SUM_PUT_SPREAD_S], sum[SUM_PUTS]);
    if (puts > accounted && cell->stated.puts > 0)
        cell->spread_s +=
            (puts - accounted) * resolution_of(cell->stated.put_spread_s, cell->stated.puts);
}

/* Adds the counts of the minutes that `time` touches, or else of those that it does not. */
static bool add_minutes(struct vector *sum, const struct vector *counts, const struct vector *time,
                        bool touched)
{
    const struct point *points = counts->items;
    struct vector kept = NO_SERIES;
    bool done = true;

    for (size_t i = 0, alike = 0; done && i < counts->count; i += alike) {
        alike = series_minutes_before(counts, i, spans_next_edge(time, points[i].time_us));
        if ((spans_overlap(time, span_of_minute(points[i].time_us)) > 0) == touched)
            done = series_append(&kept, &points[i], alike, 1);
    }
    return series_absorb(sum, &kept) && done;
}

/* An outage replays all that arrived: accounting's counts outside covered time too. */
static bool add_arrivals(struct flow *member, const struct queue_source *source,
                         const struct covered_counts *best)
{
    const struct vector *stated = &source->stated[PUTS].covered;
    struct arrivals *arrivals = member->arrivals.items;

    if (!member->arrivals.count && (arrivals = vector_push(&member->arrivals)))
        *arrivals = (struct arrivals){NO_COVERED_COUNTS, NO_SERIES, 0};
    return arrivals && spans_add(&arrivals->seen.covered, &best->covered) &&
           add_minutes(&arrivals->seen.counts, &best->counts, stated, true) &&
           add_minutes(&arrivals->seen.counts, &source->accounted[PUTS], stated, false);
}

/* Peaks come from the finer source, and from the other in the time that it leaves. */
static bool add_peaks(struct flow *member, struct queue_source *source,
                      struct covered_counts *accounted, enum direction direction,
                      bool accounting_is_finer)
{
    struct covered_counts *best = accounting_is_finer ? accounted : &source->stated[direction];
    const struct covered_counts *other =
        accounting_is_finer ? &source->stated[direction] : accounted;
    struct clock minutes = {source->clock->zones, 0, MINUTE_US, true};
    enum curve by_window = direction == PUTS ? WINDOW_PUTS : WINDOW_GETS;
    enum curve by_minute = direction == PUTS ? MINUTE_PUTS : MINUTE_GETS;
    bool with_arrivals = direction == PUTS && source->wanted & WANT_ARRIVALS;

    if (!with_arrivals && !(source->wanted & (1U << by_window | 1U << by_minute)))
        return true;
    if (accounting_is_finer)
        covered_counts_give_way(&source->stated[direction], &source->intervals, accounted);
    return covered_counts_add_outside(best, other, &best->covered) &&
           (!(source->wanted & 1U << by_window) ||
            covered_counts_add_rates(best, source->clock, &member->curves[by_window])) &&
           (!(source->wanted & 1U << by_minute) ||
            covered_counts_add_rates(best, &minutes, &member->curves[by_minute])) &&
           (!with_arrivals || add_arrivals(member, source, best));
}

bool flow_take_queue_source(struct flow *member, struct queue_source *source)
{
    struct stated stated = {0};
    struct tally all = sum_accounted(&source->cells, &stated);
    /* A queue that statistics see and accounting does not may have ACCTQ(OFF). */
    bool is_accounted = all.sum[SUM_PUTS] + all.sum[SUM_REFUSED_PUTS] + all.sum[SUM_GETS] > 0 ||
                        !(source->stated[PUTS].covered.count || source->stated[GETS].covered.count);
    bool accounting_is_finer = is_accounted && !source->accounting_misses &&
                               resolution_of(all.sum[SUM_PUT_SPREAD_S], all.sum[SUM_PUTS]) <=
                                   resolution_of(stated.put_spread_s, stated.puts);
    bool done = true;

    for (size_t i = 0; i < source->cells.count; i++)
        set_resolution(vector_at(&source->cells, i), accounting_is_finer);
    for (enum direction way = PUTS; done && is_wanted(source, way); way++) {
        struct covered_counts accounted = NO_COVERED_COUNTS;
        struct vector cells = NO_CELLS;
        done = (!is_accounted || covered_time_counts(source->origin, &all, way,
                                                     &source->accounted[way], &accounted)) &&
               add_pace(source, &accounted, way, &cells);
        if (all.sum[sum_of_messages(way)] > 0)
            add_doubts(&cells, covered_time_doubts(source->origin, &all, way, &accounted.covered));
        done = done && add_peaks(member, source, &accounted, way, accounting_is_finer);
        done = cells_absorb(&source->cells, &cells) && done;
        covered_counts_free(&accounted);
        vector_free(&source->accounted[way]);
        vector_free(&source->stated[way].counts);
    }
    return cells_absorb(&member->cells, &source->cells) && done;
}
