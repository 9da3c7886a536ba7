/* The crontab's own line, with its two paths moved into the test's folder. */
#include "tests/support/script.h"
#include "tests/support/yesterday.h"

#include <string.h>
#include <time.h>

static struct outcome night(void)
{
    return run("sh -c \"$(sed -n 's|^[0-9]* [0-9]* \\* \\* \\* ||p' '%s' |"
               " sed 's|/usr/local/share/mqcap/jcl|%s|; s|/var/lib/mqcap|site|')\" 2>&1",
               project("jcl/crontab"), project("jcl"));
}

static void arrive(const char *name, int lowest_free)
{
    run_ok("mkdir -p site/incoming");
    write_recent_dump(text_of("site/incoming/%s", name), lowest_free);
    run_ok("touch -t 202001010000 'site/incoming/%s'", name);
}

Test(cron, a_sound_night_is_silent_and_leaves_unfinished_transfers)
{
    arrive("sys a.smf", 600);
    write_text("site/incoming/SYSB.part", "still coming");
    write_text("site/incoming/SYSC.smf", "changed a moment ago");
    write_text("site/queues.csv", "queue,maxdepth\nPAY.IN,5000\n");
    run_ok("mkdir -p site/loaded/old && : >site/loaded/old/x.smf"
           " && touch -t 202001010000 site/loaded/old");

    struct outcome outcome = night();
    cr_expect_eq(outcome.code, 0);
    cr_expect_str_empty(outcome.out, "%s", outcome.out);
    cr_expect_str_eq(run_ok("ls site/incoming"), "SYSB.part\nSYSC.smf\n");
    cr_expect_str_eq(run_ok("find site/loaded -type f | sed 's|.*/||'"), "sys a.smf\n");
    expect_rows(open_report(run_ok("cat site/reports/2*/buffer-pools.csv")),
                "SELECT pool, seconds, lowest_free_pct FROM report", "1|86400|60");
    expect_has(run_ok("cat site/reports/*/trend-days.csv"), "MQA1");
    expect_has(run_ok("cat site/reports/*/trend.csv"), "under 14 days");
    expect_rows(open_database("site/mq.db"), "SELECT queue, maxdepth FROM definitions",
                "PAY.IN|5000");
}

Test(cron, the_next_night_loads_what_was_unfinished_and_stores_no_record_twice)
{
    arrive("a.smf", 600);
    run_ok("cp site/incoming/a.smf site/incoming/again.part");
    cr_assert_eq(night().code, 0);
    run_ok("cd site/incoming && mv again.part again.smf && touch -t 202001010000 again.smf");

    struct outcome outcome = night();
    cr_expect_eq(outcome.code, 0);
    cr_expect_str_empty(outcome.out, "%s", outcome.out);
    cr_expect_str_eq(run_ok("ls site/incoming site/loaded/*/*.smf | sed 's|.*/||'"),
                     "a.smf\nagain.smf\n\nincoming:\n");
    expect_rows(open_database("site/mq.db"), "SELECT count(*) FROM qpst", "96");
}

Test(cron, it_prunes_and_says_when_yesterday_has_no_data)
{
    run_ok("mkdir -p site/incoming");
    script_write("site/incoming/old.smf", "115.215 at=1:00 seconds=60 qpst qpstnbuf=10"
                                          " 116.0 at=1:00 qmac 116.0 at=240:00 qmac");
    run_ok("touch -t 202001010000 site/incoming/old.smf");

    struct outcome outcome = night();
    cr_expect_eq(outcome.code, 4);
    expect_has(outcome.out, "is empty");
    expect_has(outcome.out, "yesterday's reports");
    expect_rows(open_database("site/mq.db"), "SELECT record_type, end_time FROM records",
                "115.215|2025-03-03 01:00:00\n116.0|2025-03-13 00:00:00");
}

Test(cron, its_settings_reach_mqcap)
{
    arrive("a.smf", 120);
    script_write("site/incoming/task.smf", "116.0 at=1:00 qmgr=MQB1 qmac");

    struct outcome outcome =
        run("MQCAP_SETTLE_MINUTES=0 MQCAP_FAIL_ON=warning MQCAP_LOAD=--summary-only"
            " MQCAP_PRUNE='--minutes 2d' sh '%s' site",
            project("jcl/mqcap-nightly.sh"));
    cr_expect_eq(outcome.code, 6, "%s", outcome.err);
    cr_expect_str_empty(run_ok("ls site/incoming"));
    expect_rows(open_database("site/mq.db"),
                "SELECT count(*) FROM qmac; SELECT DISTINCT what FROM pruned", "0\nminutes");
}

Test(cron, a_table_with_an_error_is_named_and_costs_no_report)
{
    arrive("a.smf", 600);
    write_text("site/queues.csv", "queue,maxdepth\nPAY.IN,plenty\n");

    struct outcome outcome = night();
    cr_expect_eq(outcome.code, 8);
    expect_has(outcome.out, "queues.csv");
    expect_has(run_ok("cat site/reports/2*/buffer-pools.csv"), "MQA1");
}

Test(cron, a_refused_file_is_named_and_set_aside_and_the_rest_go_on)
{
    arrive("b.smf", 600);
    write_text("site/incoming/a.smf", "This is a letter, and no dump of SMF records.\n");
    run_ok("touch -t 202001010000 site/incoming/a.smf site/incoming/c.part");

    struct outcome outcome = night();
    cr_expect_eq(outcome.code, 8);
    expect_has(outcome.out, "incoming/a.smf");
    expect_has(outcome.out, "c.part has been unfinished for over a day");
    expect_has(run_ok("ls site/refused/*"), "a.smf");
    expect_has(run_ok("cat site/reports/2*/buffer-pools.csv"), "MQA1");
}

Test(cron, a_critical_finding_needs_attention)
{
    arrive("a.smf", 0);

    struct outcome outcome = night();
    cr_expect_eq(outcome.code, 6);
    expect_has(outcome.out, "MQC0137W critical: MQA1, pool 1: Buffer pool almost full (0%)");
}

Test(cron, nothing_to_report_needs_attention)
{
    run_ok("mkdir site");

    struct outcome outcome = night();
    cr_expect_eq(outcome.code, 4);
    expect_has(outcome.out, "no dump has been loaded");
}

Test(cron, dumps_wait_while_the_database_cannot_be_used)
{
    arrive("a.smf", 600);
    write_text("site/mq.db", "Something else has been saved under the database's name.\n");

    struct outcome outcome = night();
    cr_expect_eq(outcome.code, 12);
    expect_has(outcome.out, "mq.db");
    cr_expect_str_eq(run_ok("ls site/incoming"), "a.smf\n");
}

Test(cron, each_system_may_have_a_folder_of_its_own)
{
    run_ok("mkdir -p site/incoming/SYSA site/incoming/SYSB");
    arrive("SYSA/daily.smf", 600);
    arrive("SYSB/daily.smf", 600);

    struct outcome outcome = night();
    cr_expect_eq(outcome.code, 0, "%s", outcome.out);
    cr_expect_str_eq(run_ok("cd site/loaded/* && ls */*"), "SYSA/daily.smf\nSYSB/daily.smf\n");
    cr_expect_str_eq(run_ok("cd site/incoming && ls -d * && find . -type f"), "SYSA\nSYSB\n");

    run_ok("mkdir site/archive && ln -s ../archive site/incoming/link");
    arrive("link/kept.smf", 600);
    expect_has(night().out, "link is a link, and is not followed");
    cr_expect_str_eq(run_ok("ls site/archive"), "kept.smf\n");
}

Test(cron, a_queue_manager_whose_records_stop_needs_attention)
{
    arrive("a.smf", 600);
    cr_assert_eq(night().code, 0);
    long long hour = (time(NULL) * SECOND_US - MONDAY_US) / HOUR_US - 5LL * 24;
    script_write("site/incoming/b.smf",
                 text_of("115.215 at=%lld:00 seconds=3600 system=SYSB qmgr=MQB1 qpst", hour));
    run_ok("touch -t 202001010000 site/incoming/b.smf");

    for (int nights = 0; nights < 2; nights++) {
        struct outcome outcome = night();
        cr_expect_eq(outcome.code, 4);
        expect_has(outcome.out, "the records of MQB1 on SYSB stopped");
        cr_expect_null(strstr(outcome.out, "MQA1"));
    }
}

Test(cron, an_empty_prune_setting_drops_nothing)
{
    arrive("a.smf", 600);
    run_ok("MQCAP_PRUNE= sh '%s' site", project("jcl/mqcap-nightly.sh"));
    expect_rows(open_database("site/mq.db"), "SELECT count(*) FROM pruned", "0");
}
