#include "common/strays.h"

#include "common/calendar.h"
#include "common/platform/clock.h"

#define PAUSE_US (2 * DAY_US)         /* a longer one parts two groups of records */
#define EVENT_PAUSE_US (366 * DAY_US) /* likewise, before events alone */
#define ZONES_US (26 * HOUR_US)       /* from the first time zone to the last */

/* The records in order of time, seen from one end: 0 is the outermost. */
struct from_end {
    const struct dated_records *items;
    size_t count;
    bool is_late;
};

static const struct dated_records *inward(struct from_end end, size_t steps)
{
    return &end.items[end.is_late ? end.count - 1 - steps : steps];
}

/* The time without records between the outermost `steps` items and the others. */
static int64_t pause_after(struct from_end end, size_t steps)
{
    const struct dated_records *outer = inward(end, steps - 1);
    const struct dated_records *inner = inward(end, steps);

    return end.is_late ? outer->first_us - inner->last_us : inner->first_us - outer->last_us;
}

/* Whether the group that begins at `steps` has over twice as many records. */
static bool is_outweighed(struct from_end end, size_t steps, int64_t records)
{
    int64_t group = inward(end, steps)->count;

    while (group <= 2 * records && ++steps < end.count && pause_after(end, steps) <= PAUSE_US)
        group += inward(end, steps)->count;
    return group > 2 * records;
}

/* A small sample from another queue manager may be of any date. */
static bool is_known_further_in(struct from_end end, size_t steps)
{
    for (size_t i = steps; i < end.count; i++)
        if (inward(end, i)->origin_id == inward(end, steps - 1)->origin_id)
            return true;
    return false;
}

/* How many items at this end are stray. */
static size_t count_strays(struct from_end end)
{
    size_t strays = 0;
    int64_t records = 0;
    bool are_events = true;

    for (size_t steps = 1; steps < end.count; steps++) {
        records += inward(end, steps - 1)->count;
        are_events &= inward(end, steps - 1)->are_events;
        if (records > STRAY_LIMIT)
            break;
        if (pause_after(end, steps) > greatest(records * PAUSE_US, are_events * EVENT_PAUSE_US) &&
            is_outweighed(end, steps, records) && (records == 1 || is_known_further_in(end, steps)))
            strays = steps;
    }
    return strays;
}

/* Records that pass the horizon with no pause show only that this machine's clock is slow. */
static size_t count_in_future(struct from_end end, int64_t horizon_us)
{
    size_t steps = 0;

    while (steps < end.count && inward(end, steps)->first_us > horizon_us)
        steps++;
    return steps > 0 && steps < end.count && pause_after(end, steps) > ZONES_US ? steps : 0;
}

static int by_time(const void *left, const void *right)
{
    const struct dated_records *a = left;
    const struct dated_records *b = right;

    if (a->last_us != b->last_us)
        return a->last_us < b->last_us ? -1 : 1;
    return (a->origin_id > b->origin_id) - (a->origin_id < b->origin_id);
}

int64_t stray_horizon_us(void)
{
    return clock_us() + ZONES_US;
}

/* Each limit lies in the middle of its pause, clear of intervals' starts and of local times. */
struct believed_dates strays_find(struct vector *records, int64_t horizon_us)
{
    struct believed_dates dates = {.from_us = -NO_LIMIT_US, .to_us = NO_LIMIT_US};

    vector_sort(records, by_time);
    const struct from_end all = {records->items, records->count, true};
    size_t late = count_in_future(all, horizon_us);
    late += count_strays((struct from_end){all.items, all.count - late, true});
    if (late > 0) {
        dates.late_stray_us = inward(all, late - 1)->first_us;
        dates.to_us = dates.late_stray_us - pause_after(all, late) / 2;
    }
    const struct from_end rest = {all.items, all.count - late, false};
    size_t early = count_strays(rest);
    if (early > 0) {
        dates.early_stray_us = inward(rest, early - 1)->last_us;
        dates.from_us = dates.early_stray_us + pause_after(rest, early) / 2;
    }
    return dates;
}

bool dated_records_add(struct map *days, const struct dated_records *records)
{
    const int64_t key[] = {records->origin_id, time_floor(records->first_us, DAY_US)};
    struct dated_records *day = map_entry(days, key, sizeof key);

    if (!day)
        return false;
    if (day->count == 0) {
        *day = *records;
        return true;
    }
    day->start_us = least(day->start_us, records->start_us);
    day->first_us = least(day->first_us, records->first_us);
    day->last_us = greatest(day->last_us, records->last_us);
    day->count += records->count;
    day->are_events &= records->are_events;
    return true;
}
