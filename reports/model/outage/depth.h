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

#endif
