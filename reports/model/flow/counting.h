/*
 * Ways to count a queue's messages. A queue is read as recorded, and again for each other way that
 * would give another answer. So all of them follow the same rules for sources and covered time.
 */
#ifndef REPORTS_MODEL_FLOW_COUNTING_H
#define REPORTS_MODEL_FLOW_COUNTING_H

#include "reports/model/flow/tally.h"

#include <stddef.h>

enum counted {
    COUNT_RECORDED, /* the calls that succeeded */
    COUNT_NET,      /* with the puts that were refused, and without what was backed out */
    COUNT_LARGE,    /* as COUNT_NET, but only the puts that are too long for a CF structure */
};

struct counting {
    enum counted counted;
    double large_share; /* of the queue's puts. A refused put has no size, so this serves for it. */
    bool copies;        /* the copies that the queue streamed, in place of its own messages */
    bool copies_all;    /* where their number is not recorded, every put was copied */
};

static inline bool is_as_recorded(const struct counting *counting)
{
    return counting->counted == COUNT_RECORDED && !counting->copies;
}

/* Fills in what a source does not give. Puts are then all large or all small, by their mean. */
void sums_complete(double sum[COMMON_SUMS], const struct counting *counting);

/* Changes completed sums from what was recorded to what is to be counted. */
void sums_recount(double sum[COMMON_SUMS], const struct counting *counting);

/*
 * The level that adds `change` to the total of some amounts, when all that are under it are raised
 * to it. For a negative change, those over it are lowered. It places what is known only for a
 * longer time: refused puts go where fewest succeeded, and backouts where most calls were made.
 */
double level_for(const double *amounts, size_t count, double change);

#endif
