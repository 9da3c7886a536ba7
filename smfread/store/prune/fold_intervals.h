/*
 * Folds the 115.216 intervals of each queue that are older than the cut. Those of one local hour
 * that follow each other with no gap become one row, with the same totals and extremes. Each day's
 * busiest 5 minutes of puts, and of gets, and its busiest 60 minutes of puts stay as they are, so
 * that daily peaks and outages show no step at the cut.
 */
#ifndef SMFREAD_STORE_PRUNE_FOLD_INTERVALS_H
#define SMFREAD_STORE_PRUNE_FOLD_INTERVALS_H

#include "smfread/store/prune/pruning.h"

bool fold_intervals(const struct pruning *pruning);

#endif
