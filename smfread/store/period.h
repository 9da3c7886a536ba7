/* The period that a dump covers, from its earliest interval start to its last record. */
#ifndef SMFREAD_STORE_PERIOD_H
#define SMFREAD_STORE_PERIOD_H

#include "smfread/store/batch.h"
#include "smfread/store/load.h"
#include "smfread/store/rollup.h"

struct period {
    int64_t from_us;
    int64_t to_us;
    bool knows_offset;
    int32_t utc_offset;       /* of the latest record that had one */
    struct map first_flushes; /* by origin */
};

void period_start(struct period *period);
void period_free(struct period *period);

/* False when memory has run out. */
bool period_include(struct period *period, const struct record_heading *heading,
                    const struct task_record *task);

/* Widens the totals' period. The roll-ups must have been written. */
bool period_add_to(const struct period *period, struct store *store, struct load_totals *totals);

#endif
