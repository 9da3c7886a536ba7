/* How long the active logs last. */
#include "tests/support/script.h"

#define SHORT "id = 'logs-short'"

/* One interval for each hour from midnight, with so many MiB. */
static void load_hours(const int *mib, int hours, const char *more)
{
    const char *script = "";

    for (int hour = 0; hour < hours; hour++)
        script = text_of("%s 115.1 at=%d:00 seconds=3600 qjst qjstbffl=%d %s", script, hour + 1,
                         256 * mib[hour], more);
    script_load(script);
}

static sqlite3 *findings_with(const char *settings)
{
    write_text("s.csv", text_of("setting,value\n%s\n", settings));
    return report_on("findings --settings s.csv");
}

static void expect_none(sqlite3 *findings)
{
    expect_rows(findings, "SELECT count(*) FROM report WHERE " SHORT, "0");
}

Test(active_log, the_size_comes_from_a_real_dump)
{
    real_dump_load("TEST115");

    /* 18,000 pages fill in 18,000 / 66,641 of 1,792.885 s. 89 of them last just under 12 hours. */
    expect_figures(findings_with("LOGS,90"), SHORT, "value=11.97");
    expect_none(findings_with("LOGS,91"));
    expect_none(report_on("findings"));
}

Test(active_log, the_busiest_stretch_counts_and_not_the_mean)
{
    load_hours((const int[24]){10, 10, 10, 10, 100, 400, 10}, 24, "");

    /* Three of four logs hold 450 MiB: the hour of 400, and half of the one before. */
    expect_figures(findings_with("LOGS,4\nLOGSIZE,150"), SHORT,
                   "value=1.5|at=2025-03-03 06:00:00|note=");
}

Test(active_log, two_bursts_far_apart_are_not_averaged)
{
    load_hours((const int[16]){[0] = 900, [15] = 900}, 16, "");

    expect_none(findings_with("LOGS,3\nLOGSIZE,500"));
}

Test(active_log, logs_so_small_that_no_number_would_do)
{
    /* 100 switches an hour, and no archive. */
    load_hours((const int[]){200}, 1, "qjstcp1n=100");

    expect_figures(report_on("findings"), SHORT, "value=3.09");
}
