/* Messages minute by minute, with the time in which they were counted. False: out of memory. */
#ifndef REPORTS_MODEL_COVERAGE_COVERED_COUNTS_H
#define REPORTS_MODEL_COVERAGE_COVERED_COUNTS_H

#include "reports/model/time/clock.h"
#include "reports/model/time/series.h"

#define NO_COVERED_COUNTS ((struct covered_counts){NO_SPANS, NO_SERIES})

struct covered_counts {
    struct vector covered; /* spans */
    struct vector counts;  /* a series */
};

/*
 * The share of a minute's counts that a second source has not counted too. `own` and `other` are
 * the times that the two sources cover, and `rest` is `own` less `other`. If only the second source
 * covers the minute, the share is 0.
 */
double uncounted_share(const struct vector *own, const struct vector *other,
                       const struct vector *rest, int64_t minute_us);

/* Adds the part of `more` that lies outside the time in `taken`. */
bool covered_counts_add_outside(struct covered_counts *sum, const struct covered_counts *more,
                                const struct vector *taken);

/*
 * `coarse` has the count of each of `intervals` spread evenly. Where `finer` covers part of an
 * interval and saw more than an even share there, this lowers the interval's other minutes, so that
 * no message counts twice. If 100 came in 10 minutes and `finer` saw 80 in the first 5, the last 5
 * are left with 20, not 50.
 */
void covered_counts_give_way(struct covered_counts *coarse, const struct vector *intervals,
                             const struct covered_counts *finer);

/* Adds to a series the rate a second in each peak window that is at least half covered. */
bool covered_counts_add_rates(const struct covered_counts *seen, const struct clock *clock,
                              struct vector *rates);

void covered_counts_free(struct covered_counts *seen);

#endif
