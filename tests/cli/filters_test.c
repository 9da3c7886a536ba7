/* Filters by caller, names that stand for other queues or for nothing, and the choice of rows. */
#include "tests/support/reporting.h"
#include "tests/support/tasks.h"

static const char *work_of(const char *who, const char *queue, int puts, const char *more)
{
    return task_between(
        "10:00", "11:00", who,
        queue_moving(queue, puts, 0, 100,
                     text_of("putet=%d putct=%d %s", 1000 * puts, 1000 * puts, more)));
}

/* Each put costs 1 ms. NIGHTLY opens PAY.IN by an alias, and the channel opens a remote queue. */
static void load_callers(void)
{
    script_load(text_of(
        "%s%s%s%s 116.10 at=11:00 seconds=3600 qcst qcstchnm=WEB qcstchty=7 qcstnmsg=5"
        " qcst qcstchnm=TO.QM2 qcstchty=1 qcstnmsg=7",
        work_of("wtid wtidatyp=1 wtidccn=CICSA wtidcori=xxxxPAY1", "PAY.IN", 400, ""),
        work_of("wtid wtidatyp=1 wtidccn=CICSA wtidcori=xxxxASK1", "ASK.IN", 100, ""),
        work_of("wtid wtidatyp=2 wtidccn=NIGHTLY", "PAY.IN", 300, "objname=PAY.ALIAS"),
        work_of("wtid wtidatyp=6 wtidccn=QM1CHIN wtidchl=WEB", "QM2", 200, "objname=FAR.AWAY")));
}

Test(filters, a_caller_is_chosen_by_job_transaction_or_channel)
{
    load_callers();
    expect_rows(report_on("cpu --job 'cics*'"),
                "SELECT \"transaction\", cpu_seconds, cpu_share_pct FROM report",
                "PAY1|0.4|40\nASK1|0.1|10");
    expect_figures(report_on("waits --job CICSA --transaction ask1"), "1", "elapsed_seconds=0.1");
    expect_figures(report_on("calls --job NIGHTLY"), "1", "queue=PAY.IN|calls=300");
    expect_figures(report_on("flows --channel '*'"), "1", "queue=QM2|messages=200");
    expect_figures(report_on("slow-tasks --transaction PAY1"), "1", "calls=400");
    expect_figures(report_on("channels --channel 'TO.*'"), "1", "messages=7");
}

Test(filters, a_report_that_knows_no_callers_refuses_them)
{
    load_callers();
    struct outcome outcome = run("mqcap report queues --job NIGHTLY");
    cr_expect_eq(outcome.code, 12);
    expect_has(outcome.err, "queues cannot be limited by --job; these reports can: cpu, waits");
    cr_expect_eq(run("mqcap report channels --job NIGHTLY").code, 12);
    expect_has(run("mqcap report channels --queue PAY.IN").err, "--queue and --app do not apply");
}

Test(filters, another_name_finds_its_base_queue)
{
    load_callers();
    expect_figures(report_on("queues --queue pay.alias"), "1", "queue=PAY.IN|puts=700");
    expect_figures(report_on("queues --queue 'FAR.*'"), "1", "queue=QM2|puts=200");
    expect_has(run("mqcap report queues --queue FAR.AWAY").err, "on its base queue: QM2");
    write_text("queues.txt", "DEFINE QALIAS(NEVER.OPENED) TARGET(ASK.IN)\n");
    expect_figures(report_on("queues --queues queues.txt --queue NEVER.OPENED"), "1",
                   "queue=ASK.IN|puts=100");
}

Test(filters, a_name_that_is_local_somewhere_means_that_queue)
{
    load_callers();
    script_load(work_of("qmgr=QM2 wtid", "FAR.AWAY", 50, ""));
    expect_figures(report_on("queues --queue FAR.AWAY"), "1", "queue=FAR.AWAY|puts=50");
}

Test(filters, a_name_that_matches_nothing_gets_the_nearest)
{
    load_callers();
    struct outcome outcome =
        run("mqcap report cpu --queue PAY.IN,ASK.NI --job NITELY,CICSA,NIGHTLI");
    cr_expect_eq(outcome.code, 0);
    expect_has(outcome.err,
               "--queue ASK.NI matches no queue in the database (did you mean ASK.IN?)");
    expect_has(outcome.err, "--job NIGHTLI matches no job in the database (did you mean NIGHTLY?)");
    cr_expect_eq(count_of(outcome.err, "MQC0650I"), 3);
    cr_expect_eq(count_of(run("mqcap report cpu --channel WEB --queue FAR.AWAY").err, "MQC0650I"),
                 0);
}

Test(filters, rows_are_sorted_and_cut_and_columns_chosen)
{
    load_callers();
    cr_expect_str_eq(run_ok("mqcap report queues --sort PUTS --top 2 --columns puts,queue"),
                     "puts,queue\n700,PAY.IN\n200,QM2\n");
    cr_expect_str_eq(run_ok("mqcap report queues --sort puts:asc --top 1 --columns queue"),
                     "queue\nASK.IN\n");
    cr_expect_str_eq(run_ok("mqcap report cpu --sort transaction --columns transaction,messages"),
                     "transaction,messages\nASK1,100\nPAY1,400\n,300\n,200\n");
    cr_expect_str_eq(run_ok("mqcap report queues --every 30m --sort start:desc --top 1 --queue QM2"
                            " --columns start,puts"),
                     "start,puts\n2025-03-03 10:30:00,100\n");
    cr_expect_str_eq(run_ok("mqcap report queues --columns all"), run_ok("mqcap report queues"));
    expect_has(run_ok("mqcap report queues --top 2 --format table"), "The first 2 of 3 rows.");

    struct outcome wrong = run("mqcap report queues --sort putz");
    cr_expect_eq(wrong.code, 12);
    expect_has(wrong.err, "queues has no column putz (did you mean puts?)");
    cr_expect_eq(run("mqcap report queues --top 0").code, 12);
    cr_expect_eq(run("mqcap report queues --top 1 --out folder").code, 12);
}

Test(filters, a_note_on_coarse_peaks_is_said_once)
{
    load_callers();
    struct outcome csv = run("mqcap report queues");
    cr_expect_eq(count_of(csv.out, "true peak"), 0);
    cr_expect_eq(count_of(csv.err, "true peak"), 1);
    expect_rows(open_report(csv.out), "SELECT DISTINCT resolution_seconds FROM report", "3600");
    cr_expect_eq(count_of(run_ok("mqcap report queues --format table"), "puts are spread"), 1);
}

Test(filters, a_filter_that_matches_nothing_never_passes_for_health)
{
    load_callers();
    cr_expect_eq(run("mqcap report incidents --queue PAY.ALIAS").code, 0);
    for (int i = 0; i < 2; i++) {
        struct outcome outcome =
            run("mqcap report %s --app Paymnts --fail-on critical", i ? "findings" : "incidents");
        cr_expect_eq(outcome.code, 4);
        expect_has(outcome.err, "MQC0652W --app matches nothing");
        cr_expect_eq(count_of(outcome.err, "nothing unusual") + count_of(outcome.err, "MQC0613I"),
                     0);
    }
}

Test(filters, a_page_for_one_job_draws_no_other_callers)
{
    load_callers();
    script_load(task_between("10:00", "11:00", "wtid wtidatyp=2 wtidccn=READER",
                             queue_moving("PAY.IN", 0, 700, 100, "")));
    expect_has(run_ok("mqcap report flows --format html"), "to job READER");
    cr_expect_eq(
        count_of(run_ok("mqcap report flows --format html --job NIGHTLY"), "to job READER"), 0);
}
