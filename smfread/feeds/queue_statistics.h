/* The queue statistics messages of distributed queue managers. */
#ifndef SMFREAD_FEEDS_QUEUE_STATISTICS_H
#define SMFREAD_FEEDS_QUEUE_STATISTICS_H

#include "smfread/feeds/queue_interval.h"

struct queue_statistics {
    struct feed_load *load;
    sqlite3_stmt *read_interval;
    sqlite3_stmt *add_interval;
    sqlite3_stmt *read_queues;
    sqlite3_stmt *add_queue;
};

bool queue_statistics_open(struct queue_statistics *statistics, struct feed_load *load);

/*
 * Sets the times of `interval` from a message's eventData and the time when it was made.
 * Its end stays 0 where they are missing or cannot be right.
 */
bool queue_statistics_times(const struct queue_statistics *statistics, const char *data,
                            int64_t made_us, struct queue_interval *interval);

bool queue_statistics_add(const struct queue_statistics *statistics, const char *data,
                          struct queue_interval interval);

#endif
