/* Adding a queue's figures for one interval, from a statistics message or from STATQ. */
#ifndef SMFREAD_FEEDS_QUEUE_INTERVAL_H
#define SMFREAD_FEEDS_QUEUE_INTERVAL_H

#include "smfread/feeds/feed_load.h"

/* The columns of queue_interval that these sources fill, in the order of their SQL. */
enum figure {
    FIGURE_PUTS,
    FIGURE_PUT_BYTES,
    FIGURE_PERSISTENT_PUTS,
    FIGURE_WAITING_GETTER_PUTS,
    FIGURE_GETS,
    FIGURE_BROWSES,
    FIGURE_GET_CALLS,
    FIGURE_GET_BYTES,
    FIGURE_OPENS,
    FIGURE_DEEPEST,
    FIGURE_MEAN_WAIT_US,
    FIGURE_REFUSED_PUTS,
    FIGURE_BACKED_OUT_PUTS,
    FIGURE_BACKED_OUT_GETS,
    FIGURE_EXPIRED_MESSAGES,
    FIGURE_END_DEPTH,
    FIGURE_LOWEST_DEPTH,
    FIGURES
};

struct queue_interval {
    const char *queue;
    const char *source;
    int64_t start_us;
    int64_t end_us;
    int64_t utc_offset;
    bool seen_before;
    double figures[FIGURES]; /* NAN, or less than 0, where not known */
};

/* For the load's origin. `add` is sql/add_queue_interval.sql. */
bool queue_interval_add(struct feed_load *load, sqlite3_stmt *add,
                        const struct queue_interval *interval);

#endif
