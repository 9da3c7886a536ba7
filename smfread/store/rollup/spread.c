#include "smfread/store/rollup/spread.h"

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

struct spread closing_moment(struct task_interval interval)
{
    int64_t end_us = flush_end(interval, interval.start_us);
    int64_t moment_us = interval.ended ? end_us : end_us - 1;

    return (struct spread){moment_us, moment_us};
}

struct spread spread_of_use(const struct queue_use *use, struct task_interval interval)
{
    int64_t opened_us = use->open_us <= interval.end_us ? use->open_us : 0;
    int64_t from_us = greatest(opened_us, interval.start_us);

    if (!from_us)
        return closing_moment(interval);
    from_us = greatest(from_us, interval.end_us - LONGEST_INTERVAL_US);
    bool closed = use->close_us >= from_us && use->close_us < interval.end_us;
    return (struct spread){from_us, closed ? use->close_us : flush_end(interval, from_us)};
}

static void add_unless_zero(struct measure_list *list, int index, double value)
{
    if (value != 0)
        measure_list_add(list, index, value);
}

void classify_use(struct measure_list *measures, const struct queue_use *use,
                  struct task_interval interval, struct spread spread)
{
    int64_t length_us = spread.to_us - spread.from_us;
    bool lasting = use_is_lasting(use, spread);
    bool carried_over = use->open_us && use->open_us < interval.start_us - SECOND_US;
    bool is_long = !interval.ended || (lasting && carried_over);

    if (is_long || lasting) {
        add_unless_zero(measures, is_long ? QUEUE_long_puts : QUEUE_lasting_puts, use->puts);
        add_unless_zero(measures, is_long ? QUEUE_long_gets : QUEUE_lasting_gets, use->gets);
    }
    double spread_s = use->puts * (double)length_us / (double)SECOND_US;
    add_unless_zero(measures, QUEUE_put_spread_s, ceil(spread_s / COARSE_QUANTUM) * COARSE_QUANTUM);
}
