/* The reports cpu and chargeback. */
#include "common/vector.h"
#include "tests/support/tasks.h"

#define CICS "wtid wtidatyp=1 wtidccn=CICSA wtidcori=xxxxPAY1"
#define IMS "wtid wtidatyp=4 wtidccn=IMSA wtidcori=xxxxLEDGPOST"
#define BATCH "wtid wtidatyp=2 wtidccn=NIGHTLY"
#define CHANNEL_INITIATOR "wtid wtidatyp=6 wtidccn=MQA1CHIN"
#define CLIENT CHANNEL_INITIATOR " wtidchl=SHOP.SVRCONN"

#define BILL                                                                                       \
    "SELECT application, messages, bytes, round(cpu_seconds, 6) + 0.0 FROM report ORDER BY 1"

static const char *ten_to_eleven(const char *who, const char *task_cpu, const char *queue,
                                 const char *another_queue)
{
    return task_between("10:00", "11:00", who, text_of("%s%s%s", task_cpu, queue, another_queue));
}

/*
 * Task       CPU of its own   Queue      Messages     CPU on it
 * CICS       4 s              PAY.IN     600 of 10    6 s
 *                             AUDIT      120 of 20    2 s
 * IMS        1 s              PAY.IN     600 of 10    15 s
 * batch      5 s              none
 * client     3 s              ORDERS     240 of 30    27 s
 * initiator  7 s              none
 */
static void write_site(void)
{
    script_write(
        "site.smf",
        text_of("%s%s%s%s%s",
                ten_to_eleven(CICS, "wtascmct=4e6", queue_moving("PAY.IN", 600, 0, 10, "putct=6e6"),
                              queue_moving("AUDIT", 120, 0, 20, "putct=2e6")),
                ten_to_eleven(IMS, "wtascmct=1e6", queue_moving("PAY.IN", 0, 600, 10, "getct=15e6"),
                              ""),
                ten_to_eleven(BATCH, "wtasotct=5e6", "", ""),
                ten_to_eleven(CLIENT, "wtascmct=3e6",
                              queue_moving("ORDERS", 120, 120, 30, "putct=27e6"), ""),
                ten_to_eleven(CHANNEL_INITIATOR, "wtasotct=7e6", "", "")));
}

static void load_site(void)
{
    write_site();
    run_ok("mqcap load site.smf");
}

static sqlite3 *bill_by(const char *rules)
{
    write_text("apps.csv", text_of("application,queue,job,transaction,channel\n%s", rules));
    return report_on("chargeback --apps apps.csv");
}

Test(cpu, real_client_channel_and_command_server)
{
    real_dump_load("TESTCHL");
    sqlite3 *report = report_on("cpu");

    expect_near(query_number(report, "SELECT sum(cpu_seconds) FROM report WHERE job = 'QML1CHIN'"),
                0.0986140, 5e-8);
    expect_figures(report, "channel = 'ELKINSC.TEST.SVRCONN'",
                   "job=QML1CHIN|cpu_seconds=0.0888211|messages=2200|seconds=956.302|"
                   "start=2016-02-27 18:00:33|end=2016-02-27 18:16:30");
    expect_figures(report, "connection_type = 'command server'", "cpu_seconds=0.0031030");
    expect_figures(bill_by("MQ,,QML1CHIN,,\nTest,,,,ELKINSC.*\n"), "application = 'Test'",
                   "cpu_seconds=0.0888211|messages=2200|bytes=24200");
}

Test(cpu, each_kind_of_task_worst_first)
{
    load_site();
    sqlite3 *report = report_on("cpu");

    expect_rows(report,
                "SELECT connection_type, job, channel, \"transaction\", cpu_seconds FROM report",
                "channel initiator|MQA1CHIN|SHOP.SVRCONN|NULL|30\n"
                "IMS MPP or BMP|IMSA|NULL|LEDGPOST|16\n"
                "CICS|CICSA|NULL|PAY1|12\n"
                "channel initiator|MQA1CHIN|NULL|NULL|7\n"
                "batch or TSO|NIGHTLY|NULL|NULL|5");
    expect_figures(report, "job = 'CICSA'",
                   "seconds=3600|cpu_share_pct=17.143|messages=720|cpu_us_per_message=16666.7");
    expect_figures(report, "job = 'NIGHTLY'", "messages=0|cpu_us_per_message=");
    /* Its commits are shared as its calls were: a quarter to AUDIT. */
    expect_figures(report_on("cpu --queue AUDIT"), "1", "job=CICSA|cpu_seconds=3|messages=120");
    expect_figures(report_on("cpu --every 15m"), "job = 'IMSA' AND start = '2025-03-03 10:15:00'",
                   "cpu_seconds=4.000|messages=150|seconds=900");
}

Test(cpu, every_kind_of_call_counts_once_and_srb_time_not_at_all)
{
    script_load(ten_to_eleven(
        BATCH,
        "wtasotct=1 wtascmct=2 wtasbact=4 wtastpct=8 wtassuct=16 wtassqct=32 wtasctct=64"
        " wtasstct=128 wtasprct=256 wtasctsr=1e6 wtascmet=1e6",
        queue_moving("A", 1, 1, 1,
                     "openct=512 closect=1024 getct=2048 putct=4096 put1ct=8192 inqct=16384"
                     " setct=32768 cbct=65536 topicputsrb=1e6 getet=1e6"),
        " wq objname=NEWS qtype=8 opentime=0:00 validput=9 putct=131072"));

    expect_figures(report_on("cpu"), "1", "cpu_seconds=0.2621430|messages=2");
    expect_rows(bill_by("Any,*,,,\n"), BILL, "Any|2|2|0.262143");
}

Test(cpu, class_1_is_never_added)
{
    script_load("116.0 at=11:00 qmac qmaccput=99e6 qmacputa=500");
    expect_rows(report_on("cpu"), "SELECT count(*) FROM report", "0");
    load_site();

    expect_rows(report_on("cpu"), "SELECT sum(cpu_seconds), sum(messages) FROM report", "70|1560");
    expect_rows(report_on("chargeback"), BILL, "(unassigned)|1560|21600|70.0");
}

Test(cpu, queues_in_an_overflow_record_belong_to_their_task)
{
    const char *first = "";

    for (int i = 0; i < 10; i++)
        first = text_of("%s%s", first, queue_moving(text_of("Q%d", i), 60, 0, 1, "putct=1e6"));
    script_load(text_of("116.2 at=11:00 " BATCH "%s", queue_moving("LAST", 6, 0, 1, "putct=10e6")));
    script_load(ten_to_eleven(BATCH, "wtaswqct=11 wtascmct=2e6", first, ""));

    expect_figures(report_on("cpu"), "1", "job=NIGHTLY|cpu_seconds=22|messages=606");
    expect_rows(bill_by("Last,LAST,,,\n"), BILL, "(unassigned)|600|600|11.0\nLast|6|6|11.0");
}

Test(chargeback, by_queue_with_the_commits_that_served_it)
{
    load_site();

    expect_rows(bill_by("Pay,PAY.*,,,\nAudit,AUDIT,,,\n"), BILL,
                "(unassigned)|240|7200|42.0\nAudit|120|2400|3.0\nPay|1200|12000|25.0");
}

Test(chargeback, by_job_transaction_psb_and_channel)
{
    load_site();

    expect_rows(bill_by("Night,,NIGHT*,,\nPay,,,PAY1,\nLedger,,,LEDG*,\nShop,,,,SHOP.*\n"), BILL,
                "(unassigned)|0|0|7.0\nLedger|600|6000|16.0\nNight|0|0|5.0\nPay|720|8400|12.0\n"
                "Shop|240|7200|30.0");
}

Test(chargeback, first_rule_wins_and_all_its_cells_must_fit)
{
    load_site();

    expect_rows(bill_by("Wrong,PAY.IN,NIGHTLY,,\nLedger,PAY.IN,IMSA,,\nAudit,AUDIT,,,\n"
                        "Region,,CICSA,,\nLate,PAY.IN,,,\n"),
                BILL,
                "(unassigned)|240|7200|42.0\nAudit|120|2400|3.0\nLedger|600|6000|16.0\n"
                "Region|600|6000|9.0");
}

Test(chargeback, client_work_goes_to_its_channels_owner)
{
    load_site();

    expect_rows(bill_by("MQ,,*CHIN,,\nShop,,,,SHOP.*\n"), BILL,
                "(unassigned)|1320|14400|33.0\nMQ|0|0|7.0\nShop|240|7200|30.0");
    expect_rows(bill_by("MQ,,*CHIN,,\nOrders,ORDERS,,,\nShop,,,,SHOP.*\n"), BILL,
                "(unassigned)|1320|14400|33.0\nMQ|0|0|7.0\nOrders|240|7200|30.0");
    /* What the channel's rule leaves is still for the job's rule to take. */
    expect_rows(bill_by("Rest,,*,,\nShop,RETURNS,,,SHOP.*\n"), BILL, "Rest|1560|21600|70.0");
}

Test(chargeback, rule_for_every_queue_takes_work_on_none_too)
{
    load_site();

    expect_rows(bill_by("Ledger,,IMSA,,\nRest,*,,,\nLate,,NIGHTLY,,\n"), BILL,
                "Ledger|600|6000|16.0\nRest|960|15600|54.0");
}

Test(chargeback, departments_and_shares)
{
    load_site();
    write_text("apps.csv", "application,department,job\nPay,Retail,CICSA\nPay,Finance,IMSA\n");
    sqlite3 *report = report_on("chargeback --apps apps.csv");

    expect_figures(report, "department = 'Retail'",
                   "application=Pay|puts=720|gets=0|messages_share_pct=46.154|"
                   "bytes_share_pct=38.889|cpu_share_pct=17.143");
    expect_figures(report, "department = 'Finance'", "application=Pay|gets=600|cpu_seconds=16");
    expect_figures(report, "department IS NULL", "application=(unassigned)|cpu_share_pct=60");
}

Test(chargeback, a_share_says_when_a_filter_narrowed_its_whole)
{
    load_site();
    write_text("apps.csv", "application,job\nPay,CICSA\nPay,IMSA\n");

    /* CICS used 12 s, of Pay's 28 s and of 70 s in all. */
    expect_figures(
        report_on("cpu --apps apps.csv --app Pay"), "job = 'CICSA'",
        "cpu_share_pct=42.857|note=shares are only of the work that --queue or --app chose");
    expect_figures(report_on("cpu --job CICSA"), "1", "cpu_share_pct=17.143|note=");
    expect_figures(report_on("chargeback --apps apps.csv --app Pay"), "1",
                   "cpu_share_pct=100|note=shares are only of the work that the filters chose");
}

Test(chargeback, statistics_give_messages_and_no_cpu)
{
    script_load("115.216 at=10:00 seconds=3600 qqst qqstqnam=PAY.IN qqstputs=30 qqstputb=900");
    expect_figures(bill_by("Pay,PAY.*,,,\n"), "1",
                   "application=Pay|messages=30|bytes=900|cpu_seconds=|"
                   "note=no class 3 accounting, so no CPU");
    load_site();

    expect_figures(bill_by("Pay,PAY.*,,,\n"), "application = 'Pay'",
                   "messages=1230|cpu_seconds=25|"
                   "note=CPU is a lower bound: accounting covers less time");
}

/* Beside the site: short tasks, a second queue manager, a shared queue and queue statistics. */
static void load_estate(const char *options)
{
    const char *shared_in = "qsgdisp=2 cfstrucname=APP1 putct=9e6";

    write_site();
    script_write(
        "more.smf",
        text_of("%s%s 116.1 at=11:47 " CICS " wtas wtasflag=0x20000000 wtasints=11:40"
                " wtasinte=11:47 wtascmct=11e6 %s"
                " 115.216 at=11:00 seconds=3600 qqst qqstqnam=PAY.IN qqstputs=900 qqstputb=9000"
                " qqstgets=660 qqstgetb=6600 qqst qqstqnam=UNACCOUNTED qqstputs=60 qqstputb=60",
                task_between("10:30", "12:30", "qmgr=MQB1 qsg=QSG1 offset=5.5 " CLIENT,
                             queue_moving("PAY.SHARED", 1200, 0, 7, shared_in)),
                task_between("10:30", "12:30", "qmgr=MQC1 qsg=QSG1 offset=5.5 " IMS,
                             queue_moving("PAY.SHARED", 0, 1200, 7, shared_in)),
                queue_moving("AUDIT", 70, 0, 20, "putct=13e6")));
    write_text("apps.csv", "application,queue,transaction,channel\n"
                           "Ledger,,LEDGPOST,\nPay,PAY.*,,\nShop,,,SHOP.*\n");
    run_ok("rm -f mqcap.db*; mqcap load --apps apps.csv %s site.smf more.smf", options);
}

static const char *const SELECTIONS[] = {
    "",
    "--every 20m",
    "--every 1d",
    "--from '2025-03-03 10:20' --to '2025-03-03 16:50'",
    "--last 50m --every 10m",
    "--qmgr MQA1",
    "--qmgr MQB1",
    "--queue 'PAY.*'",
    "--queue AUDIT --every 30m",
    "--app Ledger",
    "--app Pay --to '2025-03-03 16:40'",
    "--app '(unassigned)'",
};

Test(chargeback, totals_are_those_of_queues_and_cpu)
{
    load_estate("");
    expect_rows(report_on("chargeback"),
                "SELECT sum(messages), round(sum(cpu_seconds)) FROM report", "4450|112.0");

    for (size_t i = 0; i < COUNT_OF(SELECTIONS); i++) {
        sqlite3 *bill = report_on(text_of("chargeback %s", SELECTIONS[i]));
        sqlite3 *queues = report_on(text_of("queues %s", SELECTIONS[i]));
        const char *cpu = "SELECT round(sum(cpu_seconds), 4) FROM report";

        expect_rows_at(SELECTIONS[i], query(bill, "SELECT sum(messages), sum(bytes) FROM report"),
                       query(queues, "SELECT sum(puts + gets), sum(put_bytes + get_bytes)"
                                     " FROM report"));
        expect_rows_at(SELECTIONS[i], query(bill, "%s", cpu),
                       query(report_on(text_of("cpu %s", SELECTIONS[i])), "%s", cpu));
        cr_expect_gt(query_number(bill, "%s", cpu), 0, "%s", SELECTIONS[i]);
    }
}

Test(chargeback, periods_and_buckets_add_up_to_the_whole)
{
    const char *sum = "SELECT total(cpu_seconds) FROM report WHERE application = 'Pay'";

    load_estate("");
    /* 9 s from CICS, and 9 s from the client on the shared queue. */
    expect_near(query_number(report_on("chargeback"), "%s", sum), 18, 1e-6);
    expect_near(query_number(report_on("chargeback --every 5m"), "%s", sum), 18, 1e-6);
    expect_near(
        query_number(report_on("chargeback --utc --to '2025-03-03 10:47'"), "%s", sum) +
            query_number(report_on("chargeback --utc --from '2025-03-03 10:47'"), "%s", sum),
        18, 1e-6);
}

Test(chargeback, summary_only_changes_nothing)
{
    const char *all = "for options in '' '--every 20m' '--last 50m' '--app Pay' '--queue AUDIT'; do"
                      " mqcap report cpu $options; mqcap report chargeback $options; done";

    load_estate("");
    const char *in_detail = run_ok("%s", all);
    load_estate("--summary-only");
    expect_rows(open_database("mqcap.db"), "SELECT count(*) FROM wq", "0");
    expect_has(in_detail, "Ledger");
    cr_expect_str_eq(run_ok("%s", all), in_detail);
}

Test(chargeback, repeated_hour_is_two_rows)
{
    script_load(text_of(
        "%s%s%s", task_between("0:00", "0:30", "offset=2 " BATCH, ""),
        task_between("0:30", "1:00", "offset=1 " BATCH, queue_moving("A", 60, 0, 1, "putct=1e6")),
        task_between("1:00", "2:00", "offset=1 " BATCH,
                     queue_moving("A", 180, 0, 1, "putct=3e6"))));
    const char *rows = "SELECT start, utc_offset, messages, cpu_seconds FROM report";
    const char *expected = "2025-03-03 02:00:00|+02:00|60|1\n2025-03-03 02:00:00|+01:00|180|3";

    expect_rows(report_on("cpu --every 1h"), rows, expected);
    expect_rows(report_on("chargeback --every 1h"), rows, expected);
}

Test(chargeback, over_a_tenth_unassigned_is_a_finding)
{
    const char *count = "SELECT count(*) FROM report WHERE id = 'work-unassigned'";

    load_site();
    write_text("apps.csv",
               "application,job,channel\nOurs,CICSA,\nOurs,IMSA,\nOurs,NIGHTLY,\nOurs,,*\n");
    expect_rows(report_on("findings"), count, "0");
    /* The channel initiator's own 7 s of 70, and then 7.1 s of 70.1. */
    expect_rows(report_on("findings --apps apps.csv"), count, "0");
    script_load(ten_to_eleven("wtid wtidccn=STRAY", "wtasotct=1e5", "", ""));
    expect_figures(report_on("findings --apps apps.csv"), "id = 'work-unassigned'",
                   "severity=info|qmgr=MQA1|value=10.128");
    expect_rows(report_on("findings --apps apps.csv --app '(unassigned)'"), count, "0");
}

Test(chargeback, garbled_byte_counts_do_not_stop_the_report)
{
    const char *garbled = "putbytes=0x7000000000000000";

    script_load(ten_to_eleven(BATCH, "", queue_moving("A", 1, 0, 1, garbled),
                              queue_moving("B", 1, 0, 1, garbled)));

    expect_figures(bill_by("Ours,A,,,\n"), "application = 'Ours'", "bytes_share_pct=50.0");
}
