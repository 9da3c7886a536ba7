#include "reports/model/outage/load.h"

#define MINUTE_S 60.0

enum {
    NEAR_STARTS = 3
};

/* Gives the room that one message takes, at times that never go back. */
struct size_cursor {
    const struct queue_history *queue;
    enum room room;
    size_t next;
    double each;
};

static struct size_cursor sizes_of(const struct queue_history *queue, enum room room)
{
    return (struct size_cursor){queue, room, room == ROOM_MESSAGES ? SIZE_MAX : 0,
                                queue->mean.of[room]};
}

static double room_at(struct size_cursor *cursor, int64_t minute_us)
{
    const struct vector *sizes = &cursor->queue->record.sizes;
    const struct size_reading *size = sizes->items;

    for (; cursor->next < sizes->count && size[cursor->next].start_us <= minute_us; cursor->next++)
        cursor->each =
            size[cursor->next].put.of[cursor->room] / size[cursor->next].put.of[ROOM_MESSAGES];
    return cursor->each;
}

static bool weigh_arrivals(struct load *load, const struct queue_history *queue, enum room room)
{
    struct size_cursor sizes = sizes_of(queue, room);

    if (!series_add(&load->arrivals, &queue->arrivals, 1))
        return false;
    struct point *points = load->arrivals.items;
    for (size_t i = 0; i < load->arrivals.count; i++)
        points[i].amount *= room_at(&sizes, points[i].time_us);
    return true;
}

static bool raise_during(struct vector *changes, struct span time, double amount)
{
    return series_put(changes, time.start_us, amount) && series_put(changes, time.end_us, -amount);
}

/* Nothing says when a short burst was deepest, so an outage may start from it when it was read. */
static bool add_unplaced(struct load *load, const struct level *level, double amount, double growth)
{
    return raise_during(&load->held, span_of_minute(level->time_us), amount * growth) &&
           raise_during(&load->recorded, level->reading->time, amount);
}

bool load_of_queue(struct load *load, const struct queue_history *queue, enum room room)
{
    const struct level *levels = queue->levels.items;
    struct size_cursor sizes = sizes_of(queue, room);
    double growth = max_known(queue->growth, 1);
    double each = queue->mean.of[room]; /* the mean of the messages that are on the queue */
    bool done = weigh_arrivals(load, queue, room);

    load->standing = each * depth_least(&queue->levels);
    load->first_held = queue->levels.count ? each * levels[0].depth : 0;
    double held = load->first_held;
    done = done && (!queue->levels.count || series_put(&load->held, levels[0].time_us,
                                                       (held - load->standing) * (growth - 1)));
    for (size_t i = 1; done && i < queue->levels.count; i++) {
        const struct level *level = &levels[i];
        double new_each = room_at(&sizes, level->time_us - MINUTE_US);
        double arrived = level->puts + level->refused;
        if (arrived > 0 && new_each != each)
            each = (each * level[-1].depth + new_each * arrived) / (level[-1].depth + arrived);
        double change = each * level->depth - held;
        held += change;
        done = series_put(&load->held, level->time_us, change * growth) &&
               series_put(&load->recorded, level->time_us, change) &&
               (level->unplaced == 0 ||
                add_unplaced(load, level, level->unplaced * max_known(each, new_each), growth));
    }
    return done;
}

bool load_add(struct load *load, const struct load *more, double weight)
{
    load->first_held += weight * more->first_held;
    load->standing += weight * more->standing;
    return series_add(&load->arrivals, &more->arrivals, weight) &&
           series_add(&load->held, &more->held, weight) &&
           series_add(&load->recorded, &more->recorded, weight);
}

double load_others(const struct load *load, const struct vector *uses)
{
    const struct point *changes = load->recorded.items;
    const struct store_use *use = uses->items;
    double held = load->first_held;
    double others = 0;
    double least_used = INFINITY;
    size_t next = 0;

    for (size_t i = 0; i < uses->count; i++) {
        for (; next < load->recorded.count && changes[next].time_us <= use[i].time.start_us; next++)
            held += changes[next].amount;
        double most = held;
        double later = held;
        int64_t end_us = use[i].time.end_us + MINUTE_US - SAME_TIME_US;
        for (size_t at = next; at < load->recorded.count && changes[at].time_us < end_us; at++) {
            later += changes[at].amount;
            most = max_known(most, later);
        }
        others = max_known(others, use[i].used - most);
        least_used = min_known(least_used, use[i].used);
    }
    return uses->count ? max_known(others, least_used - load->standing) : 0;
}

void load_free(struct load *load)
{
    vector_free(&load->arrivals);
    vector_free(&load->held);
    vector_free(&load->recorded);
}

double load_held_at(const struct load *load, int64_t time_us)
{
    const struct point *changes = load->held.items;
    double held = load->first_held;

    for (size_t i = 0; i < load->held.count && changes[i].time_us <= time_us; i++)
        held += changes[i].amount;
    return max_known(held, 0);
}

/*
 * The starts are the minutes with arrivals, those with a change, and those before a change. Any
 * other minute has as much held as the next start, and gives that start's arrivals less time.
 */
bool load_starts(const struct load *load, double most_held, struct vector *starts)
{
    const struct point *arrivals = load->arrivals.items;
    const struct point *changes = load->held.items;
    struct outage_start start = {.time_us = INT64_MIN};
    double held = load->first_held;
    size_t arrival = 0;
    size_t change = 0;

    starts->count = 0;
    struct outage_start *made =
        vector_reserve(starts, 1 + load->arrivals.count + 2 * load->held.count);
    if (!made)
        return false;
    while (arrival < load->arrivals.count || change < load->held.count) {
        int64_t arrival_us = arrival < load->arrivals.count ? arrivals[arrival].time_us : INT64_MAX;
        int64_t change_us = change < load->held.count ? changes[change].time_us : INT64_MAX;
        start.time_us = least(
            arrival_us, change_us - MINUTE_US > start.time_us ? change_us - MINUTE_US : change_us);
        if (start.time_us == change_us)
            held += changes[change++].amount;
        start.held = max_known(0, min_known(held, most_held));
        start.arrived += start.arriving;
        start.arriving = start.time_us == arrival_us ? arrivals[arrival++].amount : 0;
        made[starts->count++] = start;
    }
    if (!starts->count && held > 0)
        made[starts->count++] = (struct outage_start){.held = min_known(held, most_held)};
    return true;
}

/* What an outage from the start `first` leaves. `last` follows the last start within it. */
static inline double held_after(const struct vector *starts, size_t first, size_t *last,
                                int64_t outage_us)
{
    const struct outage_start *start = starts->items;
    int64_t end_us = start[first].time_us + outage_us;

    while (*last + 1 < starts->count && start[*last + 1].time_us < end_us)
        ++*last;
    int64_t within_us = end_us - start[*last].time_us;
    double share = within_us < MINUTE_US ? seconds_of(within_us) / MINUTE_S : 1;
    return start[first].held + (start[*last].arrived - start[first].arrived) +
           share * start[*last].arriving;
}

struct moment starts_fullest(const struct vector *starts, int64_t outage_us)
{
    const struct outage_start *start = starts->items;
    struct moment most = {0, 0};
    size_t last = 0;

    for (size_t first = 0; first < starts->count; first++) {
        double amount = held_after(starts, first, &last, outage_us);
        if (amount * ALL_BUT > most.amount)
            most = (struct moment){amount, start[first].time_us};
    }
    return most;
}

/* All that arrived before this time. `next` follows the times, which never go back. */
static inline double arrived_by(const struct vector *starts, size_t *next, int64_t time_us)
{
    const struct outage_start *start = starts->items;

    while (*next < starts->count && start[*next].time_us < time_us)
        ++*next;
    return *next ? start[*next - 1].arrived + start[*next - 1].arriving : 0;
}

double starts_with_bursts(const struct vector *starts, struct span known, int64_t outage_us,
                          int64_t interval_us, int64_t hidden_us)
{
    const struct outage_start *start = starts->items;
    double most = 0;
    size_t before = 0;
    size_t ended = 0;
    size_t after = 0;
    size_t last = 0;

    for (size_t first = 0; first < starts->count; first++) {
        double amount = held_after(starts, first, &last, outage_us + hidden_us);
        if (amount <= most)
            continue;
        int64_t from_us = start[first].time_us;
        int64_t to_us = from_us + outage_us + hidden_us;
        int64_t earlier_us = least(from_us, greatest(from_us - interval_us, known.start_us));
        int64_t later_us = greatest(to_us, least(to_us + interval_us, known.end_us));
        double beside = start[first].arrived - arrived_by(starts, &before, earlier_us) +
                        arrived_by(starts, &after, later_us) - arrived_by(starts, &ended, to_us);
        int64_t beside_us = from_us - earlier_us + later_us - to_us;
        double steady = beside * (double)hidden_us / (double)greatest(beside_us, MINUTE_US);
        most = max_known(most, amount - steady);
    }
    return most;
}

static bool has_arrived(const struct outage_start *start, double arrived)
{
    return start->arrived + start->arriving >= arrived;
}

/*
 * The first start, from `low` on, by the end of whose minute this much has arrived in all. It is
 * most often near the one that was found before.
 */
static size_t find_arrived(const struct vector *starts, size_t low, size_t before, double arrived)
{
    const struct outage_start *start = starts->items;
    size_t high = starts->count;

    if (before >= low + NEAR_STARTS && !has_arrived(&start[before - NEAR_STARTS], arrived))
        low = before - NEAR_STARTS;
    if (before >= low && before + NEAR_STARTS < high &&
        has_arrived(&start[before + NEAR_STARTS], arrived))
        high = before + NEAR_STARTS;
    while (low < high) {
        size_t middle = low + (high - low) / 2;
        if (has_arrived(&start[middle], arrived))
            high = middle;
        else
            low = middle + 1;
    }
    return low;
}

struct moment starts_soonest(const struct vector *starts, double limit)
{
    const struct outage_start *start = starts->items;
    struct moment soonest = {NAN, 0};
    size_t last = 0;

    for (size_t first = 0; first < starts->count; first++) {
        double room = limit - start[first].held;
        if (room <= limit * (1 - ALL_BUT))
            return (struct moment){0, start[first].time_us};
        last = find_arrived(starts, first, last, start[first].arrived + room * ALL_BUT);
        if (last == starts->count)
            continue;
        double left = room - (start[last].arrived - start[first].arrived);
        double seconds = seconds_of(start[last].time_us - start[first].time_us) +
                         MINUTE_S * max_known(0, min_known(1, left / start[last].arriving));
        if (isnan(soonest.amount) || seconds < soonest.amount * ALL_BUT)
            soonest = (struct moment){seconds, start[first].time_us};
    }
    return soonest;
}
