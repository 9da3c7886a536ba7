#include "tests/support/queue_script.h"

/* Waits are in seconds. */
static const char *got(const char *name, int gets, int total, int least, int most, const char *more)
{
    return text_of("objname=%s basename=%s getn=%d validget=%d getdval=%d totlatnt=%de6"
                   " minlatnt=%de6 maxlatnt=%de6 %s",
                   name, name, gets + 2, gets, gets, total, least, most, more);
}

static void load_getters(void)
{
    script_load(text_of("%s%s%s%s%s", task_between("10:00", "11:00", "wtid", ""),
                        task_ended("10:05:10", "10:05:20", "wtid wtidatyp=2 wtidccn=DAYJOB",
                                   got("A", 10, 50, 2, 9, "")),
                        task_ended("10:40:10", "10:40:20", "wtid wtidatyp=2 wtidccn=LATEJOB",
                                   got("A", 30, 750, 6, 41, "")),
                        task_ended("10:50:10", "10:50:20", "wtid", got("A", 0, 0, 0, 0, "")),
                        task_ended("10:55:10", "10:55:20", "wtid", got("B", 1, 70, 70, 70, ""))));
}

Test(residency, real_dump)
{
    real_dump_load("TESTCHL");

    expect_figures(report_on("residency"), "queue = 'ELKINSC.CLIENT.TEST'",
                   "gets=1100|avg_seconds=13.670897|min_seconds=13.095924|max_seconds=16.335930"
                   "|mean_min_seconds=13.397622|mean_max_seconds=14.029448|browses=0");
}

Test(residency, mean_is_by_message_and_tasks_with_no_gets_have_no_minimum)
{
    load_getters();
    sqlite3 *report = report_on("residency");

    expect_figures(report, "queue = 'A'",
                   "gets=40|avg_seconds=20|min_seconds=2|max_seconds=41|mean_min_seconds=4"
                   "|mean_max_seconds=25|max_at=2025-03-03 10:40:00|source=116|note=");
    expect_rows(report, "SELECT queue FROM report", "B\nA");
}

Test(residency, a_nightly_batch_may_fill_or_wrap_the_sum_of_waits)
{
    /* Sums of 3e9 s and 6e9 s. The field holds 4,503,599,627.370496 s. */
    const char *batch = "getn=100000 validget=100000 getdval=100000 minlatnt=20000e6";

    script_load(task_between(
        "10:00", "11:00", "wtid",
        text_of("wq objname=FULL basename=FULL qtype=1 %s maxlatnt=40000e6 totlatnt=3e15"
                " wq objname=OVER basename=OVER qtype=1 %s maxlatnt=62000e6"
                " totlatnt=1496400372629504"
                " wq objname=WIDE basename=WIDE qtype=1 %s maxlatnt=80000e6 totlatnt=3e15",
                batch, batch, batch)));
    sqlite3 *report = report_on("residency");

    expect_figures(report, "queue = 'FULL'", "avg_seconds=30000|max_seconds=40000|note=");
    expect_figures(report, "queue = 'OVER'", "avg_seconds=60000|max_seconds=62000|note=");
    expect_has(query(report, "SELECT note FROM report WHERE queue = 'WIDE'"), "may have wrapped");
}

Test(residency, timeline_and_period_keep_each_task_apart)
{
    load_getters();

    expect_rows(report_on("residency --every 30m --queue A"),
                "SELECT substr(start, 12), gets, avg_seconds, min_seconds, max_seconds FROM report",
                "10:00:00|10|5|2|9\n10:30:00|30|25|6|41");
    expect_figures(report_on("residency --to '2025-03-03 10:40'"), "1", "gets=10|max_seconds=9");
    expect_figures(report_on("residency --from '2025-03-03 10:40' --queue A"), "1",
                   "gets=30|min_seconds=6");
}

Test(residency, by_application_and_in_total)
{
    load_getters();
    write_text("apps.csv", "application,job\nDay,DAY*\nLate,LATE*\n");

    expect_rows(report_on("residency --apps apps.csv --by app"),
                "SELECT application, gets, avg_seconds FROM report",
                "(unassigned)|1|70\nLate|30|25\nDay|10|5");
    expect_figures(report_on("residency --apps apps.csv --app Day"), "1", "queue=A|max_seconds=9");
    expect_figures(report_on("residency --by total"), "1",
                   "gets=41|avg_seconds=21.2195|min_seconds=2|max_seconds=70");
}

Test(residency, browses_are_counted_apart_from_gets)
{
    script_load(
        task_ended("10:00", "10:01", "wtid", got("A", 10, 50, 2, 9, "getdval=4 getbrwa=6")));

    expect_figures(report_on("residency"), "1",
                   "gets=4|browses=6|avg_seconds=5|note=browsed messages count in the waits");
}

Test(residency, no_gets_or_an_impossible_wait_is_unknown_and_not_zero)
{
    script_load(text_of("%s%s", task_ended("10:00", "10:01", "wtid", got("EMPTY", 0, 0, 0, 0, "")),
                        task_ended("10:00", "10:02", "wtid", got("ODD", 10, 5000, 2, 9, ""))));
    sqlite3 *report = report_on("residency");

    expect_figures(report, "queue = 'EMPTY'",
                   "gets=0|avg_seconds=|min_seconds=|max_seconds=|note=no message was got");
    expect_figures(report, "queue = 'ODD'",
                   "gets=10|avg_seconds=|max_seconds=|note=no believable wait was recorded");
}

Test(residency, statistics_give_an_estimate_until_accounting_measures_it)
{
    script_load(queue_interval("11:00", 60, "", "A", 0, "qqstgets=50 qqstqtlt=3000000 qqstmage=8"));
    expect_figures(report_on("residency"), "1",
                   "gets=50|avg_seconds=3|max_seconds=|oldest_seconds=8|source=115.216"
                   "|note=the mean is MQ's own estimate");

    load_getters();
    expect_figures(report_on("residency"), "queue = 'A'",
                   "gets=50|avg_seconds=20|max_seconds=41|source=115.216+116|note=");
}
