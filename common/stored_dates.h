/* Which dates in a database can be believed. */
#ifndef COMMON_STORED_DATES_H
#define COMMON_STORED_DATES_H

#include "common/sql.h"
#include "common/strays.h"

/* It reads only the ends of each queue manager's data, so its cost does not grow with history. */
bool stored_dates_believed(const struct database *database, struct believed_dates *dates);

#endif
