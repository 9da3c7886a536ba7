#include "reports/model/time/clock.h"

static struct slot step_at(const struct clock *clock, int64_t time_us, int64_t step_us)
{
    struct span zone = {-ALWAYS_US, ALWAYS_US};
    int64_t offset_us = 0;

    if (!clock->utc) {
        const struct zone *zones = clock->zones->items;
        size_t i = clock->zones->count - 1;
        while (i > 0 && zones[i].from_us > time_us)
            i--;
        zone = (struct span){zones[i].from_us, zone_end(clock->zones, i)};
        offset_us = zones[i].utc_offset * SECOND_US;
    }
    int64_t start_us = time_floor(time_us + offset_us, step_us) - offset_us;
    return (struct slot){span_common(zone, (struct span){start_us, start_us + step_us}), start_us};
}

struct slot clock_slot(const struct clock *clock, int64_t time_us)
{
    return clock->every_us ? step_at(clock, time_us, clock->every_us)
                           : (struct slot){{-ALWAYS_US, ALWAYS_US}, 0};
}

int64_t clock_window_length(const struct clock *clock)
{
    return clock->every_us ? least(clock->every_us, clock->peak_us) : clock->peak_us;
}

struct span clock_window(const struct clock *clock, int64_t time_us)
{
    return span_common(step_at(clock, time_us, clock_window_length(clock)).time,
                       clock_slot(clock, time_us).time);
}
