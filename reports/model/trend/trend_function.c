/* Offers the fit of daily peaks to SQL. */
#include "reports/model/trend/trend_function.h"

#include "common/calendar.h"
#include "common/vector.h"
#include "reports/model/trend/recurrence.h"

#include <math.h>
#include <stdlib.h>

struct gathered {
    struct vector points;
    double last_day;
    double limit; /* that of last_day; 0 for none */
};

static void gather(sqlite3_context *context, int count, sqlite3_value **arguments)
{
    struct gathered *gathered = sqlite3_aggregate_context(context, sizeof *gathered);
    struct trend_point *point = NULL;

    (void)count;
    if (gathered) {
        gathered->points.item_size = sizeof *point;
        point = vector_push(&gathered->points);
    }
    if (!point) {
        sqlite3_result_error_nomem(context);
        return;
    }
    *point = (struct trend_point){(double)sqlite3_value_int(arguments[0]),
                                  sqlite3_value_double(arguments[1]),
                                  sqlite3_value_double(arguments[2])};
    if (gathered->points.count == 1 || point->day > gathered->last_day) {
        gathered->last_day = point->day;
        gathered->limit = sqlite3_value_double(arguments[3]);
    }
}

/* The first day whose peak was at today's limit; 0 for none. */
static double day_reached(const struct gathered *gathered)
{
    const struct trend_point *points = gathered->points.items;
    double day = 0;

    for (size_t i = 0; gathered->limit > 0 && i < gathered->points.count; i++)
        if (points[i].peak >= gathered->limit && (day == 0 || points[i].day < day))
            day = points[i].day;
    return day;
}

static char *as_json(const struct trend *trend, double limit, double reached_day)
{
    static const char *const verdicts[] = {
        [TREND_TOO_SHORT] = "too short", [TREND_TOO_SPARSE] = "too sparse",
        [TREND_STEP] = "step",           [TREND_LEFT_LINE] = "changed",
        [TREND_STEADY] = "steady",       [TREND_FALLING] = "falling",
        [TREND_GROWING] = "growing",
    };
    sqlite3_str *json = sqlite3_str_new(NULL);

    sqlite3_str_appendf(json, "{\"verdict\":\"%s\",\"days\":%d,\"span_days\":%d",
                        verdicts[trend->verdict], (int)trend->days, (int)trend->span_days);
    /* A date is trusted for 6 times the history, and 3 years at most. */
    sqlite3_str_appendf(json, ",\"horizon_days\":%d", (int)fmin(6 * trend->span_days, 1096));
    if (trend->verdict >= TREND_STEADY)
        sqlite3_str_appendf(json,
                            ",\"days_used\":%d,\"slope\":%!.15g,\"slope_margin\":%!.15g"
                            ",\"level\":%!.15g",
                            (int)trend->days_used, trend->slope, trend->slope_margin,
                            trend_level(trend, trend->last_day));
    if (reached_day > 0)
        sqlite3_str_appendf(json, ",\"reached_day\":%d", (int)reached_day);
    if (trend->recurrence.ratio > 0)
        sqlite3_str_appendf(json, ",\"recurs_months\":%d,\"recurring_ratio\":%!.15g",
                            (int)round(trend->recurrence.period_days / MONTH_DAYS),
                            trend->recurrence.ratio);
    if (trend->verdict == TREND_GROWING && limit > 0) {
        struct trend_crossing crossing = recurrence_crossing(trend, limit);
        sqlite3_str_appendf(json,
                            ",\"limit_day\":%.6f,\"earliest_day\":%.6f,\"latest_day\":%.6f"
                            ",\"usual_limit_day\":%.6f",
                            crossing.day, crossing.earliest, crossing.latest,
                            trend_crossing(trend, limit).day);
    }
    sqlite3_str_appendall(json, "}");
    return sqlite3_str_finish(json);
}

static void fit(sqlite3_context *context)
{
    struct gathered *gathered = sqlite3_aggregate_context(context, 0);

    if (!gathered)
        return;
    double *work = calloc(gathered->points.count + 1, sizeof *work);
    char *json = NULL;
    if (work) {
        double reached_day = day_reached(gathered);
        struct trend trend = trend_fit(gathered->points.items, gathered->points.count, work);
        json = as_json(&trend, gathered->limit, reached_day);
    }
    if (json)
        sqlite3_result_text(context, json, -1, sqlite3_free);
    else
        sqlite3_result_error_nomem(context);
    free(work);
    vector_free(&gathered->points);
}

/* A line that starts near nothing would make any old peak huge, so none is more than doubled. */
static void grown_since(sqlite3_context *context, int count, sqlite3_value **arguments)
{
    for (int i = 0; i < count; i++)
        if (sqlite3_value_type(arguments[i]) == SQLITE_NULL)
            return;
    double days =
        (sqlite3_value_double(arguments[2]) - sqlite3_value_double(arguments[1])) / DAY_US;
    double level_then = 1 - sqlite3_value_double(arguments[0]) * floor(fmax(days, 0));
    sqlite3_result_double(context, 1 / fmax(level_then, 0.5));
}

bool trend_function_register(const struct database *database)
{
    return (sqlite3_create_function(database->sqlite, "trend_fit", 4, SQLITE_UTF8, NULL, NULL,
                                    gather, fit) == SQLITE_OK &&
            sqlite3_create_function(database->sqlite, "grown_since", 3,
                                    SQLITE_UTF8 | SQLITE_DETERMINISTIC, NULL, grown_since, NULL,
                                    NULL) == SQLITE_OK) ||
           sql_failed(database);
}
