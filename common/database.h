/* Opening a database file, and telling ours from any other. */
#ifndef COMMON_DATABASE_H
#define COMMON_DATABASE_H

#include "common/measures.h"
#include "common/sql.h"

enum {
    DATABASE_APPLICATION_ID = 0x4D514350, /* "MQCP" */
    SCHEMA_VERSION = 2,                   /* that of the newest smfread/store/schema/N-*.sql */
    DATABASE_VERSION = SCHEMA_VERSION > (int)NEWEST_MEASURE_VERSION ? SCHEMA_VERSION
                                                                    : (int)NEWEST_MEASURE_VERSION,
};

enum database_use {
    DATABASE_READ,   /* never writes to the file; temporary tables still work */
    DATABASE_CHANGE, /* it must exist */
    DATABASE_CREATE, /* it is made if it is not there */
};

/*
 * Refuses, untouched, a file that is not ours or is from a newer release. A locked database is
 * waited for, up to `wait_seconds` at a time. `path` and `notifier` must outlive the connection.
 */
bool database_open(struct database *database, const char *path, enum database_use use,
                   int wait_seconds, const struct notifier *notifier);

/* A further reader of an open database. It reads nothing yet, and waits for no lock. */
bool database_connect_again(struct database *other, const struct database *database);

/*
 * Readies a connection for reading, as database_open does for DATABASE_READ. It adds the tables of
 * period_sums.h. An older file gets this release's tables and columns, as temporary ones that hide
 * the stored ones of the same name. It can be called inside a transaction, and more than once.
 */
bool database_present(const struct database *database);

/* Attaches another of our databases, read-only. It is refused as database_open would refuse it. */
bool database_attach(const struct database *database, const char *path, const char *schema,
                     int wait_seconds, const struct notifier *notifier);

void database_close(struct database *database);

#endif
