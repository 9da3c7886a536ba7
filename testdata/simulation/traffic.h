/* Counting messages as they move. The records and the true answers each keep their own counts. */
#ifndef TESTDATA_SIMULATION_TRAFFIC_H
#define TESTDATA_SIMULATION_TRAFFIC_H

#include "common/calendar.h"

#include <stdbool.h>
#include <stdint.h>

enum verb {
    VERB_PUT,
    VERB_PUT1,
    VERB_GET,
};

/* Like messages that are put, or got, at one moment. A get of none found the queue empty. */
struct move {
    enum verb verb;
    int64_t count;
    int64_t bytes; /* each */
    bool persistent;
    bool to_waiting_getter;
    int64_t wait_us; /* of a get: how long they were on the queue */
    int64_t depth;   /* after the last put, or after the first get */
};

struct message_counts {
    int64_t messages;
    int64_t bytes;
    int64_t persistent;
    int64_t persistent_bytes;
    int64_t least_bytes; /* this and the next mean nothing without messages */
    int64_t most_bytes;
};

struct traffic {
    struct message_counts put; /* MQPUT1 too */
    struct message_counts got;
    int64_t put1s;
    int64_t waiting_getter_puts;
    int64_t empty_gets;
    int64_t opens;
    int64_t closes;
    double wait_us; /* over all gets */
    int64_t least_wait_us;
    int64_t most_wait_us;
    int64_t deepest;
};

static inline void count_messages(struct message_counts *counts, const struct move *move)
{
    counts->least_bytes = counts->messages ? least(counts->least_bytes, move->bytes) : move->bytes;
    counts->most_bytes = greatest(counts->most_bytes, move->bytes);
    counts->messages += move->count;
    counts->bytes += move->count * move->bytes;
    if (move->persistent) {
        counts->persistent += move->count;
        counts->persistent_bytes += move->count * move->bytes;
    }
}

/* Inline, since each move is counted in up to nine places. */
static inline void traffic_count(struct traffic *traffic, const struct move *move)
{
    traffic->deepest = greatest(traffic->deepest, move->depth);
    if (move->verb != VERB_GET) {
        count_messages(&traffic->put, move);
        traffic->put1s += move->verb == VERB_PUT1 ? move->count : 0;
        traffic->waiting_getter_puts += move->to_waiting_getter;
    } else if (move->count == 0) {
        traffic->empty_gets++;
    } else {
        traffic->least_wait_us =
            traffic->got.messages ? least(traffic->least_wait_us, move->wait_us) : move->wait_us;
        traffic->most_wait_us = greatest(traffic->most_wait_us, move->wait_us);
        traffic->wait_us += (double)move->count * (double)move->wait_us;
        count_messages(&traffic->got, move);
    }
}

#endif
