/*
 * Takes what has been written to the disk, and the write-ahead log into the database, on a thread
 * of its own, so that a load does not wait. It only saves time: SQLite does whatever it leaves.
 */
#ifndef SMFREAD_STORE_LOAD_CHECKPOINTER_H
#define SMFREAD_STORE_LOAD_CHECKPOINTER_H

#include "common/sql.h"

struct checkpointer;

/* NULL without threads, or if it cannot be had. The other functions take NULL too. */
struct checkpointer *checkpointer_new(const struct database *database);

void checkpointer_start(struct checkpointer *checkpointer);

/* False if the disk failed a write, which some systems tell only to the first who asks. */
bool checkpointer_wait(struct checkpointer *checkpointer);

void checkpointer_free(struct checkpointer *checkpointer);

#endif
