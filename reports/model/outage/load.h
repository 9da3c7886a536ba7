/*
 * The room that one or more queues take over time, in messages, pages or any other unit, and what
 * an outage would add to it. A function gives false when out of memory.
 */
#ifndef REPORTS_MODEL_OUTAGE_LOAD_H
#define REPORTS_MODEL_OUTAGE_LOAD_H

#include "reports/model/outage/backlog.h"
#include "reports/model/outage/depth.h"

#define NO_LOAD ((struct load){NO_SERIES, NO_SERIES, NO_SERIES, 0, 0})

struct load {
    struct vector arrivals;
    struct vector held;     /* a series of changes in what an outage would start from */
    struct vector recorded; /* likewise for the most that may have been there, without growth */
    double first_held;      /* before the first change */
    double standing;        /* the part that was always there, and that growth leaves alone */
};

/* What a queue's load is made from. */
struct queue_history {
    struct queue_record record;
    struct vector levels;
    struct vector arrivals; /* a series of messages, with growth */
    double growth;          /* 1 for none */
    struct footprint mean;  /* of one message */
};

/* Fills an empty load with a queue's. */
bool load_of_queue(struct load *load, const struct queue_history *queue, enum room room);

bool load_add(struct load *load, const struct load *more, double weight);

/* A store's recorded use: at the end of an interval, or the most within it. */
struct store_use {
    struct span time;
    double used;
};

/* The most that a store held besides this load. `uses` are in the order of their starts. */
double load_others(const struct load *load, const struct vector *uses);

void load_free(struct load *load);

/* A minute from which an outage is worth trying. */
struct outage_start {
    int64_t time_us;
    double held;
    double arrived; /* in all the minutes before it */
    double arriving;
};

/* Replaces the contents of a vector of those. None starts from more than `most_held`. */
bool load_starts(const struct load *load, double most_held, struct vector *starts);

/* The most that is held at the end of any outage. */
struct moment starts_fullest(const struct vector *starts, int64_t outage_us);

/*
 * The same where the counts are spread over intervals. An outage may cut one just outside its
 * burst, so it is tried `hidden_us` longer. That extra time leaves out the steady rate, which is
 * the mean of an interval before and an interval after, as far as those are `known`.
 */
double starts_with_bursts(const struct vector *starts, struct span known, int64_t outage_us,
                          int64_t interval_us, int64_t hidden_us);

/* The fewest seconds, from any start, until this much is held. */
struct moment starts_soonest(const struct vector *starts, double limit);

/* What an outage would start from at this time. */
double load_held_at(const struct load *load, int64_t time_us);

#endif
