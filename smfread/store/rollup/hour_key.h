/* Where an hour's entry of a roll-up goes, and the order in which such entries are written. */
#ifndef SMFREAD_STORE_ROLLUP_HOUR_KEY_H
#define SMFREAD_STORE_ROLLUP_HOUR_KEY_H

#include "common/map.h"
#include "smfread/store/rollup/accumulate.h"

struct hour_key {
    int64_t owner_id; /* a queue, or for a task's entry an origin */
    int64_t hour_us;
    int64_t identity_id;
};

/* Entries are large, so it is these that are sorted. */
struct sorted_entry {
    struct hour_key key;
    const void *entry;
};

/* Each of the map's values starts with its key. False when memory has run out. */
bool sort_by_hour_key(const struct map *map, struct vector *sorted);

/* Starts a row with the key's columns. */
void row_start_with_key(struct row *row, enum measure_subject subject, const struct hour_key *key);

#endif
