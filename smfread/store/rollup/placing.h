/* Adds measures to the hours and minutes that they span. rollup.c decides what that span is. */
#ifndef SMFREAD_STORE_ROLLUP_PLACING_H
#define SMFREAD_STORE_ROLLUP_PLACING_H

#include "smfread/store/rollup/rollup.h"

/* What stays the same while one record is rolled up. */
struct rolling {
    struct rollup *rollup;
    const struct task_record *record;
    int64_t identity_id;
};

/* Some measures, and where they go. */
struct placing {
    enum measure_subject subject;
    int64_t owner_id;
    struct spread spread;
    bool by_minute;
    double profiled[PROFILES];
    const char *opened_name; /* for opened_name_hour, or NULL */
    struct hour_part part;
};

static inline bool had_memory(const struct rolling *rolling, bool had)
{
    return had || notify_no_memory(rolling->rollup->store->database.notifier);
}

static inline void *entry_in(const struct rolling *rolling, struct map *map, const void *key,
                             size_t length)
{
    void *entry = map_entry(map, key, length);

    had_memory(rolling, entry != NULL);
    return entry;
}

static inline int64_t local_hour(const struct rolling *rolling, int64_t time_us)
{
    int64_t offset_us = rolling->record->utc_offset * SECOND_US;

    return time_floor(time_us + offset_us, HOUR_US) - offset_us;
}

/* The list is large, so it is not cleared as an initializer would clear it. */
static inline struct measure_list *start_placing(struct placing *placing,
                                                 enum measure_subject subject, int64_t owner_id,
                                                 struct spread spread)
{
    placing->subject = subject;
    placing->owner_id = owner_id;
    placing->spread = spread;
    placing->by_minute = true;
    placing->profiled[0] = placing->profiled[1] = 0;
    placing->opened_name = NULL;
    placing->part.measures.count = 0;
    return &placing->part.measures;
}

/* Time that has been pruned is left out. False after a message. */
bool place(const struct rolling *rolling, struct placing *placing);

#endif
