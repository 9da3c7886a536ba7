/* Records that stop, and periods with little or no data. */
#include "tests/support/script.h"

#include <string.h>

#define STOPS "SELECT system, qmgr, at, value FROM report WHERE id = 'data-stopped' ORDER BY qmgr"
#define MONDAY "--from 2025-03-03 --to 2025-03-04"

/* Records at each step after `from` up to `to`, all in minutes, numbered from `sequence`. */
static const char *records(const char *kind, const char *rest, int from, int to, int step,
                           int sequence)
{
    const char *script = "";

    for (int minute = from + step; minute <= to; minute += step)
        script = text_of("%s %s at=%d:%02d seconds=%d sequence=%d %s", script, kind, minute / 60,
                         minute % 60, kind[2] == '5' ? step * 60 : 0, sequence++, rest);
    return script;
}

/* Half-hourly, numbered as if the queue manager had run since Monday began. */
static const char *pools(const char *who, int from_hour, int to_hour)
{
    return records("115.215", text_of("%s qpst qpstnbuf=100 qpstcbsl=90", who), from_hour * 60,
                   to_hour * 60, 30, 1 + 2 * from_hour);
}

static const char *restarted_pools(int from_hour, int to_hour)
{
    return records("115.215", "qpst qpstnbuf=100 qpstcbsl=90", from_hour * 60, to_hour * 60, 30, 1);
}

static const char *tasks(int from, int to, int step)
{
    return records("116.1", "wtid wtas", from, to, step, 1);
}

static sqlite3 *findings(const char *options)
{
    return report_on(text_of("findings %s", options));
}

Test(silence, the_case_of_a_feed_that_stops)
{
    run_ok("mqcap load '%s'", shared("cases/feed-stops.smf.gz"));

    /* From 12:00 to 22:00, less one interval of 15 minutes. */
    expect_rows(findings(""), STOPS, "MV4A|QM02|2026-03-02 12:00:00|35100");
    expect_rows(findings("--from '2026-03-02 14:00'"), STOPS,
                "MV4A|QM02|2026-03-02 12:00:00|35100");
    expect_rows(findings("--qmgr QM02 --last 1h"), STOPS, "MV4A|QM02|2026-03-02 12:00:00|35100");
    expect_rows(findings("--to '2026-03-02 12:00'"), STOPS, "");
    expect_figures(report_on("coverage"), "qmgr = 'QM01'", "covered_pct=100");
    expect_figures(report_on("coverage"), "qmgr = 'QM02'", "covered_pct=16.667");
    expect_figures(report_on("coverage --from '2026-03-02 14:00'"), "qmgr = 'QM02'",
                   "count=0|covered_pct=0|note=none has come since 2026-03-02 12:00:00");
}

Test(silence, a_stop_is_raised_for_14_nights)
{
    script_load(pools("", 0, 12));

    expect_rows(findings(MONDAY), STOPS, "SYSA|MQA1|2025-03-03 12:00:00|41400");
    expect_figures(report_on("coverage " MONDAY), "1", "covered_pct=50");
    expect_figures(findings("--from 2025-03-16 --to 2025-03-17"), "1", "id=data-stopped");
    expect_rows(findings("--from 2025-03-17 --to 2025-03-18"), STOPS, "");
    expect_rows(findings("--from 2025-03-03 --to 2200-01-01"), STOPS, "");
}

Test(silence, a_stop_gives_a_job_code_4_unless_its_threshold_is_off)
{
    script_load(text_of("%s %s", pools("", 0, 12), pools("qmgr=MQB1", 0, 24)));
    write_text("retired.csv", "id,qmgr,value\ndata-stopped,MQA1,off\n");

    struct outcome outcome = run("mqcap report findings --out out " MONDAY);
    cr_expect_eq(outcome.code, 4);
    expect_has(outcome.err, "MQC0625W the records of MQA1 on SYSA stopped");
    cr_expect_eq(run("mqcap report log --fail-on critical " MONDAY).code, 4);
    run_ok("mqcap report findings --out out --thresholds retired.csv " MONDAY);
}

Test(silence, dumps_may_end_a_little_apart_or_at_their_own_midnight)
{
    script_load(text_of("%s %s %s %s", pools("", 20, 24), pools("system=SYSB qmgr=MQB1", 20, 23),
                        pools("system=EAST qmgr=MQC1 offset=8", 12, 16),
                        records("115.215", "qmgr=MQD1 qpst", 0, 18 * 60, 6 * 60, 1)));

    expect_rows(findings(""), STOPS, "");
    expect_rows(findings(MONDAY), STOPS, "");
}

Test(silence, a_move_is_no_stop_but_a_namesake_hides_none)
{
    script_load(text_of("%s %s %s %s", pools("", 0, 4), pools("system=SYSB", 6, 12),
                        pools("qmgr=CSQ1", 0, 4), pools("system=SYSB qmgr=CSQ1", 0, 12)));

    expect_rows(findings(""), STOPS, "SYSA|CSQ1|2025-03-03 04:00:00|27000");
}

Test(silence, a_restart_explains_a_few_hours_but_lost_records_do_not)
{
    script_load(text_of("%s %s %s %s", pools("", 0, 22), restarted_pools(25, 30),
                        pools("qmgr=MQB1", 0, 3), pools("qmgr=MQB1", 6, 30)));

    expect_rows(findings(MONDAY), STOPS, "SYSA|MQB1|2025-03-03 03:00:00|10800");
    run_ok("mqcap report findings --out out " MONDAY); /* a stop that has ended needs no code 4 */
    expect_rows(findings("--from 2025-03-04"), STOPS, "");
    script_load(text_of("%s %s", restarted_pools(40, 42), pools("qmgr=MQB1", 30, 42)));
    expect_rows(findings("--from 2025-03-04"), STOPS, "SYSA|MQA1|2025-03-04 06:00:00|36000");
}

Test(silence, one_kind_of_statistics_can_stop_alone)
{
    script_load(
        text_of("%s %s", pools("", 0, 12), records("115.216", "qqst qqstqnam=A", 0, 240, 30, 1)));

    expect_has(query(findings(""), "SELECT advice FROM report WHERE id = 'data-stopped'"),
               "No 115.216 came after 2025-03-03 04:00. The");
}

Test(silence, accounting_stops_only_when_it_breaks_its_habit)
{
    script_load(text_of("%s %s", pools("", 0, 72), tasks(0, 120, 10)));
    expect_rows(findings(""), STOPS, "");

    script_load(tasks(120, 30 * 60, 30));
    expect_rows(findings(""), STOPS, "SYSA|MQA1|2025-03-04 06:00:00|147600");
}

Test(silence, a_daily_sample_is_missed_after_two_days)
{
    script_load(tasks(0, 9 * 1440, 1440));

    expect_rows(findings("--to 2025-03-14"), STOPS, "");
    expect_rows(findings("--to 2025-03-15"), STOPS, "SYSA|MQA1|2025-03-12 00:00:00|86400");
}

Test(silence, statistics_without_intervals_can_stop)
{
    script_load(records("115.1", "release=701 seconds=0 qjst", 0, 600, 30, 1));

    expect_rows(findings(MONDAY), STOPS, "SYSA|MQA1|2025-03-03 10:00:00|46800");
}

Test(silence, metrics_can_stop_but_a_short_capture_does_not)
{
    const char *text = "";

    for (int minute = 5; minute <= 120; minute += 5) {
        text =
            text_of("%sPublication received PutDate:20250303 PutTime:%02d%02d0000 Interval:300.000"
                    " seconds\n%-48s MQPUT/MQPUT1 count 3\n\n",
                    text, minute / 60, minute % 60, "A");
        if (minute == 15)
            write_text("short.txt", text);
    }
    write_text("long.txt", text);
    run_ok("mqcap load --metrics long.txt --source-qmgr LONG &&"
           " mqcap load --metrics short.txt --source-qmgr SHORT");

    expect_rows(findings(MONDAY), STOPS, "NULL|LONG|2025-03-03 02:00:00|78900");
}

/* Monday's last records are written on Tuesday, and Wednesday has data again. */
Test(silence, an_empty_day_is_code_4_and_the_page_says_so_first)
{
    script_load(text_of("%s 116.1 at=24:00 wtid wtas %s", pools("", 0, 24), pools("", 48, 50)));

    struct outcome outcome =
        run("mqcap report --out out --from 2025-03-04 --to 2025-03-05 --history 90d");
    cr_expect_eq(outcome.code, 4);
    expect_has(outcome.err, "MQC0612W the period holds no data");
    cr_expect_null(strstr(outcome.err, "0 critical"));
    expect_has(run_ok("cat out/trend-days.csv"), "MQA1");
    const char *page = run_ok("cat out/index.html");
    expect_has(page, "</h1><p class=\"verdict critical\"><b>No data.</b>");
    cr_expect_null(strstr(page, "class=\"tiles\""));
    cr_expect_eq(run("mqcap report trend --from 2025-06-01 --to 2025-06-02 --history 13mo").code,
                 4);
}

Test(silence, a_green_verdict_needs_enough_data)
{
    script_load(pools("", 23, 24));

    expect_has(run_ok("mqcap report findings --format html"), "class=\"verdict ok\"");
    expect_has(run_ok("mqcap report findings --format html " MONDAY),
               "too little data to say that all is well: the records cover only 60 minutes");
}

Test(silence, two_seconds_of_real_accounting_get_no_green_verdict)
{
    real_dump_load("TEST116");

    const char *page = run_ok("mqcap report --format html");
    expect_has(page, "too little data");
    cr_expect_null(strstr(page, "verdict ok"));
}

Test(silence, the_real_dumps_together_neither_stop_nor_stray)
{
    run_ok("mqcap run --out out '%s'/*.dat", shared("smf/dumps"));
    expect_rows(findings(""), STOPS, "");
}
