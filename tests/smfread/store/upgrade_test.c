/* Reading, upgrading and merging databases of version 1. */
#include "tests/support/workload.h"

#include <string.h>

/* The workload runs for 4 hours from 05:30 local time, so its hours start on the half hour. */
#define HOUR_AT(hours) (long long)(WORKLOAD_START_US + (hours)*HOUR_US + 30 * MINUTE_US)

static void load_four_hours(void)
{
    load_clean(4);
    run_ok("tar xzf '%s' mq.db && mv mq.db released.db",
           project("tests/releases/1.0.0/files.tar.gz"));
    query(open_database("clean.db"), "UPDATE dynamic_queue SET last_us = 0");
}

TestSuite(upgrade, .init = load_four_hours, .timeout = TIMEOUT_S);

/* Makes a database as 1.0.0 would have: the released one, with these records in place of its own.
 */
static void load_as_version_1(const char *name, int from_percent, int to_percent,
                              const char *options)
{
    char *rest = NULL;

    write_workload("part.smf", 4, (struct slice){from_percent, to_percent, false});
    run_ok("rm -f new.db; mqcap load --db new.db %s part.smf && cp released.db %s", options, name);
    sqlite3 *database = open_database(name);
    query(database, "PRAGMA synchronous = OFF; ATTACH '%s' AS new; BEGIN", scratch("new.db"));
    char *tables = (char *)query(database, "SELECT name FROM sqlite_master WHERE type = 'table'"
                                           " AND name NOT IN ('catalog', 'dictionary', 'code')");
    for (char *table = strtok_r(tables, "\n", &rest); table; table = strtok_r(NULL, "\n", &rest))
        query(database, "DELETE FROM main.%s; INSERT INTO main.%s SELECT %s FROM new.%s", table,
              table,
              query(database, "SELECT group_concat(name) FROM pragma_table_info('%s')", table),
              table);
    query(database, "COMMIT; DETACH new");
}

static void upgrade(const char *name)
{
    run_ok("mqcap prune --db %s --all 9999d", name);
}

/* Version 1 did not note when a model was last used. */
static void expect_as_clean(const char *name)
{
    query(open_database(name), "UPDATE dynamic_queue SET last_us = 0");
    expect_same(rollups_of(name), rollups_of("clean.db"));
    expect_rows(open_database(name), "SELECT * FROM unknown_measures", "");
}

static const char *old_measures(const char *name)
{
    return query(open_as_reports_do(name),
                 "SELECT qmgr, queue, minute_us, puts, put_bytes, gets, mean_wait_us, deepest"
                 " FROM queue_minutes ORDER BY 1, 2, 3");
}

/* For one queue manager: each hour's commits, or ? where any caller's are unknown. */
static const char *commits_by_hour(const char *name)
{
    return query(open_as_reports_do(name),
                 "SELECT iif(count(commits) = count(*), sum(commits), '?') FROM task_hour_measures"
                 " JOIN origin USING (origin_id) WHERE qmgr = 'MQA1' GROUP BY hour_us");
}

/* As the clean database has them, but for the first hours. */
static const char *commits_unknown_for(int hours)
{
    const char *known = commits_by_hour("clean.db");
    const char *unknown = "";

    for (; hours > 0; hours--) {
        known = strchr(known, '\n') + 1;
        unknown = text_of("%s?\n", unknown);
    }
    return text_of("%s%s", unknown, known);
}

Test(upgrade, a_reader_changes_nothing_and_sees_the_new_measures_as_unknown)
{
    load_as_version_1("old.db", 0, 100, "");
    run_ok("cp old.db before.db && chmod a-w old.db && mqcap export --db old.db --out all");
    run_ok("mqcap report --db old.db fill-time --every 5m && cmp old.db before.db");
    run_ok("test -f all/queue_minute.csv -a -f all/slow_task.csv && grep -q refused_puts "
           "all/queue_interval.csv");

    sqlite3 *database = open_as_reports_do("old.db");
    expect_same(old_measures("old.db"), old_measures("clean.db"));
    expect_rows(database, "SELECT puts > 0, put_us FROM queue_sums(1, 0, 1e18)", "1|NULL");
    expect_rows(database, "SELECT count(*) > 0, count(refused_puts) FROM queue_interval", "1|0");
    expect_rows(database,
                "SELECT DISTINCT known_from_us FROM unknown_measures WHERE measure = 'commits'",
                text_of("%lld", HOUR_AT(4)));
}

Test(upgrade, a_writer_fills_every_measure_from_the_rows)
{
    load_as_version_1("old.db", 0, 100, "");
    query(open_database("old.db"), "CREATE VIEW our_own AS SELECT sum(puts) FROM queue_minute");
    upgrade("old.db");
    expect_as_clean("old.db");
    expect_reports_as_clean("old.db", "");
    expect_rows(open_database("old.db"), "SELECT * FROM our_own",
                query(open_database("clean.db"), "SELECT sum(puts) FROM queue_hour"));
}

/* The first half ends at 07:30 local time, in the third hour. */
Test(upgrade, an_hour_with_any_record_that_has_no_rows_stays_unknown)
{
    load_as_version_1("old.db", 0, 50, "--summary-only");
    run_ok("mqcap load --db old.db all.smf");
    expect_same(commits_by_hour("old.db"), commits_unknown_for(3));
    expect_same(old_measures("old.db"), old_measures("clean.db"));

    sqlite3 *database = open_as_reports_do("old.db");
    expect_rows(database,
                "SELECT DISTINCT known_from_us FROM unknown_measures WHERE subject <> 'interval'",
                text_of("%lld", HOUR_AT(2)));
    expect_rows(database,
                text_of("SELECT DISTINCT commits, latches FROM caller_sums(1, %lld - 60e6, 1e18)"
                        " WHERE identity_id = (SELECT identity_id FROM task_identity"
                        " WHERE origin_id = 1 AND job = 'EVENJOB')",
                        HOUR_AT(2)),
                "NULL|NULL");
    expect_rows(database, "SELECT DISTINCT refused_puts FROM queue_interval", "3");
}

Test(upgrade, the_hours_whose_rows_were_pruned_stay_unknown)
{
    load_as_version_1("old.db", 0, 100, "");
    query(open_database("old.db"), "DELETE FROM record WHERE type = 116 AND time_us < %lld",
          HOUR_AT(0) + 20 * MINUTE_US);
    upgrade("old.db");
    expect_same(commits_by_hour("old.db"), commits_unknown_for(2));
    expect_same(old_measures("old.db"), old_measures("clean.db"));
}

Test(upgrade, merges_across_versions_count_shared_records_once)
{
    load_as_version_1("a.db", 0, 70, "");
    load_as_version_1("b.db", 30, 100, "");
    run_ok("mqcap load --db summary.db --summary-only part.smf && cp a.db before.db &&"
           "cp a.db c.db && mqcap merge --db c.db new.db && mqcap merge --db summary.db a.db &&"
           "mqcap merge --db b.db a.db a.db && cmp a.db before.db");
    expect_as_clean("c.db");
    expect_as_clean("summary.db");
    expect_as_clean("b.db");
}

Test(upgrade, a_merge_fills_what_either_side_has_the_rows_for)
{
    load_as_version_1("a.db", 0, 100, "--summary-only");
    run_ok("cp clean.db b.db && mqcap merge --db b.db a.db && mqcap merge --db a.db clean.db");
    expect_as_clean("a.db");
    expect_as_clean("b.db");
}

Test(upgrade, a_merge_leaves_unknown_what_neither_side_has_the_rows_for)
{
    load_as_version_1("a.db", 0, 50, "--summary-only");
    write_workload("b.smf", 4, (struct slice){25, 100, true});
    run_ok("mqcap load --db b.db b.smf && cp b.db c.db && mqcap merge --db b.db a.db &&"
           "mqcap merge --db a.db c.db");
    for (int i = 0; i < 2; i++) {
        expect_same(commits_by_hour(i ? "a.db" : "b.db"), commits_unknown_for(2));
        expect_same(old_measures(i ? "a.db" : "b.db"), old_measures("clean.db"));
    }
}

Test(upgrade, a_kill_at_any_moment_leaves_one_version_or_the_other)
{
    int killed = 0;

    load_as_version_1("old.db", 0, 100, "");
    for (int wait_ms = 5;
         run("timeout -s KILL %.3f mqcap prune --db old.db --all 9999d", wait_ms / 1000.0).code !=
         0;
         wait_ms += wait_ms / 3) {
        cr_assert_lt(wait_ms, 100000);
        expect_same(run_ok("mqcap export --db old.db queue_minute | wc -l"),
                    text_of("%.0f\n", query_number(open_database("clean.db"),
                                                   "SELECT count(*) + 1 FROM queue_minute")));
        killed++;
    }
    cr_expect_gt(killed, 0);
    expect_as_clean("old.db");
}

/* As if the program had gained its last queue measure since the database was written. */
Test(upgrade, a_measure_that_is_added_later_is_filled_in_the_same_way)
{
    run_ok("cp clean.db old.db");
    query(open_database("old.db"),
          "DELETE FROM measure WHERE subject = 'queue'"
          " AND position = (SELECT max(position) FROM measure WHERE subject = 'queue');"
          "UPDATE queue_hour SET known_measures = known_measures - 1; UPDATE catalog SET checksum "
          "= 0;"
          "UPDATE queue_task_hour SET known_measures = known_measures - 1");
    expect_rows(open_as_reports_do("old.db"),
                "SELECT count(DISTINCT measure) FROM unknown_measures;"
                "SELECT put_us > 0 FROM queue_sums(1, 0, 1e18)",
                "1\n1");
    upgrade("old.db");
    expect_as_clean("old.db");
}

Test(upgrade, a_database_with_other_measures_is_refused)
{
    query(open_database("clean.db"), "UPDATE measure SET name = 'other' WHERE position = 40");
    expect_has(run("mqcap load --db clean.db all.smf").err, "MQC0409S");
    expect_has(run("mqcap report --db clean.db queues").err, "MQC0409S");
    expect_has(run("mqcap merge --db new.db clean.db").err, "MQC0420E");
}
