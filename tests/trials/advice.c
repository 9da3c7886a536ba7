/* The advice trial: set the sizes that mqcap advises from one day, and run that day again. */
#include "tests/trials/sizes.h"

#define MARGIN 1.25
#define POOL_MARGIN (0.85 / 0.7) /* 30% free, where a pool spills at 15% */
#define MOST_EXCESS 1.5
#define STATED_ALLOWANCE                                                                           \
    "iif(note GLOB '*advice allows [0-9]*', substr(note, instr(note, 'advice allows ') + 14) / "   \
    "100.0, 0)"

/* Where each kind of advice is found. */
static const struct {
    const char *needed;
    const char *advised;
    const char *table;
    const char *subject;
} sources[] = {
    [LIMIT_MAXDEPTH] = {"needed_maxdepth", "recommended_maxdepth", "outage", "queue"},
    [LIMIT_POOL] = {"demand_buffers / 0.85", "suggested_buffers", "pools", "pool"},
    [LIMIT_PAGE_SET] = {"needed_pages", "recommended_pages", "page_sets", "page_set"},
    [LIMIT_STRUCTURE] = {"1024 * estimated_mib", "1024 * recommended_mib", "cfsizer", "structure"},
    [LIMIT_SMDS] = {"smds_mib", "recommended_smds_mib", "cfsizer", "structure"},
};

static double advice_for(struct harness *harness, const struct limit *limit, const char *column)
{
    return ask_number(harness, "SELECT %s FROM %s WHERE %s = '%s' AND (qmgr = '%s' OR %d)", column,
                      sources[limit->kind].table, sources[limit->kind].subject, limit->name,
                      limit->owner, limit->kind >= LIMIT_STRUCTURE);
}

static void take_advice(struct harness *harness, struct sized_site *sized)
{
    bool has_structure = sized->limits.each[sized->limits.count - 1].kind >= LIMIT_STRUCTURE;
    char options[CELL_SIZE];
    snprintf(options, sizeof options, "--outage %dm --queues queues.csv%s",
             (int)(sized->outage_us / MINUTE_US),
             has_structure ? " --structures structures.csv" : "");
    ask_report(harness, "outage", "outage %s", options);
    ask_report(harness, "pools", "buffer-pools");
    ask_report(harness, "page_sets", "page-set-sizing %s", options);
    if (has_structure)
        ask_report(harness, "cfsizer", "cfsizer --by structure %s", options);
    for (size_t i = 0; i < sized->limits.count; i++) {
        const struct limit *limit = &sized->limits.each[i];
        sized->sizes[i].allowance = advice_for(harness, limit, STATED_ALLOWANCE);
        sized->sizes[i].is_upper_bound =
            limit->kind == LIMIT_SMDS &&
            advice_for(harness, limit, "note GLOB '*SMDS size is an upper bound*'") == 1;
        size_advise(&sized->sizes[i], advice_for(harness, limit, sources[limit->kind].needed),
                    advice_for(harness, limit, sources[limit->kind].advised));
    }
}

bool advice_trial(struct harness *harness)
{
    struct size_score score = {.margins = {MARGIN, POOL_MARGIN, MARGIN, MARGIN, MARGIN},
                               .most_excess = MOST_EXCESS};
    int64_t day_us = time_of_date(2026, 10, 27);
    for (uint64_t seed = harness->first_seed; seed <= harness->last_seed; seed++) {
        struct sized_site sized = {
            .varied = {
                .seed = seed, .today_us = day_us, .start_us = day_us, .end_us = day_us + DAY_US}};
        case_begin(harness, seed);
        record_sized_site(harness, &sized, LIMIT_SMDS);
        take_advice(harness, &sized);
        test_sizes(&sized);
        score_sizes(harness, &score, &sized);
        case_end(harness);
    }
    print_size_score(&score);
    return score.sites_reached == 0 && score.too_large == 0;
}
