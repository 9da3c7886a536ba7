/*
 * Prediction against outcome. Each case reports on a simulated day's SMF records, then simulates
 * the day again with the getter really stopped or the load really grown.
 * With PREDICTION_ERRORS set, the tests print the rows of the tables in docs/prediction-error.md.
 */
#include "testdata/simulation/simulate.h"
#include "testdata/sites/trial.h"
#include "testdata/tables.h"
#include "tests/support/query.h"

#include <math.h>
#include <stdlib.h>

enum {
    CASES = 18,          /* in each test */
    AMPLE_GET_RATE = 60, /* a second: more than ever arrive */
    BRISK_GET_RATE = 12, /* a second: a little more than ever arrive */
    NO_MAXDEPTH = 99999999,
};

enum intervals {
    SHORT_INTERVALS,
    LONG_INTERVALS,
};

static const char *const PATTERN_NAMES[] = {"steady", "bursty", "batch"};
static const char *const INTERVAL_NAMES[] = {"1 and 5 minutes", "15 and 30 minutes"};
static const int INTERVAL_MINUTES[] = {1, 5, 15, 30};
static const int OUTAGE_MINUTES[] = {60, 120, 180, 240, 360};

/* How one figure did. */
struct score {
    int count;
    int within;           /* 5% of the outcome, or what one accounting interval is worth */
    int too_low;          /* by more than that */
    double ratios[CASES]; /* prediction over outcome */
};

static bool add_case(struct score *score, double predicted, double actual, double interval_worth)
{
    bool within = fabs(predicted - actual) <= fmax(0.05 * actual, interval_worth);

    score->ratios[score->count++] = predicted / actual;
    score->within += within;
    score->too_low += !within && predicted < actual;
    return within;
}

static int by_size_of_error(const void *a, const void *b)
{
    double first = fabs(*(const double *)a - 1);
    double second = fabs(*(const double *)b - 1);
    return (first > second) - (first < second);
}

static double median_error(struct score *score)
{
    cr_assert_gt(score->count, 0);
    qsort(score->ratios, (size_t)score->count, sizeof score->ratios[0], by_size_of_error);
    return fabs(score->ratios[score->count / 2] - 1);
}

static void print_row(struct score *score, const char *figure, enum arrival_pattern pattern,
                      const char *condition)
{
    double lowest = INFINITY;
    double highest = 0;

    if (!getenv("PREDICTION_ERRORS"))
        return;
    for (int i = 0; i < score->count; i++) {
        lowest = fmin(lowest, score->ratios[i]);
        highest = fmax(highest, score->ratios[i]);
    }
    printf("| `%s` | %s | %s | %d of %d | %.1f%% | %.2f to %.2f |\n", figure, condition,
           PATTERN_NAMES[pattern], score->within, score->count, 100 * median_error(score), lowest,
           highest);
    fflush(stdout);
}

static struct site *live_through(const struct trial *trial, FILE *dump)
{
    struct site *site = trial_site(trial);
    cr_assert(site && simulate(site, (struct dumps){.recent = dump}, listener()), "%s", heard());
    return site;
}

/* The day as it was, with no growth, goes through SMF into a report. */
static sqlite3 *predict(struct trial trial, const char *report_arguments)
{
    FILE *dump = fopen(scratch("day.smf"), "wb");
    static char buffer[1 << 18];

    cr_assert(dump);
    setvbuf(dump, buffer, _IOFBF, sizeof buffer);
    double growth = trial.growth;
    trial.growth = 0;
    site_free(live_through(&trial, dump));
    cr_assert_eq(fclose(dump), 0);
    return open_report(run_ok("mqcap load --quiet --summary-only day.smf && "
                              "mqcap report %s --growth %.0f && rm day.smf mqcap.db*",
                              report_arguments, 100 * growth));
}

/* Each pattern has twice CASES days, and each its own seed. */
static struct trial day_of(enum arrival_pattern pattern, int number, int interval_minutes)
{
    return (struct trial){.seed = (uint64_t)(1 + (int)pattern * 2 * CASES + number),
                          .pattern = pattern,
                          .interval_us = interval_minutes * MINUTE_US,
                          .gets_per_second = AMPLE_GET_RATE,
                          .maxdepth = NO_MAXDEPTH};
}

static double seconds_in(int64_t time_us)
{
    return (double)time_us / SECOND_US;
}

/* The start of the shortest stretch in which so many messages arrived. */
static int64_t quickest_start(const struct queue *queue, int64_t messages)
{
    const struct lot *lots = queue->truth.arrivals.items;
    int64_t shortest_us = NEVER;
    int64_t start_us = 0;
    int64_t sum = 0;
    for (size_t first = 0, last = 0; last < queue->truth.arrivals.count; last++) {
        for (sum += lots[last].count; sum >= messages; sum -= lots[first++].count) {
            if (lots[last].put_us - lots[first].put_us < shortest_us) {
                shortest_us = lots[last].put_us - lots[first].put_us;
                start_us = lots[first].put_us;
            }
        }
    }
    return start_us;
}

static struct site *stop_getter(struct trial trial, int64_t stop_us, int64_t outage_us)
{
    trial.stop_us = stop_us;
    trial.resume_us = stop_us + outage_us;
    return live_through(&trial, NULL);
}

struct outage_scores {
    struct score backlog;
    struct score time_to_full;
    struct score flat_backlog; /* the control: the day's mean rate, taken as flat */
};

/* The worst moments come from the arrivals themselves, not from the report. */
static void try_outage(struct trial trial, int outage_minutes, double depth_share,
                       struct outage_scores *scores)
{
    int64_t outage_us = outage_minutes * MINUTE_US;
    struct site *day = live_through(&trial, NULL);
    struct busiest busiest = busiest_stretch(day->queues, outage_us);
    trial.maxdepth = (int64_t)(depth_share * (double)busiest.messages);
    int64_t quickest_us = quickest_start(day->queues, trial.maxdepth);
    struct site *deepest = stop_getter(trial, busiest.from_us, outage_us);
    struct site *soonest = stop_getter(trial, quickest_us, outage_us);
    cr_assert_lt(day->queues[0].truth.greatest_depth, trial.maxdepth / 10,
                 "only the stopped getter may leave a backlog");
    cr_assert_gt(soonest->queues[0].truth.full_us, quickest_us);

    double backlog = (double)deepest->queues[0].truth.greatest_depth;
    double interval_worth = (double)busiest_stretch(day->queues, trial.interval_us).messages;
    sqlite3 *report = predict(
        trial, text_of("outage --outage %dm --maxdepth %d", outage_minutes, (int)trial.maxdepth));
    cr_expect(add_case(&scores->backlog,
                       query_number(report, "SELECT backlog_messages FROM report"), backlog,
                       interval_worth),
              "the backlog, with seed %d", (int)trial.seed);
    cr_expect(add_case(&scores->time_to_full,
                       query_number(report, "SELECT seconds_to_limit FROM report"),
                       seconds_in(soonest->queues[0].truth.full_us - quickest_us),
                       seconds_in(trial.interval_us)),
              "the time to full, with seed %d", (int)trial.seed);
    add_case(&scores->flat_backlog,
             (double)busiest_stretch(day->queues, 2 * DAY_US).messages * outage_minutes / 1440,
             backlog, interval_worth);
    site_free(day);
    site_free(deepest);
    site_free(soonest);
}

static void try_outages(enum arrival_pattern pattern, enum intervals intervals)
{
    struct outage_scores scores = {0};
    struct random random = random_stream(1 + intervals, pattern);

    for (int i = 0; i < CASES; i++) {
        struct trial trial = day_of(pattern, (int)intervals * CASES + i,
                                    INTERVAL_MINUTES[2 * (int)intervals + i % 2]);
        trial.growth = i < CASES / 2 ? 0 : 0.3;
        try_outage(trial, OUTAGE_MINUTES[i % 5], random_between(&random, 0.3, 0.9), &scores);
    }
    print_row(&scores.backlog, "backlog_messages", pattern, INTERVAL_NAMES[intervals]);
    print_row(&scores.time_to_full, "seconds_to_limit", pattern, INTERVAL_NAMES[intervals]);
    /* A long interval is a wide allowance, in which a steady bias could hide. */
    cr_expect_lt(median_error(&scores.backlog), 0.025);
    bool hides_bursts = pattern == ARRIVALS_BURSTY && intervals == LONG_INTERVALS;
    if (!hides_bursts)
        cr_expect_lt(median_error(&scores.time_to_full), 0.025);
    cr_expect_lt(scores.flat_backlog.within, hides_bursts ? CASES : CASES / 2,
                 "the yardstick passes a flat rate");
}

/* The recorded day shows what the getter can do, as it catches up after five hours' stall. */
static void try_drain(struct trial trial, int outage_minutes, struct score *score)
{
    int64_t outage_us = outage_minutes * MINUTE_US;
    struct site *day = live_through(&trial, NULL);
    int64_t stop_us = busiest_stretch(day->queues, outage_us).from_us;

    trial.gets_per_second = BRISK_GET_RATE;
    struct site *stopped = stop_getter(trial, stop_us, outage_us);
    trial.stop_us =
        least(busiest_stretch(day->queues, 5 * HOUR_US).from_us, day->end_us - 7 * HOUR_US);
    trial.resume_us = trial.stop_us + 5 * HOUR_US;
    /* The day may end before the backlog does. */
    if (stopped->queues[0].truth.drained_us)
        add_case(score,
                 query_number(predict(trial, text_of("outage --outage %dm", outage_minutes)),
                              "SELECT drain_seconds FROM report"),
                 seconds_in(stopped->queues[0].truth.drained_us - stop_us - outage_us),
                 seconds_in(trial.interval_us));
    site_free(day);
    site_free(stopped);
}

static void try_drains(enum arrival_pattern pattern)
{
    struct score score = {0};

    for (int i = 0; i < CASES; i++)
        try_drain(day_of(pattern, i, INTERVAL_MINUTES[1 + i % 3]), OUTAGE_MINUTES[i % 5], &score);
    print_row(&score, "drain_seconds", pattern, "5, 15 and 30 minutes");
    cr_expect_geq(score.count, CASES / 2);
    cr_expect_eq(score.too_low, 0);
    cr_expect_geq(2 * score.within, score.count);
}

/* The getter can do `pace` times the arrival rate of the day's busiest hour, before growth. */
static void try_growth(struct trial trial, double pace, double growth, struct score *score)
{
    struct site *day = live_through(&trial, NULL);
    trial.gets_per_second = pace * (double)busiest_stretch(day->queues, HOUR_US).messages / 3600;
    trial.growth = growth;
    struct site *grown = live_through(&trial, NULL);
    sqlite3 *report = predict(trial, "residency");
    double predicted = query_number(report, "SELECT projected_max_seconds FROM report");
    double actual = seconds_in(grown->queues[0].truth.accounted.most_wait_us);

    if (!add_case(score, predicted, actual, seconds_in(trial.interval_us))) {
        bool warned = query_number(report, "SELECT count(*) FROM report"
                                           " WHERE note GLOB '*upper bound*'") > 0;
        cr_expect(warned ? predicted > actual : fabs(predicted / actual - 1) < 0.25,
                  "seed %d: %.0f s for %.0f s, and %s", (int)trial.seed, predicted, actual,
                  warned ? "called an upper bound" : "no warning");
    }
    site_free(day);
    site_free(grown);
}

static void try_growths(enum arrival_pattern pattern, bool overloaded)
{
    struct score score = {0};
    struct random random = random_stream(3 + overloaded, pattern);

    for (int i = 0; i < CASES; i++)
        try_growth(day_of(pattern, overloaded * CASES + i, INTERVAL_MINUTES[i % 4]),
                   overloaded ? random_between(&random, 0.7, 0.95)
                              : random_between(&random, 1.1, 2),
                   0.1 * (1 + i % 5), &score);
    print_row(&score, "projected_max_seconds", pattern,
              overloaded ? "falls behind" : "has speed to spare");
    if (overloaded)
        cr_expect_lt(median_error(&score), 0.07);
}

#define PREDICTION_TESTS(arrivals, pattern)                                                        \
    Test(prediction, arrivals##_outage_with_short_intervals)                                       \
    {                                                                                              \
        try_outages(pattern, SHORT_INTERVALS);                                                     \
    }                                                                                              \
    Test(prediction, arrivals##_outage_with_long_intervals)                                        \
    {                                                                                              \
        try_outages(pattern, LONG_INTERVALS);                                                      \
    }                                                                                              \
    Test(prediction, arrivals##_drain)                                                             \
    {                                                                                              \
        try_drains(pattern);                                                                       \
    }                                                                                              \
    Test(prediction, arrivals##_growth_where_the_getter_falls_behind)                              \
    {                                                                                              \
        try_growths(pattern, true);                                                                \
    }                                                                                              \
    Test(prediction, arrivals##_growth_where_the_getter_has_speed_to_spare)                        \
    {                                                                                              \
        try_growths(pattern, false);                                                               \
    }

PREDICTION_TESTS(steady, ARRIVALS_STEADY)
PREDICTION_TESTS(bursty, ARRIVALS_BURSTY)
PREDICTION_TESTS(batch, ARRIVALS_BATCH)
