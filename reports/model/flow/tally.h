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

/* clang-format off */

/* The sums that the model reads, each with its name in the table of measures. Every source can give
 * the first list, and only accounting gives the last. Release 1.0.0 did not keep the second. */
#define EACH_COMMON_SUM(X)                                                                         \
    X(PUTS, puts) X(PUT_BYTES, put_bytes) X(PERSISTENT_PUTS, persistent_puts)                      \
    X(WAITING_GETTER_PUTS, waiting_getter_puts) X(GETS, gets) X(BROWSES, browses)                  \
    X(GET_CALLS, get_calls) X(GET_BYTES, get_bytes) X(OPENS, opens)
#define EACH_LATER_SUM(X)                                                                          \
    X(REFUSED_PUTS, refused_puts) X(LARGE_PUTS, large_puts) X(LARGE_BYTES, large_put_bytes)        \
    X(MIXED_SECTIONS, mixed_sections) X(STREAMED_PUTS, streamed_puts)                              \
    X(BACKED_OUT_GETS, backed_out_gets) X(EXPIRED, expired_messages)
#define EACH_ACCOUNTED_SUM(X)                                                                      \
    X(LONG_PUTS, long_puts) X(LASTING_PUTS, lasting_puts) X(PUT_SPREAD_S, put_spread_s)            \
    X(LONG_GETS, long_gets) X(LASTING_GETS, lasting_gets) X(SKIPPED, skipped_messages)             \
    X(TIMED_GETS, timed_gets) X(WAIT_US, wait_us) X(GET_SECTIONS, get_sections)                    \
    X(TIMED_SECTIONS, timed_sections) X(MIN_WAIT_US, sum_min_wait_us)                              \
    X(MAX_WAIT_US, sum_max_wait_us) X(MAX_GET_BYTES, sum_max_get_bytes)

#define SUM_CONSTANT(constant, name) SUM_##constant,
#define SUM_COLUMN(constant, name) #name ", "

enum sum {
    EACH_COMMON_SUM(SUM_CONSTANT)
    SUM_BACKED_OUT_PUTS, /* only statistics give it */
    EACH_LATER_SUM(SUM_CONSTANT)
    EACH_ACCOUNTED_SUM(SUM_CONSTANT)
    SUMS,
    FIRST_LATER_SUM = SUM_BACKED_OUT_PUTS,
    COMMON_SUMS = SUM_LONG_PUTS,
};

/* clang-format on */

/* The columns that hold them, with a comma after each. An hour's row packs the later sums. */
#define HOUR_SUM_COLUMNS EACH_COMMON_SUM(SUM_COLUMN) EACH_ACCOUNTED_SUM(SUM_COLUMN)
#define INTERVAL_SUM_COLUMNS                                                                       \
    EACH_COMMON_SUM(SUM_COLUMN) "backed_out_puts, " EACH_LATER_SUM(SUM_COLUMN)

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

/* The messages that a sum is about. An open counts with the puts. */
static inline enum direction direction_of(enum sum sum)
{
    return sum < SUM_GETS || (sum >= SUM_OPENS && sum <= SUM_STREAMED_PUTS) ||
                   (sum >= SUM_LONG_PUTS && sum <= SUM_PUT_SPREAD_S)
               ? PUTS
               : GETS;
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
