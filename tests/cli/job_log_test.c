/* What a run says, besides its counts. */
#include "tests/support/reporting.h"
#include "tests/support/script.h"

Test(job_log, a_real_dump_gives_a_few_lines_and_asks_for_no_trace)
{
    static const char *const dumps[] = {"SMF_MQ1000", "TEST115", "TEST116", "TESTCHL"};

    for (size_t i = 0; i < COUNT_OF(dumps); i++) {
        real_dump_load(dumps[i]);
        const char *log = run("mqcap report --out all && rm mqcap.db").err;
        cr_expect_leq(count_of(log, "\n"), 6, "%s", log);
        cr_expect_eq(count_of(log, "START TRACE"), 0, "%s", log);
        expect_has(log, "empty for lack of input. ");
    }
}

/* TESTCHL has statistics class 1 and accounting class 3, from MQ 8 on one queue manager. */
Test(job_log, an_empty_report_asks_only_for_a_trace_that_is_off)
{
    real_dump_load("TESTCHL");
    const char *log = run("mqcap report page-sets balance unused-queues --format table").err;
    cr_expect_eq(count_of(log, "START TRACE"), 0, "%s", log);
    expect_has(log, "Their trace is on");
    expect_has(log, "two or more");

    run_ok("rm mqcap.db");
    real_dump_load("TEST116");
    expect_has(run("mqcap report page-sets").err, "START TRACE(STAT)");
}

/* Pool N has N% free, and 5% or less is critical. */
Test(job_log, the_five_worst_findings_are_named)
{
    const char *script = "115.215 at=10:00 seconds=1800";

    for (int pool = 1; pool <= 7; pool++)
        script = text_of("%s qpst qpstpool=%d qpstnbuf=1000 qpstcbsl=%d qpstcbs=900", script, pool,
                         10 * pool);
    script_load(script);
    const char *log = run("mqcap report --out all").err;
    cr_expect_eq(count_of(log, "MQC0136I"), 5, "%s", log);
    cr_expect_eq(count_of(log, "MQC0136I critical"), 5, "%s", log);
    expect_has(log, "MQC0136I critical: MQA1, pool 1: Buffer pool almost full (1%)");
    cr_expect_eq(count_of(run("mqcap report --out all --quiet").err, "pool"), 0);
}

Test(job_log, every_report_stands_under_a_question)
{
    const char *list = run_ok("mqcap report");

    cr_expect_eq(count_of(list, "Other reports"), 0, "%s", list);
    expect_has(list, "Is a queue manager short of anything?\n  buffer-pools ");
}
