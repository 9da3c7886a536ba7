/*
 * Copying the write-ahead log into the database. SQLite before 3.51.3 can lose pages if one
 * connection does that while another writes to the log: the "WAL-reset bug". So SQLite's own
 * checkpoints are off. Ours run on a second connection, and only while the store holds the write
 * lock, which keeps out every other job, and writes nothing itself.
 */
#ifndef SMFREAD_STORE_CHECKPOINT_H
#define SMFREAD_STORE_CHECKPOINT_H

#include "common/sql.h"

struct checkpointer {
    const struct database *database; /* the store's */
    const char *file;
    int log_pages;         /* as of the last commit; 0 once they have been copied */
    struct thread *thread; /* NULL unless it is running */
    bool holds_back_pages; /* the store's changes stay in its cache meanwhile */
    bool sync_failed;
};

void checkpointer_start(struct checkpointer *checkpointer, const struct database *database);

/* Call it outside a transaction. It does nothing if another job is writing. */
bool checkpoint_now(struct checkpointer *checkpointer);

/*
 * Each works on a thread of its own, if there can be one, so that a load does not wait for the
 * disk. The first needs a transaction that has changed nothing yet, and whose changes must fit in
 * memory until checkpoint_wait. The second only takes what was written to the database file to the
 * disk.
 */
bool checkpoint_in_background(struct checkpointer *checkpointer);
bool sync_in_background(struct checkpointer *checkpointer);

/* It must come before the transaction ends. False if the disk failed a write. */
bool checkpoint_wait(struct checkpointer *checkpointer);

/* Changed pages stay in memory while a checkpoint runs. This waits for it before a large write. */
bool checkpoint_allow_spill(struct checkpointer *checkpointer);

/* Likewise, but only once those pages have outgrown the cache. */
bool checkpoint_limit_memory(struct checkpointer *checkpointer);

#endif
