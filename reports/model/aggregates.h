/*
 * SQL aggregates for the rules that every report follows.
 *
 *   at_max(value, time_us, x)  x in the row with the greatest value; the earliest of those on a tie
 *   at_min(value, time_us, x)  likewise for the least
 *   latest(time_us, x)         x in the last row
 *   earliest(time_us, x)       x in the first row
 *   ratio(a, b)                the sum of a over the sum of b, in the rows that have both
 *   rate(count, seconds)       as ratio, but NULL where the seconds are too few to give a rate
 *   profile_total(profile)     the profiles of one hour, added minute by minute
 */
#ifndef REPORTS_MODEL_AGGREGATES_H
#define REPORTS_MODEL_AGGREGATES_H

#include "common/sql.h"

bool aggregates_register(const struct database *database);

#endif
