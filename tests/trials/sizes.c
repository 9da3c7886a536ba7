#include "tests/trials/sizes.h"

#include "tests/trials/worst_moments.h"

#include <inttypes.h>

enum {
    LIMIT_STREAM = 2001, /* of random numbers; past those of the site */
    NO_MEMBER = -1,
};

/* What a site would define at least. */
static const int64_t smallest_sizes[LIMIT_KINDS] = {
    [LIMIT_MAXDEPTH] = 1000,   [LIMIT_POOL] = 2000,  [LIMIT_PAGE_SET] = 5000,
    [LIMIT_STRUCTURE] = 51200, [LIMIT_SMDS] = 20,    [LIMIT_LOGS] = 200,
    [LIMIT_MEMLIMIT] = 3072,   [LIMIT_CHANNELS] = 50};

static struct site *new_site(const struct varied *varied)
{
    struct site *site = varied_site(varied);
    if (!site)
        fault("there is not enough memory");
    return site;
}

static int64_t choose_size(struct random *random, const struct site *site,
                           const struct limit *limit)
{
    double size = (double)limit_least(site, limit);
    if (limit->kind == LIMIT_POOL || limit->kind == LIMIT_LOGS) {
        size *= random_skewed(random, 0.3, 2);
    } else if (limit->kind == LIMIT_MAXDEPTH && random_chance(random, 0.1)) {
        double standing = (double)site->queues[limit->number].standing;
        size = standing + (size - standing) * random_between(random, 0.6, 0.95);
    } else {
        size *= random_between(random, 1.05, 1.6);
    }
    if (limit->kind == LIMIT_STRUCTURE)
        size = 1024 * ceil(size / 1024);
    return greatest((int64_t)size, smallest_sizes[limit->kind]);
}

void record_sized_site(struct harness *harness, struct sized_site *sized, enum limit_kind last)
{
    static const int outage_minutes[] = {30, 60, 60, 120, 240};
    struct random random = random_stream(sized->varied.seed, LIMIT_STREAM);
    sized->outage_us = RANDOM_ITEM(&random, outage_minutes) * MINUTE_US;
    struct site *unlimited = new_site(&sized->varied);
    struct site *site = new_site(&sized->varied);
    run_unrecorded(unlimited);
    sized->limits = limits_of(site, last);
    for (size_t i = 0; i < sized->limits.count; i++) {
        const struct limit *limit = &sized->limits.each[i];
        if (limit->kind == LIMIT_SMDS) {
            /* What is offloaded depends on the structure, which comes just before. */
            site_free(unlimited);
            unlimited = new_site(&sized->varied);
            limit_set(unlimited, limit - 1, sized->sizes[i - 1].now);
            run_unrecorded(unlimited);
        }
        /* MEMLIMIT is for the pools as they have just been set. */
        sized->sizes[i].now =
            choose_size(&random, limit->kind == LIMIT_MEMLIMIT ? site : unlimited, limit);
        limit_set(site, limit, sized->sizes[i].now);
    }
    run_and_load(harness, site);
    for (size_t i = 0; i < sized->limits.count; i++)
        sized->sizes[i].was_short = limit_was_reached(site, &sized->limits.each[i]);
    site_free(unlimited);
    site_free(site);
}

void size_advise(struct size *size, double needed, double advised)
{
    size->needed = needed;
    size->advised = isnan(advised) ? size->now : (int64_t)ceil(advised);
}

/* What befalls the site in one run. */
struct ordeal {
    int64_t stop_us; /* of the getters; 0 for none */
    int lost_member;
};

static struct site *site_in(const struct sized_site *sized, struct ordeal ordeal)
{
    struct varied varied = sized->varied;
    if (ordeal.stop_us) {
        /* The days around an outage are enough to build its backlog and to clear it. */
        int64_t day_us = time_floor(ordeal.stop_us, DAY_US);
        varied.start_us = greatest(varied.start_us, day_us - DAY_US);
        varied.end_us = least(varied.end_us, day_us + 3 * DAY_US);
    }
    struct site *site = new_site(&varied);
    if (ordeal.stop_us)
        site_stop_getters(site, ordeal.stop_us, ordeal.stop_us + sized->outage_us);
    if (ordeal.lost_member != NO_MEMBER)
        site_move_shared_work(site, &site->managers[ordeal.lost_member],
                              &site->managers[1 - ordeal.lost_member]);
    return site;
}

/* A pool may spill in an outage. MEMLIMIT is for the advised pools, and SMDS for the structure. */
static void try_ordeal(struct sized_site *sized, struct ordeal ordeal)
{
    struct site *unlimited = site_in(sized, ordeal);
    struct site *advised = site_in(sized, ordeal);
    for (size_t i = 0; i < sized->limits.count; i++)
        limit_set(advised, &sized->limits.each[i], sized->sizes[i].advised);
    run_unrecorded(unlimited);
    run_unrecorded(advised);
    for (size_t i = 0; i < sized->limits.count; i++) {
        const struct limit *limit = &sized->limits.each[i];
        struct size *size = &sized->sizes[i];
        if (limit->kind == LIMIT_POOL && ordeal.stop_us)
            continue;
        bool follows_advice = limit->kind == LIMIT_MEMLIMIT || limit->kind == LIMIT_SMDS;
        size->least =
            greatest(size->least, limit_least(follows_advice ? advised : unlimited, limit));
        size->reached |= limit_was_reached(advised, limit);
    }
    site_free(unlimited);
    site_free(advised);
}

void test_sizes(struct sized_site *sized)
{
    struct site *site = new_site(&sized->varied);
    struct moments moments = worst_moments(site, &sized->limits, sized->outage_us);
    site_free(site);
    int last_lost = sized->loses_members ? 1 : NO_MEMBER;
    for (int lost = sized->loses_members ? 0 : NO_MEMBER; lost <= last_lost; lost++) {
        try_ordeal(sized, (struct ordeal){0, lost});
        for (size_t i = 0; i < moments.count; i++)
            try_ordeal(sized, (struct ordeal){moments.each_us[i], lost});
    }
}

static void print_size(const struct sized_site *sized, size_t index, double excess,
                       const char *verdict)
{
    const struct limit *limit = &sized->limits.each[index];
    const struct size *size = &sized->sizes[index];
    printf("seed %" PRIu64 ", outage %" PRId64 "m: %s %s %s: now %" PRId64 ", needed %.0f, "
           "advised %" PRId64 ", least %" PRId64 " (%.2f): %s\n",
           sized->varied.seed, sized->outage_us / MINUTE_US, limit_kind_name(limit->kind),
           limit->owner, limit->name, size->now, size->needed, size->advised, size->least, excess,
           verdict);
}

void score_sizes(const struct harness *harness, struct size_score *score,
                 const struct sized_site *sized)
{
    bool any_reached = false;
    for (size_t i = 0; i < sized->limits.count; i++) {
        enum limit_kind kind = sized->limits.each[i].kind;
        const struct size *size = &sized->sizes[i];
        double excess =
            (double)size->advised / score->margins[kind] / (double)greatest(size->least, 1);
        bool is_raised = size->advised > size->now;
        bool is_over = is_raised && excess > score->most_excess;
        bool too_large =
            is_over && !size->is_upper_bound && excess / (1 + size->allowance) > score->most_excess;
        score->kinds[kind].count++;
        score->kinds[kind].were_short += size->was_short;
        score->kinds[kind].reached += size->reached;
        score->kinds[kind].excesses.item_size = sizeof excess;
        if (is_raised && !vector_append(&score->kinds[kind].excesses, &excess))
            fault("there is not enough memory");
        score->too_large += too_large;
        score->excused += is_over && !too_large;
        any_reached |= size->reached;
        if (size->reached || too_large)
            print_size(sized, i, excess, size->reached ? "REACHED" : "TOO LARGE");
        else if (is_over)
            print_size(sized, i, excess, size->is_upper_bound ? "upper bound" : "for bursts");
        else if (harness->keeps_files)
            print_size(sized, i, excess, "ok");
    }
    score->sites++;
    score->sites_reached += any_reached;
}

static int by_value(const void *a, const void *b)
{
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

void print_size_score(struct size_score *score)
{
    puts("\n| Limit | Cases | Reached before | Reached after | Raised | Times the least: lowest | "
         "Median | "
         "Highest |\n"
         "|---|---|---|---|---|---|---|---|");
    for (enum limit_kind kind = LIMIT_MAXDEPTH; kind < LIMIT_KINDS; kind++) {
        struct vector *raised = &score->kinds[kind].excesses;
        if (score->kinds[kind].count == 0)
            continue;
        printf("| %s | %d | %d | %d | %zu |", limit_kind_name(kind), score->kinds[kind].count,
               score->kinds[kind].were_short, score->kinds[kind].reached, raised->count);
        vector_sort(raised, by_value);
        const double *excesses = raised->items;
        if (raised->count)
            printf(" %.2f | %.2f | %.2f |\n", excesses[0], excesses[raised->count / 2],
                   excesses[raised->count - 1]);
        else
            puts(" | | |");
        vector_free(raised);
    }
    printf("\nA limit was reached at %d of %d sites. %d sizes were over %g times the least.\n",
           score->sites_reached, score->sites, score->too_large, score->most_excess);
    printf("%d more were over it only as upper bounds, or by what they allow for bursts.\n",
           score->excused);
}
