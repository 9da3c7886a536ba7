/* Puts and gets: messages join and leave queues, use resources, and are counted. */
#ifndef TESTDATA_SIMULATION_MESSAGES_H
#define TESTDATA_SIMULATION_MESSAGES_H

#include "testdata/simulation/site.h"

/* Puts the queue's standing messages there, before any record begins. */
void messages_stand(struct site *site, struct queue *queue);

/* Returns how many were refused. */
int64_t messages_put(struct site *site, struct program *program, struct step *step, int64_t count);

/* Gets the oldest, up to `count`; with none to get it is one empty get. Returns how many. */
int64_t messages_get(struct site *site, struct program *program, struct step *step, int64_t count);

/* Makes calls that leave the queue as it was: they are browses, find nothing, or are backed out. */
void messages_leave(struct site *site, struct program *program, struct step *step, enum fate fate,
                    int64_t count);

#endif
