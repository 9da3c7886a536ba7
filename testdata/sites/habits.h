/* A site whose programs each have one costly habit, beside twins that do the same work well. */
#ifndef TESTDATA_SITES_HABITS_H
#define TESTDATA_SITES_HABITS_H

#include "testdata/simulation/site.h"

/* Each program that is to be judged has `habit` set. NULL for no memory. */
struct site *habits_site(uint64_t seed);

#endif
