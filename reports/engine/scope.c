#include "reports/engine/scope.h"

#include "common/calendar.h"
#include "common/platform/clock.h"
#include "common/stored_dates.h"
#include "reports/engine/shift_span.h"
#include "reports/engine/zone.h"

/* An interval may start, and counts may be spread, this long before the record that holds them. */
#define ROOM_BEFORE_US (26 * HOUR_US)

/* The period asked for, with what was left open filled in. */
struct period {
    struct period_bound from;
    struct period_bound to;
    bool is_open_before; /* the call gave no start */
    bool is_open_after;
};

static struct period_bound utc_bound(int64_t time_us)
{
    return (struct period_bound){BOUND_UTC, time_us};
}

static bool settle_period(const struct database *database, const struct report_request *request,
                          struct period *period)
{
    int64_t first_us = 0;
    int64_t last_us = 0;

    if (!sql_integerf(database, &first_us, "SELECT min(first_us) FROM temp.extent") ||
        !sql_integerf(database, &last_us, "SELECT max(last_us) FROM temp.extent"))
        return false;
    *period = (struct period){request->from, request->to,
                              .is_open_after = request->to.kind == BOUND_NONE};
    if (request->last_seconds > 0 && request->from.kind == BOUND_NONE) {
        /* To the nearest minute: an interval ends a moment before the minute, or after it. */
        period->from = request->to.kind != BOUND_NONE
                           ? request->to
                           : utc_bound(time_floor(last_us + MINUTE_US / 2, MINUTE_US));
        period->from.time_us -= request->last_seconds * SECOND_US;
    }
    period->is_open_before = period->from.kind == BOUND_NONE;
    if (period->is_open_before)
        period->from = utc_bound(time_floor(first_us - ROOM_BEFORE_US, HOUR_US));
    if (period->is_open_after)
        period->to = utc_bound(time_floor(last_us, HOUR_US) + 2 * HOUR_US);
    return true;
}

static int64_t bound_in_utc(struct period_bound bound, const struct vector *zones)
{
    return bound.kind == BOUND_LOCAL ? zones_to_utc(zones, bound.time_us) : bound.time_us;
}

static bool store_zones(const struct database *database, int64_t origin_id,
                        const struct vector *zones)
{
    for (size_t i = 0; i < zones->count; i++) {
        const struct zone *zone = vector_at(zones, i);
        if (zone->from_us < zone_end(zones, i) &&
            !sql_runf(database, "INSERT INTO temp.zone VALUES (%lld, %lld, %lld, %lld)",
                      (long long)origin_id, (long long)zone->from_us, (long long)zone_end(zones, i),
                      (long long)zone->utc_offset))
            return false;
    }
    return true;
}

static bool store_period(const struct database *database, int64_t origin_id, struct period period,
                         const struct vector *zones)
{
    int64_t pruned_us = -ALWAYS_US;

    if (!sql_integerf(database, &pruned_us,
                      "SELECT before_us FROM pruned WHERE origin_id = %lld AND what = 'all'",
                      (long long)origin_id))
        return false;
    int64_t from_us = greatest(bound_in_utc(period.from, zones), pruned_us);
    int64_t to_us = greatest(bound_in_utc(period.to, zones), from_us);
    return sql_runf(database,
                    "UPDATE temp.scope SET from_us = %lld, to_us = %lld, utc_offset = %lld"
                    " WHERE origin_id = %lld",
                    (long long)from_us, (long long)to_us,
                    (long long)zones_offset_at(zones, to_us - 1), (long long)origin_id);
}

static bool place_origin(const struct database *database, const struct report_request *request,
                         int64_t origin_id, struct period period)
{
    struct vector zones = VECTOR_OF(struct zone);
    bool done = zones_find(database, origin_id, period.from.time_us - DAY_US,
                           period.to.time_us + DAY_US, &zones) &&
                store_zones(database, origin_id, &zones) &&
                store_period(database, origin_id, period, &zones) &&
                shift_spans_store(database, request, origin_id, &zones);

    vector_free(&zones);
    return done;
}

/*
 * An open end, or one that is still to come, is that of any queue manager's data. Dumps that are
 * cut at each system's own midnight end at different times, so the newest local time is a limit
 * too.
 */
static bool store_due_periods(const struct database *database, struct period period)
{
    static const char sql[] =
        "WITH edge AS MATERIALIZED (SELECT first_us, last_us,"
        "  (SELECT time_us - CAST(interval_us AS INTEGER) FROM record"
        "   WHERE origin_id = e.origin_id AND interval_us IS NOT NULL"
        "   AND time_us BETWEEN first_us AND first_us + 86400000000 ORDER BY time_us) AS start_us,"
        "  coalesce((SELECT utc_offset FROM scope WHERE origin_id = e.origin_id),"
        "   (SELECT utc_offset FROM record_minute WHERE origin_id = e.origin_id"
        "    AND minute_us <= e.last_us AND utc_offset IS NOT NULL ORDER BY minute_us DESC),"
        "   0) AS last_offset FROM extent AS e),"
        " reach AS MATERIALIZED (SELECT"
        "  min(min(first_us, coalesce(start_us, first_us))) AS oldest_us,"
        "  max(last_us) AS newest_us, max(last_us + 1000000 * last_offset) AS newest_local_us"
        "  FROM edge)"
        " INSERT INTO temp.due_period SELECT origin_id, iif(%d, max(from_us, oldest_us), from_us),"
        "  iif(%d OR to_us > %lld,"
        "   min(to_us, newest_us, newest_local_us - utc_offset * 1000000), to_us)"
        " FROM temp.scope, reach";

    return sql_runf(database, sql, period.is_open_before, period.is_open_after,
                    (long long)clock_us());
}

static void tell_of_stray(const struct database *database, int64_t time_us, const char *option)
{
    char date[TIME_TEXT_SIZE];

    notify(database->notifier, "MQC0624I",
           "data dated %.10s is far from the rest, and is left out; use %s to include it",
           time_text(time_us, date), option);
}

static bool store_believed_dates(const struct database *database,
                                 const struct report_request *request)
{
    struct believed_dates dates;

    if (!stored_dates_believed(database, &dates))
        return false;
    if (dates.from_us > -NO_LIMIT_US && request->from.kind == BOUND_NONE && !request->last_seconds)
        tell_of_stray(database, dates.early_stray_us, "--from");
    if (dates.to_us < NO_LIMIT_US && request->to.kind == BOUND_NONE)
        tell_of_stray(database, dates.late_stray_us, "--to");
    return sql_runf(database,
                    "CREATE TEMP TABLE _believed AS SELECT %lld AS from_us, %lld AS to_us",
                    (long long)dates.from_us, (long long)dates.to_us);
}

static bool scope_build(const struct database *database, const struct report_request *request)
{
    struct period period;

    if (!store_believed_dates(database, request) ||
        !sql_run_file(database, "reports/engine/scope.sql") ||
        !settle_period(database, request, &period))
        return false;
    for (int64_t done_id = INT64_MIN + 1;;) {
        int64_t origin_id = done_id;
        if (!sql_integerf(database, &origin_id,
                          "SELECT min(origin_id) FROM temp.scope WHERE origin_id > %lld",
                          (long long)done_id))
            return false;
        if (origin_id == done_id)
            return store_due_periods(database, period);
        if (!place_origin(database, request, origin_id, period))
            return false;
        done_id = origin_id;
    }
}

const struct model given_tables_model = {.name = "the given files", .uses = ""};
const struct model scope_model = {.name = "scope", .uses = "", .build = scope_build};
