#include "reports/model/time/series.h"

#include <assert.h>
#include <string.h>

enum {
    NEAR_POINTS = 64 /* most searches end this near to the last point */
};

static size_t find_between(const struct point *points, size_t low, size_t high, int64_t time_us)
{
    while (low < high) {
        size_t middle = low + (high - low) / 2;
        if (points[middle].time_us >= time_us)
            high = middle;
        else
            low = middle + 1;
    }
    return low;
}

size_t series_find(const struct vector *series, int64_t time_us)
{
    const struct point *points = series->items;
    const size_t count = series->count;

    if (!count || points[count - 1].time_us < time_us)
        return count;
    bool is_near = count > NEAR_POINTS && points[count - NEAR_POINTS].time_us < time_us;
    return find_between(points, is_near ? count - NEAR_POINTS : 0, count, time_us);
}

/* The same, where no point before `low` is that one. It is quick if the answer is near. */
static size_t find_from(const struct vector *series, size_t low, int64_t time_us)
{
    const struct point *points = series->items;
    size_t step = 1;

    for (; low + step < series->count && points[low + step].time_us < time_us; step *= 2)
        low += step;
    return find_between(points, low, low + step < series->count ? low + step : series->count,
                        time_us);
}

double series_at(const struct vector *series, int64_t time_us)
{
    const struct point *points = series->items;
    size_t index = series_find(series, time_us);

    return index < series->count && points[index].time_us == time_us ? points[index].amount : 0;
}

bool series_put(struct vector *series, int64_t time_us, double amount)
{
    if (amount == 0)
        return true;
    size_t count = series->count;
    struct point *points = series->items;
    size_t at =
        count && points[count - 1].time_us == time_us ? count - 1 : series_find(series, time_us);

    if (at < count && points[at].time_us == time_us) {
        points[at].amount += amount;
        return true;
    }
    if (count < series->capacity)
        series->count++;
    else if (!vector_push(series))
        return false;
    points = series->items;
    if (at < count)
        memmove(points + at + 1, points + at, (count - at) * sizeof *points);
    points[at] = (struct point){time_us, amount};
    return true;
}

size_t series_minutes_before(const struct vector *series, size_t first, int64_t edge_us)
{
    size_t end = series_find(series, edge_us - MINUTE_US + 1);

    assert(first < series->count);
    return end > first ? end - first : 1;
}

bool series_append(struct vector *series, const struct point *points, size_t count, double weight)
{
    if (!count || weight == 0)
        return true;
    assert(series_find(series, points->time_us) == series->count);
    struct point *added = vector_reserve(series, count);
    if (!added)
        return false;
    if (weight == 1)
        memcpy(added, points, count * sizeof *points);
    else
        for (size_t i = 0; i < count; i++)
            added[i] = (struct point){points[i].time_us, points[i].amount * weight};
    series->count += count;
    return true;
}

/* Gives the same amount to each of so many minutes, which lie after the last point. */
static bool append_even(struct vector *series, int64_t minute_us, size_t minutes, double amount)
{
    struct point *added = vector_reserve(series, minutes);

    if (!added)
        return false;
    for (size_t i = 0; i < minutes; i++, minute_us += MINUTE_US)
        added[i] = (struct point){minute_us, amount};
    series->count += minutes;
    return true;
}

bool series_spread(struct vector *series, struct span span, double amount)
{
    double length_us = (double)(span.end_us - span.start_us);
    int64_t minute_us = time_floor(span.start_us, MINUTE_US);
    bool done = true;

    if (amount == 0 || length_us <= 0)
        return series_put(series, time_floor(span.end_us, MINUTE_US), amount);
    while (done && minute_us < span.end_us) {
        struct span part = span_common(span, span_of_minute(minute_us));
        double share = amount * (double)(part.end_us - part.start_us) / length_us;
        int64_t minutes = 1;
        if (part.end_us - part.start_us == MINUTE_US &&
            series_find(series, minute_us) == series->count) {
            minutes = (span.end_us - minute_us) / MINUTE_US;
            done = append_even(series, minute_us, (size_t)minutes, share);
        } else {
            done = series_put(series, minute_us, share);
        }
        minute_us += minutes * MINUTE_US;
    }
    return done;
}

/* Adds to the points that the series has already, and counts those of `more` that it lacks. */
static size_t add_matching(struct vector *series, const struct vector *more, double weight)
{
    struct point *points = series->items;
    const struct point *others = more->items;
    size_t at = 0;
    size_t lacking = 0;

    for (size_t i = 0; i < more->count; i++) {
        if (at < series->count && points[at].time_us < others[i].time_us)
            at = find_from(series, at, others[i].time_us);
        if (at < series->count && points[at].time_us == others[i].time_us)
            points[at++].amount += others[i].amount * weight;
        else
            lacking++;
    }
    return lacking;
}

bool series_add(struct vector *series, const struct vector *more, double weight)
{
    assert(series != more);
    if (!more->count || weight == 0 ||
        series_find(series, ((const struct point *)more->items)->time_us) == series->count)
        return series_append(series, more->items, more->count, weight);
    size_t lacking = add_matching(series, more, weight);
    if (!vector_reserve(series, lacking))
        return false;
    struct point *points = series->items;
    const struct point *others = more->items;
    size_t unmoved = series->count;

    /* From the end, so that each point moves once. */
    series->count += lacking;
    for (size_t i = more->count; lacking > 0; i--) {
        struct point other = others[i - 1];
        for (; unmoved > 0 && points[unmoved - 1].time_us > other.time_us; unmoved--)
            points[unmoved - 1 + lacking] = points[unmoved - 1];
        if (unmoved == 0 || points[unmoved - 1].time_us != other.time_us)
            points[unmoved + --lacking] = (struct point){other.time_us, other.amount * weight};
    }
    return true;
}

bool series_absorb(struct vector *series, struct vector *more)
{
    if (!series->count) {
        vector_free(series);
        *series = *more;
        *more = NO_SERIES;
        return true;
    }
    bool done = series_add(series, more, 1);
    vector_free(more);
    return done;
}

double series_within(const struct vector *series, struct span span)
{
    const struct point *points = series->items;
    double amount = 0;

    for (size_t i = series_find(series, time_floor(span.start_us, MINUTE_US));
         i < series->count && points[i].time_us < span.end_us; i++) {
        struct span part = span_common(span, span_of_minute(points[i].time_us));
        amount += points[i].amount * (double)(part.end_us - part.start_us) / (double)MINUTE_US;
    }
    return amount;
}

struct point series_peak(const struct vector *series)
{
    const struct point *points = series->items;
    struct point peak = {0, 0};

    for (size_t i = 0; i < series->count; i++)
        if (points[i].amount > peak.amount)
            peak = points[i];
    return peak;
}
