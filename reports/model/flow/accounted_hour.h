/* One hour of a queue's accounting, and how it is shared out where its minutes are not kept. */
#ifndef REPORTS_MODEL_FLOW_ACCOUNTED_HOUR_H
#define REPORTS_MODEL_FLOW_ACCOUNTED_HOUR_H

#include "common/profile.h"
#include "reports/model/flow/queue_source.h"

struct accounted_hour {
    struct span time;
    struct span active; /* from its first minute with data to its last */
    struct tally tally;
    double profile[DIRECTIONS][PROFILE_MINUTES];
    double refused[PROFILE_MINUTES]; /* only where the hour is shared out */
};

/* A few refused puts are taken to come when the other puts do. Many need their own minutes. */
bool has_many_refused(const struct tally *tally);

/* A minute's part of the hour. Sums with no messages to follow go in the last minute with data. */
struct tally hour_share_of_minute(const struct accounted_hour *hour, int minute);

/* From the first minute of an hour that has an amount to the last; empty where none has. */
struct span hour_extent_of(const double amounts[PROFILE_MINUTES], int64_t hour_us);

/* Puts the hour's refused puts in the recorded minutes in which the fewest puts succeeded. */
void hour_place_refused(const struct origin *origin, struct accounted_hour *hour);

/* Where an hour that has no message or extreme goes: its last covered minute, or else its last. */
struct span hour_last_minute(const struct origin *origin, struct span hour);

#endif
