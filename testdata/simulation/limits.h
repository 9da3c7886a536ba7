/* A site's limits as one list, so that each can be set before a run and judged after it. */
#ifndef TESTDATA_SIMULATION_LIMITS_H
#define TESTDATA_SIMULATION_LIMITS_H

#include "testdata/simulation/site.h"

enum limit_kind {
    LIMIT_MAXDEPTH,  /* messages */
    LIMIT_POOL,      /* buffers; it is reached when the pool spills */
    LIMIT_PAGE_SET,  /* pages */
    LIMIT_STRUCTURE, /* KB */
    LIMIT_SMDS,      /* MiB for each member */
    LIMIT_LOGS,      /* MiB in a copy; all but one log must hold any 24 hours */
    LIMIT_MEMLIMIT,  /* MiB */
    LIMIT_CHANNELS,  /* MAXCHL */
    LIMIT_KINDS
};

enum {
    LIMITS_IN_A_LIST = 32
};

/* It fits any site of the same description. */
struct limit {
    enum limit_kind kind;
    size_t manager;
    size_t number;              /* of the queue, pool, page set or structure */
    char owner[5];              /* the queue manager or sharing group */
    char name[QUEUE_NAME_SIZE]; /* or the number as text; empty from the logs on */
};

struct limits {
    size_t count;
    struct limit each[LIMITS_IN_A_LIST];
};

/* As the report `plan` names the resource. */
const char *limit_kind_name(enum limit_kind kind);

/* Those up to the kind `last` that a queue of the site uses. The site must be small. */
struct limits limits_of(const struct site *site, enum limit_kind last);

void limit_set(struct site *site, const struct limit *limit, int64_t size);

/*
 * The room that a message takes there while it waits; 0 if an outage does not strain that limit.
 * For SMDS it is that of a page of a large message, since those are too few for a mean.
 */
double limit_room(const struct site *site, const struct limit *limit, const struct queue *queue);

/*
 * After a run in which nothing was refused: the least size that would have done. That of a
 * structure relies on no offload rule, and that of a data set holds the bodies from all members.
 */
int64_t limit_least(const struct site *site, const struct limit *limit);

bool limit_was_reached(const struct site *site, const struct limit *limit);

#endif
