/* Since when a finding has been raised, and the findings that a site accepts. */
#include "tests/support/queue_script.h"
#include "tests/support/reporting.h"

#define MEMORY "SELECT subject, new, since, status FROM report WHERE id GLOB 'pool-*' ORDER BY 1"
#define TENTH_DAY "--from 2025-03-12 --to 2025-03-13"

/* A record for each day from 3 March. A letter says how full the pool was: Low, Critical, or not.
 */
static const char *pool_days(int pool, const char *days)
{
    const char *script = "";

    for (int day = 0; days[day]; day++) {
        int free_pct = days[day] == 'L' ? 10 : 50;
        script = text_of("%s 115.215 at=%d:00 seconds=86400 sequence=%d qpst qpstpool=%d"
                         " qpstnbuf=100 qpstcbsl=%d",
                         script, 24 * (day + 1), day + 1, pool, days[day] == 'C' ? 1 : free_pct);
    }
    return script;
}

static sqlite3 *tenth_day(const char *options)
{
    return report_on(text_of("findings " TENTH_DAY " %s", options));
}

Test(finding_memory, a_run_of_days_bridges_a_weekend_but_no_longer_pause)
{
    script_load(text_of("%s %s %s %s %s", pool_days(1, ".........L"), pool_days(2, "..LLL..LLL"),
                        pool_days(3, ".LL.....LL"), pool_days(4, ".......CCL"),
                        pool_days(5, ".......LLC")));
    const char *expected = "pool 1|yes|2025-03-12|new\n"
                           "pool 2|no|2025-03-05|since 2025-03-05\n"
                           "pool 3|no|2025-03-11|since 2025-03-11\n"
                           "pool 4|no|2025-03-10|since 2025-03-10\n"
                           "pool 5|yes|2025-03-12|new";

    run_ok("cp mqcap.db before.db");
    expect_rows(tenth_day(""), MEMORY, expected);
    expect_rows(tenth_day("--every 1d"), MEMORY, expected);
    expect_rows(tenth_day("--qmgr MQA1 --queue NONE --utc --history 90d"), MEMORY, expected);
    run_ok("cmp mqcap.db before.db");
    run_ok("mqcap prune --detail 1h --keys 1h --minutes 1h");
    expect_rows(tenth_day(""), MEMORY, expected);
}

Test(finding_memory, nothing_is_called_new_without_earlier_data)
{
    script_load(pool_days(1, "L"));

    expect_rows(report_on("findings"), MEMORY, "pool 1|NULL|2025-03-03|no earlier data");
}

Test(finding_memory, it_reaches_back_35_days_and_says_so)
{
    script_load(pool_days(1, "LLLLLLLLLLLLLLLLLLLLLLLLLLLLLLLLLLLLLLLL"));

    expect_rows(report_on("findings --from 2025-04-11 --to 2025-04-12"), MEMORY,
                "pool 1|no|2025-03-07|since 2025-03-07 or earlier");
}

Test(finding_memory, a_queue_is_remembered_from_its_statistics_alone)
{
    const char *script = "";

    for (int day = 0; day < 10; day++)
        script = text_of("%s %s", script,
                         queue_interval(text_of("%d:00", 24 * day + 11), 60, "", "PAY.IN", 1,
                                        text_of("qqstdphi=%d", day < 6 ? 10 : 900)));
    script_load(script);
    write_text("defs.txt", "DEFINE QLOCAL(PAY.IN) MAXDEPTH(1000)\n");

    expect_figures(tenth_day("--queues defs.txt"), "id = 'queue-deep'", "new=no|since=2025-03-09");
}

Test(finding_memory, a_queue_is_unused_only_since_it_has_been_watched)
{
    const char *script = pool_days(1, "..........");

    /* Accounting ran on 3 March, and then from 10 March. */
    for (int hour = 0; hour < 240; hour += hour == 12 ? 156 : 12)
        script = text_of("%s 116.1 at=%d:00 wtid wtas wtasstrt=0:00 wtasints=%d:00 wtasinte=%d:00",
                         script, hour + 12, hour, hour + 12);
    script_load(script);
    write_text("defs.txt", "DEFINE QLOCAL(IDLE)\n");

    expect_figures(tenth_day("--queues defs.txt"), "id = 'queues-unused'",
                   "new=no|status=since 2025-03-10");
    expect_figures(report_on("findings --from 2025-03-09 --to 2025-03-13 --queues defs.txt"),
                   "id = 'queues-unused'", "new=yes|since=2025-03-10");
}

static void accept_until(const char *id, const char *day)
{
    write_text("site.csv",
               text_of("id,subject,until,reason\n%s,pool 1,%s,<Batch> spills\n", id, day));
}

static int code_with_acceptance(void)
{
    return run("mqcap report findings " TENTH_DAY " --thresholds site.csv --fail-on warning").code;
}

Test(finding_memory, an_accepted_finding_is_listed_apart_and_fails_no_job_until_its_end)
{
    script_load(pool_days(1, "........LL"));

    accept_until("pool-free-low", "2025-03-12");
    cr_expect_eq(code_with_acceptance(), 0);
    expect_figures(tenth_day("--thresholds site.csv"), "id = 'pool-free-low'",
                   "accepted_until=2025-03-12|accepted_reason=<Batch> spills");
    const char *page =
        run_ok("mqcap report findings " TENTH_DAY " --thresholds site.csv --format html");
    expect_has(page, "1 accepted");
    cr_expect_eq(count_of(page, "&lt;Batch"), 1);
    cr_expect_eq(count_of(page, "<Batch"), 0);

    accept_until("pool-free-low", "2025-03-11");
    cr_expect_eq(code_with_acceptance(), 6);
    expect_figures(tenth_day("--thresholds site.csv"), "id = 'pool-free-low'",
                   "accepted_until=|status=no longer accepted after 2025-03-11 (<Batch> spills);"
                   " since 2025-03-11");
}

Test(finding_memory, an_acceptance_covers_no_other_subject_and_nothing_more_severe)
{
    script_load(pool_days(1, ".........C"));
    accept_until("pool-free-low", "2025-12-31");
    cr_expect_eq(code_with_acceptance(), 6);
    accept_until("pool-free-critical", "2025-12-31");
    cr_expect_eq(code_with_acceptance(), 0);

    script_load(pool_days(2, ".........L"));
    cr_expect_eq(code_with_acceptance(), 6);
    expect_rows(tenth_day("--thresholds site.csv"),
                "SELECT subject FROM report WHERE id GLOB 'pool-*'", "pool 2\npool 1");
}

Test(finding_memory, an_acceptance_needs_a_reason_and_a_date)
{
    static const char *const rows[][2] = {{"accept,,why", "give its last day"},
                                          {"accept,2025-04-01,", "say why"},
                                          {",today,why", "it must be a date"},
                                          {",soon,why", "until is 'soon'"}};

    script_load(pool_days(1, "L"));
    for (size_t i = 0; i < sizeof rows / sizeof *rows; i++) {
        write_text("site.csv", text_of("id,value,until,reason\npool-free-low,%s\n", rows[i][0]));
        struct outcome outcome = run("mqcap report findings --thresholds site.csv");
        cr_expect_geq(outcome.code, 8);
        expect_has(outcome.err, rows[i][1]);
    }
}
