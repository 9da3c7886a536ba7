/* Which queue managers and which period a call is about: temp.scope and temp.zone. */
#ifndef REPORTS_ENGINE_SCOPE_H
#define REPORTS_ENGINE_SCOPE_H

#include "common/sql.h"
#include "reports/request.h"

/*
 * Needs the SQL functions. Also makes temp.extent(origin_id, first_us, last_us): the oldest and
 * newest data of each origin in the database.
 */
bool scope_build(const struct database *database, const struct report_request *request);

/* Makes way for another. */
bool scope_drop(const struct database *database);

#endif
