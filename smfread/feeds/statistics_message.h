/* The queue statistics messages of distributed queue managers. */
#ifndef SMFREAD_FEEDS_STATISTICS_MESSAGE_H
#define SMFREAD_FEEDS_STATISTICS_MESSAGE_H

#include "smfread/feeds/queue_interval.h"

struct statistics_reader {
    struct feed_load *load;
    sqlite3_stmt *read_interval;
    sqlite3_stmt *add_interval;
    sqlite3_stmt *read_queues;
    sqlite3_stmt *add_queue;
};

bool statistics_message_open(struct statistics_reader *statistics, struct feed_load *load);

/*
 * Sets the times of `interval` from a message's eventData and the time when it was made.
 * Its end stays 0 where they are missing or cannot be right.
 */
bool statistics_message_times(const struct statistics_reader *statistics, const char *data,
                              int64_t made_us, struct queue_interval *interval);

bool statistics_message_add(const struct statistics_reader *statistics, const char *data,
                            struct queue_interval interval);

#endif
