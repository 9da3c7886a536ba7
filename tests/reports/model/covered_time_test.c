/*
 * Each case runs on many queue managers, with a seed for each. A rate that is shown may be 5% from
 * the truth at most; where none is shown, a note must say why.
 */
#include "testdata/simulation/random.h"
#include "tests/support/script.h"
#include "tests/support/trace.h"

#define TOLERANCE 0.05
#define DAY_START_US (10 * DAY_US) /* leaves room for tasks that started long ago */
enum {
    SEEDS = 40,
};

struct trial {
    struct trace trace;
    struct random random;
    int seed;
    sqlite3_str *truth; /* statements that fill the table of true rates */
};

static int64_t any_time(struct trial *trial, int64_t least_us, int64_t most_us)
{
    return (int64_t)random_between(&trial->random, (double)least_us, (double)most_us);
}

static void true_rate(struct trial *trial, const char *queue, double messages, int64_t time_us)
{
    sqlite3_str_appendf(trial->truth, "INSERT INTO truth VALUES (%Q, %Q, %.15g);",
                        trial->trace.qmgr, queue, messages * (double)SECOND_US / (double)time_us);
}

/* Records are kept for this long, from any moment of the day. Flushes fall at any moment too. */
static void trace_for(struct trial *trial, int64_t length_us, int64_t interval_us)
{
    trial->trace.from_us = DAY_START_US + any_time(trial, 0, DAY_US);
    trial->trace.to_us = trial->trace.from_us + length_us;
    trial->trace.interval_us = interval_us;
    trial->trace.flush_us = trial->seed % 2 ? any_time(trial, 0, interval_us) : 0;
}

/* Tasks of 10 messages, before, during and after the trace. Returns their rate a second. */
static double steady_tasks(struct trial *trial, const char *queue, int64_t gap_us,
                           int64_t length_us)
{
    int64_t time_us = trial->trace.from_us - length_us - any_time(trial, gap_us, 2 * gap_us);

    for (; time_us < trial->trace.to_us; time_us += gap_us) {
        int64_t start_us = time_us + any_time(trial, 0, gap_us / 20);
        int64_t end_us = start_us + length_us;
        trace_task(&trial->trace, (struct task){queue, start_us, end_us, 10, 0, 0});
    }
    return 10 * (double)SECOND_US / (double)gap_us;
}

static double endless_task(struct trial *trial, const char *queue, double rate)
{
    int64_t start_us = trial->trace.from_us - any_time(trial, 2 * HOUR_US, 3 * HOUR_US);
    double messages = rate * 30 * 86400;

    trace_task(&trial->trace,
               (struct task){queue, start_us, start_us + 30 * DAY_US, messages, 0, 0});
    return rate;
}

/* Queues that only brief tasks use, only an endless one, and both. */
static void mixed_work(struct trial *trial, int64_t gap_us)
{
    double rate = steady_tasks(trial, "BRIEF", gap_us, SECOND_US / 10);

    true_rate(trial, "BRIEF", rate, SECOND_US);
    true_rate(trial, "LONG", endless_task(trial, "LONG", 7), SECOND_US);
    true_rate(trial, "BOTH",
              steady_tasks(trial, "BOTH", gap_us, SECOND_US / 10) +
                  endless_task(trial, "BOTH", rate),
              SECOND_US);
}

/* At least `least_rated` of the queues must have a rate, so that silence cannot pass. */
static void try_case(void (*write)(struct trial *), double least_rated)
{
    struct trial trial = {.trace = trace_open("trials.smf"), .truth = sqlite3_str_new(NULL)};

    for (; trial.seed < SEEDS; trial.seed++) {
        trial.random = random_stream(1, (uint64_t)trial.seed);
        trial.trace.qmgr = text_of("Q%03d", trial.seed);
        write(&trial);
    }
    trace_close(&trial.trace);
    run_ok("mqcap load --summary-only trials.smf");
    sqlite3 *report = report_on("queues");
    query(report, "CREATE TABLE truth (qmgr, queue, rate)");
    cr_assert_eq(sqlite3_exec(report, sqlite3_str_value(trial.truth), NULL, NULL, NULL), SQLITE_OK);
    sqlite3_free(sqlite3_str_finish(trial.truth));

    const char *wrong =
        query(report,
              "SELECT qmgr, queue, start, end, seconds, puts, puts_per_second / rate, note"
              " FROM report JOIN truth USING (qmgr, queue)"
              " WHERE abs(puts_per_second / rate - 1) > %g"
              " OR abs(gets_per_second / rate - 1) > %g"
              " OR (puts_per_second IS NULL AND note IS NULL) LIMIT 6",
              TOLERANCE, TOLERANCE);
    cr_expect_str_empty(wrong, "wrong rates:\n%s", wrong);
    double rated = query_number(report, "SELECT avg(puts_per_second IS NOT NULL) FROM report");
    cr_expect_geq(rated, least_rated);
}

static void class_1_all_day(struct trial *trial)
{
    trace_for(trial, 5 * MINUTE_US, 30 * MINUTE_US);
    for (int64_t time_us = -12 * HOUR_US; time_us < 12 * HOUR_US; time_us += 4 * MINUTE_US)
        trace_class_1(&trial->trace, trial->trace.from_us + time_us);
    true_rate(trial, "BRIEF",
              steady_tasks(trial, "BRIEF", any_time(trial, 2, 14) * SECOND_US, SECOND_US / 10),
              SECOND_US);
}

Test(covered_time, class_1_all_day_and_class_3_for_five_minutes)
{
    try_case(class_1_all_day, 1);
}

static void sample_across_flush(struct trial *trial)
{
    trace_for(trial, 5 * MINUTE_US, 30 * MINUTE_US);
    trial->trace.flush_us = any_time(trial, trial->trace.from_us, trial->trace.to_us);
    trial->trace.counts_from_start = trial->seed % 3 == 0;
    mixed_work(trial, any_time(trial, 2 * SECOND_US, 6 * SECOND_US));
}

Test(covered_time, five_minute_sample_across_a_flush)
{
    try_case(sample_across_flush, 0.6);
}

/* Ten minutes in every three hours. Only the first sample holds a flush. */
static void samples_between_flushes(struct trial *trial)
{
    trace_for(trial, 10 * MINUTE_US, 30 * MINUTE_US);
    struct trace *trace = &trial->trace;
    trace->flush_us = trace->from_us + any_time(trial, 4 * MINUTE_US, 9 * MINUTE_US);
    int64_t start_us = trace->from_us - 2 * HOUR_US;

    for (int sample = 0; sample < 4; sample++) {
        trace_task(trace, (struct task){"LONG", start_us, start_us + DAY_US, 7 * 86400, 0, 0});
        double rate = steady_tasks(trial, "BRIEF", 20 * SECOND_US, SECOND_US / 10);
        true_rate(trial, "BRIEF", rate, SECOND_US);
        trace->from_us += 3 * HOUR_US + (sample == 0 ? 10 * MINUTE_US : 0);
        trace->to_us = trace->from_us + 10 * MINUTE_US;
    }
    true_rate(trial, "LONG", 7, SECOND_US);
}

Test(covered_time, samples_with_no_flush_say_nothing_of_a_long_task)
{
    try_case(samples_between_flushes, 1);
}

/* Ten minutes of brief tasks beside an endless one. Gives the reports that say `words`. */
static const char *reports_saying(int64_t gap_us, int64_t flush_after_us, const char *words)
{
    static const char *const reports[] = {"fill-time", "cfsizer", "queues", "outage"};
    struct trial trial = {.trace = trace_open("sample.smf"), .random = random_stream(1, 0)};
    const char *found = "";

    trial.trace.qmgr = "QM1";
    trace_for(&trial, 10 * MINUTE_US, 30 * MINUTE_US);
    trial.trace.flush_us = trial.trace.from_us + flush_after_us;
    steady_tasks(&trial, "BRIEF", gap_us, SECOND_US / 10);
    endless_task(&trial, NULL, 0);
    trace_close(&trial.trace);
    run_ok("mqcap load sample.smf");
    for (size_t i = 0; i < sizeof reports / sizeof *reports; i++)
        if (query_number(report_on(reports[i]), "SELECT total(instr(note, '%s')) FROM report",
                         words) > 0)
            found = text_of("%s%s ", found, reports[i]);
    return found;
}

Test(covered_time, sample_with_no_flush_is_a_lower_bound)
{
    cr_expect_str_eq(reports_saying(2 * SECOND_US, 20 * MINUTE_US, "still running"),
                     "fill-time cfsizer queues outage ");
}

Test(covered_time, sample_of_few_tasks_is_rough)
{
    cr_expect_str_eq(reports_saying(15 * SECOND_US, 5 * MINUTE_US, "rough"),
                     "fill-time cfsizer queues outage ");
}

Test(covered_time, busy_sample_with_a_flush_leaves_no_doubt)
{
    cr_expect_str_empty(reports_saying(2 * SECOND_US, 5 * MINUTE_US, "so rates are"));
}

/* The endless task's record covers the half hour before the flush, and the brief tasks 10 minutes.
 */
Test(covered_time, queues_of_a_sample_stop_together_in_an_outage)
{
    struct trial trial = {.trace = trace_open("sample.smf"), .random = random_stream(1, 0)};

    trial.trace.qmgr = "QM1";
    trace_for(&trial, 10 * MINUTE_US, 30 * MINUTE_US);
    trial.trace.flush_us = trial.trace.from_us + 5 * MINUTE_US;
    double rate = steady_tasks(&trial, "BRIEF", 2 * SECOND_US, SECOND_US / 10) +
                  endless_task(&trial, "LONG", 5);
    trace_close(&trial.trace);
    run_ok("mqcap load sample.smf");

    for (int minutes = 20; minutes <= 60; minutes += 40) {
        sqlite3 *report = report_on(text_of("outage --by total --outage %dm", minutes));
        double backlog = query_number(report, "SELECT backlog_messages FROM report");
        cr_expect_float_eq(backlog / (rate * 60 * minutes), 1, 0.01);
    }
}

Test(covered_time, long_task_among_many_brief_ones_still_hides_its_bursts)
{
    struct trial trial = {.trace = trace_open("day.smf"), .random = random_stream(1, 0)};

    trial.trace.qmgr = "QM1";
    trace_for(&trial, 3 * HOUR_US, 30 * MINUTE_US);
    double rate = steady_tasks(&trial, "BOTH", 20 * SECOND_US, SECOND_US / 10);
    endless_task(&trial, "BOTH", rate / 8);
    trace_close(&trial.trace);
    run_ok("mqcap load day.smf");
    sqlite3 *report = report_on("fill-time");

    cr_expect_lt(query_number(report, "SELECT resolution_seconds FROM report"), 300);
    expect_has(query(report, "SELECT note FROM report"), "the true peak may differ");
}

static void dump_cuts_intervals(struct trial *trial)
{
    trace_for(trial, any_time(trial, 20 * MINUTE_US, 3 * HOUR_US), HOUR_US);
    trial->trace.flush_us = any_time(trial, trial->trace.from_us, trial->trace.to_us);
    mixed_work(trial, any_time(trial, 15 * SECOND_US, 40 * SECOND_US));
}

Test(covered_time, dump_that_starts_and_ends_inside_an_interval)
{
    try_case(dump_cuts_intervals, 0.8);
}

/* Tasks caught in flight at a flush outvote the one that ran throughout. */
static void short_intervals(struct trial *trial)
{
    int64_t interval_us = any_time(trial, MINUTE_US, 5 * MINUTE_US);

    trace_for(trial, any_time(trial, interval_us, 15 * MINUTE_US), interval_us);
    steady_tasks(trial, NULL, 7 * SECOND_US, any_time(trial, SECOND_US, 40 * SECOND_US));
    true_rate(trial, "LONG", endless_task(trial, "LONG", 7), SECOND_US);
}

Test(covered_time, long_task_among_short_ones_that_span_each_flush)
{
    try_case(short_intervals, 0.7);
}

static void dump_cuts_tasks(struct trial *trial)
{
    trace_for(trial, any_time(trial, 20 * MINUTE_US, 3 * HOUR_US), HOUR_US);
    endless_task(trial, NULL, 0);
    int64_t length_us = any_time(trial, 5 * SECOND_US, 10 * MINUTE_US);
    true_rate(trial, "LASTING", steady_tasks(trial, "LASTING", 30 * SECOND_US, length_us),
              SECOND_US);
}

Test(covered_time, dump_that_starts_and_ends_among_tasks_of_some_minutes)
{
    try_case(dump_cuts_tasks, 0.6);
}

static void one_long_task(struct trial *trial)
{
    static const int64_t minutes[] = {1, 5, 15, 30, 60, 1440};
    int64_t interval_us = minutes[trial->seed / 2 % 6] * MINUTE_US;

    trace_for(trial, any_time(trial, interval_us, 5 * interval_us), interval_us);
    true_rate(trial, "LONG", endless_task(trial, "LONG", 3), SECOND_US);
}

Test(covered_time, one_long_running_task)
{
    try_case(one_long_task, 1);
}

static void long_task_that_ends(struct trial *trial)
{
    int64_t length_us = any_time(trial, 2 * MINUTE_US, 3 * HOUR_US);

    trace_for(trial, DAY_US, 30 * MINUTE_US);
    int64_t start_us = trial->trace.from_us + HOUR_US;
    trace_task(&trial->trace, (struct task){"LONG", start_us, start_us + length_us, 50000, 0, 0});
    true_rate(trial, "LONG", 50000, length_us);
}

Test(covered_time, one_task_from_its_start_to_its_end)
{
    try_case(long_task_that_ends, 1);
}

/* Nothing shows that accounting was on between the jobs, so the rate is that of a running job. */
static void nightly_batch(struct trial *trial)
{
    trace_for(trial, 8 * DAY_US, 30 * MINUTE_US);
    int64_t due_us = time_floor(trial->trace.from_us, HOUR_US) + 2 * HOUR_US - 4 * MINUTE_US;
    for (int night = 0; night < 7; night++) {
        int64_t start_us = due_us + night * DAY_US + any_time(trial, 0, 6 * MINUTE_US);
        trace_task(&trial->trace,
                   (struct task){"BATCH", start_us, start_us + 3 * MINUTE_US, 9000, 0, 0});
    }
    true_rate(trial, "BATCH", 9000, 3 * MINUTE_US);
}

Test(covered_time, three_minute_batch_job_each_night)
{
    try_case(nightly_batch, 0.8);
}

/* Beside an endless task, the whole week is known to be covered. */
static void nightly_batch_beside_a_server(struct trial *trial)
{
    trace_for(trial, 3 * DAY_US, HOUR_US);
    endless_task(trial, NULL, 0);
    int64_t due_us = trial->trace.from_us + any_time(trial, HOUR_US, 22 * HOUR_US);
    for (int64_t start_us = due_us; start_us < trial->trace.to_us; start_us += DAY_US)
        trace_task(&trial->trace,
                   (struct task){"BATCH", start_us, start_us + 3 * MINUTE_US, 9000, 0, 0});
    true_rate(trial, "BATCH", 9000, DAY_US);
}

Test(covered_time, nightly_batch_job_beside_a_server)
{
    try_case(nightly_batch_beside_a_server, 0.9);
}

static void every_twenty_minutes(struct trial *trial)
{
    int64_t length_us = any_time(trial, 2 * HOUR_US, DAY_US);

    trace_for(trial, length_us, 30 * MINUTE_US);
    double rate =
        steady_tasks(trial, "RARE", 20 * MINUTE_US, any_time(trial, 1000, 50 * SECOND_US));
    for (int64_t start_us = trial->trace.from_us + any_time(trial, 0, HOUR_US), i = 0; i < 2; i++) {
        trace_task(&trial->trace, (struct task){"RARE", start_us, start_us + SECOND_US, 10, 0, 0});
        start_us += any_time(trial, SECOND_US, 5 * MINUTE_US);
    }
    true_rate(trial, "RARE", rate * (double)length_us / (double)SECOND_US + 20, length_us);
}

Test(covered_time, task_every_twenty_minutes_with_two_close_together)
{
    try_case(every_twenty_minutes, 0);
}

static void random_tasks(struct trial *trial, int64_t mean_gap_us, int64_t length_us)
{
    int64_t task_us = trial->seed % 4 < 2 ? SECOND_US / 10 : any_time(trial, 1000, 50 * SECOND_US);
    double messages = 0;

    for (int64_t end_us = trial->trace.from_us;;) {
        end_us += 1 + (int64_t)(random_exponential(&trial->random) * (double)mean_gap_us);
        if (end_us >= trial->trace.to_us)
            break;
        trace_task(&trial->trace, (struct task){"RANDOM", end_us - task_us, end_us, 10, 0, 0});
        messages += 10;
    }
    true_rate(trial, "RANDOM", messages, length_us);
}

static void five_minutes_apart(struct trial *trial)
{
    int64_t length_us = any_time(trial, HOUR_US, DAY_US);

    trace_for(trial, length_us, 30 * MINUTE_US);
    random_tasks(trial, 5 * MINUTE_US, length_us);
}

Test(covered_time, tasks_at_random_five_minutes_apart)
{
    try_case(five_minutes_apart, 0);
}

static void any_time_apart(struct trial *trial)
{
    int64_t gap_us = any_time(trial, 20 * SECOND_US, 4 * MINUTE_US);

    trace_for(trial, 300 * gap_us, 30 * MINUTE_US);
    random_tasks(trial, gap_us, 300 * gap_us);
}

Test(covered_time, tasks_at_random_less_than_five_minutes_apart)
{
    try_case(any_time_apart, 0.05);
}

static void random_beside_a_server(struct trial *trial)
{
    trace_for(trial, DAY_US, 30 * MINUTE_US);
    endless_task(trial, NULL, 0);
    random_tasks(trial, 5 * MINUTE_US, DAY_US);
}

Test(covered_time, tasks_at_random_beside_a_server)
{
    try_case(random_beside_a_server, 1);
}
