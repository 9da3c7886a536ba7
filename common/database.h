/* Opening a database file, and telling ours from any other. */
#ifndef COMMON_DATABASE_H
#define COMMON_DATABASE_H

#include "common/sql.h"

enum {
    DATABASE_APPLICATION_ID = 0x4D514350, /* "MQCP" */
    DATABASE_VERSION = 1,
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

/* Attaches another of our databases, read-only. It is refused as database_open would refuse it. */
bool database_attach(const struct database *database, const char *path, const char *schema,
                     int wait_seconds, const struct notifier *notifier);

void database_close(struct database *database);

#endif
