/*
 * A prune in progress. It commits after every megabyte or so, and the write-ahead log is then used
 * again from its start, so it needs little free disk. temp.cut has each origin's before_us.
 */
#ifndef SMFREAD_STORE_PRUNE_PRUNING_H
#define SMFREAD_STORE_PRUNE_PRUNING_H

#include "smfread/store/prune/prune.h"
#include "smfread/store/state.h"

struct pruning {
    struct store *store;
    const struct database *database;
    struct prune_totals *totals;
};

/* Some rows of a table, to be dropped in the order of one column. */
struct row_range {
    const char *table;
    const char *owner;     /* SQL that picks the rows of the owner ?1 */
    const char *column;    /* the next in the table's key; rows go up to the owner's limit */
    const char *condition; /* SQL that a row must meet too, or "true" */
};

/* Begins the first transaction. The store keeps a small cache from then on. */
bool pruning_begin(const struct pruning *pruning);

/* Commits if enough has changed. Call it only where the database is sound and no query is open. */
bool pruning_pause(const struct pruning *pruning);

/* Runs a statement that deletes, and counts the rows. It takes NULL, from a call that failed. */
bool pruning_delete(const struct pruning *pruning, sqlite3_stmt *statement);

/* Queries for `owners`: each gives the least id above ?1, and its limit. */
#define CUT_ORIGINS "SELECT origin_id, before_us FROM cut WHERE origin_id > ?1 ORDER BY 1 LIMIT 1"
#define CUT_QUEUES                                                                                 \
    "SELECT queue_id, before_us FROM main.queue CROSS JOIN cut USING (origin_id)"                  \
    " WHERE queue_id > ?1 ORDER BY 1 LIMIT 1"

typedef bool owner_work(void *context, int64_t id, int64_t limit);
bool pruning_each_owner(const struct pruning *pruning, const char *owners, owner_work *work,
                        void *context);

bool pruning_drop_ranges(const struct pruning *pruning, const char *owners, struct row_range range);

/* Gives the free pages back to the file system. */
bool pruning_shrink(const struct pruning *pruning);

#endif
