/* The inside of a store, for the files of this folder. */
#ifndef SMFREAD_STORE_STATE_H
#define SMFREAD_STORE_STATE_H

#include "common/map.h"
#include "smfread/record/record.h"
#include "smfread/store/checkpoint.h"
#include "smfread/store/store.h"

enum log_use {
    LOG_IN_USE,
    LOG_TO_BE_SKIPPED,
    LOG_SKIPPED
};

struct store {
    struct database database;
    int wait_seconds;
    enum log_use log_use;
    struct checkpointer checkpointer;
    struct record_parser *parser;
    struct vector statements; /* see store_statement */
    int64_t data_version;     /* changes when another job commits */

    /* Rows that have been looked up; see dimensions.c. */
    struct map origins;
    struct map queues;
    struct map identities;
};

/* The statement for `sql`, prepared once. `sql` must be a constant: its address is the key. */
sqlite3_stmt *store_statement(struct store *store, const char *sql);

/* Likewise, with whole numbers bound to its first parameters. */
sqlite3_stmt *store_bound(struct store *store, const char *sql, const int64_t *numbers,
                          size_t count);

#define STORE_BOUND(store, sql, ...)                                                               \
    store_bound(store, sql, (const int64_t[]){__VA_ARGS__},                                        \
                sizeof((const int64_t[]){__VA_ARGS__}) / sizeof(int64_t))

/* Runs a statement to its end. Takes NULL, from a call that failed, and is then false. */
bool store_execute(struct store *store, sqlite3_stmt *statement);

/* Steps once: 1 for a row, which the caller reads and resets; 0 for none; -1 for a failure. */
int store_step(struct store *store, sqlite3_stmt *statement);

/* Puts an upgraded temporary copy in the place of an attached database, which is not changed. */
bool store_upgrade_attached(struct store *store, const char *schema, const char *path,
                            const struct notifier *notifier);

/*
 * Where there is no data yet to report on, lets the next transaction do without the write-ahead
 * log, through which each page is written twice. Readers wait for that transaction. False if the
 * log stays in use.
 */
bool store_skip_log(struct store *store);

/*
 * Inside such a transaction, lets the next do without the log too. It must begin straight after the
 * commit: the lock is kept, or a report could come between and hold it up. False as above.
 */
bool store_skip_log_again(struct store *store);

#endif
