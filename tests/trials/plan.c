/*
 * The plan trial: plan from three months, and set what the plan says. Then run those days again
 * with a year's growth, for the recorded peak, and the same months a year on, for the peaks that
 * chance brings.
 */
#include "tests/trials/sizes.h"

#define QUARTER_US (92 * DAY_US)
#define YEAR_US (365 * DAY_US)
#define MOST_EXCESS 2
#define SAYS_UPPER_BOUND                                                                           \
    "note GLOB '*may be over twice the need*' OR note GLOB '*size is an upper bound*'"
#define MOST_REACHED_SHARE 0.05

enum {
    DATE_STREAM = 2002 /* of random numbers; past those of the site and its limits */
};

/* The members' data sets are all given the smallest that was advised. */
static double planned(struct harness *harness, const struct limit *limit, const char *column)
{
    bool is_groups = limit->kind == LIMIT_STRUCTURE || limit->kind == LIMIT_SMDS;
    return ask_number(harness,
                      "SELECT min(%s) FROM plan WHERE resource = '%s' AND (qmgr = '%s' OR %d) "
                      "AND (' ' || subject GLOB '* %s' OR %d)",
                      column, limit_kind_name(limit->kind), limit->owner, is_groups, limit->name,
                      limit->name[0] == '\0');
}

static void try_plan(struct harness *harness, uint64_t seed, struct size_score *score)
{
    struct random random = random_stream(seed, DATE_STREAM);
    int64_t today_us = time_of_date(2026, 1, 1) + random_below(&random, 300) * DAY_US;
    struct sized_site sized = {.varied = {.seed = seed,
                                          .has_year = true,
                                          .today_us = today_us,
                                          .start_us = today_us - QUARTER_US,
                                          .end_us = today_us},
                               .loses_members = true};
    record_sized_site(harness, &sized, LIMIT_CHANNELS);
    ask_report(harness, "plan", "plan --outage %dm --queues queues.csv --structures structures.csv",
               (int)(sized.outage_us / MINUTE_US));
    for (size_t i = 0; i < sized.limits.count; i++) {
        const struct limit *limit = &sized.limits.each[i];
        size_advise(&sized.sizes[i], planned(harness, limit, "needed"),
                    planned(harness, limit, "recommended"));
        sized.sizes[i].is_upper_bound = planned(harness, limit, SAYS_UPPER_BOUND) == 1;
    }
    sized.varied.years_on = 1;
    test_sizes(&sized);
    sized.varied.years_on = 0;
    sized.varied.start_us += YEAR_US;
    sized.varied.end_us += YEAR_US;
    test_sizes(&sized);
    score_sizes(harness, score, &sized);
}

bool plan_trial(struct harness *harness)
{
    struct size_score score = {.most_excess = MOST_EXCESS};
    for (enum limit_kind kind = LIMIT_MAXDEPTH; kind < LIMIT_KINDS; kind++)
        score.margins[kind] = 1;
    for (uint64_t seed = harness->first_seed; seed <= harness->last_seed; seed++) {
        case_begin(harness, seed);
        try_plan(harness, seed, &score);
        case_end(harness);
    }
    print_size_score(&score);
    return score.sites_reached <= MOST_REACHED_SHARE * score.sites && score.too_large == 0;
}
