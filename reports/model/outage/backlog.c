#include "reports/model/outage/backlog.h"

#define MINUTE_S 60.0

static bool is_long_enough(const struct vector *covered, int64_t outage_us)
{
    return spans_longest(covered) + SAME_TIME_US >= outage_us;
}

/*
 * Finds the time to replay: that which any member covers. If no stretch of it is as long as the
 * outage, the stretches of `beside` are added, and each is made as long as the outage.
 */
static bool find_known(const struct flow *queue, int64_t outage_us, const struct vector *beside,
                       struct vector *known)
{
    const struct arrivals *members = queue->arrivals.items;

    for (size_t i = 0; i < queue->arrivals.count; i++)
        if (!spans_add(known, &members[i].seen.covered))
            return false;
    if (is_long_enough(known, outage_us))
        return true;
    if (known->count && !spans_add(known, beside))
        return false;
    for (size_t i = 0; i < known->count; i++) {
        struct span *span = vector_at(known, i);
        span->start_us = time_floor(span->start_us, MINUTE_US);
        span->end_us = greatest(span->end_us, span->start_us + outage_us);
    }
    spans_tidy(known);
    return true;
}

/* Takes out of `common` the time that any member with a rate of puts leaves uncovered. */
static bool keep_common(const struct flow *queue, struct vector *common)
{
    const struct arrivals *members = queue->arrivals.items;
    bool done = true;

    for (size_t i = 0; done && i < queue->arrivals.count; i++) {
        struct vector gaps = NO_SPANS;
        done = !(members[i].rate > 0) ||
               (spans_add(&gaps, common) && spans_remove(&gaps, &members[i].seen.covered) &&
                spans_remove(common, &gaps));
        vector_free(&gaps);
    }
    return done;
}

/* Fills a member's gaps at its mean rate. Puts that were recorded in a gap are part of that. */
static bool fill_in(struct backlog *backlog, const struct arrivals *member, double growth)
{
    const struct covered_counts *seen = &member->seen;
    struct vector gaps = NO_SPANS;
    struct vector filling = NO_SERIES;
    bool done = spans_add(&gaps, &backlog->known) && spans_remove(&gaps, &seen->covered);

    for (size_t i = 0; done && i < gaps.count; i++) {
        const struct span *gap = vector_at(&gaps, i);
        done =
            series_spread(&filling, *gap, member->rate * seconds_of(gap->end_us - gap->start_us));
    }
    for (size_t i = 0; i < seen->counts.count; i++) {
        const struct point *recorded = vector_at(&seen->counts, i);
        size_t at = series_find(&filling, recorded->time_us);
        struct point *filled = at < filling.count ? vector_at(&filling, at) : NULL;
        if (filled && filled->time_us == recorded->time_us &&
            !spans_overlap(&seen->covered, span_of_minute(filled->time_us)))
            filled->amount = fmax(0, filled->amount - recorded->amount);
    }
    done = done && series_add(&backlog->arrivals, &filling, growth);
    vector_free(&gaps);
    vector_free(&filling);
    return done;
}

bool backlog_gather(const struct flow *queue, int64_t outage_us, double growth,
                    const struct vector *beside, struct backlog *backlog)
{
    *backlog = (struct backlog){.arrivals = NO_SERIES, .known = NO_SPANS, .mean_rate = NAN};
    struct vector common = NO_SPANS;
    bool done = find_known(queue, outage_us, beside, &backlog->known) &&
                spans_add(&common, &backlog->known) && keep_common(queue, &common);
    bool wholly_covered = is_long_enough(&common, outage_us);

    vector_free(&common);
    for (size_t i = 0; done && i < queue->arrivals.count; i++) {
        const struct arrivals *member = vector_at(&queue->arrivals, i);
        backlog->mean_rate = add_known(backlog->mean_rate, member->rate * growth);
        done = series_add(&backlog->arrivals, &member->seen.counts, growth);
        if (!member->seen.counts.count)
            continue;
        if (isnan(member->rate)) {
            backlog->incomplete |= !is_long_enough(&member->seen.covered, outage_us);
        } else if (!wholly_covered) {
            backlog->extrapolated = true;
            done = done && fill_in(backlog, member, growth);
        }
    }
    return done;
}

void backlog_free(struct backlog *backlog)
{
    vector_free(&backlog->arrivals);
    vector_free(&backlog->known);
}

struct moment backlog_greatest(const struct vector *arrivals, int64_t outage_us)
{
    const struct point *points = arrivals->items;
    struct moment most = {0, 0};
    double whole_minutes = 0; /* the amounts from `first` up to `next` */
    size_t next = 0;

    for (size_t first = 0; first < arrivals->count; first++) {
        int64_t end_us = points[first].time_us + outage_us;
        for (; next < arrivals->count && points[next].time_us + MINUTE_US <= end_us; next++)
            whole_minutes += points[next].amount;
        double amount = whole_minutes;
        if (next < arrivals->count && points[next].time_us < end_us)
            amount += points[next].amount * seconds_of(end_us - points[next].time_us) / MINUTE_S;
        if (amount * ALL_BUT > most.amount)
            most = (struct moment){amount, points[first].time_us};
        if (next > first)
            whole_minutes -= points[first].amount;
        else
            next++;
    }
    return most;
}

bool backlog_is_sample(const struct backlog *backlog, int64_t minute_us, int64_t outage_us)
{
    const struct span *known = backlog->known.items;
    size_t run = spans_find(&backlog->known, minute_us);

    return run < backlog->known.count && known[run].start_us < minute_us + MINUTE_US &&
           known[run].end_us - known[run].start_us + SAME_TIME_US < outage_us;
}

struct draining {
    double left;
    double seconds;
    double get_rate;
};

/* True if the backlog is gone within these seconds of steady arrivals. */
static bool drain(struct draining *draining, double seconds, double put_rate)
{
    double net_rate = draining->get_rate - put_rate;
    bool gone =
        net_rate > draining->get_rate * (1 - ALL_BUT) && draining->left <= net_rate * seconds;

    draining->seconds += gone ? draining->left / net_rate : seconds;
    draining->left -= net_rate * seconds;
    return gone;
}

double backlog_drain_s(const struct backlog *backlog, double messages, int64_t from_us,
                       double get_rate)
{
    const struct point *points = backlog->arrivals.items;
    const struct span *known = backlog->known.items;
    size_t run = spans_find(&backlog->known, from_us);
    int64_t known_to_us =
        run < backlog->known.count && known[run].start_us <= from_us ? known[run].end_us : from_us;
    struct draining draining = {messages, 0, get_rate};
    int64_t time_us = from_us;

    for (size_t i = series_find(&backlog->arrivals, time_floor(from_us, MINUTE_US));
         i < backlog->arrivals.count && points[i].time_us + MINUTE_US <= known_to_us; i++) {
        int64_t start_us = greatest(time_us, points[i].time_us);
        if (drain(&draining, seconds_of(start_us - time_us), 0))
            return draining.seconds;
        time_us = points[i].time_us + MINUTE_US;
        if (drain(&draining, seconds_of(time_us - start_us), points[i].amount / MINUTE_S))
            return draining.seconds;
    }
    /* Beyond what is known, messages come at the mean rate. */
    if (drain(&draining, seconds_of(greatest(0, time_floor(known_to_us, MINUTE_US) - time_us)),
              0) ||
        drain(&draining, INFINITY, backlog->mean_rate))
        return draining.seconds;
    return NAN;
}
