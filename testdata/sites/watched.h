/* Small sites that differ with the seed, on which one day is judged against five weeks before it.
 */
#ifndef TESTDATA_SITES_WATCHED_H
#define TESTDATA_SITES_WATCHED_H

#include "testdata/simulation/site.h"

/* A queue, and the programs at its two ends. */
struct watched_queue {
    struct queue *queue;
    struct program *putter;
    struct program *getter;
};

struct watched {
    struct site *site;
    struct random random;
    const char *tracing;             /* when accounting is on, in words */
    int64_t shortest_seen_us;        /* a cause as long as this holds a whole accounted interval */
    struct watched_queue requests;   /* from a channel, to CICS */
    struct watched_queue replies;    /* a transmission queue */
    struct watched_queue feed;       /* to IMS; shared at some sites */
    struct watched_queue events;     /* they come in bursts */
    struct watched_queue postings;   /* a job empties it each night */
    struct watched_queue statements; /* a job fills it each night, faster than it is read */
    struct queue *dead_letters;      /* of the first queue manager */
};

/* Nothing is wrong with it. Its recent day is the last. `site` is NULL for no memory. */
struct watched watched_site(uint64_t seed);

#endif
