/* Messages minute by minute, with the time in which they were counted. False: out of memory. */
#ifndef REPORTS_MODEL_TRACK_H
#define REPORTS_MODEL_TRACK_H

#include "reports/model/clock.h"
#include "reports/model/series.h"

#define NO_TRACK ((struct track){NO_SPANS, NO_SERIES})

struct track {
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
bool track_add_outside(struct track *track, const struct track *more, const struct vector *taken);

/*
 * Where `finer` covers part of one of a track's intervals and saw more than an even share there,
 * leaves the rest of the interval only what remains of its count.
 */
void track_give_way(struct track *track, const struct vector *intervals, const struct track *finer);

/* Adds to a series the rate a second in each peak window that is at least half covered. */
bool track_add_rates(const struct track *track, const struct clock *clock, struct vector *rates);

void track_free(struct track *track);

#endif
