/* Counting messages as they move. The records and the true answers each keep their own counts. */
#ifndef TESTDATA_SIMULATION_TRAFFIC_H
#define TESTDATA_SIMULATION_TRAFFIC_H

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

struct flow {
    int64_t messages;
    int64_t bytes;
    int64_t persistent;
    int64_t persistent_bytes;
    int64_t least_bytes; /* this and the next mean nothing without messages */
    int64_t most_bytes;
};

struct traffic {
    struct flow put; /* MQPUT1 too */
    struct flow got;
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

void traffic_count(struct traffic *traffic, const struct move *move);

#endif
