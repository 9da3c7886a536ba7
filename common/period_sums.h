/*
 * The sum of every measure over a period, as tables that take arguments in SQL:
 *
 *   queue_sums(queue_id, from_us, to_us)         one row, if the queue was used
 *   queue_caller_sums(queue_id, from_us, to_us)  a row for each identity_id
 *   caller_sums(origin_id, from_us, to_us)       a row for each identity_id
 *
 * Each has a column for each measure of its subject. docs/maintainers/store.md says more.
 */
#ifndef COMMON_PERIOD_SUMS_H
#define COMMON_PERIOD_SUMS_H

#include "common/sql.h"

bool period_sums_register(const struct database *database);

#endif
