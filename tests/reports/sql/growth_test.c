/* residency with --growth, and its finding. */
#include "tests/support/tasks.h"

#define WAIT_FINDINGS "SELECT count(*) FROM report WHERE id = 'wait-grows'"

static const char *waited(double seconds)
{
    return text_of("minlatnt=0 maxlatnt=%.0f totlatnt=%.0f", 1e6 * seconds, 1e6 * seconds);
}

/* For 200 minutes 11 arrive a second and 10 are got; the last 12,000 take 20 minutes more. */
static void load_saturated(void)
{
    script_load(text_of(
        "%s%s",
        task_between("8:00", "11:20", "wtid",
                     queue_moving("PAY.IN", 132000, 120000, 1, waited(1091))),
        task_between("11:20", "11:40", "wtid", queue_moving("PAY.IN", 0, 12000, 1, waited(1200)))));
}

static sqlite3 *residency(const char *options)
{
    return report_on(text_of("residency %s", options));
}

Test(growth, near_saturation_a_tenth_more_doubles_a_20_minute_wait)
{
    load_saturated();

    expect_figures(residency(""), "1", "max_seconds=1200|projected_max_seconds=1200");
    /* 12.1 a second leave 25,200 behind. */
    expect_figures(residency("--growth 10"), "1",
                   "max_seconds=1200|projected_max_seconds=2520.0|best_get_per_second=10.000");
    expect_figures(residency("--growth 1"), "1", "projected_max_seconds=1332.0");
}

Test(growth, timeline_shows_when_the_wait_grows)
{
    load_saturated();
    script_load(
        task_between("11:40", "16:00", "wtid", queue_moving("PAY.IN", 260, 260, 1, waited(2))));

    expect_figures(residency("--growth 10 --every 1h"), "start GLOB '*11:00:00'",
                   "projected_max_seconds=2520.0");
    expect_figures(residency("--growth 10 --every 1h"), "start GLOB '*15:00:00'",
                   "projected_max_seconds=2.0");
}

Test(growth, getter_that_never_fell_behind_gives_an_upper_bound)
{
    load_hourly("wtid", "PAY.IN", 1, waited(3), "1800 3600 1800");
    sqlite3 *report = residency("--growth 25");

    expect_figures(report, "1",
                   "best_get_per_second=1|projected_max_seconds=903.0|projection=upper bound");
    expect_has(query(report, "SELECT note FROM report"), "upper bound");
    expect_rows(report_on("findings --growth 25"), WAIT_FINDINGS, "0");
}

/* One message was held for 2 minutes, but the getter kept up with every hour's arrivals. */
Test(growth, one_stall_does_not_show_the_getters_speed)
{
    load_hourly("wtid", "PAY.IN", 1, waited(120), "1800 3600 1800");

    expect_figures(residency("--growth 25"), "1",
                   "projected_max_seconds=1020.0|projection=upper bound");
    expect_rows(report_on("findings --growth 25"), WAIT_FINDINGS, "0");
}

Test(growth, upper_bound_does_not_rank_above_an_estimate)
{
    load_saturated();
    load_hourly("wtid wtidccn=OTHER", "QUICK", 1, waited(1), "60 60 60 60 60 60 60 60");

    expect_rows(residency("--growth 10"), "SELECT queue FROM report LIMIT 1", "PAY.IN");
    expect_figures(residency("--growth 10"), "queue = 'PAY.IN'", "projection=estimate");
    expect_figures(residency("--growth 10"), "queue = 'QUICK'",
                   "projected_max_seconds=2881.0|projection=upper bound");
}

Test(growth, drain_time_of_a_getter_never_seen_behind_is_an_upper_bound)
{
    load_hourly("wtid", "QUICK", 1, waited(1), "1800 3600 1800");
    load_saturated();
    sqlite3 *report = report_on("outage");

    expect_rows(report, "SELECT queue FROM report WHERE note GLOB '*drain*upper bound*'", "QUICK");
}

Test(growth, within_what_the_getter_was_seen_to_do_adds_no_wait)
{
    script_load(text_of(
        "%s%s", task_between("8:00", "9:00", "wtid", queue_moving("PAY.IN", 3600, 0, 1, "")),
        task_between("9:00", "9:30", "wtid", queue_moving("PAY.IN", 0, 3600, 1, waited(3600)))));

    expect_figures(residency("--growth 100"), "1", "projected_max_seconds=3600.0|note=");
    expect_figures(residency("--growth 110"), "1", "projected_max_seconds=3780.0");
}

Test(growth, application_has_the_projection_of_its_worst_queue)
{
    load_saturated();
    load_hourly("wtid wtidccn=OTHER", "PAY.OUT", 1, waited(2000), "3600");
    write_text("apps.csv", "application,queue\nPay,PAY.*\n");

    expect_figures(residency("--growth 10 --by app --apps apps.csv"), "1",
                   "max_seconds=2000|projected_max_seconds=2520.0|best_get_per_second=10.000");
}

Test(growth, no_get_rate_no_projection)
{
    script_load(text_of("116.1 at=10:00:10 wtid wtas wtasflag=0x20000000 wtasints=10:00"
                        " wtasinte=10:00:10 %s",
                        queue_moving("PAY.IN", 5, 5, 1, waited(4))));
    sqlite3 *report = residency("--growth 10");

    expect_figures(report, "1", "max_seconds=4|projected_max_seconds=");
    expect_has(query(report, "SELECT note FROM report"), "no projection");
}

/* Each 1% adds 132 s to the 1,200. */
Test(growth, doubled_wait_is_a_finding)
{
    load_saturated();

    expect_rows(report_on("findings --growth 9"), WAIT_FINDINGS, "0");
    sqlite3 *findings = report_on("findings --growth 9.1");
    expect_figures(findings, "id = 'wait-grows'",
                   "id=wait-grows|subject=PAY.IN|severity=warning|value=2.001");
    expect_has(query(findings, "SELECT advice FROM report"), "from 20 minutes to 40 minutes");
}
