/* compare: what is worse, what is only more work, and what cannot be judged. */
#include "tests/support/queue_script.h"

#define LAST_MONDAY "--from '2025-03-24 10:00' --to '2025-03-24 11:00'"
#define VERDICTS "SELECT subject, measure, verdict FROM report WHERE verdict IS NOT NULL"

/* A job's hour: it puts each message and commits it. */
struct work {
    const char *job;
    int messages;
    int cpu_us;    /* of each put */
    int commit_us; /* of each commit, all of it waiting */
};

static const struct work usual = {"LEDGER", 10000, 50, 500};

static const char *hour_on(int day, int hour)
{
    return text_of("%d:00", 24 * day + hour);
}

/* From 10:00 to 11:00, so many days after Monday 3 March. */
static const char *worked(int day, struct work work)
{
    const double cpu_us = 1.0 * work.messages * work.cpu_us;

    return task_between(
        hour_on(day, 10), hour_on(day, 11), text_of("wtid wtidatyp=2 wtidccn=%s", work.job),
        text_of("wtascmn=%d wtascmet=%.0f %s", work.messages, 1.0 * work.messages * work.commit_us,
                queue_moving("PAY.IN", work.messages, 0, 100,
                             text_of("putct=%.0f putet=%.0f", cpu_us, cpu_us))));
}

static const char *three_usual_mondays(void)
{
    return text_of("%s %s %s", worked(0, usual), worked(7, usual), worked(14, usual));
}

static sqlite3 *compared(const char *options)
{
    return report_on(text_of("compare " LAST_MONDAY " %s", options));
}

static sqlite3 *last_monday_as(struct work work)
{
    script_load(text_of("%s %s", three_usual_mondays(), worked(21, work)));
    return compared("--against usual");
}

Test(compare, slow_commits_are_worse_by_what_they_add_up_to)
{
    /* 10,000 commits took 199,500 microseconds more each. */
    const char *figures = "verdict=worse|before=500|after=200000|change_pct=39900|periods=3|"
                          "extra_seconds=1995|usual_high=650";

    expect_figures(last_monday_as((struct work){"LEDGER", 10000, 50, 200000}),
                   "subject = 'job LEDGER' AND measure = 'commit time'", figures);
    expect_figures(compared("--queue 'PAY.*' --qmgr MQA1"), "measure = 'commit time'", figures);
    expect_rows(compared("--queue OTHER"), "SELECT count(unit) FROM report", "0");
    run_ok("mqcap prune --detail 1h --keys 1h --minutes 1h");
    expect_figures(compared(""), "measure = 'commit time'", figures);
}

Test(compare, twice_the_cpu_is_worse_even_with_more_work_and_only_summaries)
{
    script_write("all.smf", text_of("%s %s", three_usual_mondays(),
                                    worked(21, (struct work){"LEDGER", 30000, 100, 500})));
    run_ok("mqcap load --summary-only all.smf");

    expect_rows(compared(""), VERDICTS " AND verdict <> 'changed'",
                "job LEDGER|CPU for each message|worse");
}

Test(compare, more_work_alone_is_only_a_change)
{
    expect_rows(last_monday_as((struct work){"LEDGER", 30000, 50, 500}), VERDICTS " ORDER BY 1",
                "PAY.IN|puts|changed\njob LEDGER|messages|changed");
}

Test(compare, a_longer_wait_is_not_worse_if_far_more_of_the_gets_were_seen)
{
    for (int day = 0; day <= 7; day += 7) {
        const char *waits = day ? "maxlatnt=600e6 totlatnt=1e11" : "maxlatnt=1e6 totlatnt=1e8";
        script_load(task_between(hour_on(day, 10), hour_on(day, 11), "wtid",
                                 text_of("%s %s", queue_moving("SAME", 900, 900, 10, waits),
                                         queue_moving("MORE", 900, day ? 900 : 200, 10, waits))));
    }

    expect_rows(report_on("compare --from '2025-03-10 10:00' --to '2025-03-10 11:00'"), VERDICTS,
                "SAME|time on queue|worse\nMORE|time on queue|changed");
}

Test(compare, a_sampled_queue_may_be_deeper_for_work_that_only_statistics_saw)
{
    for (int day = 0; day <= 7; day += 7)
        script_load(text_of(
            "%s 115.1 at=%s seconds=14400 qjst qjstbffl=%d",
            task_between(hour_on(day, 10), hour_on(day, 11), "wtid",
                         queue_moving("BILLS", 900, 0, 10, day ? "maxqdpth=9000" : "maxqdpth=900")),
            hour_on(day, 14), day ? 9000 : 3000));

    expect_figures(report_on("compare --from '2025-03-10 10:00' --to '2025-03-10 14:00'"),
                   "measure = 'deepest'", "verdict=changed");
    expect_figures(report_on("compare --from '2025-03-10 10:00' --to '2025-03-10 11:00'"),
                   "measure = 'deepest'", "verdict=worse");
}

Test(compare, a_caller_is_new_or_gone)
{
    expect_rows(last_monday_as((struct work){"OTHER", 10000, 50, 500}), VERDICTS,
                "job OTHER|messages|new\njob LEDGER|messages|gone");
}

Test(compare, usual_is_the_same_weekday_and_one_bad_week_does_not_become_usual)
{
    const struct work slow = {"LEDGER", 10000, 50, 9000};

    script_load(text_of("%s %s %s %s %s %s", worked(0, usual), worked(7, slow), worked(14, usual),
                        worked(19, slow), worked(20, slow), worked(21, slow)));

    expect_figures(compared(""), "measure = 'commit time'", "before=500|periods=3|verdict=worse");
}

Test(compare, a_named_period_gives_before_and_after)
{
    script_load(
        text_of("%s %s", worked(2, usual), worked(21, (struct work){"LEDGER", 10000, 25, 500})));

    expect_figures(compared("--against '2025-03-05 10:00..2025-03-05 11:00'"),
                   "measure = 'CPU for each message'",
                   "before=50|after=25|change_pct=-50|verdict=better|usual_high=");
    expect_figures(compared(""), "measure = 'CPU for each message'",
                   "before=|verdict=|note=no such records for these hours in earlier weeks");
    expect_has(run("mqcap report compare --against 2025-03-05").err, "a start and an end");
    expect_has(run("mqcap report compare --against 2025-03-05..2025-03-05").err, "must be later");
}

/* The log's writes on the last of four Mondays take four times as long. */
static void load_slow_log(void)
{
    const char *script = "";

    for (int day = 0; day <= 21; day += 7)
        script = text_of("%s 115.1 at=%s seconds=3600 qjst qjstbffl=5000 entry=0"
                         " qjstiocount=5000 qjstiototio=%d",
                         script, hour_on(day, 11), 5000 * (day < 21 ? 400 : 1600));
    script_load(script);
}

Test(compare, statistics_alone_show_a_slow_log_and_say_what_they_lack)
{
    load_slow_log();

    expect_rows(compared(""), VERDICTS, "log|write time|worse");
    expect_figures(compared(""), "subject = 'all callers'",
                   "verdict=|note=not compared: CPU and waits need class 3 accounting");
    expect_figures(compared(""), "subject = 'all queues'",
                   "verdict=|note=not compared: that needs class 3 accounting or queue statistics");
}

Test(compare, queue_statistics_alone_show_a_backlog_and_say_what_they_lack)
{
    for (int day = 0; day <= 21; day += 7)
        script_load(queue_interval(hour_on(day, 11), 60, "", "PAY.IN", 9000,
                                   day < 21 ? "qqstdphi=10" : "qqstdphi=8000"));

    expect_rows(compared(""), VERDICTS, "PAY.IN|deepest|worse");
    expect_rows(compared(""),
                "SELECT subject FROM report WHERE note GLOB 'not compared*' ORDER BY 1",
                "all callers\nqueue manager");
}

Test(compare, with_history_the_page_says_what_was_unusual)
{
    load_slow_log();

    run_ok("mqcap report --out out --history 90d " LAST_MONDAY);
    const char *page = read_text(scratch("out/index.html"));
    expect_has(page, "What was unusual");
    expect_has(page, "<b>worse</b>: MQA1 log, write time: from 400 to 1,600 microseconds");
    run_ok("mqcap report --out out " LAST_MONDAY " && test ! -e out/compare.csv");
}
