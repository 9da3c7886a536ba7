/* Counts that are not what they seem, from each source that can show them. */
#include "tests/support/queue_script.h"

#include "reports/model/flow/counting.h"
#include "tests/support/feeds.h"

#define NOON INT64_C(1767268800) /* of 2026-01-01 */

/* The model's own figures, which each report that gives a size starts from. */
static sqlite3 *flows(const char *arguments)
{
    run_ok("mkdir -p ours");
    write_text("ours/demand.sql", "-- uses: subject_flow\n-- takes: every by\n"
                                  "SELECT *, time_text(bucket, 0) AS start FROM subject_flow");
    return report_on(text_of("--reports ours demand %s", arguments));
}

/* Two quarters of an hour with 10 calls a second. In the second, all are refused. */
static const char *refusing(const char *who, const char *more)
{
    return text_of(
        "%s%s", task_between("10:00", "10:15", who, queue_moving("A", 9000, 0, 100, more)),
        task_between("10:15", "10:30", who,
                     queue_moving("A", 0, 0, 0, text_of("putn=8000 put1n=1000 %s", more))));
}

#define REFUSED_NOTE "9,000 refused puts count as demand, though retries may swell them"

static void expect_refusals(void)
{
    expect_figures(report_on("queues"), "note LIKE '%" REFUSED_NOTE "%'",
                   "puts=9000|refused_puts=9000|puts_per_second=5|demand_per_second=10");
    expect_figures(flows("--by total"), "1", "demand_rate=10.000|peak_demand_rate=10.000");
    expect_figures(flows("--every 15m"), "start LIKE '%10:15:00'",
                   "puts=0|refused_puts=9000|put_rate=0|demand_rate=10.000"
                   "|minute_demand_rate=10.000");
}

Test(counting, refused_puts_are_demand_in_accounting_even_after_minutes_are_pruned)
{
    script_load(refusing("wtid", "nps=4"));
    expect_refusals();

    script_load("115.1 at=200:00 seconds=60 qjst");
    run_ok("mqcap prune --minutes 1d");
    expect_rows(open_database("mqcap.db"), "SELECT count(*) FROM queue_minute", "0");
    expect_refusals();
}

Test(counting, refused_puts_are_demand_in_queue_statistics)
{
    script_load(text_of("%s%s", queue_interval("10:15", 15, "", "A", 9000, ""),
                        queue_interval("10:30", 15, "", "A", 0, "qqstflpt=8000 qqstflp1=1000")));
    expect_refusals();
}

Test(counting, refused_puts_are_counted_once_for_two_sources_and_added_for_two_members)
{
    script_load(
        text_of("%s%s%s%s", refusing("qmgr=QM1 qsg=G wtid", "cfstrucname=S"),
                refusing("qmgr=QM2 qsg=G wtid", "cfstrucname=S"),
                queue_interval("10:15", 15, "qmgr=QM1 qsg=G", "A", 9000, "qqstflag=0x80000000"),
                queue_interval("10:30", 15, "qmgr=QM1 qsg=G", "A", 0,
                               "qqstflag=0x80000000 qqstflpt=9000")));

    expect_figures(flows(""), "qmgr = 'G'",
                   "refused_puts=18000|demand_rate=20.000|peak_demand_rate=20.000");
    expect_figures(flows("--by structure"), "1", "structure=S|demand_rate=20.000");
}

Test(counting, refused_puts_go_to_the_application_that_made_them)
{
    script_load(text_of(
        "%s%s", refusing("wtid wtidccn=FEED", ""),
        task_between("10:00", "10:30", "wtid wtidccn=OTHER", queue_moving("A", 1800, 0, 100, ""))));
    write_text("apps.csv", "application,job\nFeed,FEED\nOther,OTHER\n");
    sqlite3 *report = flows("--by app --apps apps.csv");

    expect_figures(report, "application = 'Feed'", "refused_puts=9000|demand_rate=10.000");
    expect_figures(report, "application = 'Other'", "refused_puts=0|demand_rate=1.000");
}

Test(counting, refused_puts_are_demand_in_statistics_messages)
{
    cr_assert(give_events(
        event_text(165, 0, NOON, "",
                   "\"queueMgrName\": \"QM1\", \"startDate\": \"2026-01-01\", \"startTime\":"
                   " \"11.50.00\", \"endDate\": \"2026-01-01\", \"endTime\": \"12.00.00\","
                   " \"queueStatisticsData\": [{\"queueName\": \"A\", \"puts\": [600, 0],"
                   " \"gets\": [0, 0], \"putsFailed\": 1000, \"put1sFailed\": 200}]"),
        NULL, &(struct feed_counts){0}));

    expect_figures(report_on("queues"), "1", "puts=600|refused_puts=1200|demand_per_second=3");
}

Test(counting, backouts_in_published_metrics_are_neither_demand_nor_drain)
{
    const char *text = "";

    for (int minute = 0; minute < 3; minute++)
        text = text_of("%sPublication received PutDate:20260101 PutTime:120%d0000 Interval:60.000"
                       " seconds\nA MQPUT/MQPUT1 count 600\nA rolled back MQPUT count 480\n"
                       "A MQGET count 6000\nA rolled back MQGET count 5820\n\n",
                       text, minute);
    cr_assert(give_metrics(text, "QM1", &(struct feed_counts){0}));

    expect_figures(report_on("queues"), "note LIKE '%11,640 gets were backed out%'",
                   "puts=1200|backed_out_puts=960|demand_per_second=2|backed_out_gets=11640");
    expect_figures(report_on("residency"), "1", "best_get_per_second=3.000");
}

/* In the third of four intervals, the getter makes 30,000 more gets and backs them out. */
static const char *looping(const char *backouts)
{
    const char *script = "";

    for (int i = 0; i < 4; i++)
        script =
            text_of("%s%s", script,
                    task_between(text_of("10:%d", 5 * i), text_of("10:%d", 5 * i + 5), "wtid",
                                 text_of("wtascmn=600 %s %s", i == 2 ? backouts : "",
                                         queue_moving("A", 600, i == 2 ? 30600 : 600, 1, ""))));
    return script;
}

Test(counting, backouts_in_accounting_drain_nothing)
{
    script_load(looping("wtasban=30000"));

    expect_figures(report_on("queues"), "1",
                   "gets=32400|backed_out_gets=30000|peak_gets_per_second=102.00");
    expect_figures(report_on("residency"), "1", "best_get_per_second=2.000");
}

Test(counting, backouts_after_empty_gets_undo_nothing)
{
    script_load(
        task_between("10:00", "10:10", "wtid",
                     text_of("wtasban=900 %s", queue_moving("A", 600, 600, 1, "getn=1500"))));

    expect_figures(report_on("queues"), "1", "gets=600|backed_out_gets=0");
}

Test(counting, backouts_that_only_statistics_saw_come_off_the_peak_of_accounting)
{
    script_load(
        text_of("%s%s", looping(""),
                queue_interval("10:20", 20, "", "A", 2400, "qqstgets=32400 qqstrbgt=30000")));

    expect_figures(report_on("residency"), "1", "best_get_per_second=2.000");
}

static const char *streaming(const char *who, const char *more)
{
    return task_between(
        "10:00", "11:00", who,
        queue_moving("IN", 7200, 7200, 500, text_of("streamedn=3600 maxqdpth=77 nps=4 %s", more)));
}

Test(counting, streamed_copies_are_puts_to_the_queue_that_streamq_leads_to)
{
    script_load(streaming("wtid", ""));
    expect_figures(report_on("queues"), "note LIKE '%no definition gives its STREAMQ%'",
                   "queue=IN");

    write_text("q.mqsc", "DEFINE QLOCAL(IN) STREAMQ(VIA)\nDEFINE QALIAS(VIA) TARGET(COPY)\n"
                         "DEFINE QLOCAL(COPY) MAXDEPTH(500)\n");
    sqlite3 *report = report_on("queues --queues q.mqsc");
    expect_figures(report, "queue = 'IN'", "puts=7200|note=");
    expect_figures(report, "queue = 'COPY' AND note LIKE '%3,600 puts are streamed copies%'",
                   "puts=3600|gets=0|avg_put_bytes=500|puts_per_second=1|deepest=|page_set=");

    run_ok("mqcap load --queues q.mqsc");
    expect_figures(report_on("fill-time --queue COPY"), "1", "fill_seconds_avg=500");
    expect_figures(report_on("queues --queue COPY --every 30m"), "start LIKE '%:30:00'",
                   "puts=1800");
    expect_figures(report_on("queues --by total"), "1", "puts=10800|gets=7200");
    expect_figures(report_on("chargeback"), "1", "puts=10800");
    expect_figures(report_on("unused-queues"), "1", "queue=COPY|state=put only|puts=3600");
}

Test(counting, copies_from_each_member_add_up_on_a_shared_queue_with_its_own_puts)
{
    script_load(text_of(
        "%s%s", streaming("qmgr=QM1 qsg=G wtid", ""),
        streaming("qmgr=QM2 qsg=G wtid", queue_moving("COPY", 360, 7560, 500, "cfstrucname=S"))));
    write_text("q.csv", "queue,maxdepth,Stream queue\nI*,9,COPY\n");

    expect_figures(report_on("queues --queues q.csv"), "queue = 'COPY'",
                   "qmgr=G|puts=7560|puts_per_second=2.1|structure=S");
}

Test(counting, copies_that_the_targets_statistics_count_are_not_added)
{
    script_load(text_of("%s qqst qqstqnam=COUNTED qqstputs=600 qqst qqstqnam=SILENT"
                        " qqst qqstqnam=B qqstputs=600 qqststrm=600"
                        " qqst qqstqnam=C qqstputs=600 qqststrm=600",
                        queue_interval("10:10", 10, "", "A", 600, "qqststrm=600")));
    write_text("q.csv", "queue,maxdepth,streamq\nA,9,COUNTED\nB,9,SILENT\nC,9,FAR\n");
    write_text("far.mqsc", "DEFINE QREMOTE(FAR)\n");

    expect_rows(report_on("queues --queues q.csv --queues far.mqsc"),
                "SELECT queue, puts FROM report WHERE length(queue) > 1 ORDER BY 1",
                "COUNTED|600\nSILENT|600");
    expect_rows(report_on("unused-queues --queues q.csv --queues far.mqsc"),
                "SELECT count(*) FROM report WHERE queue = 'FAR'", "0");
}

Test(counting, large_messages_are_told_apart_in_each_section)
{
    script_load(task_between(
        "10:00", "11:00", "wtid",
        text_of("%s%s", queue_moving("A", 3240, 0, 1000, "putminms=1000 putmaxms=1000"),
                queue_moving("A", 360, 0, 500000, "putminms=500000 putmaxms=500000"))));

    expect_figures(flows(""), "1",
                   "large_puts=360|large_bytes=180000000|large_rate=0.1000|peak_large_rate=0.1000"
                   "|peak_small_rate=0.9000|mixed_sections=0");
}

Test(counting, waits_that_time_out_are_empty_gets)
{
    script_load(queue_interval("10:10", 10, "", "A", 0,
                               "qqstgets=100 qqstflgt=50 qqstflgw=800 qqstflbw=50"));

    expect_figures(report_on("queues"), "1", "get_calls=1000|empty_get_pct=90");
}

Test(counting, level_fills_the_lowest_and_cuts_the_highest)
{
    const double amounts[] = {10, 0, 4, 100};

    expect_near(level_for(amounts, 4, 2), 2, 1e-9);
    expect_near(level_for(amounts, 4, 22), 12, 1e-9);
    expect_near(level_for(amounts, 4, -96), 7, 1e-9);
}
