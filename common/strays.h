/*
 * Stray records: those whose date is too far from the rest to be believed. They are stored, but
 * never decide what is newest or oldest. docs/nightly.md gives the rule.
 */
#ifndef COMMON_STRAYS_H
#define COMMON_STRAYS_H

#include "common/map.h"

#define NO_LIMIT_US (INT64_C(1) << 60)

/* Some records of one queue manager, written within one day. Times are UTC. */
struct dated_records {
    int64_t origin_id;
    int64_t start_us; /* of the earliest interval */
    int64_t first_us; /* when the first was written */
    int64_t last_us;
    int64_t count;
    bool are_events; /* which come at no regular times */
};

struct believed_dates {
    int64_t from_us; /* what was written outside these two is stray */
    int64_t to_us;
    int64_t early_stray_us; /* the nearest on each side, where that limit is not NO_LIMIT_US */
    int64_t late_stray_us;
};

enum {
    STRAY_LIMIT = 100, /* records at one end; only the clock can show that more are stray */
    /* The rule looks at no more than this many records from each end, and from the horizon. */
    STRAY_EVIDENCE = 3 * STRAY_LIMIT + 1,
};

/* No clock that is right, in any time zone, has reached this time. */
int64_t stray_horizon_us(void);

/* Sorts the vector of struct dated_records. */
struct believed_dates strays_find(struct vector *records, int64_t horizon_us);

/* Adds records to a MAP_OF(struct dated_records), by day. False when memory has run out. */
bool dated_records_add(struct map *days, const struct dated_records *records);

#endif
