/* What a figure leaves out is said on its row, and only there. */
#include "tests/support/queue_script.h"

#include "common/vector.h"

static const char *manager_puts(const char *to, int puts)
{
    return text_of(" 115.2 at=%s seconds=3600 qmst qmstput=%d ", to, puts);
}

static void expect_note(const char *arguments, const char *condition, const char *words)
{
    expect_figures(report_on(arguments), text_of("%s AND note LIKE '%%%s%%'", condition, words),
                   "");
}

static void expect_no_note(const char *arguments, const char *words)
{
    sqlite3 *report = report_on(arguments);

    cr_expect_gt(query_number(report, "SELECT count(*) FROM report"), 0);
    cr_expect_str_eq(query(report, "SELECT note FROM report WHERE note LIKE '%%%s%%'", words), "");
}

static void expect_findings(const char *options, const char *id, const char *subjects)
{
    expect_rows(report_on(text_of("findings %s", options)),
                text_of("SELECT subject FROM report WHERE id = '%s' ORDER BY 1", id), subjects);
}

Test(left_out, puts_that_accounting_did_not_see)
{
    load_busy_hour(queue_moving("A", 3000, 3000, 1, ""));
    script_load(manager_puts("11:00", 4000));

    expect_figures(report_on("findings"), "id = 'puts-unseen'", "severity=warning|value=25");
    expect_note("queues", "1", "accounting saw only 75%");
    expect_note("queues --by total --every 30m", "start LIKE '%:30:00'", "accounting saw only 75%");
    expect_note("chargeback", "1", "accounting saw only 75%");

    script_load(queue_interval("11:00", 60, "", "B", 1000, "qqst qqstqnam=A qqstputs=3000"));
    expect_findings("", "puts-unseen", "");
}

Test(left_out, puts_that_were_refused_or_made_while_accounting_was_off_are_not_unseen)
{
    load_busy_hour(queue_moving("A", 3000, 3000, 1, "putn=9000"));
    script_load(text_of("%s%s", manager_puts("11:00", 9000), manager_puts("12:00", 90000)));

    expect_findings("", "puts-unseen", "");
    expect_no_note("queues", "accounting saw");
}

Test(left_out, sources_that_disagree)
{
    load_busy_hour(
        text_of("%s%s", queue_moving("A", 3600, 0, 1, ""), queue_moving("B", 7000, 0, 1, "")));
    script_load(queue_interval("11:00", 60, "", "A", 7200, "qqst qqstqnam=B qqstputs=7200"));
    sqlite3 *report = report_on("queues");

    expect_figures(report,
                   "note LIKE '%sources disagree: 116 has 50% of the puts that 115.216 has%'",
                   "queue=A|puts=7200|peak_puts_per_second=2.000");
}

Test(left_out, dynamic_queues_that_statistics_can_miss)
{
    script_load(
        queue_interval("11:00", 60, "", "AMQ.5F2C1A9B21D40001", 360, "qqst qqstqnam=B qqstputs=1"));
    expect_note("queues", "queue = 'AMQ.*'", "can miss short-lived");
    expect_no_note("queues --queue B", "short-lived");

    load_busy_hour(queue_moving("AMQ.5F2C1A9B21D40002", 3600, 0, 1, ""));
    expect_figures(report_on("queues --queue 'AMQ.*'"), "1", "puts=3600|puts_per_second=1|note=");
    expect_figures(report_on("chargeback"), "1", "puts=3601");
}

Test(left_out, messages_that_arrive_with_no_record)
{
    load_busy_hour(text_of("%s%s", queue_moving("SUBSCRIBED", 0, 5000, 1, "maxqdpth=3"),
                           queue_moving("DRAINED", 0, 5000, 1, "maxqdpth=4999")));

    expect_figures(report_on("queues"), "note LIKE '%more messages were got than%'",
                   "queue=SUBSCRIBED");
}

Test(left_out, messages_that_are_still_waiting_or_expired)
{
    const char *waits = "minlatnt=1000 maxlatnt=1000 totlatnt=3600000";

    load_busy_hour(text_of(
        "%s%s", queue_moving("STALLED", 7200, 3600, 1, text_of("maxqdpth=3600 %s", waits)),
        queue_moving("EXPIRING", 7200, 3600, 1, text_of("maxqdpth=3000 getexmsg=3600 %s", waits))));
    script_load(queue_interval("11:00", 60, "", "STANDING", 3600, "qqstgets=3600 qqstdpth=500"));
    sqlite3 *report = report_on("residency");

    expect_rows(report, "SELECT queue, left_waiting FROM report WHERE note LIKE '%left waiting%'",
                "STALLED|3600\nSTANDING|500");
    expect_figures(report, "note LIKE '%3,600 messages expired%'", "queue=EXPIRING");
}

Test(left_out, shares_from_unequal_coverage)
{
    load_hourly("qmgr=QM1 wtid", "A", 1, "", "10 10 10 10");
    expect_no_note("chargeback", "share");
    load_hourly("qmgr=QM2 wtid", "A", 1, "", "10");

    expect_note("chargeback", "qmgr = 'QM2'", "recorded for 25% of the longest time");
    expect_note("chargeback", "qmgr = 'QM1'", "so its shares are too high");
    expect_no_note("chargeback --every 1h", "share");
}

Test(left_out, rows_of_a_sites_files_that_match_nothing)
{
    script_load(text_of(
        "115.2 at=11:00 seconds=3600 qsg=QSGP qest qeststr=APP1 qestmnus=9"
        " 115.215 at=11:00 seconds=3600 qpst qpstpool=2 qpstnbuf=9 qpstcbsl=8 %s",
        task_between("10:00", "11:00", "wtid wtidccn=JOB1", queue_moving("PAY.IN", 1, 1, 1, ""))));
    write_text("q.csv", "queue,maxdepth,qmgr\npay.*,9,MQA1\nUNUSED,9,QSGP\n");
    write_text("a.csv", "application,queue,job\nA,PAY.IN,\nB,UNUSED,\nC,,JOB*\n");
    write_text("s.csv", "structure,size_mib,qsg\nAPP1,99,QSGP\n");
    write_text("t.csv", "id,value,subject\npool-free-low,9,Pool 2\nqueue-fills,9,PAY.*\n"
                        "log-checkpoints,9,log\n");
    const char *options = "--queues q.csv --apps a.csv --structures s.csv --thresholds t.csv";
    expect_findings(options, "rows-unmatched", "");

    write_text("q.csv", "queue,maxdepth,qmgr\nPAYMENT.*,9,MQA1\nPAY.IN,9,MQA7\n");
    write_text("a.csv", "application,queue,job\nA,PAY.INN,\nC,,JOB2\n");
    write_text("s.csv", "structure,size_mib\nQSGPAPP1,99\n");
    write_text("t.csv", "id,value,subject\npool-free-low,9,pool 3\n");
    expect_rows(report_on(text_of("findings %s", options)),
                "SELECT subject, substr(advice, 17, instr(advice, ' They') - 17) FROM report"
                " WHERE id = 'rows-unmatched' ORDER BY 1",
                "application map|PAY.INN, JOB2.\nqueue definitions|queue manager MQA7, PAYMENT.*.\n"
                "structure sizes|QSGPAPP1. Write QSGPAPP1 as APP1, without its group's name.\n"
                "thresholds|pool-free-low for pool 3.");
    expect_note("cf-structures --structures s.csv", "1", "write QSGPAPP1 as APP1");
    expect_findings(text_of("%s --qmgr MQA1", options), "rows-unmatched", "");
}

Test(left_out, no_share_is_outside_0_to_100_whatever_the_counters_hold)
{
    static const char *const reports[] = {"buffer-pools", "page-sets", "storage", "cf-structures",
                                          "chinit",       "channels",  "log",     "messages",
                                          "queues",       "coverage"};
#define JUNK "=2000000000 "
    script_load("115.215 at=11:00 seconds=3600 qpst qpstnbuf=1 qpstgetp=1 qpstcbsl" JUNK
                "qpstrio" JUNK "qpststl=1000 qpststla" JUNK
                "115.201 at=11:00 seconds=3600 qis1 qis1topg=1 qis1unpg" JUNK
                "115.1 at=11:00 seconds=3600 qsst qjst qjstrbuf=1 qjstslptu=-1 qjsttvc" JUNK
                "115.7 at=11:00 qsrs qsrsesiza=1 qsrseloal" JUNK
                "115.2 at=11:00 seconds=3600 qmst qmstput=1 qist qistmget=1000 qistgetd" JUNK
                "qest qeststr=S qestcsec=1000 qestrsec" JUNK "qestmlus" JUNK
                "qesd qesdstr=S qesdsmbd=1 qesdbfrr=1 qesdsmmu" JUNK "qesdbfrs" JUNK
                "115.231 at=11:00 seconds=60 qcct qcctmxcc=1 qcctmxac=1 qcctnocc" JUNK
                "qct_adp qctcptm" JUNK "qcteltm" JUNK
                "116.10 at=11:00 seconds=3600 qcst qcstchnm=C qcstchty=1 qcstnmsg=1"
                " qcstbatc=1 qcstnpmg" JUNK "qcstfuba" JUNK);
    load_busy_hour(queue_moving("A", 90000, 0, 1, "putpmsg" JUNK));
    write_text("s.csv", "structure,size_mib\nS,1\n");
    run_ok("mqcap report --structures s.csv --format csv --out all");

    for (size_t i = 0; i < COUNT_OF(reports); i++) {
        sqlite3 *report = open_report(read_text(scratch(text_of("all/%s.csv", reports[i]))));
        const char *shares = query(report, "SELECT group_concat(name || ' NOT BETWEEN 0 AND 100',"
                                           " ' OR ') FROM pragma_table_info('report')"
                                           " WHERE name LIKE '%%pct'");
        cr_expect_gt(query_number(report, "SELECT count(*) FROM report"), 0, "%s", reports[i]);
        cr_expect_str_eq(query(report, "SELECT * FROM report WHERE %s", shares), "", "%s",
                         reports[i]);
    }
    expect_rows(open_report(read_text(scratch("all/findings.csv"))),
                "SELECT id FROM report WHERE unit LIKE '\\%%' ESCAPE '\\' AND value > 100", "");
}
