#include "reports/model/flow/getter.h"

#define MINUTE_S 60.0

/* A queue whose getter takes messages at a steady rate whenever there are any. */
struct steady_getter {
    double rate;
    double growth;
    double backlog;
    int64_t time_us; /* of the last minute replayed */
};

/* Returns the messages that are waiting at the end of the minute. */
static inline double replay_minute(struct steady_getter *getter, const struct point *arrivals)
{
    double backlog = getter->backlog;

    if (arrivals->time_us > getter->time_us + MINUTE_US) {
        double quiet_s = seconds_of(arrivals->time_us - getter->time_us) - MINUTE_S;
        backlog = max_known(backlog - getter->rate * quiet_s, 0);
    }
    backlog = backlog + arrivals->amount * getter->growth - getter->rate * MINUTE_S;
    getter->backlog = backlog > 0 ? backlog : 0;
    getter->time_us = arrivals->time_us;
    return getter->backlog;
}

static double longest_wait_s(const struct vector *arrivals, double rate)
{
    const struct point *points = arrivals->items;
    struct steady_getter getter = {rate, 1, 0, -ALWAYS_US};
    double deepest = 0;

    for (size_t i = 0; i < arrivals->count; i++)
        deepest = max_known(deepest, replay_minute(&getter, &points[i]));
    return deepest / rate;
}

bool getter_arrivals(const struct flow *queue, struct vector *arrivals)
{
    const struct arrivals *members = queue->arrivals.items;
    bool done = true;

    for (size_t i = 0; done && i < queue->arrivals.count; i++)
        done = series_add(arrivals, &members[i].seen.counts, 1);
    return done;
}

/* A long wait may come from one stall. The replay agrees with it only if the getter was the limit.
 */
static bool explains(double replayed_s, double seen_s)
{
    return seen_s >= MINUTE_S && replayed_s >= seen_s / 4 && replayed_s <= 2 * seen_s;
}

struct getter getter_seen(const struct flow *queue, const struct vector *arrivals)
{
    double rate = NAN;
    double seen_us = NAN;

    for (size_t i = 0; i < queue->cells.count; i++) {
        const struct cell *cell = vector_at(&queue->cells, i);
        rate = fmax(rate, cell_net_rate(cell, GETS));
        seen_us = fmax(seen_us, cell->accounted.max_wait_us.value);
    }
    if (!(rate > 0))
        return (struct getter){NAN, false};
    rate = fmax(rate, series_peak(flow_curve(queue, WINDOW_NET_GETS)).amount);
    double seen_s = seen_us / (double)SECOND_US;
    double replayed_s = longest_wait_s(arrivals, rate);
    /* A getter that cleared short bursts faster than that rate could have is faster. */
    if (replayed_s > seen_s + MINUTE_S) {
        rate = fmax(rate, series_peak(&queue->curves[MINUTE_GETS]).amount);
        replayed_s = longest_wait_s(arrivals, rate);
    }
    return (struct getter){rate, explains(replayed_s, seen_s)};
}

void getter_project(struct flow *queue, const struct vector *arrivals, struct getter getter,
                    double growth)
{
    const struct point *points = arrivals->items;
    struct steady_getter recorded = {getter.rate, 1, 0, -ALWAYS_US};
    struct steady_getter grown = {getter.rate, growth, 0, -ALWAYS_US};
    size_t next = 0;

    for (size_t i = 0; i < queue->cells.count; i++) {
        struct cell *cell = vector_at(&queue->cells, i);
        double recorded_s = 0;
        double grown_s = 0;
        for (; next < arrivals->count && points[next].time_us < cell->slot.time.end_us; next++) {
            recorded_s = fmax(recorded_s, replay_minute(&recorded, &points[next]) / getter.rate);
            grown_s = fmax(grown_s, replay_minute(&grown, &points[next]) / getter.rate);
        }
        /* Less work cannot shorten a wait that the getter's speed did not cause. */
        if (!getter.was_limit)
            grown_s = fmax(grown_s, recorded_s);
        cell->extra_wait_us = (grown_s - recorded_s) * (double)SECOND_US;
    }
}
