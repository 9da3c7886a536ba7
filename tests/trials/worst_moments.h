/* When an outage of all the getters would strain each limit most. */
#ifndef TESTS_TRIALS_WORST_MOMENTS_H
#define TESTS_TRIALS_WORST_MOMENTS_H

#include "testdata/simulation/limits.h"

struct moments {
    size_t count;
    int64_t each_us[LIMITS_IN_A_LIST]; /* all different */
};

/* Runs the site, and tries each minute of its true arrivals and depths as the outage's start. */
struct moments worst_moments(struct site *site, const struct limits *limits, int64_t outage_us);

#endif
