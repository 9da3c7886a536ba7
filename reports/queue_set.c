#include "reports/queue_set.h"

#include <stdio.h>
#include <string.h>

enum {
    KEY_SIZE = 128 /* MQ's names have at most 48 characters */
};

static size_t make_key(const char *qmgr, const char *queue, char key[KEY_SIZE])
{
    snprintf(key, KEY_SIZE, "%s %s", qmgr, queue);
    return strlen(key);
}

bool queue_set_add(struct queue_set *set, const char *qmgr, const char *queue)
{
    char key[KEY_SIZE];

    return map_entry(&set->names, key, make_key(qmgr, queue, key)) != NULL;
}

bool queue_set_has(const struct queue_set *set, const char *qmgr, const char *queue)
{
    char key[KEY_SIZE];

    return map_find(&set->names, key, make_key(qmgr, queue, key)) != NULL;
}

void queue_set_free(struct queue_set *set)
{
    map_free(&set->names);
}
