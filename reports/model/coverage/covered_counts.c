#include "reports/model/coverage/covered_counts.h"

#include <math.h>

double uncounted_share(const struct vector *own, const struct vector *other,
                       const struct vector *rest, int64_t minute_us)
{
    struct span minute = span_of_minute(minute_us);

    if (!spans_overlap(other, minute))
        return 1;
    int64_t own_us = spans_overlap(own, minute);
    return own_us ? (double)spans_overlap(rest, minute) / (double)own_us : 0;
}

bool covered_counts_add_outside(struct covered_counts *sum, const struct covered_counts *more,
                                const struct vector *taken)
{
    const struct point *points = more->counts.items;
    struct covered_counts rest = NO_COVERED_COUNTS;
    bool done = spans_add(&rest.covered, &more->covered) && spans_remove(&rest.covered, taken);

    for (size_t i = 0, alike = 0; done && i < more->counts.count; i += alike) {
        int64_t minute_us = points[i].time_us;
        int64_t edge_us = least(spans_next_edge(taken, minute_us),
                                least(spans_next_edge(&more->covered, minute_us),
                                      spans_next_edge(&rest.covered, minute_us)));
        alike = series_minutes_before(&more->counts, i, edge_us);
        done = series_append(&rest.counts, &points[i], alike,
                             uncounted_share(&more->covered, taken, &rest.covered, minute_us));
    }
    /* The covered time goes last, since `taken` may be that very set. */
    done = done && series_absorb(&sum->counts, &rest.counts) &&
           spans_add(&sum->covered, &rest.covered);
    covered_counts_free(&rest);
    return done;
}

void covered_counts_give_way(struct covered_counts *coarse, const struct vector *intervals,
                             const struct covered_counts *finer)
{
    struct point *points = coarse->counts.items;

    for (size_t i = 0; i < intervals->count; i++) {
        struct span time = *(const struct span *)vector_at(intervals, i);
        double seen_share =
            (double)spans_overlap(&finer->covered, time) / (double)(time.end_us - time.start_us);
        double count = seen_share > 0 && seen_share < 1 ? series_within(&coarse->counts, time) : 0;
        if (count == 0)
            continue;
        double rest = fmax(0, count - series_within(&finer->counts, time));
        double scale = fmin(1, rest / (count * (1 - seen_share)));
        for (size_t at = series_find(&coarse->counts, time.start_us - MINUTE_US / 2);
             at < coarse->counts.count && points[at].time_us < time.end_us - MINUTE_US / 2; at++)
            points[at].amount *= scale;
    }
}

/* The rates of a run of windows of one length, each with this many seconds covered. */
static bool put_rates(const struct vector *counts, size_t *next, struct span window,
                      int64_t until_us, double seconds, struct vector *rates)
{
    const struct point *point = vector_at(counts, *next);
    const struct point *end = vector_at(counts, series_find(counts, until_us));
    int64_t length_us = window.end_us - window.start_us;
    struct point *first = vector_reserve(rates, (size_t)(end - point));
    struct point *rate = first;

    if (!first)
        return false;
    if (length_us == MINUTE_US) /* each point is a window of its own */
        for (; point < end; point++, rate += rate->amount != 0)
            *rate = (struct point){point->time_us, point->amount / seconds};
    for (int64_t end_us = window.end_us; point < end; end_us += length_us) {
        double count = 0;
        if (point->time_us >= end_us)
            end_us += time_floor(point->time_us - end_us, length_us) + length_us;
        for (; point < end && point->time_us < end_us; point++)
            count += point->amount;
        if (count != 0)
            *rate++ = (struct point){end_us - length_us, count / seconds};
    }
    rates->count += (size_t)(rate - first);
    *next = (size_t)(end - (const struct point *)counts->items);
    return true;
}

bool covered_counts_add_rates(const struct covered_counts *seen, const struct clock *clock,
                              struct vector *rates)
{
    const struct point *points = seen->counts.items;
    int64_t length_us = clock_window_length(clock);
    struct vector own = NO_SERIES;
    bool done = true;

    for (size_t i = 0; done && i < seen->counts.count;) {
        struct span window = length_us == MINUTE_US ? span_of_minute(points[i].time_us)
                                                    : clock_window(clock, points[i].time_us);
        int64_t covered_us = spans_overlap(&seen->covered, window);
        int64_t until_us = window.end_us;
        if (covered_us == length_us) { /* the windows that follow may be whole too */
            int64_t edge_us = least(spans_next_edge(&seen->covered, window.start_us),
                                    clock_windows_regular_until(clock, window.start_us));
            until_us += time_floor(greatest(0, edge_us - window.end_us), length_us);
        }
        if (2 * covered_us >= length_us)
            done = put_rates(&seen->counts, &i, window, until_us, seconds_of(covered_us), &own);
        else
            i = series_find(&seen->counts, until_us);
    }
    done = done && series_absorb(rates, &own);
    vector_free(&own);
    return done;
}

void covered_counts_free(struct covered_counts *seen)
{
    vector_free(&seen->covered);
    vector_free(&seen->counts);
}
