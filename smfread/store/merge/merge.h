/* Joining another database to this one. */
#ifndef SMFREAD_STORE_MERGE_MERGE_H
#define SMFREAD_STORE_MERGE_MERGE_H

#include "smfread/store/load/load.h"

/* All of the other database or none of it. Adds to `stored` and `duplicates`. */
enum load_result store_merge(struct store *store, const char *other_path,
                             struct load_totals *totals);

#endif
