/* Small sites that differ with the seed, on which sizes are advised and then put to the test. */
#ifndef TESTDATA_SITES_VARIED_H
#define TESTDATA_SITES_VARIED_H

#include "testdata/simulation/site.h"

/* Sites with the same seed and `has_year` are one site, on whatever days they run. */
struct varied {
    uint64_t seed;
    bool has_year;    /* growth, month end, and always a sharing group with clients */
    int64_t today_us; /* where growth is counted from */
    double years_on;  /* if above 0, every day has the growth of so many years after that */
    int64_t start_us;
    int64_t end_us;
};

/* Its limits are too large to be reached. NULL for no memory. */
struct site *varied_site(const struct varied *varied);

#endif
