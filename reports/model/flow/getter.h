/* What a queue's getter can do, and what more work would do to the time that messages wait. */
#ifndef REPORTS_MODEL_FLOW_GETTER_H
#define REPORTS_MODEL_FLOW_GETTER_H

#include "reports/model/flow/flow.h"

/* Adds up what a queue's members saw arrive, into a series. False when out of memory. */
bool getter_arrivals(const struct flow *queue, struct vector *arrivals);

struct getter {
    double rate; /* the most gets a second that it was seen to keep up; NAN where none is known */
    bool was_limit; /* that rate explains the longest wait, so it could go no faster */
};

struct getter getter_seen(const struct flow *queue, const struct vector *arrivals);

/* Sets each cell's extra_wait_us: its longest wait in a replay with growth, less that without. */
void getter_project(struct flow *queue, const struct vector *arrivals, struct getter getter,
                    double growth);

#endif
