/* What is kept of every record, with its rows or without: counts, sequence numbers, its group. */
#ifndef SMFREAD_STORE_TALLY_H
#define SMFREAD_STORE_TALLY_H

#include "smfread/store/batch.h"
#include "smfread/store/state.h"

struct tally {
    struct store *store;
    struct map minutes;
    struct map groups;
    struct map latest_runs;
    struct vector runs;
    sqlite3_stmt *add_minute;
    sqlite3_stmt *add_group;
    sqlite3_stmt *add_run;
};

void tally_start(struct tally *tally, struct store *store);
void tally_free(struct tally *tally);

/* Writes by itself when it has gathered enough. */
bool tally_record(struct tally *tally, int64_t origin_id, const struct record_heading *heading);

bool tally_flush(struct tally *tally);

#endif
