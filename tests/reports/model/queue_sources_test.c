/* Queue statistics as a source of the queue reports, alone and beside accounting. */
#include "tests/support/queue_script.h"

static void load_statistics(void)
{
    script_load(text_of(
        "%s%s", queue_interval("10:30", 30, "", "A", 1800, "qqstdphi=40 qqstpsid=4 qqstbpid=2"),
        queue_interval("11:00", 30, "", "A", 5000,
                       "qqstput1=400 qqstdphi=90 qqstdpth=5 qqstpsid=4 qqstbpid=2")));
}

Test(queue_sources, statistics_alone_feed_every_report)
{
    load_statistics();

    expect_figures(report_on("fill-time --maxdepth 9090"), "1",
                   "source=115.216|seconds=3600|puts=7200|deepest=90|avg_per_second=2"
                   "|peak_per_second=3.0000|peak_at=2025-03-03 10:30:00|resolution_seconds=1800"
                   "|fill_seconds_worst=3000.0");
    /* From 10:30: the 40 that were there, 5,400 puts, and half an hour at the mean rate. */
    expect_figures(report_on("cfsizer"), "1", "small_per_minute_peak=180.00|messages_held=9040");
    expect_figures(report_on("page-set-sizing"), "1", "page_set=4|pool=2|needed_pages=9040");
}

Test(queue_sources, interval_goes_whole_where_its_midpoint_is)
{
    load_statistics();

    expect_rows(
        report_on("queues --every 10m"),
        "SELECT substr(start, 12, 5), seconds, puts, round(peak_puts_per_second, 3) FROM report",
        "10:10|1800|1800|1.0\n10:40|1800|5400|3.0");
    expect_figures(report_on("queues --to '2025-03-03 10:45'"), "1", "puts=1800|seconds=1800");
    expect_figures(report_on("queues --from '2025-03-03 10:45'"), "1", "puts=5400|seconds=1800");
}

Test(queue_sources, interval_under_ten_seconds_counts_and_is_no_peak)
{
    load_statistics();
    script_load("115.216 at=12:00:01 seconds=1 qqst qqstqnam=A qqstputs=500");

    expect_figures(report_on("fill-time"), "1", "puts=7700|seconds=3601|peak_per_second=3.0000");
}

Test(queue_sources, depth_alone_gives_no_rate_and_no_zero)
{
    script_load(
        "115.216 at=11:00 seconds=3600 release=930 qqst qqstqnam=A qqstdpth=12 cut=qqstdphi");

    expect_figures(report_on("fill-time --maxdepth 100"), "note IS NOT NULL",
                   "deepest=12|puts=|avg_per_second=|fill_seconds_worst=");
}

Test(queue_sources, totals_are_the_statistics_and_peaks_the_finer_accountings)
{
    load_statistics();
    script_load(
        text_of("%s%s%s", task_between("10:00", "11:00", "wtid", ""),
                task_ended("10:11:10", "10:11:20", "wtid", "basename=A validput=1700 maxqdpth=95"),
                task_ended("10:41:10", "10:41:20", "wtid", "basename=A validput=5100")));

    expect_figures(report_on("fill-time"), "1",
                   "source=115.216+116|seconds=3600|puts=7200|avg_per_second=2|peak_per_second=17"
                   "|deepest=95|resolution_seconds=157");
    expect_rows(report_on("queues --every 5m"), "SELECT sum(puts) FROM report", "7200");
}

Test(queue_sources, peaks_are_the_statistics_where_those_are_finer)
{
    load_statistics();
    load_busy_hour(queue_moving("A", 7200, 0, 100, "maxqdpth=3"));

    expect_figures(report_on("fill-time"), "1", "puts=7200|peak_per_second=3.0000|deepest=90");
}

Test(queue_sources, accounting_fills_the_time_that_statistics_leave)
{
    load_statistics();
    script_load(
        text_of("%s%s", task_between("10:30", "11:00", "wtid", queue_moving("A", 5400, 0, 100, "")),
                task_between("11:00", "11:30", "wtid", queue_moving("A", 9000, 0, 100, ""))));

    expect_figures(report_on("fill-time"), "1",
                   "seconds=5400|puts=16200|avg_per_second=3.0000|peak_per_second=5.0000");
}

Test(queue_sources, burst_that_accounting_saw_is_not_spread_over_its_interval_again)
{
    script_load(text_of("%s%s", queue_interval("10:30", 30, "", "A", 1800, ""),
                        task_ended("10:20", "10:30", "wtid", "basename=A validput=1800")));

    expect_figures(report_on("fill-time --peak 30m"), "1", "puts=1800|peak_per_second=1.0000");
    expect_figures(report_on("fill-time"), "1", "peak_per_second=3.0000");
}

Test(queue_sources, queue_that_accounting_leaves_out_keeps_its_statistics)
{
    load_statistics();
    script_load(task_between("10:00", "12:00", "wtid", ""));

    expect_figures(report_on("fill-time"), "1",
                   "source=115.216|seconds=3600|avg_per_second=2|peak_per_second=3.0000");
}

Test(queue_sources, published_metrics_feed_the_reports)
{
    const char *heading = "Publication received PutDate:20250303 PutTime:";

    write_text("statq.txt",
               text_of("%s10000000 Interval:9 days,0.000 seconds\nA MQPUT/MQPUT1 count 999999\n"
                       "%s10050000 Interval:5 minutes,0.000 seconds\nA MQPUT/MQPUT1 count 300\n"
                       "%s10100000 Interval:5 minutes,0.000 seconds\nA MQPUT/MQPUT1 count 1500\n",
                       heading, heading, heading));
    run_ok("mqcap load --metrics statq.txt --source-qmgr QM1");

    expect_figures(report_on("fill-time --maxdepth 6000"), "1",
                   "system=|qmgr=QM1|source=STATQ|seconds=600|puts=1800|avg_per_second=3"
                   "|peak_per_second=5.0000|fill_seconds_peak=1200.0");
}

Test(queue_sources, names_from_long_before_the_period_are_not_read)
{
    script_load(text_of("%s%s%s%s%s%s", queue_interval("10:00", 30, "qmgr=MQA1", "A", 5, ""),
                        queue_interval("10:30", 30, "qmgr=MQA1", "OLD", 6, ""),
                        queue_interval("11:00", 30, "qmgr=MQB1", "B", 7, ""),
                        queue_interval("11:30", 30, "qmgr=MQB1", "OLD", 8, ""),
                        queue_interval("100:00", 30, "qmgr=MQA1", "NEW", 4, ""),
                        queue_interval("100:30", 30, "qmgr=MQA1", "NEW", 5, "")));
    run_ok("mkdir own");
    write_text("own/known.sql", "-- uses: known_queue\nSELECT qmgr, name FROM known_queue");

    /* The first name of each queue manager stays, so the total is not taken for MQA1's. */
    expect_rows(report_on("known --reports own --last 1d"), "SELECT * FROM report",
                "MQA1|A\nMQA1|NEW\nMQB1|B");
    expect_figures(report_on("queues --by total --last 1d"), "1", "qmgr=|puts=9");
}
