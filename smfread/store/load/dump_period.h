/* The period that a dump covers, from its earliest interval start to its last record. */
#ifndef SMFREAD_STORE_LOAD_DUMP_PERIOD_H
#define SMFREAD_STORE_LOAD_DUMP_PERIOD_H

#include "common/strays.h"
#include "smfread/store/load/batch.h"
#include "smfread/store/load/load.h"
#include "smfread/store/rollup/rollup.h"

struct dump_period {
    int64_t from_us;
    int64_t to_us;
    bool knows_offset;
    int32_t utc_offset;       /* of the latest record that had one */
    struct map first_flushes; /* by origin */
    struct map days;          /* of struct dated_records */
};

void dump_period_start(struct dump_period *period);
void dump_period_free(struct dump_period *period);

/* False when memory has run out. */
bool dump_period_include(struct dump_period *period, const struct record_heading *heading,
                         const struct task_record *task);

/* Widens the totals' period. The roll-ups must have been written. */
bool dump_period_add_to(const struct dump_period *period, struct store *store,
                        struct load_totals *totals);

#endif
