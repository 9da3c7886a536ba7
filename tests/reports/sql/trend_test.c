/* The trend and trend-days reports, on records that grow by a known amount each day. */
#include "tests/support/script.h"

/* Weekends run at a quarter, and the 10th day is a freak. */
static int busy(int day, int first, int step)
{
    return (first + step * day) * (day == 9 ? 2 : 1) / (day % 7 >= 5 ? 4 : 1);
}

/* Two intervals of twelve hours, the first of them quiet. */
static const char *statistics_of(int day)
{
    const char *script = "";

    for (int half = 0; half < 2; half++) {
        const char *header = text_of("at=%d:00 seconds=43200", 24 * day + 12 * half + 12);
        int written = half * busy(day, 100, 4) * 43200;
        script =
            text_of("%s 115.215 %s qpst qpstpool=1 qpstnbuf=10000 qpstcbsl=%d"
                    " qpst qpstpool=2 qpstnbuf=500 qpstcbsl=400"
                    " 115.201 %s qis1 qis1psno=3 qis1topg=900000 qis1unpg=%d"
                    " 115.1 %s qjst qjstslptu=40000000000 qjstciwr=%d qjstiocount=1 qjstioci=%d",
                    script, header, 10000 - half * busy(day, 2000, 100), header, 800000 - 10 * day,
                    header, written, written);
    }
    return script;
}

/* A task that runs through one hour, and puts evenly. */
static const char *accounting_of(int day)
{
    int hour = 24 * day + 10;
    int puts = 3600 * busy(day, 20, 4);

    return text_of(
        " 116.1 at=%d:00 wtid wtidatyp=2 wtas wtasstrt=1:00 wtasints=%d:00 wtasinte=%d:00"
        " wq objname=PAY basename=PAY qtype=1 opentime=1:00 putn=%d validput=%d putct=%d",
        hour + 1, hour, hour + 1, puts, puts, 1000 * puts);
}

static void load_days(int days)
{
    const char *script = "";

    for (int day = 0; day < days; day++)
        if (day != 15)
            script = text_of("%s%s%s", script, statistics_of(day), accounting_of(day));
    script_load(script);
}

Test(trend, each_measure_reaches_its_limit_on_the_known_day)
{
    load_days(26);
    write_text("ours.csv", "id,value,qmgr\ntrend-log-limit,1.5,MQA1\ntrend-log-limit,9,OTHER\n"
                           "trend-cpu-limit,30.2,\n");
    sqlite3 *report = report_on("trend --maxdepth 727200 --thresholds ours.csv");

    /* 2,000 + 100 a day reaches 8,500 on day 65. */
    expect_figures(report, "subject = 'pool 1'",
                   "metric=pool use|days=25|days_used=18|direction=growing|first_level=2000|"
                   "level=4500|change_per_month=3043.75|change_pct_per_month=67.639|"
                   "highest_peak=5800|limit_value=8500|limit_date=2025-05-07|"
                   "limit_date_earliest=2025-05-07|limit_date_latest=2025-05-07|days_to_limit=40");
    expect_figures(report, "subject = 'pool 2'",
                   "direction=steady|change_pct_per_month=0|limit_date=");
    expect_figures(report, "subject = 'page set 3'",
                   "direction=growing|level=100250|limit_date=|"
                   "note=not within 156 days, as far as this history can tell");
    /* 100 + 4 pages a second each day reaches 384 on day 71. */
    expect_figures(report, "metric = 'log rate'", "level=0.78125|limit_date=2025-05-13");
    /* 20 + 4 puts a second each day passes 202 on day 46; a put takes 1 ms, so 30.2% on day 71. */
    expect_figures(report, "rowid = 1",
                   "metric=queue rate|subject=PAY|level=120|limit_value=202|limit_date=2025-04-18");
    expect_figures(report, "metric = 'cpu'", "level=12|limit_date=2025-05-13");

    report = report_on("findings --maxdepth 727200");
    expect_figures(report, "id = 'trend-limit-soon'", "subject=PAY|value=21|severity=warning");
    expect_figures(report, "id = 'trend-limit-ahead'", "subject=pool 1|value=40|severity=info");
    expect_has(query(report, "SELECT advice FROM report WHERE id = 'trend-limit-soon'"),
               "reaches 202 puts/s, which fills MAXDEPTH within the outage.");
}

Test(trend, findings_are_raised_at_their_thresholds_and_not_short_of_them)
{
    load_days(26);
    write_text("short.csv", "id,value\ntrend-limit-soon,39\ntrend-limit-ahead,39\n");
    write_text("past.csv", "id,value\ntrend-limit-soon,40\n");

    const char *raised = "SELECT id FROM report WHERE id LIKE 'trend-%'";
    expect_rows(report_on("findings --thresholds short.csv"), raised, "");
    expect_rows(report_on("findings --thresholds past.csv"), raised, "trend-limit-soon");
}

/* Pool 1 uses 2,000 buffers and 20 more each day, but so many times that on the days listed. */
static void load_pool_peaks(int first_day, int second_day, int factor)
{
    const char *script = "";

    for (int day = 0; day < 70; day++)
        script = text_of(
            "%s 115.215 at=%d:00 seconds=3600 qpst qpstpool=1 qpstnbuf=10000 qpstcbsl=%d", script,
            24 * day + 11,
            10000 - (2000 + 20 * day) * (day == first_day || day == second_day ? factor : 1));
    script_load(script);
}

/* Twice the line is 8,500 on day 112.5. Month end is next due on day 118, and the line on day 325.
 */
Test(trend, month_end_reaches_the_limit_before_a_usual_day)
{
    load_pool_peaks(28, 58, 2);

    expect_figures(
        report_on("trend"), "note LIKE '%each month it peaks at 2.0 times%'",
        "level=3380|recurring_peak=6760|limit_date=2025-06-29|usual_limit_date=2026-01-22");
}

Test(trend, two_freaks_that_are_not_a_month_apart_do_not_recur)
{
    load_pool_peaks(40, 58, 2);

    expect_figures(report_on("trend"), "1", "recurring_peak=|limit_date=2026-01-22");
}

Test(trend, limit_that_one_day_reached_is_not_dated_later)
{
    load_pool_peaks(58, 58, 3);

    expect_figures(report_on("trend"), "note LIKE '%already reached%'",
                   "limit_date=2025-04-30|days_to_limit=0|usual_limit_date=2026-01-22");
    expect_figures(report_on("findings"), "advice LIKE '%on 2025-04-30 reached 8,500%'",
                   "id=trend-limit-soon");
}

Test(trend, no_forecast_from_under_14_days)
{
    load_days(14);

    expect_figures(report_on("trend"), "subject = 'pool 1'", "days=14|limit_date=2025-05-07");
    expect_figures(report_on("trend --from 2025-03-04"), "subject = 'pool 1'",
                   "days=13|change_pct_per_month=|limit_date=|note=no forecast from under 14 days;"
                   " --history looks further back");
    /* The first day is there, but without its busy half. */
    expect_figures(report_on("trend --to '2025-03-16 12:00'"), "subject = 'pool 1'", "days=13");
}

Test(trend, history_gives_one_day_its_forecast_and_changes_no_other_report)
{
    const char *day = "--from 2025-03-27 --to 2025-03-28";

    load_days(26);
    expect_figures(report_on(text_of("trend %s --history 90d", day)), "subject = 'pool 1'",
                   "days=24|level=4400|limit_date=2025-05-07|days_to_limit=41");
    expect_figures(report_on(text_of("trend %s --history 14d", day)), "subject = 'pool 1'",
                   "days=13|limit_date=");
    expect_figures(report_on("findings --last 1d --history 90d"), "id = 'trend-limit-ahead'",
                   "subject=pool 1|value=40");
    run_ok("mqcap report %s --out with --history 90d && mqcap report %s --out without", day, day);
    run_ok("rm with/compare.csv with*/.mqcap-files with*/capacity.xlsx");
    cr_expect_str_eq(
        run("diff -qr with without | cut -d ' ' -f 2").out,
        "with/findings.csv\nwith/index.html\nwith/plan.csv\nwith/trend-days.csv\nwith/trend.csv\n");
}

Test(trend, daily_points_stand_beside_the_line)
{
    load_days(20);
    sqlite3 *report = report_on("trend-days");

    expect_rows(report, "SELECT count(*) FROM report WHERE subject = 'pool 1'", "19");
    expect_figures(report, "subject = 'pool 1' AND date = '2025-03-08'",
                   "peak=625|fitted=2500|limit_value=8500|seconds=86400");
}
