/*
 * A quick stand-in for the view queue_minute. The stored view unpacks its text in plain SQL, so
 * that any tool can read it, and is slow. On our own connections a temporary table hides it.
 */
#ifndef COMMON_MINUTE_ROWS_H
#define COMMON_MINUTE_ROWS_H

#include "common/sql.h"

/* Not for version 1, where queue_minute is a table. */
bool minute_rows_present(const struct database *database);

#endif
