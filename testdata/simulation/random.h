/* Seeded random numbers. They use no maths library, so a seed gives the same ones everywhere. */
#ifndef TESTDATA_SIMULATION_RANDOM_H
#define TESTDATA_SIMULATION_RANDOM_H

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

#endif
