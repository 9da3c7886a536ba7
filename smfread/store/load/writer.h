/* The writing half of a load: from batches to the database, inside the caller's transaction. */
#ifndef SMFREAD_STORE_LOAD_WRITER_H
#define SMFREAD_STORE_LOAD_WRITER_H

#include "smfread/store/load/dump_period.h"
#include "smfread/store/load/load.h"
#include "smfread/store/load/record_counts.h"
#include "smfread/store/rollup/accounting.h"

struct load_writer {
    struct store *store;
    const char *source_name;
    int64_t source_id; /* 0 until a record needs it */
    struct staging staging;
    struct record_counts record_counts;
    struct accounting accounting;
    struct accumulator queue_intervals;
    struct dump_period period;
    struct load_totals counts; /* the caller takes these, and zeroes them, at each commit */
};

/* Free it even if this fails. */
bool writer_start(struct load_writer *writer, struct store *store, const char *source_name);
void writer_free(struct load_writer *writer);

bool writer_take(struct load_writer *writer, const struct record_batch *batch);

/* Writes what is still in memory, and commits. */
bool writer_commit(struct load_writer *writer);

#endif
