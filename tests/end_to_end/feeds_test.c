/* Definitions, events and metrics, through the commands. */
#include "tests/support/feeds.h"
#include "tests/support/script.h"

#include <string.h>

enum {
    TEN = 1740996000 /* 2025-03-03 10:00 UTC */
};

/* The statistics of the half hour that ends `half_hours` after ten, from 0 to 3. */
static const char *statistics(int half_hours, const char *queue, int puts)
{
    static const char *const times[] = {"09.30", "10.00", "10.30", "11.00", "11.30"};

    return event_text(
        165, 0, TEN + half_hours * 1800, "",
        text_of(
            "\"queueMgrName\": \"QM1\", \"startDate\": \"2025-03-03\", \"startTime\": \"%s.00\","
            "\"endDate\": \"2025-03-03\", \"endTime\": \"%s.00\", \"queueStatisticsData\": "
            "[{\"queueName\": \"%s\", \"puts\": [%d, 0], \"gets\": [0, 0]}]",
            times[half_hours], times[half_hours + 1], queue, puts));
}

Test(feeds, an_interval_that_leaves_a_queue_out_counts_as_idle_time)
{
    write_text("events.json", text_of("%s%s", statistics(0, "A", 3600), statistics(1, "B", 1)));
    run_ok("mqcap load --events - <events.json");
    expect_figures(report_on("fill-time --maxdepth 100"), "queue = 'A'",
                   "puts=3600|seconds=3600|avg_per_second=1|peak_per_second=2|source=statistics");
}

Test(feeds, statq_and_statistics_for_one_time_are_not_added)
{
    const char *heading = "Publication received PutDate:20250303 PutTime:";

    write_text("events.json", statistics(0, "A", 3600));
    write_text("statq.txt", text_of("%s09300000 Interval:9.000 seconds\nA MQPUT/MQPUT1 count 7\n"
                                    "%s10000000 Interval:30 minutes,0.000 seconds\n"
                                    "A MQPUT/MQPUT1 count 3600\n",
                                    heading, heading));
    run_ok("mqcap load --events events.json --metrics statq.txt --source-qmgr QM1");
    expect_figures(report_on("queues"), "queue = 'A'", "puts=3600|seconds=1800");
}

Test(feeds, statq_takes_the_zone_that_statistics_messages_show)
{
    const char *heading = "Publication received PutDate:20250303 PutTime:";

    write_text("events.json",
               event_text(165, 0, TEN, "",
                          "\"queueMgrName\": \"QM1\", \"startDate\": \"2025-03-03\","
                          " \"startTime\": \"11.30.00\", \"endDate\": \"2025-03-03\","
                          " \"endTime\": \"12.00.00\", \"queueStatisticsData\":"
                          " [{\"queueName\": \"A\", \"puts\": [0, 5], \"put1s\": [0, 0]}]"));
    write_text("statq.txt", text_of("%s09300000 Interval:9.000 seconds\nB MQPUT/MQPUT1 count 7\n"
                                    "%s09400000 Interval:10 minutes,0.000 seconds\n"
                                    "B MQPUT/MQPUT1 count 60\n",
                                    heading, heading));
    run_ok("mqcap load --events events.json --metrics statq.txt --source-qmgr QM1");
    expect_figures(report_on("queues"), "queue = 'B'",
                   "start=2025-03-03 11:30:00|utc_offset=+02:00|puts=60");
}

Test(feeds, a_report_on_the_past_uses_the_limit_of_the_past)
{
    write_text("events.json",
               text_of("%s%s%s%s", statistics(0, "A", 1800),
                       configuration_event("QM1", "A", 2368, TEN + 60, "Before Change", 100),
                       configuration_event("QM1", "A", 2368, TEN + 60, "After Change", 700),
                       statistics(1, "A", 1800)));
    run_ok("mqcap load --events events.json");
    expect_figures(report_on("fill-time --to '2025-03-03 10:00'"), "1", "maxdepth=100");
    expect_figures(report_on("fill-time"), "1", "maxdepth=700");
}

Test(feeds, merging_and_pruning_cover_events_and_metrics)
{
    const char *counts = "SELECT count(*) FROM event UNION ALL SELECT count(*) FROM publication "
                         "UNION ALL SELECT sum(puts) FROM queue_interval";

    write_text("a.json", text_of("%s%s", statistics(0, "A", 1), statistics(1, "A", 20)));
    write_text("b.json", text_of("%s%s", statistics(1, "A", 20),
                                 depth_event("QM1", "A", 2224, TEN + 9 * 86400, 8, 1, 8, 0)));
    write_text("cpu.txt", "Publication received PutDate:20250303 PutTime:10000000\nRAM free 9%\n");
    run_ok("mqcap load --events a.json && mqcap load --db b.db --events b.json --metrics cpu.txt "
           "--source-qmgr QM1 && mqcap merge b.db");
    expect_rows(open_database("mqcap.db"), counts, "3\n1\n21");
    run_ok("mqcap prune --all 2d");
    cr_expect_eq(run("mqcap load --events a.json").code, 4);
    expect_rows(open_database("mqcap.db"), counts, "1\n0\nNULL");
}

Test(feeds, run_reports_on_the_period_of_its_events)
{
    write_text("events.json", depth_event("QM1", "A", 2053, TEN, 8, 1, 8, 0));
    struct outcome outcome = run("mqcap run --events events.json --out out");

    cr_expect_eq(outcome.code, 0);
    expect_has(outcome.err, "they need queue data");
    cr_expect_null(strstr(outcome.err, "fill-time is empty"));
    expect_figures(open_report(read_text(scratch("out/events.csv"))), "1", "queue=A|kind=full");
}

Test(feeds, a_file_past_the_limit_is_refused)
{
    struct outcome outcome = run("yes 'DEFINE QLOCAL(A)' | mqcap load --queues -");

    cr_expect_eq(outcome.code, 8);
    expect_has(outcome.err, "MQC0503E");
}

/* Queue A's puts, published `minute` minutes after nine. */
static const char *published(int minute, int minutes, int puts)
{
    return text_of("Publication received PutDate:20250303 PutTime:%02d%02d0000"
                   " Interval:%d minutes,0.000 seconds\nA MQPUT/MQPUT1 count %d\n",
                   9 + minute / 60, minute % 60, minutes, puts);
}

Test(feeds, statq_gives_the_peak_that_statistics_messages_smooth_over)
{
    write_text("events.json", statistics(0, "A", 3600));
    write_text("statq.txt", text_of("%s%s%s", published(35, 500, 7), published(40, 5, 3000),
                                    published(45, 5, 0)));
    run_ok("mqcap load --events events.json --metrics statq.txt --source-qmgr QM1");
    expect_figures(report_on("fill-time"), "1", "puts=3600|avg_per_second=2|peak_per_second=10");
    expect_has(query(report_on("queues --every 5m"), "SELECT note FROM report WHERE rowid = 1"),
               "puts are counted with a statistics interval in another row");
    expect_figures(report_on("outage --outage 30m"), "1", "backlog_messages=3600");
}

Test(feeds, coverage_has_a_row_for_each_kind_of_input)
{
    write_text("events.json", text_of("%s%s%s%s", statistics(0, "A", 1), statistics(2, "A", 1),
                                      depth_event("QM1", "A", 2224, TEN, 8, 1, 8, 0),
                                      configuration_event("QM1", "A", 2367, TEN + 9, "", 10)));
    write_text("statq.txt", text_of("%s%s%s%s", published(30, 500, 7), published(31, 1, 1),
                                    published(32, 1, 1), published(40, 1, 1)));
    run_ok("mqcap load --events events.json --metrics statq.txt --source-qmgr QM1");

    expect_rows(report_on("coverage"),
                "SELECT records, count, covered_seconds || '', gaps || '' FROM report"
                " WHERE records <> 'events'",
                "STATQ|4|180|1\nstatistics|2|3600|1");
    expect_figures(report_on("coverage"), "records = 'events'", "count=1|covered_seconds=|gaps=");
    expect_figures(report_on("coverage --every 5m --from '2025-03-03 09:35'"), "records = 'STATQ'",
                   "start=2025-03-03 09:35:00|count=1|covered_seconds=60");
}

Test(feeds, healthy_metrics_alone_are_judged_and_smf_is_missed_once)
{
    write_text("statq.txt", text_of("%s%s", published(30, 500, 7), published(35, 5, 1)));
    const char *said = run("mqcap run --metrics statq.txt --source-qmgr QM1 --out out").err;

    expect_has(said, "some reports are empty: they need SMF");
    cr_expect_null(strstr(said, "buffer-pools is empty"));
    expect_has(read_text(scratch("out/index.html")), "No threshold was crossed");
    expect_has(run("mqcap report findings --fail-on warning").err, "MQC0613I");
    expect_has(run("mqcap report log").err, "START TRACE");
}

Test(feeds, balance_counts_the_hours_in_which_a_queue_was_left_out_as_idle)
{
    const char *text = "";

    /* QM1 gets 1 a second for four hours. QM2 is watched for two, and gets only in the first. */
    for (int i = 0; i < 6; i++)
        text =
            text_of("%s%s", text,
                    event_text(165, 0, TEN + (i % 4 + 1) * 3600, "",
                               text_of("\"queueMgrName\": \"QM%d\", \"startDate\": \"2025-03-03\","
                                       " \"startTime\": \"%d.00.00\", \"endDate\": \"2025-03-03\","
                                       " \"endTime\": \"%d.00.00\", \"queueStatisticsData\":"
                                       " [{\"queueName\": \"%s\", \"gets\": [3600, 0]}]",
                                       1 + i / 4, 10 + i % 4, 11 + i % 4, i < 5 ? "A" : "B")));
    run_ok("mqcap load --events %s", write_text("events.json", text));
    expect_figures(report_on("balance"), "qmgr = 'QM1'",
                   "share_pct=66.67|note=compared over the 2 h in which all were watched");
}

Test(feeds, events_from_zos_are_counted_with_its_smf)
{
    script_load("115.215 at=10:30 seconds=3600 qpst qpstnbuf=10 qpstcbsl=9");
    write_text("events.json", depth_event("MQA1", "A", 2224, TEN, 8, 1, 8, 0));
    run_ok("mqcap load --events events.json");
    expect_rows(report_on("coverage"), "SELECT system, records FROM report",
                "SYSA|115.215\nSYSA|events");
}
