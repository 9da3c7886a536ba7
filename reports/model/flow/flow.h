/*
 * The messages that passed through a subject. A flow is built up from queue sources to members of a
 * sharing group, from members to queues, and from queues to an application or other subject.
 */
#ifndef REPORTS_MODEL_FLOW_FLOW_H
#define REPORTS_MODEL_FLOW_FLOW_H

#include "reports/model/flow/queue_source.h"

/* What one queue manager saw arrive. */
struct arrivals {
    struct covered_counts seen; /* its counts include those outside covered time */
    double rate;                /* its mean a second; NAN where there is none */
};

struct flow {
    struct vector cells;
    struct vector curves[CURVES];
    struct vector arrivals; /* one for each member; kept only as far as a queue's flow */
};

void flow_start(struct flow *flow);

/* Moves in the figures of a queue source that has been read. False when out of memory. */
bool flow_take_queue_source(struct flow *member, struct queue_source *source);

/* Works out a member's rates, once it has all its queue sources. */
void flow_settle_member(struct flow *member);

/* Moves `more` into `flow`. False when out of memory. */
bool flow_absorb(struct flow *flow, struct flow *more);

void flow_drop_arrivals(struct flow *flow);

/* The sum over its cells; 0 where none is known. */
double flow_total(const struct flow *flow, enum sum sum);

/* A cell's mean rate: NAN where most of its messages are those of members that have none. */
double cell_rate(const struct cell *cell, enum direction direction);

void flow_free(struct flow *flow);

#endif
