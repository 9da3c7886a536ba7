/* Dropping the rows of records that are older than the cut. */
#ifndef SMFREAD_STORE_PRUNE_DROP_RECORDS_H
#define SMFREAD_STORE_PRUNE_DROP_RECORDS_H

#include "smfread/store/prune/pruning.h"

/*
 * The detail is the task records, and the queue sections of 115.216. That record's own row stays,
 * since it shows the time that is covered.
 */
bool drop_records(const struct pruning *pruning, bool only_detail);

#endif
