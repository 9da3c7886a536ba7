/* What a move takes from page sets, structures and the log, and how long its task waits for them.
 */
#ifndef TESTDATA_SIMULATION_STORAGE_H
#define TESTDATA_SIMULATION_STORAGE_H

#include "testdata/simulation/site.h"

/* Which of the messages of a put there is room for. */
struct placing storage_place(struct site *site, struct manager *manager, struct queue *queue,
                             const struct move *put);

/* Holds messages that have been there since long before the records begin. */
void storage_fill(struct site *site, struct queue *queue, int64_t count, int64_t bytes);

void storage_use(struct site *site, struct program *program, struct step *step,
                 const struct move *move);

#endif
