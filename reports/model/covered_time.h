/* The time in which all of one queue's work was seen. It depends on the tasks that did the work. */
#ifndef REPORTS_MODEL_COVERED_TIME_H
#define REPORTS_MODEL_COVERED_TIME_H

#include "reports/model/origins.h"
#include "reports/model/tally.h"
#include "reports/model/track.h"

/*
 * Fills an empty track with that time, and with those of `counts` that fall in it. `all` is the
 * queue's accounting for the whole period. False when out of memory.
 */
bool covered_time_track(const struct origin *origin, const struct tally *all,
                        enum direction direction, const struct vector *counts, struct track *track);

/* The bits of `enum doubt` for a rate over that track's covered time. */
unsigned covered_time_doubts(const struct origin *origin, const struct tally *all,
                             enum direction direction, const struct vector *covered);

#endif
