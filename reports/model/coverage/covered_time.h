/* The time in which all of one queue's work was seen. It depends on the tasks that did the work. */
#ifndef REPORTS_MODEL_COVERAGE_COVERED_TIME_H
#define REPORTS_MODEL_COVERAGE_COVERED_TIME_H

#include "reports/model/coverage/covered_counts.h"
#include "reports/model/coverage/origins.h"
#include "reports/model/flow/tally.h"

/*
 * Fills `seen`, which must be empty, with that time and with those of `counts` that fall in it.
 * `all` is the queue's accounting for the whole period. False when out of memory.
 */
bool covered_time_counts(const struct origin *origin, const struct tally *all,
                         enum direction direction, const struct vector *counts,
                         struct covered_counts *seen);

/* The bits of `enum doubt` for a rate that is taken over the time in `covered`. */
unsigned covered_time_doubts(const struct origin *origin, const struct tally *all,
                             enum direction direction, const struct vector *covered);

#endif
