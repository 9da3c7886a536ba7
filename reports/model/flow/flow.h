/*
 * The messages that passed through a subject. A flow is built up from queue sources to members of a
 * sharing group, from members to queues, and from queues to an application or other subject.
 */
#ifndef REPORTS_MODEL_FLOW_FLOW_H
#define REPORTS_MODEL_FLOW_FLOW_H

#include "reports/model/flow/queue_source.h"

/* The demand that one queue manager saw. */
struct arrivals {
    struct covered_counts seen; /* its counts include those outside covered time */
    struct vector refused;      /* a series: the part of those counts that was refused */
    double rate;                /* its mean a second; NAN where there is none */
};

/* What the doubts of a flow's cells are about. Each is the worst of the period. */
struct doubt_details {
    struct disagreement disagreement;
    double unseen_pct;          /* of a queue manager's puts */
    int64_t later_sums_from_us; /* they are complete from this time on */
};

struct flow {
    struct doubt_details details;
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

/* The same for COUNT_NET: the demand, or the gets that drained the queue. */
double cell_net_rate(const struct cell *cell, enum direction direction);

void doubt_details_raise(struct doubt_details *details, const struct doubt_details *more);

/* Completes the curves that are kept as differences, once it has all its queues. */
bool flow_settle_subject(struct flow *flow);

/* A settled flow's curve. */
const struct vector *flow_curve(const struct flow *flow, enum curve curve);

void flow_free(struct flow *flow);

#endif
