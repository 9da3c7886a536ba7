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

bool covered_counts_add_outside(struct covered_counts *covered_counts,
                                const struct covered_counts *more, const struct vector *taken)
{
    const struct point *points = more->counts.items;
    struct covered_counts rest = NO_COVERED_COUNTS;
    bool done = spans_add(&rest.covered, &more->covered) && spans_remove(&rest.covered, taken);

    for (size_t i = 0; done && taken->count && i < more->counts.count; i++)
        done = series_put(&rest.counts, points[i].time_us,
                          points[i].amount * uncounted_share(&more->covered, taken, &rest.covered,
                                                             points[i].time_us));
    /* The counts go first: `taken` may be the set of covered counts's own covered time. */
    done = done &&
           series_add(&covered_counts->counts, taken->count ? &rest.counts : &more->counts, 1) &&
           spans_add(&covered_counts->covered, &rest.covered);
    covered_counts_free(&rest);
    return done;
}

void covered_counts_give_way(struct covered_counts *covered_counts, const struct vector *intervals,
                             const struct covered_counts *finer)
{
    struct point *points = covered_counts->counts.items;

    for (size_t i = 0; i < intervals->count; i++) {
        struct span time = *(const struct span *)vector_at(intervals, i);
        double seen_share =
            (double)spans_overlap(&finer->covered, time) / (double)(time.end_us - time.start_us);
        double count =
            seen_share > 0 && seen_share < 1 ? series_within(&covered_counts->counts, time) : 0;
        if (count == 0)
            continue;
        double rest = fmax(0, count - series_within(&finer->counts, time));
        double scale = fmin(1, rest / (count * (1 - seen_share)));
        for (size_t at = series_find(&covered_counts->counts, time.start_us - MINUTE_US / 2);
             at < covered_counts->counts.count && points[at].time_us < time.end_us - MINUTE_US / 2;
             at++)
            points[at].amount *= scale;
    }
}

bool covered_counts_add_rates(const struct covered_counts *covered_counts,
                              const struct clock *clock, struct vector *rates)
{
    const struct point *points = covered_counts->counts.items;
    int64_t length_us = clock_window_length(clock);
    struct vector own = NO_SERIES;
    bool done = true;

    for (size_t i = 0; done && i < covered_counts->counts.count;) {
        struct span window = length_us == MINUTE_US ? span_of_minute(points[i].time_us)
                                                    : clock_window(clock, points[i].time_us);
        int64_t covered_us = spans_overlap(&covered_counts->covered, window);
        double count = 0;
        for (; i < covered_counts->counts.count && points[i].time_us < window.end_us; i++)
            count += points[i].amount;
        if (2 * covered_us >= length_us)
            done = series_put(&own, window.start_us, count / seconds_of(covered_us));
    }
    done = done && series_absorb(rates, &own);
    vector_free(&own);
    return done;
}

void covered_counts_free(struct covered_counts *covered_counts)
{
    vector_free(&covered_counts->covered);
    vector_free(&covered_counts->counts);
}
