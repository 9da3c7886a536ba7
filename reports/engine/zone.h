/* The offsets from UTC that one queue manager's clock has had, as its records show them. */
#ifndef REPORTS_ENGINE_ZONE_H
#define REPORTS_ENGINE_ZONE_H

#include "common/sql.h"
#include "common/vector.h"

#define ALWAYS_US (INT64_C(1) << 60) /* later than any time, with room for sums */

/* It lasts until the next one starts. */
struct zone {
    int64_t from_us;
    int64_t utc_offset; /* seconds */
};

/*
 * Fills a vector of zones, at least one, the first from -ALWAYS_US. It looks at a record a day
 * between the two times and one a week elsewhere, so its cost hardly grows with the database.
 */
bool zones_find(const struct database *database, int64_t origin_id, int64_t from_us, int64_t to_us,
                struct vector *zones);

int64_t zone_end(const struct vector *zones, size_t index);

int64_t zones_offset_at(const struct vector *zones, int64_t time_us);

/* The first moment at which the clock showed this time or a later one. */
int64_t zones_to_utc(const struct vector *zones, int64_t local_us);

#endif
