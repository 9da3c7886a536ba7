/* Replaying a series of arrivals, minute by minute, with nothing taking them away. */
#ifndef REPORTS_MODEL_OUTAGE_BACKLOG_H
#define REPORTS_MODEL_OUTAGE_BACKLOG_H

#include "reports/model/flow/flow.h"

struct backlog {
    struct vector arrivals; /* a series, with growth */
    struct vector known;    /* spans: the time that was covered or has been filled in */
    double mean_rate;       /* a second, with growth; NAN where there is none */
    bool extrapolated;      /* the mean rate stands in for some of it */
    bool incomplete;        /* some of it should be filled in, but there is no mean rate */
};

struct moment {
    double amount; /* NAN where there is no such moment */
    int64_t start_us;
};

/*
 * Gathers a queue's arrivals for outages of this length. `beside` is the time in which queues that
 * stop with it may have arrivals. Free it even if memory runs out.
 */
bool backlog_gather(const struct flow *queue, int64_t outage_us, double growth,
                    const struct vector *beside, struct backlog *backlog);

void backlog_free(struct backlog *backlog);

/* The most that arrives in any outage that starts on a minute. */
struct moment backlog_greatest(const struct vector *arrivals, int64_t outage_us);

/* Whether this minute lies in a stretch of known arrivals that is shorter than the outage. */
bool backlog_is_sample(const struct backlog *backlog, int64_t minute_us, int64_t outage_us);

/* The seconds that a getter needs to clear `messages` while more arrive; NAN if it never would. */
double backlog_drain_s(const struct backlog *backlog, double messages, int64_t from_us,
                       double get_rate);

#endif
