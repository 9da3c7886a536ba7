/* What is counted and measured of a queue, and how two lots of it are put together. */
#ifndef REPORTS_MODEL_FLOW_TALLY_H
#define REPORTS_MODEL_FLOW_TALLY_H

#include <math.h>
#include <stdbool.h>
#include <stdint.h>

enum direction {
    PUTS,
    GETS,
    DIRECTIONS,
};

enum sum {
    SUM_PUTS,
    SUM_PUT_BYTES,
    SUM_PERSISTENT_PUTS,
    SUM_WAITING_GETTER_PUTS,
    SUM_GETS,
    SUM_BROWSES,
    SUM_GET_CALLS,
    SUM_GET_BYTES,
    SUM_OPENS,
    COMMON_SUMS, /* every source can give those above; only accounting gives the rest */
    SUM_LONG_PUTS = COMMON_SUMS,
    SUM_LASTING_PUTS,
    SUM_PUT_SPREAD_S,
    SUM_LONG_GETS,
    SUM_LASTING_GETS,
    SUM_SKIPPED,
    SUM_TIMED_GETS,
    SUM_WAIT_US,
    SUM_GET_SECTIONS,
    SUM_TIMED_SECTIONS,
    SUM_MIN_WAIT_US,
    SUM_MAX_WAIT_US,
    SUM_MAX_GET_BYTES,
    SUMS,
};

/* The columns that hold them, in that order. */
#define COMMON_SUM_COLUMNS                                                                         \
    "puts, put_bytes, persistent_puts, waiting_getter_puts, gets, browses, get_calls, get_bytes,"  \
    " opens"
#define SUM_COLUMNS                                                                                \
    COMMON_SUM_COLUMNS ", long_puts, lasting_puts, put_spread_s, long_gets, lasting_gets,"         \
                       " skipped_messages, timed_gets, wait_us, get_sections, timed_sections,"     \
                       " sum_min_wait_us, sum_max_wait_us, sum_max_get_bytes"

struct extreme {
    double value; /* NAN where there is none */
    int64_t time_us;
};

struct tally {
    double sum[SUMS];
    double min_wait_us; /* NAN where there is none, like those below */
    double max_get_bytes;
    double max_put_bytes;
    struct extreme max_wait_us;
    struct extreme deepest;
};

#define NO_TALLY ((struct tally){{0}, NAN, NAN, NAN, {NAN, 0}, {NAN, 0}})

static inline enum sum sum_of_messages(enum direction direction)
{
    return direction == PUTS ? SUM_PUTS : SUM_GETS;
}

/* Unknown only where both are. */
static inline double add_known(double a, double b)
{
    if (isnan(a))
        return b;
    return isnan(b) ? a : a + b;
}

/* As fmax and fmin, which compilers call rather than inline. */
static inline double max_known(double a, double b)
{
    return a > b || isnan(b) ? a : b;
}

static inline double min_known(double a, double b)
{
    return a < b || isnan(b) ? a : b;
}

static inline bool are_same(double a, double b)
{
    return a == b || (isnan(a) && isnan(b));
}

static inline double or_zero(double number)
{
    return isnan(number) ? 0 : number;
}

/* Keeps the greater, or the earlier of two that are equal. */
static inline void extreme_raise(struct extreme *extreme, struct extreme other)
{
    if (isnan(extreme->value) || other.value > extreme->value ||
        (other.value == extreme->value && other.time_us < extreme->time_us))
        *extreme = other;
}

static inline void tally_add(struct tally *restrict tally, const struct tally *restrict more)
{
    for (int i = 0; i < SUMS; i++)
        tally->sum[i] += more->sum[i];
    tally->min_wait_us = min_known(tally->min_wait_us, more->min_wait_us);
    tally->max_get_bytes = max_known(tally->max_get_bytes, more->max_get_bytes);
    tally->max_put_bytes = max_known(tally->max_put_bytes, more->max_put_bytes);
    extreme_raise(&tally->max_wait_us, more->max_wait_us);
    extreme_raise(&tally->deepest, more->deepest);
}

#endif
