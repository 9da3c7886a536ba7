/*
 * Prediction against outcome. Each case reports on a simulated day's SMF records, then simulates
 * the day again with the getter really stopped or the load really grown.
 * With PREDICTION_ERRORS=table the tests print the table in docs/prediction-error.md; with
 * PREDICTION_ERRORS=cases, each case too.
 */
#include "testdata/simulation/simulate.h"
#include "testdata/sites/trial.h"
#include "testdata/tables.h"
#include "tests/support/query.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum {
    CASES = 40,            /* for each pattern of arrivals */
    AMPLE_GET_RATE = 60,   /* a second: more than ever arrive */
    NO_MAXDEPTH = 99999999,
};

static const char *const pattern_names[] = {"steady", "bursty", "batch"};

/* One figure's errors, as shares of what really happened. */
struct errors {
    const char *figure;
    int count;
    int within; /* 5%, or what one accounting interval is worth */
    int within_twice; /* 5%, or what two are worth */
    double shares[CASES];
};

static bool printing(const char *what)
{
    const char *asked = getenv("PREDICTION_ERRORS");
    return asked && (strcmp(asked, what) == 0 || strcmp(asked, "cases") == 0);
}

static void add_error(struct errors *errors, const struct trial *trial, double predicted,
                      double actual, double interval_worth)
{
    double error = fabs(predicted - actual);
    errors->shares[errors->count++] = (predicted - actual) / actual;
    errors->within += error <= fmax(0.05 * actual, interval_worth);
    errors->within_twice += error <= fmax(0.05 * actual, 2 * interval_worth);
    if (printing("cases"))
        printf("%s, %s: seed %d, interval %d min, growth %.0f%%: predicted %.0f, really %.0f%s\n",
               errors->figure, pattern_names[trial->pattern], (int)trial->seed,
               (int)(trial->interval_us / MINUTE_US), 100 * trial->growth, predicted, actual,
               error <= fmax(0.05 * actual, interval_worth) ? "" : " (outside)");
}

static int by_size(const void *a, const void *b)
{
    double first = fabs(*(const double *)a);
    double second = fabs(*(const double *)b);
    return (first > second) - (first < second);
}

/* Returns the median size of an error. */
static double sum_up(struct errors *errors, enum arrival_pattern pattern)
{
    cr_assert_gt(errors->count, 0, "no cases of %s", errors->figure);
    qsort(errors->shares, (size_t)errors->count, sizeof errors->shares[0], by_size);
    double median = fabs(errors->shares[errors->count / 2]);
    double lowest = INFINITY;
    double highest = -INFINITY;
    for (int i = 0; i < errors->count; i++) {
        lowest = fmin(lowest, errors->shares[i]);
        highest = fmax(highest, errors->shares[i]);
    }
    if (printing("table"))
        printf("| %s | %s | %d of %d | %.1f%% | %+.0f%% to %+.0f%% |\n", errors->figure,
               pattern_names[pattern], errors->within, errors->count, 100 * median, 100 * lowest,
               100 * highest);
    fflush(stdout);
    return median;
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
    cr_assert(dump);
    double growth = trial.growth;
    trial.growth = 0;
    site_free(live_through(&trial, dump));
    cr_assert_eq(fclose(dump), 0);
    return open_report(run_ok("rm -f mqcap.db* && mqcap load --quiet --summary-only day.smf && "
                              "mqcap report %s --growth %.0f",
                              report_arguments, 100 * growth));
}

static struct trial case_of(enum arrival_pattern pattern, int number)
{
    static const int interval_minutes[] = {1, 5, 15, 30};
    return (struct trial){.seed = (uint64_t)(1 + (int)pattern * CASES + number),
                          .pattern = pattern,
                          .interval_us = interval_minutes[number % 4] * MINUTE_US,
                          .gets_per_second = AMPLE_GET_RATE,
                          .maxdepth = NO_MAXDEPTH};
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

/* The worst moments come from the arrivals themselves, not from the report. */
static void try_outage(struct trial trial, int64_t outage_us, double depth_share,
                       struct errors *backlog, struct errors *time_to_full)
{
    struct site *day = live_through(&trial, NULL);
    struct busiest busiest = busiest_stretch(day->queues, outage_us);
    trial.maxdepth = (int64_t)(depth_share * (double)busiest.messages);
    int64_t quickest_us = quickest_start(day->queues, trial.maxdepth);
    struct site *deepest = stop_getter(trial, busiest.from_us, outage_us);
    struct site *soonest = stop_getter(trial, quickest_us, outage_us);
    cr_assert_neq(soonest->queues[0].truth.full_us, 0);

    sqlite3 *report = predict(trial, text_of("outage --outage %dm --maxdepth %d",
                                             (int)(outage_us / MINUTE_US), (int)trial.maxdepth));
    add_error(backlog, &trial, query_number(report, "SELECT backlog_messages FROM report"),
              (double)deepest->queues[0].truth.greatest_depth,
              (double)busiest_stretch(day->queues, trial.interval_us).messages);
    add_error(time_to_full, &trial, query_number(report, "SELECT seconds_to_limit FROM report"),
              (double)(soonest->queues[0].truth.full_us - quickest_us) / SECOND_US,
              (double)trial.interval_us / SECOND_US);
    site_free(day);
    site_free(deepest);
    site_free(soonest);
}

static void try_outages(enum arrival_pattern pattern)
{
    static const int outage_minutes[] = {60, 120, 180, 240, 360};
    struct errors backlog = {.figure = "`backlog_messages`"};
    struct errors time_to_full = {.figure = "`seconds_to_limit`"};
    struct random random = random_stream(1, pattern);
    for (int number = 0; number < CASES; number++) {
        struct trial trial = case_of(pattern, number);
        trial.growth = number < CASES / 2 ? 0 : 0.3;
        try_outage(trial, outage_minutes[number % 5] * MINUTE_US, random_between(&random, 0.3, 0.9),
                   &backlog, &time_to_full);
    }
    sum_up(&backlog, pattern);
    sum_up(&time_to_full, pattern);
    cr_expect_eq(backlog.within, CASES);
    cr_expect_eq(time_to_full.within, CASES);
}

Test(prediction, outage_with_steady_arrivals)
{
    try_outages(ARRIVALS_STEADY);
}

Test(prediction, outage_with_bursty_arrivals)
{
    try_outages(ARRIVALS_BURSTY);
}

Test(prediction, outage_with_batch_arrivals)
{
    try_outages(ARRIVALS_BATCH);
}

/* The getter can do `pace` times the arrival rate of the day's busiest hour, before growth. */
static void try_growth(struct trial trial, double pace, double growth, struct errors *errors)
{
    struct site *day = live_through(&trial, NULL);
    trial.gets_per_second = pace * (double)busiest_stretch(day->queues, HOUR_US).messages / 3600;
    trial.growth = growth;
    struct site *grown = live_through(&trial, NULL);
    add_error(errors, &trial,
              query_number(predict(trial, "residency"), "SELECT projected_max_seconds FROM report"),
              (double)grown->queues[0].truth.accounted.most_wait_us / SECOND_US,
              (double)trial.interval_us / SECOND_US);
    site_free(day);
    site_free(grown);
}

static void try_growths(enum arrival_pattern pattern)
{
    struct errors stretched = {.figure = "`projected_max_seconds`, getter seen at its limit"};
    struct errors spare = {.figure = "`projected_max_seconds`, getter with speed to spare"};
    struct random random = random_stream(2, pattern);
    for (int number = 0; number < CASES; number++) {
        bool at_limit = number < CASES / 2;
        double pace = at_limit ? random_between(&random, 0.7, 0.95) : random_between(&random, 1.1, 2);
        try_growth(case_of(pattern, number), pace, 0.1 * (1 + number % 5),
                   at_limit ? &stretched : &spare);
    }
    sum_up(&stretched, pattern);
    sum_up(&spare, pattern);
}

Test(prediction, residency_with_steady_arrivals)
{
    try_growths(ARRIVALS_STEADY);
}

Test(prediction, residency_with_bursty_arrivals)
{
    try_growths(ARRIVALS_BURSTY);
}

Test(prediction, residency_with_batch_arrivals)
{
    try_growths(ARRIVALS_BATCH);
}
