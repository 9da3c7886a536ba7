#include "reports/model/time/series.h"

#include <string.h>

size_t series_find(const struct vector *series, int64_t time_us)
{
    const struct point *points = series->items;
    size_t low = 0;
    size_t high = series->count;

    if (high && points[high - 1].time_us < time_us)
        return high;
    while (low < high) {
        size_t middle = low + (high - low) / 2;
        if (points[middle].time_us >= time_us)
            high = middle;
        else
            low = middle + 1;
    }
    return low;
}

double series_at(const struct vector *series, int64_t time_us)
{
    const struct point *points = series->items;
    size_t at = series_find(series, time_us);

    return at < series->count && points[at].time_us == time_us ? points[at].amount : 0;
}

bool series_put(struct vector *series, int64_t time_us, double amount)
{
    if (amount == 0)
        return true;
    size_t count = series->count;
    size_t at = series_find(series, time_us);
    struct point *points = series->items;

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

bool series_spread(struct vector *series, struct span span, double amount)
{
    double length_us = (double)(span.end_us - span.start_us);

    if (amount == 0 || length_us <= 0)
        return series_put(series, time_floor(span.end_us, MINUTE_US), amount);
    for (int64_t minute_us = time_floor(span.start_us, MINUTE_US); minute_us < span.end_us;
         minute_us += MINUTE_US) {
        struct span part = span_common(span, span_of_minute(minute_us));
        if (!series_put(series, minute_us,
                        amount * (double)(part.end_us - part.start_us) / length_us))
            return false;
    }
    return true;
}

bool series_add(struct vector *series, const struct vector *more, double weight)
{
    if (!more->count || weight == 0)
        return true;
    struct vector sum = NO_SERIES;
    struct point *out = vector_extend(&sum, series->count + more->count);
    const struct point *a = series->items;
    const struct point *b = more->items;
    size_t i = 0;
    size_t j = 0;

    if (!out)
        return false;
    for (sum.count = 0; i < series->count || j < more->count; sum.count++) {
        int64_t time_us = least(i < series->count ? a[i].time_us : INT64_MAX,
                                j < more->count ? b[j].time_us : INT64_MAX);
        out[sum.count].time_us = time_us;
        if (i < series->count && a[i].time_us == time_us)
            out[sum.count].amount = a[i++].amount;
        if (j < more->count && b[j].time_us == time_us)
            out[sum.count].amount += b[j++].amount * weight;
    }
    vector_free(series);
    *series = sum;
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
