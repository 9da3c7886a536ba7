/*
 * A timeline puts a statistics interval whole into the bucket of its midpoint, which may be only a
 * minute long. A chart gives such a point the interval's own times.
 */
#ifndef REPORTS_RENDER_HTML_INTERVALS_H
#define REPORTS_RENDER_HTML_INTERVALS_H

#include "reports/render/html/parts.h"

struct interval {
    int64_t start_us;
    int64_t middle_us;
    int64_t end_us;
};

/* Asks for the intervals, if the report's timeline is made from them. False when out of memory. */
bool chart_intervals_ask(const struct parts *parts, const struct report *report,
                         struct vector *results);

/* Keeps those that are not just one bucket of this length. */
bool chart_intervals_gather(const struct parts *parts, int64_t every_seconds);

/* Fills an empty vector with those behind a section's timeline, in time order. */
bool chart_intervals_read(const struct parts *parts, const struct section *section,
                          const struct result *timeline, struct vector *intervals);

/* Gives a point that spans a bucket the span of that bucket's intervals, if it has any. */
void chart_intervals_fit_point(const struct vector *intervals, struct plot_point *point);

#endif
