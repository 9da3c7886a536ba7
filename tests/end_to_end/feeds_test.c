/* Definitions, events and metrics, through the commands. */
#include "tests/support/feeds.h"
#include "tests/support/script.h"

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
    run_ok("mqcap run --events events.json --out out");
    expect_figures(open_report(read_text(scratch("out/events.csv"))), "1", "queue=A|kind=full");
}

Test(feeds, a_file_past_the_limit_is_refused)
{
    struct outcome outcome = run("yes 'DEFINE QLOCAL(A)' | mqcap load --queues -");

    cr_expect_eq(outcome.code, 8);
    expect_has(outcome.err, "MQC0503E");
}
