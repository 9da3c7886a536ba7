/* Dropping old data. */
#ifndef SMFREAD_STORE_PRUNE_PRUNE_H
#define SMFREAD_STORE_PRUNE_PRUNE_H

#include "smfread/store/store.h"

enum prune_level {
    PRUNE_DETAIL,  /* the rows per task, and per queue of 115.216 */
    PRUNE_KEYS,    /* those, and the tasks' keys against duplicates */
    PRUNE_MINUTES, /* accounting by minute; queue statistics are folded to hours */
    PRUNE_ALL,
    PRUNE_LEVELS
};

struct prune_totals {
    uint64_t rows;
    int64_t bytes_before;
    int64_t bytes_after;
};

/* Each age is in microseconds before the newest data, or negative to keep all. */
bool store_prune(struct store *store, const int64_t ages_us[PRUNE_LEVELS],
                 struct prune_totals *totals);

#endif
