/* How a backlog came about: when it began and ended, and whether its getter had stopped. */
#ifndef REPORTS_MODEL_INCIDENTS_BACKLOG_SHAPE_H
#define REPORTS_MODEL_INCIDENTS_BACKLOG_SHAPE_H

#include "reports/model/incidents/queue_minutes.h"

enum getter_state {
    GETTER_IDLE,    /* minutes passed in which nothing was got */
    GETTER_STOPPED, /* a record ended with old messages waiting, though none that it got was */
    GETTER_SLOW,    /* it got messages that had waited, while the backlog grew */
    GETTER_LIKELY_STOPPED, /* in these two, the records are too coarse to tell */
    GETTER_LIKELY_SLOW,
};

/* What the hours of a spell say. */
struct backlog_size {
    int first_minute; /* of those hours */
    double deepest;
    double total_wait_us; /* 0 if unknown */
};

struct backlog_shape {
    enum getter_state getter;
    struct span rise; /* while it grew; for a getter that stopped, while that got nothing */
    int64_t clear_us; /* when it had gone, or else the end of the data */
    bool is_cleared;  /* which */
    bool is_rising;   /* still, at the end of the data */
    bool has_gaps;    /* some of its time is not covered */
    double wait_us;   /* the longest */
    bool is_measured; /* that wait; otherwise it is worked out from the depth */
    double rise_puts; /* a second, in the covered minutes of the rise */
    double rise_gets;
};

struct backlog_shape backlog_shape(const struct queue_minutes *minutes, struct backlog_size size);

#endif
