/* The reports against the demo site's true answers, which are counted from its messages. */
#include "tests/support/query.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#define EXACT 1e-8 /* the reports print ten digits */
#define EDGES                                                                                      \
    0.02 /* a mean rate may leave out the first or last interval of a spell of accounting */

static void load_site(int weeks)
{
    run_ok("mqcap-site demo --weeks %d --out site && mqcap load --quiet --queues site/queues.csv "
           "--apps site/apps.csv --structures site/structures.csv site/*.smf",
           weeks);
}

static sqlite3 *report(const char *arguments)
{
    return open_report(run_ok("mqcap report %s", arguments));
}

static sqlite3 *truth(const char *table)
{
    return open_report(read_text(scratch(text_of("site/true-%s.csv", table))));
}

static bool cells_agree(const char *actual, size_t actual_length, const char *expected,
                        size_t expected_length, double share)
{
    char *actual_end;
    char *expected_end;
    double actual_number = strtod(actual, &actual_end);
    double expected_number = strtod(expected, &expected_end);
    if (actual_end == actual + actual_length && expected_end == expected + expected_length)
        return fabs(actual_number - expected_number) <= share * fabs(expected_number);
    return actual_length == expected_length && memcmp(actual, expected, actual_length) == 0;
}

/* The same rows, with each number within `share` of the true one. */
static void expect_true(sqlite3 *reported, const char *reported_sql, sqlite3 *known,
                        const char *known_sql, double share)
{
    const char *all_actual = query(reported, "%s", reported_sql);
    const char *all_expected = query(known, "%s", known_sql);
    cr_assert_neq(*all_expected, '\0', "no true answers for %s", known_sql);
    for (const char *actual = all_actual, *expected = all_expected;; actual++, expected++) {
        size_t actual_length = strcspn(actual, "|\n");
        size_t expected_length = strcspn(expected, "|\n");
        bool agree = cells_agree(actual, actual_length, expected, expected_length, share) &&
                     actual[actual_length] == expected[expected_length];
        cr_expect(agree, "%s\ngave %.*s for %.*s in\n%s\nwhere the truth is\n%s", reported_sql,
                  (int)actual_length, actual, (int)expected_length, expected, all_actual,
                  all_expected);
        actual += actual_length;
        expected += expected_length;
        if (!agree || !*actual)
            return;
    }
}

Test(made_up_site, buffer_pools)
{
    load_site(0);
    sqlite3 *pools = report("buffer-pools");
    expect_true(pools,
                "SELECT qmgr, pool, buffers, lowest_free_pct, deferred_write_hits, sync_write_hits,"
                " no_buffer_waits, page_reads FROM report ORDER BY 1, 2",
                truth("pools"),
                "SELECT qmgr, pool, buffers, 100.0 * lowest_free / buffers, deferred_write_hits,"
                " sync_write_hits, no_buffer_waits, page_reads FROM report ORDER BY 1, 2",
                EXACT);
    expect_rows(pools, "SELECT qmgr, pool, status FROM report WHERE status <> 'ok'",
                "MQP1|2|critical\nMQP1|1|warning");
    /* SMF can place the low point only in its quarter of an hour. */
    expect_true(pools, "SELECT pool, lowest_at FROM report WHERE status <> 'ok' ORDER BY 1",
                truth("pools"),
                "SELECT pool, datetime(strftime('%s', lowest_at) / 900 * 900 + 900, 'unixepoch')"
                " FROM report WHERE deferred_write_hits > 0 ORDER BY 1",
                EXACT);
}

Test(made_up_site, log_and_messages)
{
    load_site(0);
    sqlite3 *managers = truth("managers");
    expect_true(report("log"),
                "SELECT qmgr, seconds, buffer_waits, logged_mib FROM report ORDER BY 1", managers,
                "SELECT qmgr, running_seconds, log_buffer_waits, logged_bytes / 1048576.0"
                " FROM report ORDER BY 1",
                1e-5); /* the log is counted in pages */
    expect_true(report("messages"),
                "SELECT qmgr, opens, puts, put1s, gets, gets_from_disk FROM report ORDER BY 1",
                managers,
                "SELECT qmgr, opens, puts - put1s, put1s, gets + empty_gets, gets_from_disk"
                " FROM report ORDER BY 1",
                EXACT);
}

/* The simulator spends each microsecond once; the records nest the timers; waits must undo that. */
Test(made_up_site, waits)
{
    static const char parts[] =
        "SELECT qmgr, job, channel, \"transaction\", sum(commits), sum(elapsed_seconds),"
        " sum(cpu_seconds), sum(log_seconds), sum(page_set_seconds), round(sum(latch_seconds), 2),"
        " sum(cf_seconds), sum(other_wait_seconds) FROM report"
        " GROUP BY 1, 2, 3, 4 HAVING sum(elapsed_seconds) > 1";
    load_site(0);
    expect_true(report("waits"), parts, truth("programs"), parts, 1e-3);
}

Test(made_up_site, coverage)
{
    load_site(0);
    sqlite3 *coverage = report("coverage");
    expect_true(coverage, "SELECT qmgr, count, bytes FROM report ORDER BY 1, 2, 3",
                truth("records"), "SELECT qmgr, count, bytes FROM report ORDER BY 1, 2, 3", EXACT);
    /* No flush vouches for the seven minutes between MQP1's last interval and its stop. */
    expect_true(coverage,
                "SELECT qmgr, covered_seconds, restarts, missing_records, puts_seen_pct FROM report"
                " WHERE records = 116.1 AND puts_seen_pct IS NOT NULL ORDER BY 1",
                truth("managers"),
                "SELECT qmgr, accounted_seconds - 420 * restarts, restarts, 0,"
                " 100.0 * accounted_puts / puts"
                " FROM report ORDER BY 1",
                1e-6);
}

Test(made_up_site, queues_and_residency)
{
    load_site(0);
    sqlite3 *queues = truth("queues");
    expect_true(report("queues"),
                "SELECT qmgr, queue, puts, gets, avg_put_bytes, deepest FROM report WHERE puts > 0"
                " ORDER BY 2",
                queues,
                "SELECT qmgr, queue, puts, gets, 1.0 * put_bytes / puts, deepest FROM report"
                " WHERE puts > 0 ORDER BY 2",
                1e-6);
    expect_true(report("residency"),
                "SELECT qmgr, queue, avg_seconds, min_seconds, max_seconds FROM report"
                " WHERE avg_seconds IS NOT NULL ORDER BY 2",
                queues,
                "SELECT qmgr, queue, avg_wait_seconds, min_wait_seconds, max_wait_seconds"
                " FROM report WHERE accounted_gets > 0 ORDER BY 2",
                1e-6);
}

Test(made_up_site, fill_time_and_cfsizer)
{
    load_site(0);
    sqlite3 *queues = truth("queues");
    expect_true(report("fill-time"),
                "SELECT queue, maxdepth, avg_per_second, fill_seconds_avg FROM report"
                " WHERE puts > 0 ORDER BY 1",
                queues,
                "SELECT queue, maxdepth, puts_per_second, maxdepth / puts_per_second FROM report"
                " WHERE puts > 0 ORDER BY 1",
                EDGES);
    /* The records come each quarter of an hour, so that is the shortest peak that they can show. */
    expect_true(report("fill-time --peak 15m"),
                "SELECT queue, peak_per_second FROM report WHERE puts > 0 ORDER BY 1", queues,
                "SELECT queue, most_in_15_minutes / 900.0 FROM report WHERE puts > 0 ORDER BY 1",
                1e-3);
    expect_true(report("cfsizer --peak 15m --queue 'PAY.RE*'"),
                "SELECT queue, small_per_minute_avg, small_per_minute_peak, small_avg_bytes"
                " FROM report ORDER BY 1",
                queues,
                "SELECT queue, 60 * puts_per_second, most_in_15_minutes / 15.0,"
                " 1.0 * put_bytes / puts FROM report WHERE qmgr = 'QSGP' ORDER BY 1",
                1e-3);
    expect_true(
        report("cfsizer"),
        "SELECT queue, large_per_minute_avg FROM report WHERE large_per_minute_avg > 0", queues,
        "SELECT queue, 60 * puts_per_second FROM report WHERE put_bytes / puts >= 64512", EDGES);
}

Test(made_up_site, cpu_and_chargeback)
{
    load_site(0);
    sqlite3 *programs = truth("programs");
    expect_true(report("cpu"),
                "SELECT qmgr, job, \"transaction\", channel, messages, cpu_seconds FROM report"
                " ORDER BY 1, 2, 3, 4",
                programs,
                "SELECT qmgr, job, \"transaction\", channel, sum(puts + gets), sum(cpu_seconds)"
                " FROM report WHERE cpu_seconds > 0 GROUP BY 1, 2, 3, 4",
                1e-6);
    /* MQG1's queue statistics count more messages than its programs' accounting does. */
    expect_true(report("chargeback"),
                "SELECT application, sum(iif(qmgr = 'MQG1', 0, messages)), sum(cpu_seconds)"
                " FROM report GROUP BY 1",
                programs,
                "SELECT coalesce(application, '(unassigned)'),"
                " sum(iif(qmgr = 'MQG1', 0, puts + gets)), sum(cpu_seconds) FROM report GROUP BY 1",
                1e-6);
}

/* The site's clocks go back two hours after its records begin, at midnight. */
Test(made_up_site, every_report_starts_by_the_clock_of_that_moment)
{
    load_site(0);
    run_ok("mqcap report --quiet --out out --every 1d");
    expect_has(read_text(scratch("out/balance.csv")), ",2026-10-25 00:00:00,2026-10-29 00:00:00,");
    cr_expect_str_empty(run("grep -l '2026-10-24 23:00' out/*").out);
}

/* The times are those that testdata/sites/ plants. */
Test(made_up_site, incidents_tell_the_story_of_tuesday_and_of_month_end)
{
    load_site(0);
    sqlite3 *incidents = report("incidents");

    expect_rows(incidents, "SELECT kind, subject FROM report WHERE cause NOT LIKE '%%followed%%'",
                "burst|STATEMENT.PRINT\ngetter-stopped|PAY.LEDGER.FEED");
    const char *cause = query(incidents, "SELECT cause FROM report WHERE kind = 'getter-stopped'");
    expect_has(cause,
               "LEDGPOST in IMSA got nothing from PAY.LEDGER.FEED from about 10:20 to 11:35");
    expect_has(cause, "waited up to 75 minutes");
    expect_has(cause, "That is why pool 1 spilled");
}

/* A week has about the mean load of Sunday to Wednesday. */
Test(made_up_site, queue_statistics_count_puts_in_the_history_too)
{
    load_site(1);
    expect_true(report("queues --to 2026-10-25 --queue TRADE.ORDERS.IN"),
                "SELECT puts_per_second FROM report", truth("queues"),
                "SELECT puts_per_second FROM report WHERE queue = 'TRADE.ORDERS.IN'", 0.1);
}
