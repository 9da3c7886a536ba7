/*
 * Copies the write-ahead log into the database on a thread of its own, so that a load does not wait
 * for the disk. It only saves time: SQLite does whatever it leaves, and reports any failure then.
 */
#ifndef SMFREAD_STORE_CHECKPOINTER_H
#define SMFREAD_STORE_CHECKPOINTER_H

#include "common/sql.h"

struct checkpointer;

/* NULL without threads, or if it cannot be had. The other functions take NULL too. */
struct checkpointer *checkpointer_new(const struct database *database);

/* Starts on what has been committed. */
void checkpointer_start(struct checkpointer *checkpointer);

void checkpointer_wait(struct checkpointer *checkpointer);
void checkpointer_free(struct checkpointer *checkpointer);

#endif
