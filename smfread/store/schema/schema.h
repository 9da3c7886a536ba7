/* Making a database, and migrating one from any earlier version. */
#ifndef SMFREAD_STORE_SCHEMA_SCHEMA_H
#define SMFREAD_STORE_SCHEMA_SCHEMA_H

#include "common/sql.h"
#include "smfread/record/layout.h"

/* Call it inside a transaction. It writes nothing to a database that is current. */
bool schema_update(const struct database *database, const struct layouts *layouts);

#endif
