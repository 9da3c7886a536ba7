#include "reports/model/flow/accounted_hour.h"

#define FEW_REFUSED 0.05 /* of the puts in an hour */

bool has_many_refused(const struct tally *tally)
{
    return tally->sum[SUM_REFUSED_PUTS] > FEW_REFUSED * tally->sum[SUM_PUTS];
}

struct tally hour_share_of_minute(const struct accounted_hour *hour, int minute)
{
    struct span time = span_of_minute(hour->time.start_us + minute * MINUTE_US);
    const struct tally *whole = &hour->tally;
    struct tally part = NO_TALLY;
    double share[DIRECTIONS];

    for (enum direction way = PUTS; way < DIRECTIONS; way++) {
        double messages = whole->sum[sum_of_messages(way)];
        share[way] = messages > 0 ? hour->profile[way][minute] / messages
                                  : time.end_us == hour->active.end_us;
    }
    for (int i = 0; i < SUMS; i++)
        part.sum[i] = whole->sum[i] * share[direction_of(i)];
    if (has_many_refused(whole))
        part.sum[SUM_REFUSED_PUTS] = hour->refused[minute];
    if (share[PUTS] > 0)
        part.max_put_bytes = whole->max_put_bytes;
    if (share[GETS] > 0) {
        part.min_wait_us = whole->min_wait_us;
        part.max_get_bytes = whole->max_get_bytes;
    }
    if (whole->max_wait_us.time_us == time.start_us)
        part.max_wait_us = whole->max_wait_us;
    if (whole->deepest.time_us == time.start_us)
        part.deepest = whole->deepest;
    return part;
}

struct span hour_extent_of(const double amounts[PROFILE_MINUTES], int64_t hour_us)
{
    int first = 0;
    int end = PROFILE_MINUTES;

    while (first < end && amounts[first] == 0)
        first++;
    while (first < end && amounts[end - 1] == 0)
        end--;
    return (struct span){hour_us + first * MINUTE_US, hour_us + end * MINUTE_US};
}

void hour_place_refused(const struct origin *origin, struct accounted_hour *hour)
{
    bool is_recorded = spans_overlap(&origin->recording.plain, hour->time) > 0;
    double puts[PROFILE_MINUTES];

    for (int minute = 0; minute < PROFILE_MINUTES; minute++) {
        struct span time = span_of_minute(hour->time.start_us + minute * MINUTE_US);
        bool is_open = !is_recorded || spans_overlap(&origin->recording.plain, time) > 0;
        puts[minute] = is_open ? hour->profile[PUTS][minute] : INFINITY;
    }
    double level = level_for(puts, PROFILE_MINUTES, hour->tally.sum[SUM_REFUSED_PUTS]);
    for (int minute = 0; minute < PROFILE_MINUTES; minute++)
        hour->refused[minute] = fmax(0, level - puts[minute]);
    span_widen(&hour->active, hour_extent_of(hour->refused, hour->time.start_us));
}

struct span hour_last_minute(const struct origin *origin, struct span hour)
{
    const struct vector *plain = &origin->recording.plain;
    const struct span *spans = plain->items;
    int64_t end_us = hour.end_us;

    for (size_t i = spans_find(plain, hour.start_us + SAME_TIME_US);
         i < plain->count && spans[i].start_us < hour.end_us; i++)
        end_us = least(spans[i].end_us, hour.end_us);
    return span_of_minute(time_floor(end_us - 1, MINUTE_US));
}
