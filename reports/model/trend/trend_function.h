/*
 * The SQL aggregate trend_fit(day, peak, seconds, limit), for one row a day. It gives a JSON
 * object: verdict, days, span_days and horizon_days; with a line, also days_used, slope and
 * slope_margin (a day) and level (on last_day); where that is growing and the last day has a limit,
 * also limit_day, earliest_day, latest_day and usual_limit_day. Where they apply, it has
 * reached_day, recurs_months and recurring_ratio.
 *
 * The function grown_since(per_day, then_us, today_us): how many times higher a line is today than
 * it was then, if it rises each day by the share per_day of its level today.
 */
#ifndef REPORTS_MODEL_TREND_TREND_FUNCTION_H
#define REPORTS_MODEL_TREND_TREND_FUNCTION_H

#include "common/sql.h"

bool trend_function_register(const struct database *database);

#endif
