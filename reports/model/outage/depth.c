#include "reports/model/outage/depth.h"

#include "reports/model/flow/tally.h"

#define MINUTE_S 60.0

/* A place in a series. */
struct cursor {
    const struct vector *series;
    size_t next;
};

static int64_t next_time(const struct cursor *cursor)
{
    return cursor->next < cursor->series->count
               ? ((const struct point *)cursor->series->items)[cursor->next].time_us
               : INT64_MAX;
}

static double take(struct cursor *cursor, int64_t minute_us)
{
    double amount = 0;

    while (next_time(cursor) <= minute_us)
        amount += ((const struct point *)cursor->series->items)[cursor->next++].amount;
    return amount;
}

/* Makes the levels, with no depths yet. The first is the start of the first minute. */
static bool lay_out(const struct depth_sources *sources, struct vector *levels)
{
    const struct depth_reading *reading = sources->readings->items;
    const struct depth_reading *end = reading + sources->readings->count;
    struct cursor offered = {sources->offered, 0};
    struct cursor refused = {sources->refused, 0};
    struct cursor gets = {sources->get_rates, 0};
    struct level *level = vector_reserve(levels, 1 + sources->readings->count +
                                                     offered.series->count + gets.series->count);

    while (level) {
        int64_t read_us = reading < end ? reading->taken_us - MINUTE_US : INT64_MAX;
        int64_t minute_us = least(read_us, least(next_time(&offered), next_time(&gets)));
        if (minute_us == INT64_MAX)
            return true;
        if (!levels->count)
            level[levels->count++] = (struct level){.time_us = minute_us};
        double refusals = take(&refused, minute_us);
        level[levels->count++] = (struct level){
            .time_us = minute_us + MINUTE_US,
            .puts = max_known(0, take(&offered, minute_us) - refusals),
            .refused = refusals,
            .gets = MINUTE_S * take(&gets, minute_us),
            .reading = read_us == minute_us ? reading++ : NULL,
        };
    }
    return false;
}

static bool follows_gap(const struct depth_sources *sources, const struct level *level)
{
    struct span since = {level[-1].time_us, level->time_us};
    int64_t length_us = since.end_us - since.start_us;

    return length_us > 2 * MINUTE_US &&
           length_us - spans_overlap(sources->known, since) > 2 * MINUTE_US;
}

/*
 * The queue has lost no more since its deepest than was got in the time that the reading covers. An
 * hour's reading may be from a record that began in the hour before.
 */
static double least_depth(const struct depth_sources *sources, const struct depth_reading *reading)
{
    struct span before = {least(reading->time.start_us, reading->taken_us - HOUR_US - MINUTE_US),
                          reading->taken_us};

    if (!isnan(reading->depth_then))
        return reading->depth_then;
    return max_known(0, reading->deepest - MINUTE_S * series_within(sources->get_rates, before));
}

/* Holds a depth to the reading taken with it, or else to the two that it lies between. */
static double agree(const struct depth_sources *sources, const struct level *level, double depth,
                    size_t readings_before)
{
    const struct depth_reading *readings = sources->readings->items;

    if (level->reading)
        return max_known(
            least_depth(sources, level->reading),
            min_known(min_known(depth, level->reading->deepest), level->reading->depth_then));
    size_t before = readings_before ? readings_before - 1 : 0;
    size_t after = readings_before < sources->readings->count ? readings_before : before;
    return max_known(
        0, min_known(depth, max_known(readings[before].deepest, readings[after].deepest)));
}

static void trace_forwards(const struct depth_sources *sources, struct level *levels, size_t count)
{
    double depth = INFINITY;
    size_t readings_before = 0;

    for (size_t i = 0; i < count; i++) {
        if (i && follows_gap(sources, &levels[i]))
            depth = INFINITY;
        depth =
            agree(sources, &levels[i], depth + levels[i].puts - levels[i].gets, readings_before);
        levels[i].depth = depth;
        readings_before += levels[i].reading != NULL;
    }
}

static void trace_backwards(const struct depth_sources *sources, struct level *levels, size_t count)
{
    double depth = INFINITY;
    size_t readings_before = sources->readings->count;

    for (size_t i = count; i-- > 0;) {
        struct level *level = &levels[i];
        readings_before -= level->reading != NULL;
        depth = agree(sources, level, depth, readings_before);
        level->depth = min_known(level->depth, depth);
        if (level->reading)
            level->unplaced = max_known(0, level->reading->deepest - level->depth);
        depth = i && follows_gap(sources, level) ? INFINITY : depth - level->puts + level->gets;
    }
}

double depth_least(const struct vector *levels)
{
    double least = levels->count ? INFINITY : 0;

    for (size_t i = 0; i < levels->count; i++)
        least = min_known(least, ((const struct level *)levels->items)[i].depth);
    return least;
}

/* Messages that were refused would have waited until the getter had time to spare. */
static void add_refused(double best_get_rate, double standing, struct level *levels, size_t count)
{
    double waiting = 0;

    for (size_t i = 1; i < count; i++) {
        struct level *level = &levels[i];
        if (waiting > 0 && level->depth - standing <= MINUTE_S * best_get_rate) {
            double possible = best_get_rate * seconds_of(level->time_us - level[-1].time_us);
            waiting = max_known(0, waiting - max_known(0, possible - level->gets));
        }
        waiting += level->refused;
        level->depth += waiting;
    }
}

static bool held_any(const struct vector *readings)
{
    for (size_t i = 0; i < readings->count; i++)
        if (((const struct depth_reading *)vector_at(readings, i))->deepest > 0)
            return true;
    return false;
}

bool depth_trace(const struct depth_sources *sources, struct vector *levels)
{
    if (!held_any(sources->readings))
        return true;
    if (!lay_out(sources, levels))
        return false;
    trace_forwards(sources, levels->items, levels->count);
    trace_backwards(sources, levels->items, levels->count);
    add_refused(sources->best_get_rate, depth_least(levels), levels->items, levels->count);
    return true;
}

/* The further messages that the getter could have taken since the level before. */
static double spare_gets(const struct level *level, double best_get_rate, double standing)
{
    double in_minute = MINUTE_S * best_get_rate;
    double before = best_get_rate * seconds_of(level->time_us - level[-1].time_us) - in_minute;
    bool is_behind = level->depth - standing > in_minute || level->gets < level->puts / 2;

    return before + (is_behind ? 0 : max_known(0, in_minute - level->gets));
}

struct aftermath depth_after_outage(const struct vector *levels, int64_t outage_us,
                                    double best_get_rate, double limit)
{
    const struct level *level = levels->items;
    double standing = depth_least(levels);
    struct aftermath deepest = {0};
    double left = 0; /* by the worst outage so far, above the recorded depth */
    int64_t left_from_us = 0;
    double carried = 0; /* what is still there of `left`, as it was at the last reading */
    int64_t carried_from_us = 0;
    int64_t passed_us = 0;
    double arrived = 0; /* after the level `before`, up to this one */
    size_t before = 0;

    for (size_t i = 1; best_get_rate > 0 && i < levels->count; i++) {
        arrived += level[i].puts + level[i].refused;
        while (before < i && level[before + 1].time_us - MINUTE_US < level[i].time_us - outage_us) {
            before++;
            arrived -= level[before].puts + level[before].refused;
        }
        /* A trace may jump at a reading, but a queue gains only what arrives. */
        double unexplained = level[i].depth - level[i - 1].depth - level[i].puts - level[i].refused;
        double cleared = spare_gets(&level[i], best_get_rate, standing) + max_known(0, unexplained);
        left -= cleared;
        carried -= cleared;
        double ending_now = max_known(0, level[before].depth + arrived - level[i].depth);
        if (ending_now >= left) {
            left = ending_now;
            left_from_us = level[i].time_us - outage_us;
            passed_us = 0;
        }
        double depth = level[i].depth + left;
        if (!passed_us && depth > limit)
            passed_us = level[i].time_us;
        if (left > 0 && depth > deepest.depth)
            deepest =
                (struct aftermath){depth, left_from_us, passed_us ? passed_us : level[i].time_us};
        if (!level[i].reading)
            continue;
        /* It also lies on a peak within the reading's time, which the levels do not show. */
        depth = level[i].depth + level[i].unplaced + carried;
        if (carried > 0 && depth > deepest.depth)
            deepest = (struct aftermath){depth, carried_from_us, level[i].time_us};
        carried = left;
        carried_from_us = left_from_us;
    }
    return deepest;
}
