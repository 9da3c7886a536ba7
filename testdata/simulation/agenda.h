/* Who acts next: a heap of alarms, each of which can be moved. */
#ifndef TESTDATA_SIMULATION_AGENDA_H
#define TESTDATA_SIMULATION_AGENDA_H

#include <stddef.h>
#include <stdint.h>

enum {
    AGENDA_LIMIT = 2048
};

struct alarm {
    int64_t time_us;
    size_t actor; /* the lower goes first at the same time */
};

struct agenda {
    size_t count;
    struct alarm heap[AGENDA_LIMIT];
    size_t place[AGENDA_LIMIT]; /* of each actor's alarm in the heap */
};

/* Actors 0 to `count` less one, with no alarm set. */
void agenda_start(struct agenda *agenda, size_t count);

void agenda_set(struct agenda *agenda, size_t actor, int64_t time_us);

static inline struct alarm agenda_first(const struct agenda *agenda)
{
    return agenda->heap[0];
}

#endif
