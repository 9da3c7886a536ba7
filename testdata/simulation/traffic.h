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

/* What comes of a call. */
enum fate {
    FATE_MOVED,
    FATE_BACKED_OUT, /* MQ counts it as a put or a get all the same */
    FATE_REFUSED,
    FATE_BROWSED,
    FATE_EXPIRED, /* a get met the message, and removed it */
    FATE_EMPTY,
    FATE_TIMED_OUT,
};

/* Like calls that are made at one moment. */
struct move {
    enum verb verb;
    enum fate fate;
    int64_t count;
    int64_t bytes; /* each */
    bool persistent;
    bool to_waiting_getter;
    bool offloaded;
    int member;      /* of its sharing group, that put the messages */
    int64_t wait_us; /* of a get: how long they were on the queue */
    int64_t depth;   /* after the last put, or after the first get */
    int64_t skipped; /* other messages that the gets stepped over, in all */
};

static inline bool move_changes_depth(const struct move *move)
{
    return move->fate == FATE_MOVED || move->fate == FATE_EXPIRED;
}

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
    int64_t empty_gets; /* waits that timed out too */
    int64_t timed_out_gets;
    int64_t refused_puts; /* MQPUT1 too */
    int64_t refused_put1s;
    int64_t backed_out_puts; /* these and the next are in `put` and `got` too */
    int64_t backed_out_gets;
    int64_t browses;
    int64_t browsed_bytes;
    int64_t expired;
    int64_t skipped;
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

static inline void count_exception(struct traffic *traffic, const struct move *move)
{
    switch (move->fate) {
    case FATE_MOVED:
        break;
    case FATE_BACKED_OUT:
        *(move->verb == VERB_GET ? &traffic->backed_out_gets : &traffic->backed_out_puts) +=
            move->count;
        break;
    case FATE_REFUSED:
        traffic->refused_puts += move->count;
        traffic->refused_put1s += move->verb == VERB_PUT1 ? move->count : 0;
        break;
    case FATE_BROWSED:
        traffic->browses += move->count;
        traffic->browsed_bytes += move->count * move->bytes;
        break;
    case FATE_EXPIRED:
        traffic->expired += move->count;
        break;
    case FATE_EMPTY:
    case FATE_TIMED_OUT:
        traffic->empty_gets += move->count;
        traffic->timed_out_gets += move->fate == FATE_TIMED_OUT ? move->count : 0;
        break;
    }
}

/* Inline, since each move is counted in up to nine places. */
static inline void traffic_count(struct traffic *traffic, const struct move *move)
{
    traffic->deepest = greatest(traffic->deepest, move->depth);
    traffic->skipped += move->skipped;
    if (move->fate != FATE_MOVED) {
        count_exception(traffic, move);
        if (move->fate != FATE_BACKED_OUT)
            return;
    }
    if (move->verb != VERB_GET) {
        count_messages(&traffic->put, move);
        traffic->put1s += move->verb == VERB_PUT1 ? move->count : 0;
        traffic->waiting_getter_puts += move->to_waiting_getter;
    } else {
        traffic->least_wait_us =
            traffic->got.messages ? least(traffic->least_wait_us, move->wait_us) : move->wait_us;
        traffic->most_wait_us = greatest(traffic->most_wait_us, move->wait_us);
        traffic->wait_us += (double)move->count * (double)move->wait_us;
        count_messages(&traffic->got, move);
    }
}

#endif
