/* The reports waits, calls and slow-tasks. */
#include "tests/support/queue_script.h"

#define PAY "wtid wtidatyp=1 wtidccn=CICSA wtidcori=xxxxPAY1"
#define NIGHTLY "wtid wtidatyp=2 wtidccn=NIGHTLY"

#define PARTS                                                                                      \
    "cpu_seconds + log_seconds + page_set_seconds + latch_seconds + cf_seconds + smds_seconds"     \
    " + db2_seconds + other_wait_seconds"

/* Commit, prepare, suspend and log time come to 20,036 microseconds if they are simply added. */
Test(waits, the_real_ims_task_in_all_three_reports)
{
    const char *parts = "elapsed_seconds=0.0072541|cpu_seconds=0.0004547|log_seconds=0.0065925|"
                        "other_wait_seconds=0.0002069|latch_seconds=0|main_wait=log";

    real_dump_load("TEST116");
    sqlite3 *waits = report_on("waits");
    sqlite3 *calls = report_on("calls");

    expect_figures(waits, "job = 'PRDC'", parts);
    expect_figures(waits, "job = 'PRDC'", "commits=1|mean_commit_us=1218.4|messages=2");
    expect_figures(report_on("slow-tasks"), "job = 'PRDC'", parts);
    expect_rows(calls, "SELECT DISTINCT queue, calls FROM report",
                "SYSTEM.CLUSTER.TRANSMIT.QUEUE|2");
    expect_near(query_number(calls, "SELECT 1e6 * sum(elapsed_seconds) FROM report"), 405.6, 0.05);
}

Test(waits, the_parts_of_every_real_caller_add_up_and_its_cpu_is_that_of_the_cpu_report)
{
    real_dump_load("TESTCHL");
    real_dump_load("SMF_MQ1000");
    sqlite3 *waits = report_on("waits");

    cr_expect_gt(query_number(waits, "SELECT count(main_latch) FROM report"), 0);
    expect_near(query_number(waits, "SELECT max(abs(" PARTS " - elapsed_seconds)) FROM report"), 0,
                1e-8);
    expect_figures(waits, "channel = 'ELKINSC.TEST.SVRCONN'",
                   "cpu_seconds=0.0888211|messages=2200");
}

Test(waits, the_case_of_slow_commits)
{
    const char *period = "--from '2026-03-02 11:00' --to '2026-03-02 11:30'";

    run_ok("mqcap load '%s'", shared("cases/slow-commits.smf.gz"));

    expect_figures(report_on(text_of("waits %s", period)), "\"transaction\" = 'PAY1'",
                   "elapsed_seconds=120.048|log_seconds=120.000|cpu_seconds=0.021|main_wait=log");
    expect_figures(report_on("waits --every 30m"),
                   "\"transaction\" = 'PAY1' AND start LIKE '% 11:00:00'",
                   "elapsed_seconds=120.048");
}

/*
 * Seconds    Elapsed  CPU  Log  Page set
 * commits    30       1    19
 * other      10       1
 * puts       20       6    5    2          120 calls on PAY.IN, of which 20 fail
 * gets       40       12        1          400 calls on AUDIT, for 300 messages
 * The task also waits 3 s for latches, 4 for Db2 and 5 for SMDS. So 41 s have no name.
 */
static void load_payments(void)
{
    const char *task = "wtascmn=60 wtascmet=30e6 wtascmct=1e6 wtasotn=20 wtasotet=10e6"
                       " wtasotct=1e6 wtassuse=29e6 wtasjwet=24e6 wtasjcet=24e6 wtasdbet=4e6"
                       " wtassmwt=5e6 entry=10 wtaslwet=1e6 wtaslwn=1 wtaslmax=1e6"
                       " entry=20 wtaslwet=2e6 wtaslwn=1 wtaslmax=2e6";
    const char *in = queue_moving(
        "PAY.IN", 100, 0, 10, "putn=120 putet=20e6 putct=6e6 putjwet=5e6 putjcet=5e6 putpset=2e6");
    const char *audit =
        queue_moving("AUDIT", 0, 300, 10, "getn=400 getet=40e6 getct=12e6 getpset=1e6");

    script_load(task_between("10:00", "11:00", PAY, text_of("%s%s%s", task, in, audit)));
}

Test(waits, nested_timers_count_once)
{
    load_payments();

    expect_figures(report_on("waits"), "1",
                   "elapsed_seconds=100|cpu_seconds=20|log_seconds=24|page_set_seconds=3|"
                   "latch_seconds=3|db2_seconds=4|smds_seconds=5|cf_seconds=0|"
                   "other_wait_seconds=41|elapsed_us_per_message=250000|mean_commit_us=500000|"
                   "main_wait=other|main_latch=21: the log buffers|note=");
}

Test(waits, named_waits_that_pass_the_time_are_scaled_to_fit)
{
    script_load(task_between("10:00", "11:00", NIGHTLY,
                             "wtascmn=1 wtascmet=5e6 wtascmct=1e6 wtasjwet=6e6 wtasdbet=2e6"));

    expect_figures(report_on("waits"), "1",
                   "elapsed_seconds=5|log_seconds=3|db2_seconds=1|other_wait_seconds=0|"
                   "elapsed_us_per_message=|main_latch=");
}

Test(waits, a_main_wait_that_no_real_dump_confirms_says_so)
{
    load_busy_hour(queue_moving("S", 0, 1, 10, "getet=5e6 qsgdisp=2 entry=51 cfasyncet=4000000"));

    expect_figures(report_on("waits"), "1",
                   "cf_seconds=4|main_wait=CF|note=no real dump confirms how CF time is counted");
}

/* PAY.IN has 6 of the 18 s of CPU on queues, and 100 of the 400 messages. */
Test(waits, a_queue_or_an_application_takes_the_share_that_cpu_gives_it)
{
    load_payments();
    write_text("apps.csv", "application,queue\nPayments,PAY.*\n");
    double cpu_s = query_number(report_on("cpu --queue PAY.IN"), "SELECT cpu_seconds FROM report");
    const char *figures =
        text_of("cpu_seconds=%.6f|elapsed_seconds=%.6f|messages=100", cpu_s, 5 * cpu_s);

    cr_expect(cpu_s >= 6 && cpu_s <= 8);
    expect_figures(report_on("waits --queue PAY.IN"), "note LIKE 'a share %'", figures);
    expect_figures(report_on("waits --apps apps.csv --app Payments"), "1", figures);
}

Test(calls, each_verb_has_its_own_times_and_failures)
{
    load_payments();
    write_text("apps.csv", "application,queue\nPayments,PAY.*\n");
    sqlite3 *calls = report_on("calls");

    expect_rows(calls, "SELECT queue, verb, calls, failed FROM report",
                "AUDIT|get|400|100\nPAY.IN|put|120|20");
    expect_figures(calls, "verb = 'get'",
                   "mean_us=100000|mean_cpu_us=30000|mean_log_us=0|mean_page_set_us=2500|"
                   "cf_requests_per_call=");
    expect_figures(calls, "verb = 'put'", "mean_us=166666.7|mean_log_us=41666.7");
    expect_figures(report_on("calls --apps apps.csv --app Payments"), "1", "queue=PAY.IN");
    expect_figures(report_on("calls --queue AUDIT --every 30m"), "start LIKE '% 10:30:00'",
                   "calls=200|mean_us=100000");
}

/* A row of the CF tables has 20 kinds of request, and the gets have the third row. */
Test(calls, a_shared_queue_has_its_cf_requests)
{
    load_busy_hour(queue_moving(
        "S", 0, 100, 10, "qsgdisp=2 cfstrucname=A entry=49 cfcount=150 entry=51 cfcount=100"));

    expect_figures(report_on("calls"), "1", "cf_requests_per_call=2.5");
}

Test(slow_tasks, the_five_slowest_for_each_call_are_named)
{
    const char *script = "";

    /* Task n takes n seconds in 2 calls. The last takes longest, but in very many calls. */
    for (int n = 1; n <= 8; n++)
        script = text_of("%s%s", script,
                         task_ended(text_of("10:%d0", n / 2), text_of("10:%d1", n / 2),
                                    text_of("wtid wtidatyp=2 wtidccn=JOB%d wtidtran=USER%d", n, n),
                                    text_of("objname=Q%d basename=Q%d getn=%d getet=%de6", n, n,
                                            n == 8 ? 1000 : 2, n)));
    script_load(script);
    sqlite3 *slow = report_on("slow-tasks");

    expect_rows(slow, "SELECT group_concat(job, ' ') FROM report", "JOB7 JOB6 JOB5 JOB4 JOB3");
    expect_figures(
        slow, "job = 'JOB7'",
        "at=2025-03-03 10:31:00|user=USER7|us_per_call=3500000|queue=Q7|queue_seconds=7");
    expect_figures(report_on("slow-tasks --queue Q4"), "1", "job=JOB4");
    expect_figures(report_on("slow-tasks --to '2025-03-03 10:15'"), "1", "job=JOB3");
}
