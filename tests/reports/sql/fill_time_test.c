#include "tests/support/queue_script.h"

/* In a covered hour, 600 puts in the minute from 10:11 and 300 in that from 10:13. */
static void load_bursts(void)
{
    script_load(
        text_of("%s%s%s%s", task_between("9:00", "10:00", "wtid", ""),
                task_between("10:00", "11:00", "wtid", ""),
                task_ended("10:11:10", "10:11:20", "wtid", "basename=A validput=600 maxqdpth=600"),
                task_ended("10:13:10", "10:13:20", "wtid", "basename=A validput=300 maxqdpth=70")));
}

Test(fill_time, real_dump)
{
    real_dump_load("TESTCHL");

    expect_figures(report_on("fill-time --maxdepth 5000"),
                   "queue = 'ELKINSC.CLIENT.TEST' AND peak_at LIKE '% 18:05:00'",
                   "seconds=956.302|utc_offset=-04:00|puts=1100|deepest=100|avg_per_second=1.150"
                   "|peak_per_second=2.333|fill_seconds_avg=4346.8"
                   "|fill_seconds_peak=2142.9|fill_seconds_worst=2100.0|fills_in=35 minutes");
}

Test(fill_time, real_aliases_resolve_to_one_queue_with_no_rate)
{
    real_dump_load("TEST116");

    expect_figures(report_on("fill-time --maxdepth 5000"), "note LIKE '%no rate%'",
                   "queue=SYSTEM.CLUSTER.TRANSMIT.QUEUE|puts=2|deepest=50|avg_per_second="
                   "|peak_per_second=|fill_seconds_worst=");
    expect_figures(report_on("queues"), "1", "avg_put_bytes=533.5|page_set=5|pool=5");
}

Test(fill_time, forty_five_puts_a_second_fill_100440_in_37_minutes)
{
    load_busy_hour(queue_moving("A", 45 * 3600, 0, 100, ""));
    write_text("limits.csv", "queue,maxdepth\nA,100440\n");

    expect_figures(report_on("fill-time --queues limits.csv"), "1",
                   "maxdepth=100440|maxdepth_source=limits.csv|avg_per_second=45.00000"
                   "|fill_seconds_avg=2232.00|fill_seconds_worst=2232.00|fills_in=37 minutes");
}

Test(fill_time, peak_is_of_the_busiest_window_on_the_clock)
{
    load_bursts();

    expect_figures(report_on("fill-time --maxdepth 9000"), "1",
                   "seconds=3600|avg_per_second=0.25|peak_per_second=3|peak_at=2025-03-03 10:10:00"
                   "|deepest=600|deepest_at=2025-03-03 10:11:00|fill_seconds_avg=36000"
                   "|fill_seconds_peak=3000|fill_seconds_worst=2800|resolution_seconds=60"
                   "|note=the peak did not last: no replayed outage fills it");
    expect_figures(report_on("fill-time --peak 1m"), "1", "peak_per_second=10");
    expect_figures(report_on("fill-time --peak 3m"), "1",
                   "peak_per_second=3.333|peak_at=2025-03-03 10:09:00");
    expect_figures(report_on("fill-time --peak 1d"), "1", "peak_per_second=0.25|peak_at=");
}

Test(fill_time, worst_goes_by_the_busiest_minute_when_it_is_short_and_is_never_negative)
{
    load_bursts();

    expect_figures(report_on("fill-time --maxdepth 1200"), "1",
                   "fill_seconds_peak=400|fill_seconds_worst=60");
    expect_figures(report_on("fill-time --maxdepth 500"), "1", "fill_seconds_worst=0");
}

Test(fill_time, window_under_half_covered_is_no_peak)
{
    script_load(text_of("%s%s",
                        task_between("10:00", "10:10", "wtid", queue_moving("A", 600, 0, 1, "")),
                        task_between("10:10", "10:12", "wtid", queue_moving("A", 600, 0, 1, ""))));
    expect_figures(report_on("fill-time"), "1", "avg_per_second=1.6667|peak_per_second=1.6667");

    script_load(task_between("10:12", "10:13", "wtid", queue_moving("A", 300, 0, 1, "")));
    expect_figures(report_on("fill-time"), "1", "peak_per_second=5.0000");
}

Test(fill_time, no_maxdepth_or_no_puts_gives_no_time)
{
    load_busy_hour(
        text_of("%s%s", queue_moving("A", 3600, 0, 1, ""), queue_moving("B", 0, 9, 1, "")));

    expect_figures(report_on("fill-time"), "queue = 'A' AND note LIKE 'no MAXDEPTH%'",
                   "maxdepth=|maxdepth_source=|fill_seconds_avg=|fill_seconds_worst=|fills_in=");
    expect_figures(report_on("fill-time --maxdepth 10"), "queue = 'B'",
                   "maxdepth=10|puts=0|fill_seconds_avg=|fill_seconds_worst=|note=no puts");
}

Test(fill_time, definition_beats_the_option_and_the_soonest_comes_first)
{
    load_busy_hour(
        text_of("%s%s", queue_moving("A", 3600, 0, 1, ""), queue_moving("B", 7200, 0, 1, "")));
    write_text("limits.csv", "queue,maxdepth\nB,1000\n");

    expect_rows(report_on("fill-time --queues limits.csv --maxdepth 9000"),
                "SELECT queue, maxdepth_source, round(fill_seconds_worst) FROM report",
                "B|limits.csv|500.0\nA|option|9000.0");
    expect_figures(report_on("fill-time --queues limits.csv --maxdepth 9000 --by total"), "1",
                   "puts=10800|avg_per_second=3.000|soonest_queue=B|maxdepth=1000"
                   "|fill_seconds_worst=500.00");
}

Test(fill_time, growth_raises_the_rates_and_not_the_counts)
{
    load_bursts();

    expect_figures(report_on("fill-time --maxdepth 9000 --growth 100"), "1",
                   "puts=900|avg_per_second=0.5|peak_per_second=6|fill_seconds_avg=18000"
                   "|fill_seconds_worst=1400");
    expect_has(query(report_on("fill-time --growth 100"), "SELECT note FROM report"),
               "with 100% growth");
}

Test(fill_time, last_month_has_last_months_maxdepth)
{
    write_text("old.csv", "queue,maxdepth\nA,1000\n");
    write_text("new.csv", "queue,maxdepth\nA,8000\n");
    script_write("march.smf",
                 task_between("10:00", "11:00", "wtid", queue_moving("A", 3600, 0, 1, "")));
    script_write("april.smf",
                 task_between("754:00", "755:00", "wtid", queue_moving("A", 7200, 0, 1, "")));
    run_ok("mqcap load --queues old.csv march.smf && mqcap load --queues new.csv april.smf");

    expect_figures(report_on("fill-time --to 2025-04-01"), "1",
                   "maxdepth=1000|fill_seconds_avg=1000.0");
    expect_figures(report_on("fill-time --from 2025-04-01"), "1", "maxdepth=8000");
    expect_rows(report_on("fill-time --every 1d"), "SELECT maxdepth, puts FROM report",
                "1000|3600\n8000|7200");
}
