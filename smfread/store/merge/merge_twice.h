/* Takes back out of the roll-ups the class 3 records that both sides of a merge held. */
#ifndef SMFREAD_STORE_MERGE_MERGE_TWICE_H
#define SMFREAD_STORE_MERGE_MERGE_TWICE_H

#include "smfread/store/store.h"

/* Works from their stored rows, which temp.twice_row names. Also settles the 116.2 orphans. */
bool subtract_records_held_twice(struct store *store);

#endif
