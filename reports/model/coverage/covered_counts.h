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
 * The share of a minute's counts that another source has not counted too. `rest` is `own` less
 * `other`; counts that were made in no known time are left to the other source.
 */
double uncounted_share(const struct vector *own, const struct vector *other,
                       const struct vector *rest, int64_t minute_us);

/* Adds the part of `more` that lies outside the time in `taken`. */
bool covered_counts_add_outside(struct covered_counts *covered_counts,
                                const struct covered_counts *more, const struct vector *taken);

/*
 * Where `finer` covers part of one of a set of covered counts's intervals and saw more than an even
 * share there, leaves the rest of the interval only what remains of its count.
 */
void covered_counts_give_way(struct covered_counts *covered_counts, const struct vector *intervals,
                             const struct covered_counts *finer);

/* Adds to a series the rate a second in each peak window that is at least half covered. */
bool covered_counts_add_rates(const struct covered_counts *covered_counts,
                              const struct clock *clock, struct vector *rates);

void covered_counts_free(struct covered_counts *covered_counts);

#endif
