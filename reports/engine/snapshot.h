/* Several connections that all see the database as it was at one moment, whatever is loaded later.
 */
#ifndef REPORTS_ENGINE_SNAPSHOT_H
#define REPORTS_ENGINE_SNAPSHOT_H

#include "common/sql.h"

enum {
    SNAPSHOT_CONNECTIONS = 32 /* more than any call has sets of parameters */
};

/* The first is the caller's own. The others cost little until they are used. */
struct snapshot {
    sqlite3 *connections[SNAPSHOT_CONNECTIONS];
};

/* Starts a read transaction on each. End it whether or not this succeeds. */
bool snapshot_begin(struct snapshot *snapshot, const struct database *database);

/* Every temporary table made since it began goes too. */
void snapshot_end(struct snapshot *snapshot);

#endif
