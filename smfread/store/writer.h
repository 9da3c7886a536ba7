/* The writing half of a load: from batches to the database, inside the caller's transaction. */
#ifndef SMFREAD_STORE_WRITER_H
#define SMFREAD_STORE_WRITER_H

#include "smfread/store/accounting.h"
#include "smfread/store/load.h"
#include "smfread/store/period.h"
#include "smfread/store/tally.h"

struct writer {
    struct store *store;
    const char *source_name;
    int64_t source_id; /* 0 until a record needs it */
    struct staging staging;
    struct tally tally;
    struct accounting accounting;
    struct accumulator queue_intervals;
    struct period period;
    struct load_totals counts; /* the caller takes these, and zeroes them, at each commit */
};

/* Free it even if this fails. */
bool writer_start(struct writer *writer, struct store *store, const char *source_name);
void writer_free(struct writer *writer);

bool writer_take(struct writer *writer, const struct record_batch *batch);

/* Writes what is still in memory, and commits. */
bool writer_commit(struct writer *writer);

#endif
