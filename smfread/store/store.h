/* A database that is open for writing. */
#ifndef SMFREAD_STORE_STORE_H
#define SMFREAD_STORE_STORE_H

#include "common/database.h"

struct store_options {
    const char *path;
    enum database_use use; /* DATABASE_CREATE or DATABASE_CHANGE */
    int wait_seconds;      /* for another job's lock */
    const char *codepage;  /* as for codepage_load */
};

struct store;

/* Makes the database, or brings it up to this release's version. */
struct store *store_open(const struct store_options *options, const struct notifier *notifier);

/* Rolls back anything not committed, and leaves the database as one file if nobody else has it. */
bool store_close(struct store *store);

const struct database *store_database(const struct store *store);

/* Every write stands between these. store_begin waits for other jobs. */
bool store_begin(struct store *store);
bool store_commit(struct store *store);
void store_rollback(struct store *store);

#endif
