/* The reports outage and outage-backlog. */
#include "tests/support/tasks.h"

#define PAGE_SET_4 "nps=4 nbuffpool=3"
#define PAGE_SET_5 "nps=5 nbuffpool=3"
#define SHARED "qsgdisp=2 cfstrucname=APP1"

/* From 8:00 to 14:00, with its peak of 2 a second from 10:00 to 11:00. */
static void load_peaked(void)
{
    load_hourly("wtid", "PAY.IN", 100, PAGE_SET_4, "600 3600 7200 1800 1800 1800");
}

/* Its peak of 1.5 a second is an hour later, and each message takes three pages. */
static void load_later(const char *place)
{
    load_hourly("wtid wtidccn=LATER", "PAY.OUT", 5000, place, "0 0 900 5400 900 0");
}

static void load_page_set(int number, int pages, int unused, const char *more)
{
    script_load(text_of("115.201 at=9:00 seconds=3600 qis1 qis1psno=%d qis1bpno=3 qis1topg=%d"
                        " qis1unpg=%d %s",
                        number, pages, unused, more));
}

static sqlite3 *outage(const char *options)
{
    return report_on(text_of("outage %s", options));
}

Test(outage, worst_moment_is_of_the_arrivals_recorded)
{
    load_peaked();

    expect_figures(outage(""), "1",
                   "system=SYSA|qmgr=MQA1|queue=PAY.IN|seconds=21600|backlog_messages=7200|"
                   "worst_at=2025-03-03 10:00:00|needed_maxdepth=7200|resolution_seconds=3600");
    /* A flat peak rate would give 14,400. */
    expect_figures(outage("--outage 2h"), "1",
                   "backlog_messages=10800|worst_at=2025-03-03 09:00:00");
    expect_figures(outage("--outage 90m"), "1",
                   "backlog_messages=9000|worst_at=2025-03-03 09:30:00");
    expect_figures(outage("--outage 90s"), "1", "backlog_messages=180");
    expect_figures(outage("--from '2025-03-03 10:30'"), "1",
                   "backlog_messages=4500|worst_at=2025-03-03 10:30:00");
}

Test(outage, time_to_maxdepth_is_the_least_from_any_minute)
{
    load_peaked();

    expect_figures(outage("--maxdepth 5400"), "1",
                   "first_limit=maxdepth|limit_name=PAY.IN|seconds_to_limit=2700|"
                   "limit_in=45 minutes|limit_at=2025-03-03 10:00:00|backlog_messages=7200");
    expect_figures(outage("--maxdepth 9000 --outage 2h"), "1",
                   "seconds_to_limit=5400|limit_at=2025-03-03 09:30:00");
    expect_figures(outage("--maxdepth 7199"), "1", "first_limit=maxdepth|seconds_to_limit=3599.5");
    expect_figures(outage("--maxdepth 7200"), "1",
                   "first_limit=none|seconds_to_limit=|alter_command=");
}

Test(outage, times_are_local)
{
    load_hourly("offset=-5 wtid", "PAY.IN", 100, "", "600 3600 600");

    expect_figures(outage("--maxdepth 1800"), "1",
                   "worst_at=2025-03-03 04:00:00|limit_at=2025-03-03 04:00:00|utc_offset=-05:00");
    expect_figures(outage("--utc"), "1", "worst_at=2025-03-03 09:00:00");
}

Test(outage, backlog_drains_while_more_arrives)
{
    load_peaked();

    /* The getter does 2 a second, and 0.5 go on arriving. */
    expect_figures(outage(""), "1", "best_get_per_second=2|drain_seconds=4800");
    expect_figures(outage("--outage 2h"), "1", "drain_seconds=7200");
    /* Where the data ends, they come at its mean of 11,400 in three hours. */
    expect_figures(outage("--to '2025-03-03 11:00'"), "1", "drain_seconds=7623.5");
}

Test(outage, no_drain_time_without_a_getter_that_gains)
{
    script_load(task_between(
        "10:00", "11:00", "wtid",
        text_of("%s%s%s", queue_moving("UNREAD", 3600, 0, 100, ""),
                queue_moving("BEHIND", 3600, 3600, 100, "maxlatnt=90000000 totlatnt=90000000"),
                queue_moving("LEVEL", 3600, 3600, 100, ""))));
    sqlite3 *report = outage("--maxdepth 9999");

    expect_rows(report, "SELECT queue, drain_seconds FROM report",
                "BEHIND|NULL\nLEVEL|NULL\nUNREAD|NULL");
    expect_has(query(report, "SELECT note FROM report WHERE queue = 'LEVEL'"),
               "drain time are unknown");
    expect_has(query(report, "SELECT note FROM report WHERE queue = 'BEHIND'"),
               "would never clear");
    expect_has(query(report, "SELECT note FROM report WHERE queue = 'UNREAD'"), "no get rate");
}

Test(outage, unknown_limits_are_named_and_never_passed)
{
    load_peaked();

    expect_figures(outage(""), "1", "first_limit=|unknown_limits=maxdepth; page set; pool");
    expect_has(query(outage(""), "SELECT note FROM report"), "no limit is known");
    expect_figures(outage("--maxdepth 9999"), "1",
                   "first_limit=none|unknown_limits=page set; pool");
    load_page_set(4, 20000, 19000, "");
    expect_figures(outage(""), "1", "first_limit=none|unknown_limits=maxdepth; pool");
    script_load("115.215 at=9:00 seconds=3600 qpst qpstpool=3 qpstnbuf=20000 qpstcbsl=20000");
    expect_figures(outage("--maxdepth 9999"), "1", "unknown_limits=|spill_seconds=");
}

Test(outage, queue_whose_place_was_never_recorded_has_neither_page_set_nor_pool)
{
    load_hourly("wtid", "DIRECT", 100, "putpwg=600", "600 600");
    load_page_set(0, 100, 50, "");

    expect_figures(outage("--maxdepth 9999"), "1",
                   "first_limit=none|needed_sizes=|unknown_limits=page set; pool");
}

Test(outage, first_limit_is_the_one_met_soonest)
{
    load_peaked();
    load_page_set(4, 5000, 4000, "qis1expm=2");

    expect_figures(outage("--maxdepth 3999"), "1", "first_limit=maxdepth|seconds_to_limit=1999.5");
    sqlite3 *report = outage("--maxdepth 4001");
    expect_figures(report, "1",
                   "first_limit=page set|limit_name=4|seconds_to_limit=2000|needed_pages=8200|"
                   "needed_sizes=page set 4: 8200 pages");
    expect_has(query(report, "SELECT note FROM report"), "may expand");
}

Test(outage, queues_own_recorded_depth_is_not_counted_twice)
{
    load_hourly("wtid", "PAY.IN", 100, PAGE_SET_4 " maxqdpth=700", "3600 3600");
    load_page_set(4, 5000, 4800, "");
    script_load("115.201 at=10:00 seconds=3600 qis1 qis1psno=4 qis1topg=5000 qis1unpg=4000");

    /* Of the 1,000 pages in use at the most, 700 were its own. 3,600 come on top. */
    expect_figures(outage(""), "1", "needed_pages=4600|first_limit=none");
}

Test(outage, queues_fill_their_page_set_together)
{
    load_peaked();
    load_later(PAGE_SET_4);
    load_page_set(4, 18100, 17100, "");

    expect_rows(outage(""), "SELECT queue, first_limit, needed_pages FROM report",
                "PAY.IN|none|19000\nPAY.OUT|none|19000");
    /* Messages peak at 10:00, and pages at 11:00, with 1,800 + 3 x 5,400. */
    expect_figures(outage("--by total"), "1",
                   "qmgr=MQA1|backlog_messages=8100|worst_at=2025-03-03 10:00:00|"
                   "first_limit=page set|seconds_to_limit=3420|limit_at=2025-03-03 11:00:00|"
                   "needed_pages=19000|needed_maxdepth=7200|maxdepth=");
}

Test(outage, page_sets_fill_apart_and_their_pool_together)
{
    load_peaked();
    load_later(PAGE_SET_5);
    load_page_set(4, 18100, 17100, "");
    load_page_set(5, 18100, 18000, "");
    script_load("115.215 at=9:00 seconds=3600 qpst qpstpool=3 qpstnbuf=10000 qpstcbsl=6000");

    /* 4,500 buffers are free above the 15% line. */
    expect_rows(outage(""), "SELECT queue, spill_seconds FROM report", "PAY.IN|2250\nPAY.OUT|1000");
    expect_figures(outage("--by total"), "1",
                   "first_limit=none|spill_seconds=900|needed_pages=24500|"
                   "needed_sizes=page set 4: 8200 pages; page set 5: 16300 pages");
    expect_figures(outage("--maxdepth 4499"), "queue = 'PAY.IN'", "spill_seconds=");
}

Test(outage, each_queue_manager_is_a_total_of_its_own)
{
    load_peaked();
    load_hourly("qmgr=MQB1 wtid", "PAY.IN", 100, PAGE_SET_4, "0 0 500");
    load_page_set(4, 5000, 4000, "");

    expect_rows(outage("--by total"), "SELECT qmgr, backlog_messages, first_limit FROM report",
                "MQA1|7200|page set\nMQB1|500|NULL");
}

Test(outage, application_stops_the_queues_that_it_gets_from)
{
    load_peaked();
    load_later(PAGE_SET_4);
    script_load(text_of(
        "%s%s",
        task_between("8:00", "9:00", "wtid wtidccn=LATER", queue_moving("FEED", 9000, 0, 1, "")),
        task_between("8:00", "9:00", "wtid wtidccn=READER", queue_moving("FEED", 0, 9000, 1, ""))));
    write_text("apps.csv", "application,queue,job\nPay,PAY.IN,\nPay,,LATER\nLedger,,READER\n");

    expect_rows(outage("--by app --apps apps.csv"),
                "SELECT application, backlog_messages FROM report", "Ledger|9000\nPay|8100");
    expect_rows(outage("--app Pay --apps apps.csv"), "SELECT queue FROM report", "PAY.IN\nPAY.OUT");
}

/* 18 MiB, and 372 bytes an element, with at least six elements a message. */
Test(outage, members_and_queues_fill_a_structure_together)
{
    load_hourly("qsg=QSG1 wtid", "PAY.IN", 100, SHARED, "3600 7200 0");
    load_hourly("qmgr=MQB1 qsg=QSG1 wtid", "PAY.IN", 100, SHARED, "5400 3600 0");
    load_hourly("qmgr=MQB1 qsg=QSG1 wtid", "PAY.BIG", 4096, SHARED, "0 3600 0");
    write_text("sizes.csv", "structure,size_mib\nAPP1,42\n");

    /* All 19,800 may have come within an hour. The advice is an eighth more. */
    expect_figures(outage("--maxdepth 10000"), "queue = 'PAY.IN'",
                   "system=|qmgr=QSG1|backlog_messages=10800|unknown_limits=structure|"
                   "needed_structure_mib=48.652|needed_sizes=structure APP1: 49 MiB|needed_pages=|"
                   "alter_command=ALTER QLOCAL('PAY.IN') QSGDISP(SHARED) MAXDEPTH(22275)");
    expect_rows(outage("--structures sizes.csv"), "SELECT first_limit FROM report", "none\nnone");
    /* 14,400 entries, or 10,800 x 2 + 3,600 x 18 elements, are both 30.65 MiB. */
    sqlite3 *report = outage("--structures sizes.csv --by structure");
    expect_figures(report, "1",
                   "structure=APP1|backlog_messages=14400|first_limit=structure|limit_name=APP1|"
                   "needed_structure_mib=48.652|seconds_to_limit=2818.8");
    expect_has(query(report, "SELECT note FROM report"), "taken as empty");
}

Test(outage, structure_has_only_the_room_that_others_leave)
{
    load_hourly("qsg=QSG1 wtid", "PAY.IN", 100, SHARED, "3600 7200 0");
    script_load("115.2 at=9:00 seconds=3600 qsg=QSG1 qest entry=0 qeststr=APP1 qestmnus=5000"
                " qestmlus=10000");
    write_text("sizes.csv", "structure,size_mib\nAPP1,42\n");

    /* 42 - 18 MiB hold 11,275.0 entries. */
    expect_figures(outage("--structures sizes.csv"), "1",
                   "first_limit=structure|seconds_to_limit=3137.5|needed_structure_mib=43.969");
}

Test(outage, commands_raise_only_the_maxdepths_that_are_too_low)
{
    load_peaked();
    load_later(PAGE_SET_4);
    load_hourly("wtid wtidccn=C", "roomy", 100, "", "700");
    load_hourly("wtid wtidccn=D", "tight", 100, "", "701");
    script_load(task_between("8:00", "9:00", "wtid wtidccn=E",
                             "wq objname=REPLY.MODEL basename=AMQ.D1E2F3A4B5C6D7E8 qtype=2"
                             " opentime=0:00 validput=800"));
    write_text("limits.csv", "queue,maxdepth\nPAY.OUT,5400\n*,700\n");

    /* PAY.IN gets 1.125 x (7,200 + the 3,600 before, less the mean of 600 and 1,800). */
    expect_figures(outage("--by total --queues limits.csv"), "1",
                   "limit_name=PAY.IN|alter_command=ALTER QLOCAL('PAY.IN') MAXDEPTH(10800); "
                   "ALTER QMODEL('REPLY.MODEL') MAXDEPTH(1000); "
                   "ALTER QLOCAL('tight') MAXDEPTH(877)");
}

Test(outage, commands_name_their_queue_manager_where_the_row_is_a_groups)
{
    load_hourly("qsg=QSG1 wtid", "PAY.IN", 100, "", "800");
    load_hourly("qmgr=MQB1 qsg=QSG1 wtid", "PAY.IN", 100, "", "900");
    write_text("limits.csv", "queue,maxdepth,cfstruct\nPAY.IN,700,APP1\n");

    expect_figures(outage("--by structure --queues limits.csv"), "1",
                   "qmgr=QSG1|alter_command=ALTER QLOCAL('PAY.IN') CMDSCOPE(MQA1) MAXDEPTH(1000); "
                   "ALTER QLOCAL('PAY.IN') CMDSCOPE(MQB1) MAXDEPTH(1125)");
}

Test(outage, longer_than_the_covered_time_is_extrapolated)
{
    load_peaked();

    expect_rows(outage("--outage 6h"), "SELECT backlog_messages, note GLOB '*extrap*' FROM report",
                "16800|0");
    expect_rows(outage("--outage 9h"), "SELECT backlog_messages, note GLOB 'extrap*' FROM report",
                "25200|1");
    /* 16,200 come from 9:00 to 14:00, and the rest at the mean rate. */
    expect_figures(outage("--outage 9h --maxdepth 19000"), "1", "seconds_to_limit=21600");
}

Test(outage, worst_stretch_in_a_short_sample_is_a_lower_bound)
{
    load_hourly("wtid", "PAY.IN", 100, "", "600 600");
    cr_expect_not(query_number(outage(""), "SELECT note GLOB '*lower bound*' FROM report"));
    script_load(task_between("14:00", "14:10", "wtid", queue_moving("PAY.IN", 900, 900, 100, "")));

    expect_rows(outage(""), "SELECT backlog_messages, note GLOB '*lower bound*' FROM report",
                "900|1");
    expect_rows(outage("--outage 10m"),
                "SELECT backlog_messages, note GLOB '*lower bound*' FROM report", "900|0");
}

Test(outage, real_dumps)
{
    real_dump_load("TESTCHL");
    real_dump_load("TEST116");
    sqlite3 *report = outage("--maxdepth 5000 --outage 2h");

    /* 1,100 puts in 956.302 s; and two puts, with no rate. */
    expect_figures(report, "qmgr = 'QML1' AND note GLOB 'extrapolated*'",
                   "backlog_messages=8282|first_limit=maxdepth");
    expect_figures(report, "qmgr = 'MQPC' AND note GLOB '*lower bound*'", "backlog_messages=2");
}

Test(outage, queue_statistics_serve_and_are_not_added_to_accounting)
{
    script_load("115.216 at=10:00 seconds=3600 qqst qqstqnam=PAY.IN qqstputs=3600 "
                "115.216 at=11:00 seconds=3600 qqst qqstqnam=PAY.IN qqstputs=7200");

    expect_figures(outage("--outage 2h"), "1", "backlog_messages=10800|source=115.216");
    load_peaked();
    expect_figures(outage("--outage 2h"), "1", "backlog_messages=10800");
}

Test(outage, growth_applies_to_every_sizing_alike)
{
    load_peaked();

    expect_figures(outage("--growth 50 --maxdepth 5400"), "1",
                   "backlog_messages=10800|seconds_to_limit=1800|needed_maxdepth=10800|"
                   "needed_pages=10800|best_get_per_second=2|drain_seconds=8640");
    expect_figures(outage("--growth 50 --outage 9h"), "1", "backlog_messages=37800");
    expect_figures(report_on("fill-time --growth 50 --maxdepth 5400"), "1",
                   "peak_per_second=3|fill_seconds_peak=1800|fill_seconds_avg=4628.6");
    expect_figures(report_on("cfsizer --growth 50"), "1",
                   "small_per_minute_avg=70|small_per_minute_peak=180|estimated_mib=40.989");
    expect_figures(report_on("page-set-sizing --growth 50"), "1",
                   "messages_at_peak_rate=10800|needed_pages=10800");
}

Test(outage, members_that_were_recorded_in_turn_stop_together)
{
    const char *work = queue_moving("PAY.IN", 7200, 0, 100, SHARED);

    script_load(text_of("%s%s", task_between("8:00", "10:00", "qmgr=QM1 qsg=QSG1 wtid", work),
                        task_between("10:00", "12:00", "qmgr=QM2 qsg=QSG1 wtid", work)));

    expect_figures(outage(""), "1", "backlog_messages=7200");
    expect_has(query(outage(""), "SELECT note FROM report"), "extrapolated");
}

Test(outage, of_over_a_month_is_refused)
{
    load_peaked();
    struct outcome outcome = run("mqcap report outage --outage 32d");

    cr_expect_eq(outcome.code, 12);
    expect_has(outcome.err, "MQC0701S");
    expect_figures(outage("--outage 31d"), "1", "backlog_messages=2083200");
}

Test(outage, backlog_is_drawn_from_the_moment_that_meets_a_limit_soonest)
{
    load_peaked();
    load_page_set(4, 9500, 9000, "");
    sqlite3 *report = report_on("outage-backlog --outage 2h --maxdepth 9999");

    expect_rows(report, "SELECT count(*), min(start), max(\"end\") FROM report",
                "60|2025-03-03 09:30:00|2025-03-03 11:30:00");
    expect_figures(report, "elapsed_seconds = 1800", "backlog_messages=1800");
    expect_figures(report, "elapsed_seconds = 5400",
                   "backlog_messages=9000|limit_messages=9000|first_limit=page set");
    expect_figures(report, "elapsed_seconds = 7200", "backlog_messages=9900");
}

Test(outage, structure_that_just_fills_is_a_finding)
{
    /* 42 - 18 MiB hold 11,275 entries. */
    load_hourly("qsg=QSG1 wtid", "LASTS", 100, SHARED, "11275");
    load_hourly("qsg=QSG1 wtid wtidccn=B", "FILLS", 100, SHARED, "11276");
    write_text("sizes.csv", "structure,size_mib\nAPP1,42\n");

    expect_figures(report_on("findings --structures sizes.csv"), "1",
                   "id=outage-storage-fills|subject=FILLS|value=3599.7");
}

Test(outage, planning_reports_are_in_the_nightly_directory)
{
    load_peaked();
    write_text("apps.csv", "application,queue\nPay,PAY.*\n");
    run_ok("mqcap report --out out --apps apps.csv --maxdepth 5400 --growth 50");

    expect_figures(open_report(read_text(scratch("out/outage-by-app.csv"))), "1",
                   "application=Pay|backlog_messages=10800");
    expect_figures(open_report(read_text(scratch("out/chargeback.csv"))), "1",
                   "application=Pay|messages=33600");
    run_ok("cd out && ls outage.csv outage-backlog.csv cpu.csv cpu-timeline.csv trend.csv"
           " chargeback-timeline.csv unused-queues.csv");
    expect_has(read_text(scratch("out/index.html")), "Backlog in an outage");
}
