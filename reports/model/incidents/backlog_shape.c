#include "reports/model/incidents/backlog_shape.h"

#include <math.h>

#define CLEARED_SHARE 0.02 /* of its greatest depth, below which a backlog has gone */
#define SEEN_SHARE 0.1     /* of it, from which the sums of puts and gets show that backlog */
#define IDLE_SHARE 0.25    /* of the longest wait, that a time with no gets must last */
#define PROMPT_SHARE 0.3   /* of the oldest message's age, below which gets had been prompt */

/*
 * A backlog's total wait over half its depth times its longest wait. It is 2 where a getter stops
 * and then works at twice the rate of the puts, and more the longer the backlog took to build.
 */
#define STOPPED_AREA 2.5

enum {
    LEAST_IDLE_MINUTES = 3,
    LONGEST_RECORD_MINUTES = 60,
};

/* The minutes from `first` to `last`, with the one at whose end the backlog was at its worst. */
struct hump {
    int first;
    int peak;
    int last;
};

static double age_at(const struct queue_minutes *minutes, int index)
{
    return minutes->at[index].backlog < LEAST_BACKLOG
               ? 0
               : (double)(minute_start(minutes, index + 1) - oldest_put_time(minutes, index));
}

static int last_covered(const struct queue_minutes *minutes)
{
    int last = minutes->count - 1;

    while (last > 0 && !minutes->at[last].is_covered)
        last--;
    return last;
}

/* The peak is within the record that saw the greatest depth. */
static struct hump find_hump(const struct queue_minutes *minutes, struct backlog_size size)
{
    const struct queue_minute *at = minutes->at;
    const double cleared = CLEARED_SHARE * size.deepest;
    const int end = last_covered(minutes);
    struct hump hump = {.peak = size.first_minute};

    while (hump.peak < end && !(at[hump.peak].deepest >= size.deepest))
        hump.peak++;
    /* The backlog may have gone again before that record ended. */
    const int seen = hump.peak;
    for (int i = seen; i >= 0 && i > seen - LONGEST_RECORD_MINUTES; i--)
        if (at[i].backlog > fmax(at[hump.peak].backlog, SEEN_SHARE * size.deepest))
            hump.peak = i;
    hump.first = hump.last = hump.peak;
    while (hump.first > 0 && at[hump.first - 1].backlog > cleared)
        hump.first--;
    /* A backlog that came and went within one record leaves no mark on the sums. */
    if (hump.first == hump.peak)
        while (hump.first > 0 && hump.peak - hump.first < LONGEST_RECORD_MINUTES - 1 &&
               isnan(at[hump.first - 1].deepest) && at[hump.first - 1].is_covered)
            hump.first--;
    while (hump.last < end && at[hump.last].backlog > cleared)
        hump.last++;
    return hump;
}

/* The minute with the longest wait that was measured, or -1. */
static int longest_got(const struct queue_minutes *minutes, struct hump hump)
{
    int longest = -1;

    for (int i = hump.first; i < minutes->count && i < hump.last + LONGEST_RECORD_MINUTES; i++) {
        double wait_us = minutes->at[i].got_wait_us;
        if (longest < 0 ? !isnan(wait_us) : wait_us > minutes->at[longest].got_wait_us)
            longest = i;
        if (i >= hump.last && !isnan(wait_us))
            break;
    }
    return longest;
}

static void find_rates(const struct queue_minutes *minutes, struct hump hump,
                       struct backlog_shape *shape)
{
    double seconds = 0;

    for (int i = hump.first; i <= hump.last; i++) {
        const struct queue_minute *minute = &minutes->at[i];
        shape->has_gaps |= !minute->is_covered;
        if (minute->is_covered && minute_start(minutes, i) < shape->rise.end_us) {
            seconds += seconds_of(MINUTE_US);
            shape->rise_puts += minute->puts + minute->refused_puts;
            shape->rise_gets += minute->gets;
        }
    }
    shape->rise_puts /= fmax(1, seconds);
    shape->rise_gets /= fmax(1, seconds);
}

/* The minute at whose end the sums show the greatest backlog; the last, if it stayed so. */
static int top_of(const struct queue_minutes *minutes, struct hump hump)
{
    int top = hump.peak;

    for (int i = hump.first; i <= hump.last; i++)
        if (minutes->at[i].is_covered && minutes->at[i].backlog >= minutes->at[top].backlog &&
            minutes->at[i].backlog >= LEAST_BACKLOG)
            top = i;
    return top;
}

static void find_wait(const struct queue_minutes *minutes, struct hump hump, double deepest,
                      struct backlog_shape *shape)
{
    const int longest = longest_got(minutes, hump);
    const int top = top_of(minutes, hump);
    double measured = longest < 0 ? 0 : minutes->at[longest].got_wait_us;
    double inferred = age_at(minutes, top);

    for (int i = hump.first; i <= hump.last; i++)
        measured = fmax(measured, minutes->at[i].oldest_us);
    if (longest < 0 && minutes->at[top].backlog < deepest && shape->rise_puts > 0)
        inferred = fmax(inferred, (double)SECOND_US * deepest / shape->rise_puts);
    if (longest >= top && !shape->has_gaps)
        inferred = 0;
    shape->is_measured = measured >= inferred;
    shape->wait_us = fmax(measured, inferred);
}

/* The longest run of minutes with no get in which messages waited. It ends with a covered one. */
static struct hump longest_idle(const struct queue_minutes *minutes, struct hump hump)
{
    struct hump longest = {0, 0, -1};
    int first = hump.first;
    int covered = 0;

    for (int i = hump.first; i <= hump.last; i++) {
        if (minutes->at[i].is_served) {
            first = i + 1;
            covered = 0;
        } else if (minutes->at[i].is_covered && ++covered >= LEAST_IDLE_MINUTES &&
                   minutes->at[i].backlog >= LEAST_BACKLOG &&
                   i - first > longest.last - longest.first) {
            longest = (struct hump){first, i, i};
        }
    }
    return longest;
}

/* The getter had stopped at the end of this minute. Its oldest message gives the times. */
static void time_stop(const struct queue_minutes *minutes, int minute, int64_t earliest_us,
                      struct backlog_shape *shape)
{
    const int64_t seen_us = minute_start(minutes, minute + 1);
    const int64_t oldest_us = oldest_put_time(minutes, minute);
    const int64_t latest_us = least(shape->clear_us, seen_us + LONGEST_RECORD_MINUTES * MINUTE_US);

    shape->rise.start_us = greatest(oldest_us, earliest_us);
    shape->rise.end_us = greatest(seen_us, least(oldest_us + (int64_t)shape->wait_us, latest_us));
}

static bool judge_by_idle_time(const struct queue_minutes *minutes, struct hump hump,
                               struct backlog_shape *shape)
{
    const struct hump idle = longest_idle(minutes, hump);

    if (idle.last < 0 || (double)((idle.last + 1 - idle.first) * MINUTE_US) <
                             fmin(IDLE_SHARE * shape->wait_us, (double)HOUR_US))
        return false;
    shape->getter = GETTER_IDLE;
    time_stop(minutes, idle.last, minute_start(minutes, idle.first - LONGEST_RECORD_MINUTES),
              shape);
    return true;
}

/* Looks at the last record that ended while the backlog was growing. */
static bool judge_by_record_end(const struct queue_minutes *minutes, struct hump hump,
                                struct backlog_shape *shape)
{
    const int longest = longest_got(minutes, hump);

    for (int i = top_of(minutes, hump); i >= hump.first; i--) {
        const struct queue_minute *minute = &minutes->at[i];
        if (!minute->has_no_getter &&
            (isnan(minute->got_wait_us) || (i >= longest && !shape->is_rising)))
            continue;
        double age_us = age_at(minutes, i);
        if (age_us < (double)MINUTE_US)
            return false;
        bool had_stopped = minute->has_no_getter || minute->got_wait_us < PROMPT_SHARE * age_us;
        shape->getter = had_stopped ? GETTER_STOPPED : GETTER_SLOW;
        if (had_stopped)
            time_stop(minutes, i, minutes->start_us, shape);
        return true;
    }
    return false;
}

static void judge_by_size(struct backlog_size size, struct backlog_shape *shape)
{
    const double rise_us = (double)(shape->rise.end_us - shape->rise.start_us);
    const bool had_stopped =
        size.total_wait_us > 0
            ? size.total_wait_us < STOPPED_AREA * size.deepest * shape->wait_us / 2
            : shape->wait_us > PROMPT_SHARE * rise_us;

    shape->getter = had_stopped ? GETTER_LIKELY_STOPPED : GETTER_LIKELY_SLOW;
}

struct backlog_shape backlog_shape(const struct queue_minutes *minutes, struct backlog_size size)
{
    const struct hump hump = find_hump(minutes, size);
    const int top = top_of(minutes, hump);
    struct backlog_shape shape = {
        .rise = {minute_start(minutes, hump.first), minute_start(minutes, top + 1)},
        .clear_us = minute_start(minutes, hump.last + 1),
        .is_cleared = minutes->at[hump.last].backlog <= CLEARED_SHARE * size.deepest,
    };

    shape.is_rising = !shape.is_cleared && top == hump.last;
    find_rates(minutes, hump, &shape);
    find_wait(minutes, hump, size.deepest, &shape);
    if (!judge_by_idle_time(minutes, hump, &shape) && !judge_by_record_end(minutes, hump, &shape))
        judge_by_size(size, &shape);
    return shape;
}
