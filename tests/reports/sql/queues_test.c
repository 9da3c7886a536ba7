#include "tests/support/queue_script.h"
#include "tests/support/reporting.h"

Test(queues, every_column_from_its_own_field)
{
    script_load(text_of(
        "%s%s%s", task_between("9:59", "10:00", "wtid", ""),
        task_between("10:00", "11:00", "wtid",
                     "wq basename=A opentime=0:00 openn=3 putn=7000 put1n=300 validput=7200"
                     " putbytes=1440000 putmaxms=950 putpmsg=1500 put1pmsg=300 putpwg=40 put1pwg=2"
                     " getn=5000 validget=3900 getdval=3500 getbrwa=400 getbytes=1200000"
                     " getmaxms=900 getsmsg=17 maxqdpth=61 nps=6 nbuffpool=2"),
        task_ended("10:20:10", "10:20:20", "wtid",
                   "basename=A openn=1 getn=1400 validget=100 getdval=100 getbytes=40000"
                   " getmaxms=500 maxqdpth=88 nps=6 nbuffpool=2")));

    expect_figures(report_on("queues"), "1",
                   "system=SYSA|qmgr=MQA1|queue=A|puts=7200|gets=3600|get_calls=6400|browses=400"
                   "|empty_get_pct=37.5|seconds=3660|puts_per_second=1.96721|gets_per_second=0."
                   "98361|put_bytes=1440000"
                   "|get_bytes=1240000|avg_put_bytes=200|avg_get_bytes=310|max_put_bytes=950"
                   "|max_get_bytes=900|mean_max_get_bytes=700|persistent_pct=25"
                   "|waiting_getter_puts=42|skipped_messages=17|opens=4|deepest=88"
                   "|deepest_at=2025-03-03 10:20:00|page_set=6|pool=2|structure=|source=116");
}

Test(queues, aliases_and_remote_queues_count_under_their_base)
{
    load_busy_hour("wq objname=A basename=A qtype=1 validput=1"
                   " wq objname=A.ALIAS basename=A qtype=3 validput=20"
                   " wq objname=FAR.ONE basename=TO.FAR qtype=6 validput=300"
                   " wq objname=FAR.TWO basename=TO.FAR qtype=6 validput=4000"
                   " wq objname=NEWS basename=NEWS qtype=8 validput=50000");

    expect_rows(report_on("queues"), "SELECT queue, puts FROM report", "TO.FAR|4300\nA|21");
}

Test(queues, dynamic_queues_fold_into_their_model_whoever_opens_them)
{
    load_busy_hour(
        "wq objname=REPLY.MODEL basename=CSQ.D0A1B2C3D4E5F601 qtype=2 validget=1"
        " wq objname=REPLY.MODEL basename=CSQ.D0A1B2C3D4E5F602 qtype=2 validget=2"
        " wq objname=CSQ.D0A1B2C3D4E5F601 basename=CSQ.D0A1B2C3D4E5F601 qtype=1 validput=5");

    expect_figures(report_on("queues"), "1", "queue=REPLY.MODEL|puts=5|gets=3");
}

Test(queues, class_1_is_never_added)
{
    load_busy_hour(queue_moving("A", 3600, 0, 1, ""));
    script_load("116.0 at=11:00 qmac qmacputa=3600 116.0 at=11:04 qmac qmacputa=50");

    expect_figures(report_on("queues"), "1", "puts=3600|seconds=3600");
}

Test(queues, same_name_on_two_queue_managers_is_two_queues)
{
    script_load(text_of("%s%s",
                        task_between("10:00", "11:00", "wtid", queue_moving("A", 3600, 0, 1, "")),
                        task_between("10:00", "10:30", "system=SYSB qmgr=MQB1 wtid",
                                     queue_moving("A", 9000, 0, 1, ""))));

    expect_rows(report_on("queues"), "SELECT system, qmgr, seconds, puts FROM report",
                "SYSB|MQB1|1800|9000\nSYSA|MQA1|3600|3600");
    expect_figures(report_on("queues --system SYSA"), "1", "qmgr=MQA1");
    expect_figures(report_on("queues --by total"), "1", "puts=12600|puts_per_second=6.0000");
}

Test(queues, timeline_has_zero_where_covered_and_no_row_where_not)
{
    script_load(text_of("%s%s%s",
                        task_between("10:00", "10:30", "wtid", queue_moving("A", 1800, 0, 1, "")),
                        task_between("10:30", "11:00", "wtid", ""),
                        task_between("14:00", "14:15", "wtid", queue_moving("A", 1800, 0, 1, ""))));

    expect_rows(report_on("queues --every 30m"),
                "SELECT substr(start, 12, 5), seconds, puts, round(puts_per_second, 4) FROM report",
                "10:00|1800|1800|1.0\n10:30|1800|0|0.0\n14:00|900|1800|2.0");
    expect_figures(report_on("queues"), "1", "seconds=4500|puts_per_second=0.8000");
}

Test(queues, long_idle_time_has_a_row_for_each_bucket_across_a_change_of_the_clocks)
{
    script_load(text_of(
        "%s%s%s%s", task_between("0:00", "0:01", "offset=2 wtid", queue_moving("A", 60, 0, 1, "")),
        task_between("0:01", "3:59", "offset=2 wtid", ""),
        task_between("3:59", "4:01", "offset=1 wtid", ""),
        task_between("4:01", "6:00", "offset=1 wtid", "")));
    site_report("buckets",
                "-- uses: queue_flow\n-- takes: every\nSELECT bucket, last_us FROM queue_flow");

    expect_rows(
        report_on("queues --every 1m"),
        "SELECT utc_offset, count(DISTINCT start), min(start), max(end), sum(seconds), sum(puts)"
        " FROM report GROUP BY 1 ORDER BY 1 DESC",
        "+02:00|240|2025-03-03 02:00:00|2025-03-03 06:00:00|14400|60\n"
        "+01:00|120|2025-03-03 05:00:00|2025-03-03 07:00:00|7200|0");
    expect_rows(report_on("--reports site buckets --every 1m"),
                "SELECT count(DISTINCT bucket), max(bucket) - min(bucket), max(last_us - bucket) "
                "FROM report",
                "360|21540000000|60000000");
}

Test(queues, period_cuts_a_long_task_evenly_and_leaves_its_extremes_at_its_end)
{
    load_busy_hour(queue_moving("A", 3600, 0, 1, "maxqdpth=9"));

    expect_figures(report_on("queues --from '2025-03-03 10:07' --to '2025-03-03 10:27'"), "1",
                   "start=2025-03-03 10:07:00|end=2025-03-03 10:27:00|seconds=1200|puts=1200"
                   "|puts_per_second=1.0000|deepest=");
    expect_figures(report_on("queues --last 10m"), "1", "puts=600|deepest=9");
    expect_rows(report_on("queues --to '2025-03-03 10:00'"), "SELECT count(*) FROM report", "0");
    expect_rows(report_on("queues --from '2025-03-03 11:00'"), "SELECT count(*) FROM report", "0");
}

Test(queues, counts_spread_from_open_to_close_and_a_stale_close_is_the_intervals_end)
{
    load_busy_hour("wq basename=CLOSED opentime=10:10 clostime=10:40 validput=300"
                   " wq basename=STALE opentime=10:20 clostime=9:00 validput=400");

    expect_rows(report_on("queues --every 20m"), "SELECT queue, puts FROM report",
                "CLOSED|100\nCLOSED|200\nCLOSED|0\nSTALE|0\nSTALE|200\nSTALE|200");
}

Test(queues, times_are_local_unless_utc_is_asked_for)
{
    script_load(
        task_between("10:00", "11:00", "offset=5.5 wtid", queue_moving("A", 3600, 0, 1, "")));

    expect_rows(report_on("queues --every 1h"), "SELECT start, utc_offset, puts FROM report",
                "2025-03-03 15:00:00|+05:30|1800\n2025-03-03 16:00:00|+05:30|1800");
    expect_rows(report_on("queues --every 1h --utc"), "SELECT start, utc_offset, puts FROM report",
                "2025-03-03 10:00:00|+00:00|3600");
    expect_figures(report_on("queues --from '2025-03-03 16:10'"), "1", "puts=1200");
}

Test(queues, hour_that_the_clocks_repeat_is_two_rows)
{
    script_load(text_of(
        "%s%s%s%s", task_between("0:00", "0:30", "offset=2 wtid", queue_moving("A", 100, 0, 1, "")),
        task_between("0:30", "1:00", "offset=1 wtid", queue_moving("A", 200, 0, 1, "")),
        task_between("1:00", "1:30", "offset=1 wtid", queue_moving("A", 3000, 0, 1, "")),
        task_between("1:30", "2:00", "offset=1 wtid", queue_moving("A", 4000, 0, 1, ""))));
    const char *rows = "2025-03-03 02:00:00|+02:00|3600|300\n2025-03-03 02:00:00|+01:00|3600|7000";

    expect_rows(report_on("queues --every 1h"),
                "SELECT start, utc_offset, seconds, puts FROM report", rows);
    expect_rows(report_on("fill-time --every 1h"),
                "SELECT start, utc_offset, seconds, puts FROM report", rows);
    expect_rows(report_on("cfsizer --every 1h"),
                "SELECT start, utc_offset, seconds, puts FROM report", rows);
    expect_figures(report_on("queues"), "1", "seconds=7200|puts=7300");
}

Test(queues, applications_divide_a_queue_by_its_tasks)
{
    script_load(text_of("%s%s",
                        task_between("10:00", "11:00", "wtid wtidatyp=2 wtidccn=PAYJOB",
                                     queue_moving("A", 3600, 0, 1, "")),
                        task_between("10:00", "11:00", "wtid wtidatyp=2 wtidccn=CARDJOB",
                                     text_of("%s%s", queue_moving("A", 7200, 0, 1, ""),
                                             queue_moving("B", 7200, 0, 1, "")))));
    write_text("apps.csv", "application,job\nPay,PAY*\nCards,CARD*\n");

    expect_rows(report_on("queues --apps apps.csv --by app"),
                "SELECT application, puts, round(peak_puts_per_second, 3) FROM report",
                "Cards|14400|4.0\nPay|3600|1.0");
}

Test(queues, idle_queue_keeps_its_start_when_minutes_are_pruned)
{
    script_load("116.1 at=8:50 wtid wtas wtasints=8:20 wtasinte=8:50 wq basename=IDLE"
                " 116.1 at=12:00 wtid wtas wtasints=11:30 wtasinte=12:00 wq basename=IDLE");

    expect_figures(report_on("queues"), "1", "start=2025-03-03 08:49:00");
    run_ok("mqcap prune --minutes 1h");
    expect_figures(report_on("queues"), "1", "start=2025-03-03 08:49:00");
}
