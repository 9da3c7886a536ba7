/* Seeded random numbers. All their arithmetic is exactly rounded, so a seed gives the same ones
 * everywhere. */
#ifndef TESTDATA_SIMULATION_RANDOM_H
#define TESTDATA_SIMULATION_RANDOM_H

#include <math.h>
#include <stdbool.h>
#include <stdint.h>

struct random {
    uint64_t state;
};

/* SplitMix64. */
static inline uint64_t random_next(struct random *random)
{
    uint64_t bits = random->state += UINT64_C(0x9E3779B97F4A7C15);
    bits = (bits ^ bits >> 30) * UINT64_C(0xBF58476D1CE4E5B9);
    bits = (bits ^ bits >> 27) * UINT64_C(0x94D049BB133111EB);
    return bits ^ bits >> 31;
}

/* One of many unrelated streams that come from one seed. */
static inline struct random random_stream(uint64_t seed, uint64_t stream)
{
    struct random random = {seed};
    random.state = random_next(&random) + stream;
    return (struct random){random_next(&random)};
}

/* From 0 to `limit` less one; `limit` is under 2^32. */
static inline int64_t random_below(struct random *random, int64_t limit)
{
    return (int64_t)((random_next(random) >> 32) * (uint64_t)limit >> 32);
}

static inline double random_between(struct random *random, double low, double high)
{
    return low + (high - low) * ((double)(int64_t)(random_next(random) >> 11) * 0x1p-53);
}

/* Within a fifth of `usual`. */
static inline double random_about(struct random *random, double usual)
{
    return usual * random_between(random, 0.8, 1.2);
}

/* From `low` to `high`, with small values more likely, as sizes and rates are. */
static inline double random_skewed(struct random *random, double low, double high)
{
    double root = random_between(random, sqrt(sqrt(low)), sqrt(sqrt(high)));
    return root * root * root * root;
}

static inline bool random_chance(struct random *random, double share)
{
    return random_between(random, 0, 1) < share;
}

/* One of an array's items. */
#define RANDOM_ITEM(random, array)                                                                 \
    ((array)[random_below(random, sizeof(array) / sizeof((array)[0]))])

/* Rounds up or down, so as to be right on average. */
static inline int64_t random_round(struct random *random, double number)
{
    return (int64_t)(number + random_between(random, 0, 1));
}

/* Exponential with mean 1, by von Neumann's method of falling runs. */
static inline double random_exponential(struct random *random)
{
    for (int whole = 0;; whole++) {
        double first = random_between(random, 0, 1);
        double last = first;
        double next = random_between(random, 0, 1);
        bool odd = true;
        for (; next < last; odd = !odd) {
            last = next;
            next = random_between(random, 0, 1);
        }
        if (odd)
            return whole + first;
    }
}

/* How many arrive where `mean` are expected. From 8 up, a bell curve of the same spread stands in.
 */
static inline int64_t random_poisson(struct random *random, double mean)
{
    if (mean >= 8) {
        double deviations = 0; /* each of the three has a variance of a third */
        for (int i = 0; i < 3; i++)
            deviations += random_between(random, -1, 1);
        return (int64_t)(mean + deviations * sqrt(mean) + 0.5);
    }
    int64_t count = 0;
    double at = random_exponential(random);
    for (; at < mean; count++)
        at += random_exponential(random);
    return count;
}

#endif
