/* The report incidents, and what it does to the findings. */
#include "tests/support/queue_script.h"

#include <string.h>

#define PUTTER "wtid wtidatyp=2 wtidccn=FEEDER"
#define GETTER "wtid wtidatyp=2 wtidccn=LEDGER"

/* One quarter of an hour of the queue IN. `wait_s` is the longest of those got. */
struct quarter {
    int puts, gets, deepest, wait_s, refused, free_buffers;
};

static const struct quarter QUIET = {900, 900, 3, 1, 0, 900};

static const char *time_of(int quarter)
{
    return text_of("%d:%02d", quarter / 4, 15 * (quarter % 4));
}

static const char *accounting_of(int index, struct quarter quarter)
{
    const char *place = text_of("nps=1 nbuffpool=1 maxqdpth=%d", quarter.deepest);
    const double wait_us = 1e6 * quarter.wait_s;
    const char *got = text_of("%s minlatnt=1 maxlatnt=%.0f totlatnt=%.0f", place, wait_us,
                              quarter.gets * wait_us / 2);
    const char *put = text_of("%s putn=%d", place, quarter.puts + quarter.refused);

    return text_of(
        "%s%s",
        task_between(time_of(index), time_of(index + 1), PUTTER,
                     queue_moving("IN", quarter.puts, 0, 4000, put)),
        task_between(time_of(index), time_of(index + 1), GETTER,
                     quarter.gets ? queue_moving("IN", 0, quarter.gets, 4000, got) : ""));
}

static const char *pool_of(int index, struct quarter quarter)
{
    return text_of(" 115.215 at=%s seconds=900 qpst qpstpool=1 qpstnbuf=1000 qpstcbsl=%d ",
                   time_of(index + 1), quarter.free_buffers);
}

/* Monday from 8:00 to 13:00. It is quiet but for the quarters from 10:00. */
static void load_morning(const struct quarter *quarters, int count, bool with_accounting)
{
    const char *script = "";

    for (int i = 32; i < 52; i++) {
        struct quarter quarter = i >= 40 && i < 40 + count ? quarters[i - 40] : QUIET;
        script = text_of("%s%s%s", script, with_accounting ? accounting_of(i, quarter) : "",
                         pool_of(i, quarter));
    }
    script_load(script);
}

/* Nothing is got from 10:00 to 10:30. */
static const struct quarter STOP[] = {
    {900, 0, 900, 0, 0, 140}, {900, 0, 1800, 0, 0, 140}, {900, 2700, 1800, 1800, 0, 140}};

#define STOP_FIGURES                                                                               \
    "kind=getter-stopped|subject=IN|start=2025-03-03 10:00:00|end=2025-03-03 10:30:00|"            \
    "severity=warning|effects=pool-free-low (pool 1)"

static void expect_none(const char *options)
{
    expect_rows(report_on(text_of("incidents %s", options)), "SELECT kind, cause FROM report", "");
}

Test(incidents, a_stopped_getter_is_named_and_gives_its_remedy_to_the_spill)
{
    load_morning(STOP, 3, true);
    sqlite3 *report = report_on("incidents");

    expect_figures(report, "1", STOP_FIGURES);
    expect_has(query(report, "SELECT cause FROM report"),
               "Job LEDGER got nothing from IN from about 10:00 to 10:30. The queue reached 1,800 "
               "messages, which waited up to 30 minutes; up to 1 second is usual. That is why pool "
               "1 spilled to disk.");
    expect_has(query(report, "SELECT note FROM report"), "no earlier days");
    expect_rows(report_on("findings"),
                "SELECT id, advice LIKE '%why it stopped%', advice LIKE '%enlarge%' FROM report"
                " WHERE severity = 'warning'",
                "getter-stopped|1|0\npool-free-low|1|0");
}

Test(incidents, filters_and_pruning_change_no_figure)
{
    load_morning(STOP, 3, true);

    expect_figures(report_on("incidents --queue IN --qmgr MQA1"), "1", STOP_FIGURES);
    /* The spill is still explained, though its cause is not shown. */
    expect_none("--queue OTHER");
    expect_none("--from '2025-03-03 11:00'");
    expect_has(run_ok("mqcap report incidents findings --format html"), "<h2>What happened</h2>");
    script_load("115.215 at=48:00 seconds=900 qpst qpstpool=1 qpstnbuf=1000 qpstcbsl=900");
    run_ok("mqcap prune --detail 1d --minutes 1d");
    expect_rows(open_database("mqcap.db"), "SELECT count(*) FROM queue_minute", "0");
    expect_figures(report_on("incidents --to 2025-03-04"), "1", STOP_FIGURES);
}

Test(incidents, a_getter_that_is_too_slow_fails_the_job_unless_the_site_accepts_its_wait)
{
    const struct quarter slow[] = {{900, 300, 600, 600, 0, 900},
                                   {900, 300, 1200, 1200, 0, 900},
                                   {900, 2100, 1200, 1210, 0, 900}};
    load_morning(slow, 3, true);

    expect_figures(report_on("incidents"), "cause LIKE '%0.333 a second, against 1 put%'",
                   "kind=getter-behind|start=2025-03-03 10:00:00|end=2025-03-03 10:30:00");
    cr_expect_eq(run("mqcap report queues --fail-on warning").code, 6);
    write_text("ours.csv", "id,value,subject\nlongest-wait,1211,IN\n");
    expect_none("--thresholds ours.csv");
    cr_expect_eq(run("mqcap report queues --fail-on warning --thresholds ours.csv").code, 0);
    write_text("ours.csv", "id,value,subject\nlongest-wait,1209,IN\n");
    expect_figures(report_on("findings --thresholds ours.csv"), "id = 'getter-behind'",
                   "value=1210|threshold=1209");
}

Test(incidents, a_short_wait_is_an_incident_only_where_the_site_says_so)
{
    load_morning(&(struct quarter){900, 900, 40, 40, 0, 900}, 1, true);

    expect_none("");
    write_text("ours.csv", "id,value,subject\nlongest-wait,30,I*\n");
    expect_figures(report_on("incidents --thresholds ours.csv"),
                   "cause LIKE '%up to 40 seconds; the site accepts 30 seconds%'", "subject=IN");
}

Test(incidents, the_longest_wait_is_given_though_another_backlog_was_deeper)
{
    const struct quarter two[] = {{900, 900, 90, 40, 0, 900}, QUIET, QUIET, QUIET, QUIET, QUIET,
                                  {900, 900, 20, 50, 0, 900}};
    load_morning(two, 7, true);
    write_text("ours.csv", "id,value,subject\nlongest-wait,30,IN\n");

    expect_figures(report_on("findings --thresholds ours.csv"),
                   "advice LIKE '%in 2 of the hours%the longest was 50 seconds%'", "value=50");
    script_load(pool_of(60, QUIET));
    expect_figures(report_on("findings --thresholds ours.csv --from '2025-03-03 15:00'"),
                   "id = 'wait-untested'", "subject=IN");
}

Test(incidents, refusals_begin_in_their_first_hour_after_its_minutes_are_pruned)
{
    const struct quarter full = {900, 900, 50, 1, 10, 900};
    load_morning((struct quarter[]){full, full, full, full, full, full, full, full, full, full}, 10,
                 true);
    run_ok("mqcap prune --detail 1h --minutes 1h");

    expect_figures(report_on("incidents"), "cause LIKE 'IN refused 100 puts%'",
                   "start=2025-03-03 10:00:00");
}

Test(incidents, a_burst_is_an_incident_where_something_ran_short)
{
    const struct quarter burst[] = {{9000, 4500, 4500, 450, 0, 40}, {900, 5400, 4500, 900, 0, 40}};
    load_morning(burst, 2, true);

    expect_figures(report_on("incidents"), "cause LIKE 'Job FEEDER % 9,000 messages, % 900 are%'",
                   "kind=burst|severity=critical|start=2025-03-03 10:00:00|end=2025-03-03 10:15:00|"
                   "effects=pool-free-critical (pool 1)");
}

/* 22:00 is within two hours of a day after the data begins, which is no earlier day. */
Test(incidents, steady_work_is_no_burst_on_the_first_evening)
{
    const char *script = "";

    for (int i = 0; i < 96; i++) {
        struct quarter quarter = {9000, 9000, 400, 1, 0, i == 88 ? 100 : 900};
        script = text_of("%s%s%s", script, accounting_of(i, quarter), pool_of(i, quarter));
    }
    script_load(script);

    expect_rows(report_on("incidents"), "SELECT kind FROM report", "unexplained");
}

Test(incidents, no_cause_is_said_plainly)
{
    load_morning(&(struct quarter){900, 900, 3, 1, 0, 100}, 1, true);

    expect_figures(report_on("incidents"), "cause LIKE '%The data shows no cause: no getter%'",
                   "kind=unexplained|subject=pool 1|effects=pool-free-low (pool 1)|note=");
    write_text("ours.csv", "id,until,reason\npool-free-low,2025-12-31,planned\n");
    expect_none("--thresholds ours.csv");
}

Test(incidents, statistics_alone_say_what_they_lack)
{
    load_morning(STOP, 3, false);

    expect_figures(report_on("incidents"), "1",
                   "kind=unexplained|note=finding a cause needs 116.1 or 115.216 for that time");
    expect_has(run("mqcap report incidents --from '2025-03-03 11:00'").err, "it needs SMF 116.1");
}

Test(incidents, queue_statistics_show_a_stop_but_not_the_caller)
{
    const char *script = "";

    for (int i = 32; i < 48; i++) {
        const int depth = i == 40 ? 900 : i == 41 ? 1800 : 0;
        const int gets = depth ? 0 : i == 42 ? 2700 : 900;
        script = text_of("%s%s", script,
                         queue_interval(time_of(i + 1), 15, "", "IN", 900,
                                        text_of("qqstgets=%d qqstdpth=%d qqstdphi=%d qqstmage=%d "
                                                "qqstipct=1",
                                                gets, depth, i == 42 ? 1800 : depth, depth)));
    }
    script_load(script);

    expect_figures(report_on("incidents"), "note LIKE '%naming the caller needs 116.1%'",
                   "kind=getter-stopped|start=2025-03-03 10:00:00|end=2025-03-03 10:30:00");
}

/* 100 puts an hour, and a job that empties the queue at 22:00, but for the last day. */
Test(incidents, a_batch_queue_is_stalled_only_when_its_job_does_not_come)
{
    sqlite3_str *script = sqlite3_str_new(NULL);

    for (int hour = 23, depth = 100; hour < 5 * 24 + 6; hour++, depth += 100) {
        const char *from = text_of("%d:00", hour);
        const char *to = text_of("%d:00", hour + 1);
        const char *place = text_of("nps=1 maxqdpth=%d", depth);
        sqlite3_str_appendall(script,
                              task_between(from, to, PUTTER, queue_moving("IN", 100, 0, 9, place)));
        if (hour % 24 != 22 || hour > 4 * 24)
            continue;
        sqlite3_str_appendall(
            script, task_between(from, to, GETTER, queue_moving("IN", 0, depth, 9, place)));
        depth = 0;
    }
    script_load(sqlite3_str_value(script));
    sqlite3_free(sqlite3_str_finish(script));

    expect_none("--to '2025-03-07 21:00'");
    expect_figures(report_on("incidents --from 2025-03-08"), "cause LIKE '%LEDGER got nothing%'",
                   "kind=getter-stopped");
}

Test(incidents, dead_letters_by_the_queues_name_or_by_the_sites_word)
{
    script_load(task_between("10:00", "10:15", "wtid wtidatyp=6 wtidchl=FROM.DEPOT",
                             text_of("%s%s%s", queue_moving("MQA1.DEAD.QUEUE", 7, 0, 9, "nps=1"),
                                     queue_moving("DEADLINE.IN", 7, 7, 9, "nps=1"),
                                     queue_moving("LOST", 2, 0, 9, "nps=1"))));

    expect_figures(report_on("incidents"), "1",
                   "kind=dead-letters|cause=7 messages went to MQA1.DEAD.QUEUE from about 10:00 to "
                   "10:15, from channel FROM.DEPOT.");
    write_text("ours.csv", "id,value,subject\ndead-letters,0,LOST\ndead-letters,7,*.QUEUE\n");
    expect_figures(report_on("incidents --thresholds ours.csv"), "1", "subject=LOST");
}

static sqlite3 *incidents_of_case(const char *name)
{
    run_ok("rm -f mqcap.db* && mqcap load --summary-only --queues '%s' '%s'",
           shared("cases/queues.mqsc"), shared(text_of("cases/%s.smf.gz", name)));
    return report_on("incidents");
}

Test(incidents, the_cases_with_known_answers)
{
    expect_figures(
        incidents_of_case("stalled-getter"),
        "cause LIKE 'Job LEDGER%24,000%' AND effects LIKE '%pool-deferred-writes (pool 3)%'",
        "kind=getter-stopped|subject=PAY.IN|start=2026-03-02 11:00:00|seconds=2400");
    expect_figures(incidents_of_case("slow-commits"), "cause LIKE '%PAY1%400 ms%for the log%'",
                   "kind=slow-calls|subject=QM01|start=2026-03-02 11:00:00|seconds=1800");
    expect_figures(incidents_of_case("refused-puts"), "cause LIKE '%refused 48,000 puts%'",
                   "kind=queue-full|subject=WORK.IN|severity=critical");
}

Test(incidents, the_real_dumps_have_none)
{
    const char *names = run_ok("ls '%s'/*.dat", shared("smf/dumps"));
    int dumps = 0;

    for (const char *name = names; *name; name = strchr(name, '\n') + 1, dumps++) {
        run_ok("rm -f mqcap.db* && mqcap load '%.*s'", (int)strcspn(name, "\n"), name);
        expect_none("");
    }
    cr_expect_eq(dumps, 4);
}
