/* Running a made-up site from its start to its end. */
#ifndef TESTDATA_SIMULATION_SIMULATE_H
#define TESTDATA_SIMULATION_SIMULATE_H

#include "common/notify.h"
#include "testdata/simulation/site.h"

#include <stdio.h>

/* Where the SMF records go. Those of a part that has no file are not made. */
struct dumps {
    FILE *history;
    FILE *recent;
};

/* A site runs once. It stops early if a write fails, which the caller sees with ferror. */
bool simulate(struct site *site, struct dumps dumps, const struct notifier *notifier);

#endif
