/* The plan's rows that come from the sizing model, and the rules in docs/plan.md. */
#include "tests/support/queue_script.h"

#include <stdlib.h>

#define PLACE "qqstpsid=4 qqstbpid=3"
#define MAXDEPTH_ROW "resource = 'maxdepth'"

/* One busy hour on each of 70 days, the last being 2025-05-11. Its puts end at 36,000. */
static void load_days(int more_each_day, int month_end_factor)
{
    const char *script = "";

    for (int day = 0; day < 70; day++) {
        int puts = 36000 - more_each_day * (69 - day);
        bool is_month_end = day == 28 || day == 58;
        script = text_of("%s%s", script,
                         queue_interval(text_of("%d:00", 24 * day + 11), 60, "", "PAY.IN",
                                        puts * (is_month_end ? month_end_factor : 1), PLACE));
    }
    script_load(text_of("%s 115.201 at=%d:00 seconds=3600 qis1 qis1psno=4 qis1topg=55000"
                        " qis1unpg=54000",
                        script, 24 * 69 + 11));
}

static void load_pool(int buffers, int used)
{
    script_load(text_of("115.215 at=11:00 seconds=3600 qpst qpstpool=3 qpstnbuf=%d qpstcbsl=%d",
                        buffers, buffers - used));
}

Test(plan, own_trend_gives_the_size_and_the_day)
{
    load_days(100, 1);
    sqlite3 *report = report_on("plan --horizon 360d --maxdepth 45000");

    /* 45,000 is passed in 90 days, and the page set's 54,000 free pages in 180. */
    expect_figures(report, "rowid = 1 AND basis LIKE '%+8.5% a month%'",
                   "subject=PAY.IN|now=45000|needed_today=36000|needed=72000|recommended=90000|"
                   "act_by=2025-08-09|action=by date|"
                   "command=ALTER QLOCAL('PAY.IN') MAXDEPTH(90000)");
    expect_figures(report, "rowid = 2 AND command LIKE '%CYLINDERS(507 51)%'",
                   "subject=page set 4|now=55000|needed=73000|recommended=91250|act_by=2025-11-07");
}

Test(plan, growth_that_is_given_replaces_the_trend_and_agrees_with_outage)
{
    load_days(100, 1);

    expect_figures(report_on("plan --growth 50"), MAXDEPTH_ROW " AND basis LIKE '%--growth%'",
                   "needed_today=36000|needed=54000|recommended=67500|growth_pct=50");
    expect_figures(report_on("outage --growth 50"), "1",
                   "needed_maxdepth=54000|recommended_maxdepth=67500");
    expect_figures(report_on("plan --growth 0"), MAXDEPTH_ROW, "needed=36000");
}

/* With a flat queue that is busy at another hour, the page set's own need grows only by half. */
Test(plan, page_set_holds_a_queue_at_its_raised_maxdepth)
{
    const char *script = "";

    load_days(100, 1);
    for (int day = 0; day < 70; day++)
        script =
            text_of("%s%s", script,
                    queue_interval(text_of("%d:00", 24 * day + 5), 60, "", "FLAT", 36000, PLACE));
    script_load(script);

    expect_figures(report_on("plan --horizon 360d --maxdepth 45000"), "resource = 'page-set'",
                   "needed=55000|recommended=91000");
}

/* The queue's days lie up to 9,000 either side of a flat line. All puts together gain 100 a day. */
Test(plan, trend_that_is_in_doubt_leans_on_that_of_all_puts)
{
    const char *queues = "";
    const char *managers = "";

    for (int day = 0; day < 70; day++) {
        const char *end = text_of("%d:00", 24 * day + 11);
        int puts = 36000 + 1800 * (abs(2 * day - 69) * 4 % 11 - 5);
        queues = text_of("%s%s", queues, queue_interval(end, 60, "", "PAY.IN", puts, PLACE));
        managers = text_of("%s 115.2 at=%s seconds=3600 qmst qmstput=%d", managers, end,
                           100000 - 100 * (69 - day));
    }
    script_load(queues);
    double alone = strtod(cell(report_on("plan --horizon 360d"), "needed", MAXDEPTH_ROW), NULL);
    script_load(managers);
    sqlite3 *report = report_on("plan --horizon 360d");
    double leaning = strtod(cell(report, "needed", MAXDEPTH_ROW), NULL);

    /* All puts grow by 36% in that time, and by up to 7% from the day of the peak to today. */
    cr_expect(alone < 1.05 * 45000, "%g", alone);
    cr_expect(leaning > 1.25 * 45000 && leaning < 1.36 * 1.07 * 45000, "%g", leaning);
    expect_has(cell(report, "basis", MAXDEPTH_ROW), "the trend of all puts");
}

Test(plan, falling_trend_is_not_relied_on)
{
    load_days(-100, 1);

    expect_figures(report_on("plan"), MAXDEPTH_ROW " AND basis LIKE '%no growth%'", "needed=42900");
}

/* The last month end put twice 34,900. It would put twice 36,000 today, and twice that in a year.
 */
Test(plan, month_end_is_the_peak_even_in_one_nights_call)
{
    load_days(100, 2);

    expect_figures(report_on("plan --last 1d --history 90d --horizon 360d --maxdepth 45000"),
                   MAXDEPTH_ROW " AND needed_today BETWEEN 71990 AND 72010"
                                " AND needed BETWEEN 143980 AND 144020",
                   "act_by=2025-05-11|action=now");
    expect_figures(report_on("plan --last 1d"), MAXDEPTH_ROW " AND note LIKE '%lack month end%'",
                   "needed=36000");
}

Test(plan, unknown_limit_names_its_input_and_has_no_command)
{
    load_days(0, 1);

    expect_figures(report_on("plan"), MAXDEPTH_ROW " AND note LIKE '%give --queues%'",
                   "now=|needed=36000|act_by=|command=|action=unknown");
    expect_figures(report_on("plan --maxdepth 40000 --horizon 10d"), MAXDEPTH_ROW,
                   "recommended=45000|act_by=2025-05-21|action=margin");
    expect_figures(report_on("plan --maxdepth 50000"), MAXDEPTH_ROW,
                   "recommended=50000|act_by=|command=|action=none");
}

Test(plan, two_seconds_of_data_give_no_size_to_set)
{
    script_load("115.216 at=12:00:02 seconds=2 qqst qqstqnam=A qqstputs=50");

    expect_figures(report_on("plan --maxdepth 5000"), MAXDEPTH_ROW, "recommended=|action=unknown");
    expect_figures(report_on("outage"), "1", "recommended_maxdepth=");
}

/* A put a second for two days, none of them got: 86,400 more each day. */
Test(plan, queue_that_nobody_gets_from_goes_on_filling)
{
    script_load(text_of(
        "%s%s", queue_interval("24:00", 1440, "", "AUDIT", 86400, "qqstdpth=86400 qqstdphi=86400"),
        queue_interval("48:00", 1440, "", "AUDIT", 86400, "qqstdpth=172800 qqstdphi=172800")));

    expect_figures(report_on("plan --horizon 100d"), "basis LIKE '%nobody gets%'",
                   "needed_today=176400|needed=8816400");
}

/* The page set's own use rose by only 100 pages a day, but the queue now adds 86,400. */
Test(plan, page_set_holds_a_queue_that_fills_faster_than_its_own_trend)
{
    const char *script = text_of(
        "%s%s",
        queue_interval("696:00", 1440, "", "AUDIT", 86400, PLACE " qqstdpth=86400 qqstdphi=86400"),
        queue_interval("720:00", 1440, "", "AUDIT", 86400,
                       PLACE " qqstdpth=172800 qqstdphi=172800"));

    for (int day = 0; day < 28; day++)
        script = text_of("%s 115.201 at=%d:00 seconds=3600 qis1 qis1psno=4 qis1topg=900000"
                         " qis1unpg=%d",
                         script, 24 * day + 11, 899000 - 100 * day);
    script_load(script);

    expect_figures(report_on("plan --horizon 100d"), "resource = 'page-set' AND needed >= 8816400",
                   "subject=page set 4");
}

/* The log grows from 100 pages a second by 1 a day, so by 169 in 169 days after the last. */
Test(plan, queue_with_no_trend_follows_its_queue_manager)
{
    const char *script = queue_interval(text_of("%d:00", 24 * 69 + 11), 60, "", "NEW", 36000, "");

    for (int day = 0; day < 70; day++)
        script = text_of("%s 115.1 at=%d:00 seconds=3600 qjst qjstslptu=3000000000 qjstciwr=%d"
                         " qjstiocount=1 qjstioci=%d",
                         script, 24 * day + 11, 3600 * (100 + day), 3600 * (100 + day));
    script_load(script);

    expect_figures(report_on("plan --horizon 169d"),
                   MAXDEPTH_ROW " AND basis LIKE '%manager''s log%'",
                   "needed_today=36000|needed=72000");
}

/* Its use swings by 2,000 from day to day, so a rise of 5 a day could be chance. */
Test(plan, longer_horizon_never_asks_for_less)
{
    const char *script = "";
    long before = 0;

    for (int day = 0; day < 21; day++)
        script =
            text_of("%s 115.215 at=%d:00 seconds=3600 qpst qpstpool=3 qpstnbuf=20000 qpstcbsl=%d",
                    script, 24 * day + 11, 8000 - 2000 * (day % 2) - 5 * day);
    script_load(script);

    for (int months = 1; months <= 16; months *= 4) {
        long needed = strtol(query(report_on(text_of("plan --horizon %dmo", months)),
                                   "SELECT needed FROM report WHERE resource = 'pool'"),
                             NULL, 10);
        cr_expect_gt(needed, before);
        before = needed;
    }
}

Test(plan, single_spill_is_dated)
{
    script_load("115.215 at=11:00 seconds=3600 qpst qpstpool=3 qpstnbuf=20000 qpstcbsl=2000"
                " 115.215 at=99:00 seconds=3600 qpst qpstpool=3 qpstnbuf=20000 qpstcbsl=19000");

    expect_figures(report_on("plan"),
                   "note LIKE '%spilled only once, on 2025-03-03%only if it happens again%'",
                   "subject=pool 3|action=now");
}

Test(plan, pool_grows_and_keeps_30_percent_free)
{
    load_pool(20000, 11900);

    expect_figures(report_on("plan"), "resource = 'pool'",
                   "needed=14000|recommended=20000|command=");
    expect_figures(report_on("plan --growth 100"), "resource = 'pool'",
                   "peak=11900|needed=28000|recommended=34000|action=by date|"
                   "command=ALTER BUFFPOOL(3) BUFFERS(34000)");
}

/* 900 buffers are always in use, so only the other 11,000 double: 22,900 / 0.85. */
Test(plan, what_a_pool_holds_when_idle_does_not_grow_with_its_queues)
{
    load_days(100, 1);
    script_load(text_of("115.215 at=%d:00 seconds=3600 qpst qpstpool=3 qpstnbuf=20000"
                        " qpstcbsl=8100 qpstcbs=19100",
                        24 * 69 + 11));

    expect_figures(report_on("plan --horizon 360d"), "resource = 'pool'",
                   "peak=11900|needed=26942");
    expect_has(cell(report_on("plan --queue PAY.IN"), "note", "resource = 'pool'"),
               "only the selected queues give its growth");
}

Test(plan, pool_that_outgrows_the_bar_moves_above_it)
{
    load_pool(400000, 280000);

    expect_figures(report_on("plan --growth 100"), "resource = 'pool'",
                   "command=ALTER BUFFPOOL(3) BUFFERS(800000) LOCATION(ABOVE)");
}

/* 36,000 messages of 2,048 bytes take 360,000 elements: 127.7 MiB, and 18 that are fixed. */
Test(plan, structure_comes_as_a_statement_of_the_policy)
{
    script_load(
        task_between("10:00", "11:00", "qsg=QS1 wtid",
                     queue_moving("PAY.IN", 36000, 36000, 2048, "qsgdisp=2 cfstrucname=APP1")));
    write_text("sizes.csv", "structure,size_mib\nAPP1,100\n");

    expect_figures(report_on("plan --structures sizes.csv"),
                   "resource = 'structure' AND command LIKE"
                   " 'STRUCTURE NAME(QS1@APP1) INITSIZE(182272) SIZE(273408) %'",
                   "now=102400|needed=149214|recommended=182272|action=now");
}

/* Each large message takes 123 pages of 4,096 bytes in a data set. */
Test(plan, private_queues_that_are_named_are_sized_as_if_shared)
{
    load_busy_hour(text_of("%s%s%s", queue_moving("PAY.IN", 36000, 36000, 2048, ""),
                           queue_moving("PAY.SCANS", 360, 360, 500000, ""),
                           queue_moving("OTHER", 9000, 9000, 9000, "")));
    sqlite3 *report = report_on("plan --queue 'PAY.*'");

    expect_figures(report, "resource = 'structure'", "subject=(if shared)|needed=149475");
    expect_figures(report, "resource = 'smds'", "subject=(if shared)|needed=173|recommended=217");
    expect_figures(report_on("plan --queue PAY.IN"), "note LIKE '%to need SMDS%'",
                   "resource=structure");
    expect_rows(report_on("plan"), "SELECT count(*) FROM report WHERE subject = '(if shared)'",
                "0");
}

Test(plan, data_set_buffers_serve_two_members_at_once)
{
    const char *data_set = "qesd qesdstr=APP1 qesdioha=25600 qesdsmbd=400 qesdsmmu=40 qesdbfto=100"
                           " qesdbfsz=262144 qesdbfmu=60";

    script_load(
        text_of("115.2 at=11:00 seconds=3600 qsg=QSG1 %s"
                " 115.2 at=11:00 seconds=3600 qsg=QSG1 qmgr=MQB1 %s %s",
                data_set, data_set,
                task_between("10:00", "11:00", "qsg=QSG1 wtid",
                             queue_moving("A", 60, 60, 500000, "qsgdisp=2 cfstrucname=APP1"))));

    expect_figures(
        report_on("plan"), "resource = 'smds'",
        "now=100|peak=10|needed=29|recommended=100|command=ALTER CFSTRUCT(APP1) DSBUFS(150)");
}

Test(plan, horizon_in_minutes_is_refused)
{
    struct outcome outcome = run("mqcap report plan --horizon 12m");

    cr_expect_neq(outcome.code, 0);
    expect_has(outcome.err, "months are mo");
}
