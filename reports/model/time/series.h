/*
 * Amounts over time: vectors of points in time order, with no point where the amount is zero.
 * A function gives false when out of memory.
 */
#ifndef REPORTS_MODEL_TIME_SERIES_H
#define REPORTS_MODEL_TIME_SERIES_H

#include "reports/model/time/spans.h"

#define NO_SERIES VECTOR_OF(struct point)

/* `a * ALL_BUT > b` says that a exceeds b by more than rounding could explain. */
#define ALL_BUT (1 - 1e-8)

struct point {
    int64_t time_us;
    double amount;
};

/* Adds to the amount at one time. It is quick at or near the end. */
bool series_put(struct vector *series, int64_t time_us, double amount);

/* Adds points that lie after the last, with each amount multiplied by `weight`. */
bool series_append(struct vector *series, const struct point *points, size_t count, double weight);

/* Shares an amount evenly among the minutes of a span. */
bool series_spread(struct vector *series, struct span span, double amount);

/* Adds `more`, with each of its amounts multiplied by `weight`. */
bool series_add(struct vector *series, const struct vector *more, double weight);

/* As series_add, and leaves `more` empty. */
bool series_absorb(struct vector *series, struct vector *more);

/* The index of the first point at or after the time, or their count. */
size_t series_find(const struct vector *series, int64_t time_us);

/*
 * How many points from `first` on have minutes that end by `edge_us`, but at least 1. Such points
 * lie on one side of every edge, so what holds for the first of them holds for all.
 */
size_t series_minutes_before(const struct vector *series, size_t first, int64_t edge_us);

double series_at(const struct vector *series, int64_t time_us);

/* The amount in a span, where each point is a minute's and is spread evenly over it. */
double series_within(const struct vector *series, struct span span);

/* The first of its greatest points; zeros where it is empty. */
struct point series_peak(const struct vector *series);

#endif
