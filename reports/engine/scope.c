#include "reports/engine/scope.h"

#include "common/calendar.h"
#include "reports/engine/zone.h"

/* An interval may start, and counts may be spread, this long before the record that holds them. */
#define ROOM_BEFORE_US (26 * HOUR_US)

/* The period asked for, with what was left open filled in. */
struct period {
    struct period_bound from;
    struct period_bound to;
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
    *period = (struct period){request->from, request->to};
    if (request->last_seconds > 0 && request->from.kind == BOUND_NONE) {
        /* To the nearest minute: an interval ends a moment before the minute, or after it. */
        period->from = request->to.kind != BOUND_NONE
                           ? request->to
                           : utc_bound(time_floor(last_us + MINUTE_US / 2, MINUTE_US));
        period->from.time_us -= request->last_seconds * SECOND_US;
    }
    if (period->from.kind == BOUND_NONE)
        period->from = utc_bound(time_floor(first_us - ROOM_BEFORE_US, HOUR_US));
    if (period->to.kind == BOUND_NONE)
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

static bool place_origin(const struct database *database, int64_t origin_id, struct period period)
{
    struct vector zones = VECTOR_OF(struct zone);
    bool done = zones_find(database, origin_id, period.from.time_us - DAY_US,
                           period.to.time_us + DAY_US, &zones) &&
                store_zones(database, origin_id, &zones) &&
                store_period(database, origin_id, period, &zones);

    vector_free(&zones);
    return done;
}

static bool scope_build(const struct database *database, const struct report_request *request)
{
    struct period period;

    if (!sql_run_file(database, "reports/engine/scope.sql") ||
        !settle_period(database, request, &period))
        return false;
    for (int64_t done_id = INT64_MIN + 1;;) {
        int64_t origin_id = done_id;
        if (!sql_integerf(database, &origin_id,
                          "SELECT min(origin_id) FROM temp.scope WHERE origin_id > %lld",
                          (long long)done_id))
            return false;
        if (origin_id == done_id)
            return true;
        if (!place_origin(database, origin_id, period))
            return false;
        done_id = origin_id;
    }
}

const struct model given_tables_model = {.name = "the given files", .uses = ""};
const struct model scope_model = {.name = "scope", .uses = "", .build = scope_build};
