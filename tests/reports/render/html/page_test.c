#include "tests/support/reporting.h"
#include "tests/support/script.h"

#include <stdlib.h>

static const char *page_of(const char *statements, const char *report)
{
    site_report("shown", report);
    struct report_job job = job_for(database_with(statements), "shown");

    job.format = FORMAT_HTML;
    return written_by(&job, NULL);
}

/* What the data can change: all but the style sheet and the scripts. */
static const char *body_of(const char *page)
{
    const char *start = strstr(page, "<body>");

    return text_of("%.*s", (int)(strstr(start, "</footer>") - start), start);
}

/* A row for each quarter of an hour `i` from 1 June, for the queues `q` from 1 of `qmgrs`. */
static const char *series(const char *chart, int rows, int queues, const char *select)
{
    return text_of(
        "-- subject: queue\n-- column: v [messages] Depth.\n-- chart: %s\n"
        "WITH RECURSIVE n(i) AS (SELECT 0 UNION ALL SELECT i + 1 FROM n WHERE i < %d - 1),"
        " queues(q) AS (SELECT 1 UNION ALL SELECT q + 1 FROM queues WHERE q < %d)"
        " SELECT 'SYS' AS system, 'MQ1' AS qmgr, 'Q' || q AS queue,"
        " datetime('2026-06-01', (i * 15) || ' minutes') AS start,"
        " datetime('2026-06-01', (i * 15 + 15) || ' minutes') AS \"end\", '-04:00' AS utc_offset, "
        "%s",
        chart, rows, queues, select);
}

/* The path of the first line. */
static const char *line_in(const char *page)
{
    const char *path = strstr(page, "<path class=\"s0\" d=\"");

    cr_assert(path, "%s", heard());
    path = strchr(path, 'M');
    return text_of("%.*s", (int)strcspn(path, "\""), path);
}

Test(page, users_text_stays_text)
{
    const char *page = page_of(
        "", "-- title: <i>T\n-- subject: queue\n-- column: v [<u>] \"><s>\n"
            "-- chart: <em>; lines v; mark 1 <q>\n-- chart: B; bars v\n-- chart: F; field v <dd>\n"
            "SELECT '\"><a1' AS system, '<b1>' AS qmgr, '<script>&' AS queue, column1 AS start,"
            " 1 AS v, '<tt>' AS note, 2 AS \"<var>\" FROM (VALUES ('2026-06-01'), ('2026-06-02'))");
    const char *const tags[] = {"<i>T", "<u>",  "<s>",  "<em>",    "<q>",  "<dd>",
                                "<a1",  "<b1>", "<tt>", "<script", "<var>"};

    page = body_of(page);
    for (size_t i = 0; i < COUNT_OF(tags); i++) {
        cr_expect_eq(count_of(page, tags[i]), 0, "%s", tags[i]);
        expect_has(page, text_of("&lt;%.1s", tags[i] + 1));
    }
    expect_has(page, "&lt;script&gt;&amp;");
    cr_expect_eq(count_of(page, "<figure"), 2);
}

Test(page, thinning_a_month_keeps_its_one_bad_moment)
{
    const char *page = page_of(
        "", series("Low; lines v; low", 2880, 1, "iif(i = 1234, 0, 100) AS v FROM n, queues"));
    const char *line = line_in(page);

    cr_expect_leq(count_of(line, ","), 200);
    cr_expect_eq(count_of(line, ",170"), 1, "one point is on the axis: %s", line);
    /* Quarter 1234 starts 12 days, 20 hours and 30 minutes in. */
    expect_has(page, "<span>lowest 2026-06-13 20:30 to 20:45</span>");
    expect_has(page, "Q1</span>: <b>0</b>");
    expect_has(page, "the lowest of each");
}

Test(page, missing_rows_and_unknown_values_are_gaps)
{
    const char *page =
        page_of("", series("D; lines v", 40, 1,
                           "nullif(i, 30) AS v FROM n, queues WHERE i NOT IN (9, 10)"));

    cr_expect_eq(count_of(line_in(page), "M"), 3);
    expect_has(page, text_of("\"@%lld,900,-14400 0 1 2 3 4 5 6 7 8 | +2 11 12 ",
                             microseconds_at("2026-06-01 04:00") / 1000000));
    expect_has(page, " 29 | +1 31 ");
}

Test(page, intervals_longer_than_a_bucket_are_not_gaps)
{
    const char *page =
        page_of("", series("D; lines v", 40, 1,
                           "1800 AS seconds, i AS v FROM n, queues WHERE i % 2 = 0 AND i <> 20"));

    cr_expect_eq(count_of(line_in(page), "M"), 2);
}

Test(page, intervals_that_drift_past_a_bucket_leave_no_gap)
{
    const char *select = "AS seconds, i AS v FROM n, queues WHERE i <> 20";

    cr_expect_eq(
        count_of(line_in(page_of("", series("D; lines v", 40, 1, text_of("905.5 %s", select)))),
                 "M"),
        1);
    cr_expect_eq(
        count_of(line_in(page_of("", series("D; lines v", 40, 1, text_of("900.01 %s", select)))),
                 "M"),
        2);
}

Test(page, shows_the_worst_subjects_and_says_how_many_there_are)
{
    const char *page =
        page_of("", series("D; lines v; worst v", 2, 300, "q * i AS v FROM n, queues"));

    expect_has(page, "top 5 of 300");
    expect_has(page, "Q300</span>: <b>300</b>");
    expect_has(page, "Q296</span>: <b>296</b>");
    cr_expect_eq(count_of(page, "Q295"), 0);
    expect_has(page, "Only 100 of 600 are on this page.");
    expect_has(page, "<code>mqcap report shown</code>");
}

Test(page, one_moment_is_drawn_as_bars)
{
    const char *page = page_of("", series("D; lines v", 1, 2, "q * 5000 AS v FROM n, queues"));

    expect_has(page, "Q1</span> <b>5,000</b><p><i style=\"width:50.0%\">");
    expect_has(page, "Q2</span> <b>10,000</b><p><i style=\"width:100.0%\">");
}

/* On Q9, from 05:00 to 07:30 local time; and on a queue that has no line. */
static const char two_episodes[] =
    "INSERT INTO origin VALUES (1, 'SYS', 'MQ1'), (2, '', 'MQ1');"
    "INSERT INTO record_minute SELECT 1, s, 115, 1, 1, 1, s, s, -14400, '930'"
    " FROM (SELECT unixepoch('2026-06-01 12:00') * 1000000 AS s);"
    "INSERT INTO event (origin_id, time_us, hash, occurrence, position, type, reason, object, data)"
    " SELECT 2, unixepoch('2026-06-01 ' || column2) * 1000000, column1, 0, 0, 45, column3, column4,"
    " '{}' FROM (VALUES (1, '09:00', 2224, 'Q9'), (2, '09:10', 2053, 'Q9'), (3, '11:30', 2225, "
    "'Q9'),"
    " (4, '09:00', 2053, 'OTHER'))";

Test(page, a_queue_that_filled_is_drawn_first_with_its_episode)
{
    const char *page =
        page_of(two_episodes, series("D; lines v; episodes", 40, 9, "i AS v FROM n, queues"));

    /* From a half to three quarters of an axis from 42 to 406, and a unit wider on each side. */
    expect_has(page, "><title>Q9: full at 2026-06-01 05:10:00; low again at "
                     "2026-06-01 07:30:00</title><path d=\"M223 12H316V");
    cr_expect_eq(count_of(page, "<g class=\"e "), 1);
    expect_has(page, "<g class=\"e s0\"");
}

Test(page, a_chart_keeps_the_unit_of_its_column)
{
    const char *page = page_of("", "-- column: v [s] Wait.\n-- chart: W; line v longest\n"
                                   "SELECT column1 AS start, column2 AS v"
                                   " FROM (VALUES ('2026-06-01', 6), ('2026-06-03', 1230))");

    expect_has(page, ">seconds</span>");
    expect_has(page, "longest</span>: <b>1,230</b>");
}

Test(page, a_forecast_that_cannot_be_drawn_says_why)
{
    expect_has(page_of("", "-- chart: Time left; bars v; ahead\n"
                           "SELECT NULL AS v, 'no limit is known; and more' AS note"),
               "<b>Time left</b>: no limit is known</li>");
}

Test(page, a_broken_chart_is_named_and_costs_only_itself)
{
    const char *page =
        page_of("", "-- chart: A; pie v\n-- chart: B; bars w\n-- chart: C; bars v\nSELECT 1 AS v");

    expect_has(heard(), "the chart 'A' has an unknown or misused clause 'pie'");
    expect_has(heard(), "the chart 'B' needs the column 'w'");
    cr_expect_eq(count_of(page, "<figure"), 1);
}

Test(page, stays_under_five_megabytes_however_much_there_is)
{
    const char *page =
        page_of("", "WITH RECURSIVE n(i) AS (SELECT 0 UNION ALL SELECT i + 1 FROM n WHERE i < 5999)"
                    " SELECT 'MQ' || (i / 100) AS qmgr, hex(zeroblob(500)) AS text FROM n");

    cr_expect_lt(strlen(page), 5000000);
    cr_expect_eq(count_of(page, "<section class=\"qmgr\""), 60);
    expect_has(page, "Left out to keep the page small");
}

/* A chart's size stops growing with its points and subjects, so these few stand for any more. */
Test(page, twenty_queue_managers_fit_with_sixteen_full_charts_each)
{
    const char *charts = "";

    for (int i = 0; i < 16; i++)
        charts = text_of("%s-- chart: C; lines v\n", charts);
    const char *page = page_of(
        "WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < 20)"
        " INSERT INTO origin SELECT i, 'SYS', 'MQ' || i FROM n",
        text_of("-- subject: queue\n%s"
                "WITH RECURSIVE n(i) AS (SELECT 0 UNION ALL SELECT i + 1 FROM n WHERE i < 119)"
                " SELECT system, qmgr, printf('%%048d', key) AS queue,"
                " datetime('2026-06-01', (i * 6) || ' hours') AS start,"
                " datetime('2026-06-01', (i * 6 + 6) || ' hours') AS \"end\","
                " (i * 7919 + key * 104729) %% 1000003 AS v"
                " FROM origin, json_each('[0,0,0,0,0,0]'), n",
                charts));

    cr_expect_eq(count_of(page, "<svg"), 20 * 16);
    cr_expect_lt(strlen(page), 5000000);
    cr_expect_eq(count_of(page, "<summary>Charts and tables"), 17);
}

Test(page, one_kind_of_finding_does_not_crowd_out_another)
{
    const char *script = "115.1 at=10:00 seconds=600 qjst qjstract=5 115.215 at=10:00 seconds=600";

    for (int pool = 0; pool < 30; pool++)
        script = text_of("%s qpst qpstpool=%d qpstnbuf=1000 qpstcbsl=%d", script, pool, pool + 1);
    script_load(script);

    const char *page = run_ok("mqcap report findings --format html");
    cr_expect_eq(count_of(page, "kind-pool-free-critical qm"), 3);
    cr_expect_eq(count_of(page, "kind-pool-free-critical more"), 27);
    expect_has(page, "And 27 more like it.");
    expect_has(page, "Active logs were read");
}

Test(page, a_trend_line_runs_on_to_its_limit)
{
    const char *script = "";

    /* 400 buffers in use on 3 March and 10 more each day: 850 is 45 days later. */
    for (int day = 0; day < 21; day++)
        script = text_of("%s 115.215 at=%d:00 seconds=86400 qpst qpstpool=1 qpstnbuf=1000"
                         " qpstcbsl=%d",
                         script, 24 * day + 24, 600 - 10 * day);
    script_load(script);

    const char *page = run_ok("mqcap report trend --format html");
    expect_has(page, "at its limit on 2025-04-17");
    expect_has(page, "daily peak</span>: <b>600</b>");
    expect_has(page, "trend</span>: <b>850</b>");
    expect_has(page, "85% of the pool, where it spills</span>: <b>850</b>");
}

Test(page, needs_nothing_from_outside_itself)
{
    const char *page = page_of("", series("D; lines v", 40, 2, "i AS v FROM n, queues"));
    const char *const fetches[] = {"<link", "<img", " src=", "url(", "@import", "sourceMappingURL"};

    expect_has(page, "<svg");
    expect_has(page, "default-src 'none'");
    cr_expect_eq(count_of(body_of(page), "://"), 0);
    for (size_t i = 0; i < COUNT_OF(fetches); i++)
        cr_expect_eq(count_of(page, fetches[i]), 0, "%s", fetches[i]);
}

Test(page, the_chart_library_comes_with_its_licence)
{
    const char *page = page_of("", "SELECT 1");

    cr_expect_eq(count_of(page, ".Dygraph=") > 0,
                 count_of(page, "Permission is hereby granted, free of charge") > 0);
}

/* By the minute, the timeline has the low point at 02:10. */
Test(page, a_short_period_gives_an_interval_its_own_times)
{
    script_load("115.215 at=2:03 seconds=900 qpst qpstpool=1 qpstnbuf=1000 qpstcbsl=900"
                " 115.215 at=2:18 seconds=900 qpst qpstpool=1 qpstnbuf=1000 qpstcbsl=300");

    const char *page = run_ok("mqcap report buffer-pools --format html --every 1m");
    expect_has(page, "steps of 15 minutes</span><span>lowest 2025-03-03 02:03 to 02:18</span>");
    expect_has(page,
               text_of("\"@%lld,900,0 90 30\"", microseconds_at("2025-03-03 01:48") / 1000000));
    expect_has(run_ok("mqcap report buffer-pools --format html"), "buffer-pools --every 15m");
}

Test(page, a_limit_is_named_and_is_never_the_highest_value)
{
    const char *page =
        page_of("", series("D; lines v; limit most; named name", 4, 1,
                           "nullif(i, 0) AS v, 9 AS most, 'its room' AS name FROM n, queues"));

    expect_has(page, "highest 2026-06-01 00:45 to 01:00");
    expect_has(page, ">its room</text>");
}
