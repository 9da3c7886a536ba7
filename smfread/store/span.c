#include "smfread/store/span.h"

#include <math.h>

/* ACCTIME is at most a day, so anything longer is a stale clock. */
#define LONGEST_INTERVAL_US (25 * HOUR_US)
#define DEFAULT_INTERVAL_US (30 * MINUTE_US)

struct task_interval believable_interval(struct task_interval interval, int64_t written_us)
{
    if (interval.end_us < written_us - LONGEST_INTERVAL_US ||
        interval.end_us > written_us + HOUR_US)
        interval.end_us = written_us;
    if (interval.start_us > interval.end_us)
        interval.start_us = 0;
    if (interval.start_us)
        interval.start_us = greatest(interval.start_us, interval.end_us - LONGEST_INTERVAL_US);
    return interval;
}

struct task_interval assumed_interval(const struct queue_use *use, int64_t written_us)
{
    int64_t start_us = written_us - DEFAULT_INTERVAL_US;

    return (struct task_interval){start_us, written_us,
                                  use->close_us >= greatest(start_us, use->open_us)};
}

/* A flush that runs a moment past the minute belongs to the minute before. */
static int64_t flush_end(struct task_interval interval, int64_t from_us)
{
    int64_t minute_us = time_floor(interval.end_us, MINUTE_US);
    bool overran = !interval.ended && interval.end_us - minute_us < SECOND_US &&
                   minute_us - from_us >= 10 * SECOND_US;

    return overran ? minute_us : interval.end_us;
}

struct span closing_moment(struct task_interval interval)
{
    int64_t end_us = flush_end(interval, interval.start_us);
    int64_t moment_us = interval.ended ? end_us : end_us - 1;

    return (struct span){moment_us, moment_us};
}

struct span span_of_use(const struct queue_use *use, struct task_interval interval)
{
    int64_t opened_us = use->open_us <= interval.end_us ? use->open_us : 0;
    int64_t from_us = greatest(opened_us, interval.start_us);

    if (!from_us)
        return closing_moment(interval);
    from_us = greatest(from_us, interval.end_us - LONGEST_INTERVAL_US);
    bool closed = use->close_us >= from_us && use->close_us < interval.end_us;
    return (struct span){from_us, closed ? use->close_us : flush_end(interval, from_us)};
}

void classify_use(struct measures *measures, const struct queue_use *use,
                  struct task_interval interval, struct span span)
{
    double *of = measures->of;
    int64_t length_us = span.to_us - span.from_us;
    bool lasting = use_is_lasting(use, span);
    bool carried_over = use->open_us && use->open_us < interval.start_us - SECOND_US;

    if (!interval.ended || (lasting && carried_over)) {
        of[LONG_PUTS] = of[PUTS];
        of[LONG_GETS] = of[GETS];
    } else if (lasting) {
        of[LASTING_PUTS] = of[PUTS];
        of[LASTING_GETS] = of[GETS];
    }
    double spread_s = of[PUTS] * (double)length_us / (double)SECOND_US;
    of[PUT_SPREAD_S] = ceil(spread_s / COARSE_QUANTUM) * COARSE_QUANTUM;
}

struct share share_of_minute(struct span span, int64_t minute_us)
{
    double length = (double)(span.to_us - span.from_us);
    int64_t end_us = minute_us + MINUTE_US;

    return (struct share){minute_us <= span.from_us ? 0
                                                    : (double)(minute_us - span.from_us) / length,
                          end_us >= span.to_us ? 1 : (double)(end_us - span.from_us) / length};
}

double portion(double total, struct share share, double quantum)
{
    if (total == 0 || (share.before == 0 && share.after == 1))
        return total;
    double quanta = total / quantum;
    return (floor(quanta * share.after + 0.5) - floor(quanta * share.before + 0.5)) * quantum;
}
