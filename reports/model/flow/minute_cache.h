/*
 * An hour of a queue's minute rows, added up as far as a timeline's buckets allow. They are kept
 * for the rest of the call, since each grouping of a timeline would otherwise read those rows
 * again.
 */
#ifndef REPORTS_MODEL_FLOW_MINUTE_CACHE_H
#define REPORTS_MODEL_FLOW_MINUTE_CACHE_H

#include "common/sql.h"
#include "reports/model/flow/tally.h"
#include "reports/model/time/spans.h"

struct minute_sum {
    struct span time; /* from its first minute with data to its last */
    struct tally tally;
};

struct minute_cache {
    const struct database *database;
    sqlite3_stmt *find;
    sqlite3_stmt *keep;
};

/* Close it whether or not this succeeds. */
bool minute_cache_open(struct minute_cache *store, const struct database *database);
void minute_cache_close(struct minute_cache *store);

/* Replaces what is in a vector of sums. It is left empty where none were kept. */
bool minute_cache_find(const struct minute_cache *store, int64_t queue_id, int64_t hour_us,
                       struct vector *minute_sums);

bool minute_cache_keep(const struct minute_cache *store, int64_t queue_id, int64_t hour_us,
                       const struct vector *minute_sums);

#endif
