/* Puts and gets: messages join and leave queues, use resources, and are counted. */
#ifndef TESTDATA_SIMULATION_MESSAGES_H
#define TESTDATA_SIMULATION_MESSAGES_H

#include "testdata/simulation/site.h"

void messages_put(struct site *site, struct program *program, struct step *step, int64_t count);

/* Gets the oldest, up to `count`; on an empty queue it is one empty get. Returns how many. */
int64_t messages_get(struct site *site, struct program *program, struct step *step, int64_t count);

#endif
