/* The crontab's own line, with its two paths moved into the test's folder. */
#include "tests/support/query.h"
#include "tests/support/yesterday.h"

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
    run_ok("mkdir site/loaded && touch -t 202001010000 site/loaded/old.smf");

    struct outcome outcome = night();
    cr_expect_eq(outcome.code, 0);
    cr_expect_str_empty(outcome.out, "%s", outcome.out);
    cr_expect_str_eq(run_ok("ls site/incoming"), "SYSB.part\nSYSC.smf\n");
    cr_expect_str_eq(run_ok("ls site/loaded | sed 's/^[0-9-]*//'"), "sys a.smf\n");
    expect_rows(open_report(run_ok("cat site/reports/2*/buffer-pools.csv")),
                "SELECT pool, seconds, lowest_free_pct FROM report", "1|86400|60");
    expect_has(read_text(scratch("site/reports/trend/trend-days.csv")), "MQA1");
}

Test(cron, it_prunes)
{
    arrive("a.smf", 600);
    run_ok("MQCAP_PRUNE='--all 2d' sh '%s' site", project("jcl/mqcap-nightly.sh"));
    cr_expect_lt(query_number(open_database("site/mq.db"), "SELECT count(*) FROM qpst"), 96);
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
    expect_has(run_ok("ls site/refused"), "a.smf");
    expect_has(run_ok("cat site/reports/2*/buffer-pools.csv"), "MQA1");
}

Test(cron, a_critical_finding_needs_attention)
{
    arrive("a.smf", 0);

    struct outcome outcome = night();
    cr_expect_eq(outcome.code, 6);
    expect_has(outcome.out, "critical");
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
