/* Some queues, each named with its queue manager or sharing group. */
#ifndef REPORTS_QUEUE_SET_H
#define REPORTS_QUEUE_SET_H

#include "common/map.h"

#define NO_QUEUES ((struct queue_set){MAP_OF(char)})

struct queue_set {
    struct map names;
};

/* False when out of memory. */
bool queue_set_add(struct queue_set *set, const char *qmgr, const char *queue);

bool queue_set_has(const struct queue_set *set, const char *qmgr, const char *queue);
void queue_set_free(struct queue_set *set);

#endif
