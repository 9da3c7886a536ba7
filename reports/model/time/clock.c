#include "reports/model/time/clock.h"

#include "common/bucket.h"

/* The index of the zone that holds a time. */
static size_t zone_index(const struct vector *zones, int64_t time_us)
{
    const struct zone *items = zones->items;
    size_t i = zones->count - 1;

    while (i > 0 && items[i].from_us > time_us)
        i--;
    return i;
}

static struct slot step_at(const struct clock *clock, int64_t time_us, int64_t step_us)
{
    struct span zone = {-ALWAYS_US, ALWAYS_US};
    int64_t offset_us = 0;

    if (!clock->utc) {
        const struct zone *zones = clock->zones->items;
        size_t i = zone_index(clock->zones, time_us);
        zone = (struct span){zones[i].from_us, zone_end(clock->zones, i)};
        offset_us = zones[i].utc_offset * SECOND_US;
    }
    int64_t start_us = bucket_start(step_us, time_us + offset_us) - offset_us;
    return (struct slot){span_common(zone, (struct span){start_us, start_us + step_us}), start_us};
}

/* A change of the clocks does not cut a week or a month in two. */
static struct slot calendar_at(const struct clock *clock, int64_t time_us)
{
    int64_t offset_us = clock->utc ? 0 : zones_offset_at(clock->zones, time_us) * SECOND_US;
    int64_t start_us = bucket_start(clock->every_us, time_us + offset_us);
    struct span time = {start_us, bucket_end(clock->every_us, start_us)};

    if (clock->utc)
        return (struct slot){time, start_us};
    time = (struct span){zones_to_utc(clock->zones, time.start_us),
                         zones_to_utc(clock->zones, time.end_us)};
    /* Clocks that go back just after midnight show the old bucket again; the new one has begun. */
    return time_us < time.end_us ? (struct slot){time, start_us}
                                 : calendar_at(clock, time_us + DAY_US);
}

int64_t clock_next_change(const struct clock *clock, int64_t time_us)
{
    return zone_end(clock->zones, zone_index(clock->zones, time_us));
}

struct slot clock_slot(const struct clock *clock, int64_t time_us)
{
    if (bucket_follows_calendar(clock->every_us))
        return calendar_at(clock, time_us);
    return clock->every_us ? step_at(clock, time_us, clock->every_us)
                           : (struct slot){{-ALWAYS_US, ALWAYS_US}, 0};
}

int64_t clock_window_length(const struct clock *clock)
{
    int64_t longest_us = bucket_months(clock->every_us) ? 4 * WEEK_US : clock->every_us;

    return longest_us ? least(longest_us, clock->peak_us) : clock->peak_us;
}

struct span clock_window(const struct clock *clock, int64_t time_us)
{
    return span_common(step_at(clock, time_us, clock_window_length(clock)).time,
                       clock_slot(clock, time_us).time);
}

int64_t clock_windows_regular_until(const struct clock *clock, int64_t time_us)
{
    if (clock->every_us >= WEEK_US || clock->every_us % clock_window_length(clock))
        return least(clock_slot(clock, time_us).time.end_us, clock_next_change(clock, time_us));
    return clock_next_change(clock, time_us);
}
