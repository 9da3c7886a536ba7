/* What a scheduled job leaves for people to read, when things go wrong around it. */
#include "tests/support/reporting.h"
#include "tests/support/script.h"

static const char pool[] = "115.215 at=10:00 seconds=600 qpst qpstpool=2 qpstnbuf=100 qpstcbsl=90";

static void run_once(void)
{
    script_write("dump", pool);
    run_ok("mqcap run --out out dump && test -s out/index.html && echo mine >out/notes.txt");
}

Test(report_files, a_run_whose_dump_is_refused_leaves_no_old_report)
{
    run_once();
    write_text("dump", "This is no dump at all.\n");

    cr_expect_eq(run("mqcap run --out out dump").code, 8);
    cr_expect_str_eq(run_ok("ls out"), "notes.txt\n");
}

Test(report_files, an_unusable_database_leaves_no_old_report)
{
    write_text("other.db", "This is no database at all.\n");
    run_once();
    cr_expect_eq(run("mqcap run --db other.db --out out dump").code, 12);
    cr_expect_str_eq(run_ok("ls out"), "notes.txt\n");

    run_once();
    cr_expect_eq(run("mqcap report --db other.db --out out").code, 12);
    cr_expect_str_eq(run_ok("ls out"), "notes.txt\n");
}

Test(report_files, a_wrong_call_removes_nothing)
{
    run_once();

    cr_expect_eq(run("mqcap run --out out --every often dump").code, 12);
    run_ok("test -s out/index.html");
}

Test(report_files, a_job_killed_while_writing_leaves_no_part_and_the_next_tidies_up)
{
    run_once();
    site_report("large", "WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n"
                         " WHERE i < 400000) SELECT i, i / 7.0, i / 9.0 FROM n");

    run_ok("mqcap report --reports site --out out large & job=$!;"
           "until test -s out/.large.csv.$job.part || ! kill -0 $job; do sleep 0.01; done;"
           "kill -9 $job; wait; test -s out/.large.csv.$job.part");
    cr_expect_neq(run("test -e out/large.csv || test -e out/index.html").code, 0);
    cr_expect_eq(count_of(run_ok("mqcap report --out out && ls -A out"), "large"), 0);
}

Test(report_files, a_full_disk_or_a_closed_pipe_fails_in_every_format)
{
    const char *const formats[] = {"csv", "json", "table", "html"};

    script_load(pool);
    run_ok("mkfifo pipe");
    for (size_t i = 0; i < COUNT_OF(formats); i++) {
        const char *call = text_of("mqcap report buffer-pools --format %s", formats[i]);
        if (run("test -c /dev/full").code == 0)
            cr_expect_eq(run("%s >/dev/full", call).code, 12, "%s", call);
        cr_expect_eq(run("exec 3<>pipe 4>pipe 3<&-; %s >&4", call).code, 12, "%s", call);
    }
}

Test(report_files, a_report_runs_while_a_load_holds_the_database)
{
    script_load(pool);
    run_ok("mqcap-site cics --tasks 500 >tasks && mkfifo feed");

    /* The dump is far larger than a pipe holds, so the load is under way once it has been sent. */
    const char *csv = run_ok("mqcap load - <feed & job=$!; exec 3>feed; cat tasks >&3;"
                             "mqcap report buffer-pools --qmgr MQA1 --wait 1s && kill -0 $job &&"
                             "exec 3>&- && wait $job");
    expect_figures(open_report(csv), "1", "lowest_free_pct=90");
}

Test(report_files, names_stay_text_in_every_file)
{
    script_write("dump", "116.1 at=11:00 qmgr=<b> wtid wtidccn=<b>JOB wtas wtasints=10:00"
                         " wtasinte=11:00 wq objname=Q basename==1+1<b> opentime=10:00 putn=60"
                         " validput=60 putbytes=600 getn=9 validget=9 getdval=9 maxqdpth=9");
    write_text("apps.csv", "application,queue\n@SUM(1)<b>,*\n");
    run_ok("mqcap run --out out --maxdepth 10 --apps apps.csv dump");

    const char *page = read_text(scratch("out/index.html"));
    expect_has(page, "=1+1&lt;b&gt;");
    expect_has(page, "@SUM(1)&lt;b&gt;");
    cr_expect_eq(count_of(page, "1<b>") + count_of(page, ")<b>") + count_of(page, "<b>JOB"), 0);
    expect_has(read_text(scratch("out/findings.csv")), ",'=1+1<b>,");
    expect_has(read_text(scratch("out/queues-by-app.csv")), ",'@SUM(1)<b>,");
    cr_expect_str_empty(run("grep -E '(^|,)\"?[=@]' out/*.csv").out);
}

Test(report_files, a_broken_site_report_is_named_and_the_rest_are_written)
{
    script_write("dump", pool);
    site_report("typo", "SELECT qmgrr FROM scope");
    site_report("header", "-- rank: first\nSELECT 1");
    site_report("sound", "SELECT qmgr FROM scope");

    struct outcome outcome = run("mqcap run --reports site --out out dump");
    cr_expect_eq(outcome.code, 8);
    expect_has(outcome.err, "typo.sql, line 1");
    expect_has(outcome.err, "header.sql, line 1");
    cr_expect_str_eq(read_text(scratch("out/sound.csv")), "qmgr\nMQA1\n");
    expect_has(read_text(scratch("out/index.html")), "Free buffers by pool");
    cr_expect_neq(run("test -e out/typo.csv").code, 0);
}
