/* The ids of queue managers and queues. A row is added where there is none; 0 means failure. */
#ifndef SMFREAD_STORE_DIMENSIONS_H
#define SMFREAD_STORE_DIMENSIONS_H

#include "smfread/store/store.h"

/* `system` is "" off z/OS. */
int64_t store_origin_id(struct store *store, const char *system, const char *qmgr);

/* A queue with no page set or structure. The generated name of a dynamic queue is folded. */
int64_t store_queue_id(struct store *store, int64_t origin_id, const char *name);

#endif
