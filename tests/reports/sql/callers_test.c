/* What the reports and findings on callers give from each kind of database. */
#include "common/vector.h"
#include "tests/support/queue_script.h"

#include <string.h>

static const char *const reports[] = {"waits", "calls", "slow-tasks", "flows", "habits"};

/* On Monday a job polls, and another puts. On Friday the second puts again. */
static void write_week(void)
{
    const char *putting = queue_moving("Q", 600, 0, 10, "putet=9e6 putct=3e6");

    script_write(
        "week.smf",
        text_of("%s%s%s",
                task_between("10:00", "11:00", "wtid wtidatyp=2 wtidccn=POLLER",
                             queue_moving("Q", 0, 600, 10, "getn=6000 getet=8e6 getct=6e6")),
                task_between("10:00", "11:00", "wtid wtidatyp=2 wtidccn=PUTTER", putting),
                task_between("106:00", "107:00", "wtid wtidatyp=2 wtidccn=PUTTER", putting)));
}

Test(callers, summary_only_and_pruning_change_no_report)
{
    write_week();
    run_ok("mqcap load week.smf && mqcap load --db summary.db --summary-only week.smf");
    run_ok(
        "cp mqcap.db pruned.db && mqcap prune --db pruned.db --detail 1d --keys 1d --minutes 1d");

    expect_rows(open_database("pruned.db"), "SELECT count(*) FROM wtas", "1");
    for (size_t i = 0; i < COUNT_OF(reports); i++) {
        const char *whole = run_ok("mqcap report %s", reports[i]);
        cr_expect(strstr(whole, "POLLER") || strstr(whole, ",6000,5400,"), "%s", whole);
        cr_expect_str_eq(run_ok("mqcap report %s --db summary.db", reports[i]), whole);
        cr_expect_str_eq(run_ok("mqcap report %s --db pruned.db", reports[i]), whole);
    }
}

Test(callers, every_format_has_the_rows_and_every_filter_can_leave_them_out)
{
    static const char *const formats[] = {"table", "json", "html"};
    static const char *const filters[] = {"--system X", "--qmgr X", "--queue X", "--app X",
                                          "--to 2025-03-02"};

    write_week();
    write_text("apps.csv", "application,queue\nA,Q\nX,X\n");
    run_ok("mqcap load --apps apps.csv week.smf");
    for (size_t i = 0; i < COUNT_OF(reports); i++) {
        for (size_t f = 0; f < COUNT_OF(formats); f++)
            expect_has(run_ok("mqcap report %s --app A --format %s", reports[i], formats[f]),
                       strcmp(reports[i], "calls") == 0 ? "333" : "POLLER");
        for (size_t f = 0; f < COUNT_OF(filters); f++)
            expect_rows(report_on(text_of("%s %s", reports[i], filters[f])),
                        "SELECT count(*) FROM report", "0");
    }
}

static void expect_asks_for_accounting(const char *report)
{
    struct outcome outcome = run("mqcap report %s", report);

    cr_expect_eq(outcome.code, 4, "%s", report);
    expect_has(outcome.err, "START TRACE(ACCTG) DEST(SMF) CLASS(3)");
}

Test(callers, statistics_alone_give_nothing_and_say_what_would)
{
    script_load("115.1 at=10:00 seconds=3600 qjst");

    for (size_t i = 0; i < COUNT_OF(reports); i++)
        expect_asks_for_accounting(reports[i]);
}

Test(callers, queue_statistics_give_counts_and_say_what_they_lack)
{
    script_load(queue_interval("11:00", 60, "", "Q", 2000, "qqstgets=1500 qqstflgt=40"));

    expect_asks_for_accounting("waits");
    expect_asks_for_accounting("slow-tasks");
    expect_figures(report_on("calls"), "verb = 'get'",
                   "calls=1540|failed=40|mean_us=|note=times need class 3 accounting");
    expect_figures(report_on("flows"), "role = 'put'",
                   "messages=2000|job=|note=callers need class 3 accounting");
    expect_figures(report_on("habits"), "note LIKE 'without class 3 accounting%'", "habit=");
}

Test(callers, a_version_1_database_has_flows_and_says_that_it_lacks_the_timers)
{
    run_ok("tar xzf '%s'", project("tests/releases/1.0.0/files.tar.gz"));
    run_ok("mqcap load --queues queues.csv --apps apps.csv dump.smf");

    for (size_t i = 0; i < COUNT_OF(reports); i++)
        if (strcmp(reports[i], "flows") != 0)
            expect_has(run_ok("mqcap report %s --db mq.db", reports[i]), "1.0.0 did not keep");
    expect_rows(report_on("waits --db mq.db"), "SELECT DISTINCT elapsed_seconds FROM report",
                "NULL");
    const char *ends = "SELECT queue, role, job, messages FROM report WHERE job IS NOT NULL";
    expect_rows(report_on("flows --db mq.db"), ends, query(report_on("flows"), "%s", ends));
}

/* 14,568 hours from the script's Monday is 2026-10-31, two days after that database ends. */
Test(callers, timers_loaded_into_a_version_1_database_are_not_mixed_with_its_older_counts)
{
    run_ok("tar xzf '%s' && mv mq.db mqcap.db", project("tests/releases/1.0.0/files.tar.gz"));
    /* As after pruning, there are no rows from which to work out the older timers. */
    query(
        open_database("mqcap.db"),
        "DELETE FROM wq; DELETE FROM wtas; DELETE FROM wtid; DELETE FROM record WHERE type = 116");
    script_load(
        task_between("14568:00", "14569:00",
                     "system=SYSB qmgr=MQ01 wtid wtidatyp=1 wtidccn=CICS100 wtidcori=xxxxTE02",
                     queue_moving("Q", 100, 0, 10, "putet=5e6 putct=1e6")));

    expect_figures(report_on("waits --qmgr MQ01"), "note LIKE 'counted only from 2026-10-29%'",
                   "transaction=TE02|elapsed_seconds=5|messages=100|seconds=3600");
}

Test(callers, old_work_that_ends_just_after_its_hour_keeps_its_rows)
{
    script_load(task_between("10:00", "11:00:00.004", "wtid", queue_moving("Q", 100, 0, 10, "")));
    /* As an upgrade leaves 10:00 to 11:00 where it has no task rows. */
    query(open_database("mqcap.db"),
          "INSERT INTO measure_gap SELECT origin_id, 'task', 5, 1740996000000000, 1740999600000000"
          " FROM origin");

    expect_figures(report_on("waits"), "1", "start=2025-03-03 10:00:00|messages=100");
}

Test(callers, page_set_0_is_a_finding_only_for_messages_that_an_application_left_there)
{
    load_busy_hour(text_of("%s%s%s%s", queue_moving("KEPT", 30, 0, 10, "putpwg=10"),
                           queue_moving("HANDED.OVER", 40, 40, 10, "putpwg=40"),
                           queue_moving("SYSTEM.OWN", 50, 0, 10, ""),
                           queue_moving("ELSEWHERE", 60, 0, 10, "nps=1")));

    expect_figures(report_on("findings"), "id = 'page-set-zero-used' AND advice LIKE 'On KEPT.%'",
                   "value=20");
}

Test(callers, a_shared_queue_that_is_often_opened_first_is_a_finding)
{
    const char *opens = "qsgdisp=2 cfstrucname=A cfcount=300 openn=1000 opencf0";

    load_busy_hour(text_of("%s%s", queue_moving("OFTEN", 1, 1, 10, text_of("%s=900", opens)),
                           queue_moving("SELDOM", 1, 1, 10, text_of("%s=901", opens))));

    expect_figures(report_on("findings"), "id = 'shared-queue-reopened'", "subject=OFTEN|value=10");
}
