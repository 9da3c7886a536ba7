/* What is kept of every record, with its rows or without: counts, sequence numbers, its group. */
#ifndef SMFREAD_STORE_LOAD_RECORD_COUNTS_H
#define SMFREAD_STORE_LOAD_RECORD_COUNTS_H

#include "smfread/store/load/batch.h"
#include "smfread/store/rollup/accumulate.h"
#include "smfread/store/state.h"

struct record_counts {
    struct store *store;
    struct map minutes;
    struct map groups;
    struct map latest_runs;
    struct vector runs;
    struct accumulator minute_table;
    struct accumulator group_table;
    struct accumulator run_table;
};

void record_counts_start(struct record_counts *record_counts, struct store *store);
void record_counts_free(struct record_counts *record_counts);

/* Writes by itself when it has gathered enough. */
bool record_counts_add(struct record_counts *record_counts, int64_t origin_id,
                       const struct record_heading *heading);

bool record_counts_write(struct record_counts *record_counts);

#endif
