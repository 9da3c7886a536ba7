/*
 * A queue's depth, minute by minute. SMF gives only the greatest depth of an hour or an interval,
 * so the depths between are worked out from the puts and gets: each is the greatest that agrees
 * with the readings before it and after it.
 *
 * Say that the readings are 5 at 10:00 and 3,005 at 11:00, with a put a second throughout, and a
 * get a second until 10:10. The depth is then 5 until 10:10, and 1,205 at 10:30.
 */
#ifndef REPORTS_MODEL_OUTAGE_DEPTH_H
#define REPORTS_MODEL_OUTAGE_DEPTH_H

#include "reports/model/sizing/queue_record.h"
#include "reports/model/time/series.h"

/* The queue at the end of a minute in which something happened, and until the next level. */
struct level {
    int64_t time_us;
    double depth;
    double puts; /* these three are of that minute */
    double refused;
    double gets;
    const struct depth_reading *reading; /* the one taken then, or NULL */
    double unplaced; /* by how much it exceeds `depth`: a burst too short for the counts to show */
};

struct depth_sources {
    const struct vector *readings;
    const struct vector *offered; /* series of messages: the puts, refused ones too */
    const struct vector *refused;
    const struct vector *get_rates; /* a series, a second */
    const struct vector *known;     /* spans: outside them, messages may come and go unseen */
    double best_get_rate;           /* a second; NAN where none was seen */
};

/*
 * Fills a vector of levels, which stays empty if the queue was never seen to hold a message.
 * Refused puts count as if the queue had taken them. False when out of memory.
 */
bool depth_trace(const struct depth_sources *sources, struct vector *levels);

/* The deepest that a queue gets after an outage, while its getter is still catching up. */
struct aftermath {
    double depth;    /* 0 if no outage leaves anything to catch up on */
    int64_t from_us; /* when that outage starts */
    int64_t time_us; /* when it is that deep; or, before then, when it first passes `limit` */
};

/*
 * What an outage leaves is cleared only with time that the getter had to spare. Until then it lies
 * on top of each backlog that was recorded. `limit` may be NAN.
 */
struct aftermath depth_after_outage(const struct vector *levels, int64_t outage_us,
                                    double best_get_rate, double limit);

double depth_least(const struct vector *levels);

#endif
