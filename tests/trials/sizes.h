/* Putting advised sizes to the test, and keeping the score over many sites. */
#ifndef TESTS_TRIALS_SIZES_H
#define TESTS_TRIALS_SIZES_H

#include "testdata/simulation/limits.h"
#include "testdata/sites/varied.h"
#include "tests/trials/harness.h"

/* One limit's sizes, in its unit. */
struct size {
    int64_t now;
    bool was_short;      /* on the recorded days, so that the records hide some demand */
    double needed;       /* as mqcap says, as is the next; NAN where it does not */
    int64_t advised;     /* `now` where mqcap gives none */
    double allowance;    /* the share that its row says it adds for bursts, if that is set aside */
    bool is_upper_bound; /* its row says so, and it is then counted apart */
    int64_t least;       /* that works */
    bool reached;        /* when it was as advised */
};

struct sized_site {
    struct varied varied;
    int64_t outage_us;
    bool loses_members; /* in the test */
    struct limits limits;
    struct size sizes[LIMITS_IN_A_LIST];
};

struct size_score {
    double margins[LIMIT_KINDS]; /* set aside before a size is judged too large */
    double most_excess;          /* over the least that works */

    int sites;
    int sites_reached;
    int too_large;
    int excused; /* over that only by an allowance, or as an upper bound */
    struct {
        int count;
        int were_short;
        int reached;
        struct vector excesses; /* double; of those that were raised */
    } kinds[LIMIT_KINDS];
};

/*
 * Chooses an outage, and limits up to the kind `last`. They are near what the site's days take:
 * many pools spill, and a few queues fill. Then it runs those days and loads the records.
 */
void record_sized_site(struct harness *harness, struct sized_site *sized, enum limit_kind last);

/* Sets `advised`, which is NAN for no advice. */
void size_advise(struct size *size, double needed, double advised);

/* Runs the days of `sized->varied`, as they are and with each worst outage. Raises `least`
 * and sets `reached`. */
void test_sizes(struct sized_site *sized);

void score_sizes(const struct harness *harness, struct size_score *score,
                 const struct sized_site *sized);

/* Also frees it. */
void print_size_score(struct size_score *score);

#endif
