/* The time over which a WQ section's counts are spread. */
#ifndef SMFREAD_STORE_ROLLUP_SPREAD_H
#define SMFREAD_STORE_ROLLUP_SPREAD_H

#include "common/calendar.h"
#include "smfread/store/rollup/facts.h"

/* UTC; `to` is after `from`, or equal to it for a moment. */
struct spread {
    int64_t from_us;
    int64_t to_us;
};

/* Mends what is missing or absurd in a task's interval, by the time of its record. */
struct task_interval believable_interval(struct task_interval interval, int64_t written_us);

/* For a 116.2 whose 116.1 has not been seen. */
struct task_interval assumed_interval(const struct queue_use *use, int64_t written_us);

/* The moment to which a task's record belongs. */
struct spread closing_moment(struct task_interval interval);

struct spread spread_of_use(const struct queue_use *use, struct task_interval interval);

/* Adds the measures that depend on how long the queue was open, and by what kind of task. */
void classify_use(struct measure_list *measures, const struct queue_use *use,
                  struct task_interval interval, struct spread spread);

/* Open long enough, with any time before the last flush, to be covered time in its own right. */
static inline bool use_is_lasting(const struct queue_use *use, struct spread spread)
{
    int64_t opened_us = use->open_us ? least(use->open_us, spread.from_us) : spread.from_us;

    return spread.to_us - opened_us >= 60 * SECOND_US;
}

static inline int64_t spread_first_minute(struct spread spread)
{
    return time_floor(spread.from_us, MINUTE_US);
}

static inline int64_t spread_last_minute(struct spread spread)
{
    return time_floor(greatest(spread.to_us - 1, spread.from_us), MINUTE_US);
}

#endif
