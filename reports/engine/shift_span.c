#include "reports/engine/shift_span.h"

#include "common/platform/clock.h"

static bool store_span(const struct database *database, int64_t origin_id, int64_t from_us,
                       int64_t to_us)
{
    return from_us >= to_us || /* the clocks jumped over it */
           sql_runf(database, "INSERT INTO temp.shift_span VALUES (%lld, %lld, %lld)",
                    (long long)origin_id, (long long)from_us, (long long)to_us);
}

static int64_t in_utc(const struct report_request *request, const struct vector *zones,
                      int64_t shown_us)
{
    return request->utc ? shown_us : zones_to_utc(zones, shown_us);
}

bool shift_spans_store(const struct database *database, const struct report_request *request,
                       int64_t origin_id, const struct vector *zones)
{
    const struct shift shift = request->shift;
    int64_t from_us = 0;
    int64_t to_us = 0;

    if (!shift_is_given(shift))
        return store_span(database, origin_id, -ALWAYS_US, ALWAYS_US);
    /* A period may be typed as thousands of years. No record is due before 1970, or after today. */
    bool done = sql_integerf(database, &from_us,
                             "SELECT max(from_us, 0) FROM temp.scope WHERE origin_id = %lld",
                             (long long)origin_id) &&
                sql_integerf(database, &to_us,
                             "SELECT min(to_us, (SELECT max(%lld, coalesce(max(last_us), 0))"
                             " FROM temp.extent)) FROM temp.scope WHERE origin_id = %lld",
                             (long long)clock_us(), (long long)origin_id);
    for (int64_t midnight_us = time_floor(from_us - WEEK_US, DAY_US);
         done && midnight_us < to_us + WEEK_US; midnight_us += DAY_US) {
        int64_t start_us = midnight_us + shift.start_us;
        done = !shift_is_worked(shift, midnight_us) ||
               store_span(database, origin_id, in_utc(request, zones, start_us),
                          in_utc(request, zones, start_us + DAY_US - shift.rest_us));
    }
    return done;
}
