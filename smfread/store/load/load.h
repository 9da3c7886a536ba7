/* Loading one dump. */
#ifndef SMFREAD_STORE_LOAD_LOAD_H
#define SMFREAD_STORE_LOAD_LOAD_H

#include "common/map.h"
#include "smfread/input/dump.h"
#include "smfread/store/store.h"

struct load_options {
    const char *framing; /* as for dump_open */
    bool summary_only;
    /* Called on the caller's thread many times a second, if it is set. */
    void (*progress)(void *context, const char *name, struct dump_progress progress);
    void *progress_context;
};

/* Start it zeroed; each load adds to it. */
struct load_totals {
    uint64_t stored; /* records, as are the next three */
    uint64_t duplicates;
    uint64_t other_types;
    uint64_t too_old; /* skipped, because prune has dropped the keys of their time */
    uint64_t damaged_places;
    uint64_t bytes_lost;
    uint64_t bytes_read;
    /* What the stored and duplicate records cover: whole minutes, `to` exclusive; or both 0. */
    int64_t from_utc_us;
    int64_t to_utc_us;
    struct map *days; /* if not NULL, the same records are added to it; see dated_records_add */
};

enum load_result {
    LOAD_DONE,
    LOAD_REFUSED, /* this input, or the rest of it; others can still be loaded */
    LOAD_FAILED,  /* the database cannot be used */
};

/* Commits as it goes. Messages reach the store's notifier, on the caller's thread. */
enum load_result load_dump(struct store *store, const char *path,
                           const struct load_options *options, struct load_totals *totals);

#endif
