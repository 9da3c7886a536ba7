#include "reports/model/track.h"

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

bool track_add_outside(struct track *track, const struct track *more, const struct vector *taken)
{
    const struct point *points = more->counts.items;
    struct track rest = NO_TRACK;
    bool done = spans_add(&rest.covered, &more->covered) && spans_remove(&rest.covered, taken);

    for (size_t i = 0; done && taken->count && i < more->counts.count; i++)
        done = series_put(&rest.counts, points[i].time_us,
                          points[i].amount * uncounted_share(&more->covered, taken, &rest.covered,
                                                             points[i].time_us));
    /* The counts go first: `taken` may be the track's own covered time. */
    done = done && series_add(&track->counts, taken->count ? &rest.counts : &more->counts, 1) &&
           spans_add(&track->covered, &rest.covered);
    track_free(&rest);
    return done;
}

void track_give_way(struct track *track, const struct vector *intervals, const struct track *finer)
{
    struct point *points = track->counts.items;

    for (size_t i = 0; i < intervals->count; i++) {
        struct span time = *(const struct span *)vector_at(intervals, i);
        double seen_share =
            (double)spans_overlap(&finer->covered, time) / (double)(time.end_us - time.start_us);
        double count = seen_share > 0 && seen_share < 1 ? series_within(&track->counts, time) : 0;
        if (count == 0)
            continue;
        double rest = fmax(0, count - series_within(&finer->counts, time));
        double scale = fmin(1, rest / (count * (1 - seen_share)));
        for (size_t at = series_find(&track->counts, time.start_us - MINUTE_US / 2);
             at < track->counts.count && points[at].time_us < time.end_us - MINUTE_US / 2; at++)
            points[at].amount *= scale;
    }
}

bool track_add_rates(const struct track *track, const struct clock *clock, struct vector *rates)
{
    const struct point *points = track->counts.items;
    int64_t length_us = clock_window_length(clock);
    struct vector own = NO_SERIES;
    bool done = true;

    for (size_t i = 0; done && i < track->counts.count;) {
        struct span window = length_us == MINUTE_US ? span_of_minute(points[i].time_us)
                                                    : clock_window(clock, points[i].time_us);
        int64_t covered_us = spans_overlap(&track->covered, window);
        double count = 0;
        for (; i < track->counts.count && points[i].time_us < window.end_us; i++)
            count += points[i].amount;
        if (2 * covered_us >= length_us)
            done = series_put(&own, window.start_us, count / seconds_of(covered_us));
    }
    done = done && series_absorb(rates, &own);
    vector_free(&own);
    return done;
}

void track_free(struct track *track)
{
    vector_free(&track->covered);
    vector_free(&track->counts);
}
