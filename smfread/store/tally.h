/* What is kept of every record, with its rows or without: counts, sequence numbers, its group. */
#ifndef SMFREAD_STORE_TALLY_H
#define SMFREAD_STORE_TALLY_H

#include "smfread/store/accumulate.h"
#include "smfread/store/batch.h"
#include "smfread/store/state.h"

struct tally {
    struct store *store;
    struct map minutes;
    struct map groups;
    struct map latest_runs;
    struct vector runs;
    struct accumulator minute_table;
    struct accumulator group_table;
    struct accumulator run_table;
};

void tally_start(struct tally *tally, struct store *store);
void tally_free(struct tally *tally);

/* Writes by itself when it has gathered enough. */
bool tally_record(struct tally *tally, int64_t origin_id, const struct record_heading *heading);

bool tally_flush(struct tally *tally);

#endif
