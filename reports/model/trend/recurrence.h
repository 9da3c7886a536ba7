/* Peaks that a trend's line leaves out, but that come back: month end and quarter end. */
#ifndef REPORTS_MODEL_TREND_RECURRENCE_H
#define REPORTS_MODEL_TREND_RECURRENCE_H

#include "reports/model/trend/trend_fit.h"

#define MONTH_DAYS 30.4375

/* Looks among the days that were left out of the line, for those over `least_error` above it. */
struct recurrence recurrence_find(const struct trend *trend, struct trend_point *left_out,
                                  size_t count, double least_error);

/* When a growing line first reaches the limit, on a usual day or at its recurring peak. */
struct trend_crossing recurrence_crossing(const struct trend *trend, double limit);

#endif
