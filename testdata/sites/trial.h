/* One queue for one day, to hold a report's prediction against what then really happens. */
#ifndef TESTDATA_SITES_TRIAL_H
#define TESTDATA_SITES_TRIAL_H

#include "testdata/sites/calendar_load.h"

/* Trials that differ only in their last five members have the same arrivals, growth apart. */
struct trial {
    uint64_t seed;
    enum arrival_pattern pattern;
    int64_t interval_us;

    double growth;          /* 0.3 adds a second putter with 30% of the first one's load */
    double gets_per_second; /* the most that the getter can do */
    int64_t maxdepth;
    int64_t stop_us; /* the getter is down from here to resume_us; 0 for never */
    int64_t resume_us;
};

/* The site has one queue manager and one queue. NULL for no memory. */
struct site *trial_site(const struct trial *trial);

#endif
