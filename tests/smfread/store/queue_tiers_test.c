/* What prune does to 115.216. */
#include "tests/support/script.h"

#define TOTALS                                                                                     \
    "SELECT seconds, puts, gets, deepest, peak_puts_per_second, peak_gets_per_second FROM report"
#define ROWS                                                                                       \
    "SELECT strftime('%H:%M', start_us / 1e6, 'unixepoch'), (end_us - start_us) / 60000000, puts," \
    " end_depth, deepest, lowest_depth, mean_wait_us FROM queue_interval"

/*
 * Interval n, from 1, ends at 5n minutes. It has n puts, but 900 for n = 16, and 10 gets. Its depth
 * ends at n, between n - 1 and 100 - n. Interval 30 is lost.
 */
static void load_intervals(const char *database, int first, int last)
{
    const char *script = "";

    for (int n = first; n <= last; n++)
        if (n != 30)
            script =
                text_of("%s 115.216 at=%d:%02d seconds=300 qqst qqstqnam=A qqstputs=%d qqstgets=10"
                        " qqstdpth=%d qqstdplo=%d qqstdphi=%d qqstqtlt=%d",
                        script, n / 12, n % 12 * 5, n == 16 ? 900 : n, n, n - 1, 100 - n, 100 * n);
    script_write("intervals.smf", script);
    run_ok("mqcap load --db %s intervals.smf", database);
}

static const char *totals(const char *database)
{
    return query(report_on(text_of("queues --db %s", database)), TOTALS);
}

Test(queue_tiers, detail_is_the_queue_rows_and_no_report_needs_them)
{
    load_intervals("mqcap.db", 1, 48);
    run_ok(
        "mqcap report --out a && mqcap prune --detail 1h && mqcap report --out b && diff -r a b");

    /* Those written from 03:00 on stay. */
    expect_rows(open_database("mqcap.db"), "SELECT count(*) FROM qqst; SELECT count(*) FROM record",
                "13\n47");
    expect_has(run("mqcap load intervals.smf").err, "0 records stored, 47 duplicates");
}

Test(queue_tiers, intervals_fold_to_hours_around_gaps_and_the_days_peaks)
{
    load_intervals("mqcap.db", 1, 48);
    const char *before = totals("mqcap.db");
    const char *waits = query(report_on("residency"), "SELECT avg_seconds FROM report");
    run_ok("mqcap prune --minutes 1h && mqcap prune --minutes 1h");

    expect_rows(open_database("mqcap.db"), ROWS " WHERE end_depth NOT BETWEEN 17 AND 26 LIMIT 8",
                "00:00|5|1|1|99|0|100.0\n"
                "00:05|55|77|12|98|1|700.0\n"
                "01:00|15|42|15|87|12|1400.0\n"
                "01:15|5|900|16|84|15|1600.0\n"
                "02:10|5|27|27|73|26|2700.0\n"
                "02:15|10|57|29|72|27|2850.0\n"
                "02:30|30|201|36|69|30|3350.0\n"
                "03:00|5|37|37|63|36|3700.0");
    cr_expect_str_eq(totals("mqcap.db"), before);
    /* The busiest 60 minutes are intervals 16 to 27. */
    expect_figures(report_on("outage"), "1", "backlog_messages=1142");
    expect_rows(report_on("residency"), "SELECT avg_seconds FROM report", waits);
}

/* The queue is full from 01:30 to 02:30, when few puts succeed. */
Test(queue_tiers, the_hour_of_refused_puts_is_not_folded)
{
    const char *script = "";

    for (int n = 1; n <= 60; n++)
        script = text_of("%s 115.216 at=%d:%02d seconds=300 qqst qqstqnam=A %s", script, n / 12,
                         n % 12 * 5, n > 18 && n <= 30 ? "qqstputs=1 qqstflpt=99" : "qqstputs=10");
    script_load(script);
    run_ok("mqcap prune --minutes 1h");

    expect_rows(open_database("mqcap.db"),
                "SELECT count(*), sum(refused_puts) FROM queue_interval WHERE refused_puts",
                "12|1188");
}

Test(queue_tiers, a_merge_counts_folded_time_once)
{
    load_intervals("fine.db", 1, 48);
    load_intervals("part.db", 3, 14);
    run_ok("cp fine.db folded.db && mqcap prune --db folded.db --detail 1h --minutes 1h &&"
           " cp folded.db a.db && mqcap merge --db a.db fine.db && mqcap merge --db part.db "
           "folded.db");

    cr_expect_str_eq(totals("a.db"), totals("fine.db"));
    cr_expect_str_eq(totals("part.db"), totals("fine.db"));
}

Test(queue_tiers, a_merge_refuses_folds_that_overlap_in_part)
{
    load_intervals("a.db", 1, 8);
    load_intervals("a.db", 16, 48);
    load_intervals("b.db", 4, 48);
    run_ok("mqcap prune --db a.db --minutes 1h && mqcap prune --db b.db --minutes 1h");

    struct outcome outcome = run("mqcap merge --db a.db b.db");
    cr_expect_eq(outcome.code, 8);
    expect_has(outcome.err, "MQC0421E");
}
