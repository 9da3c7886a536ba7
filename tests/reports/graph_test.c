/* The engine as a graph: what is built once, what is built apart, and what must be declared. */
#include "reports/engine/engine.h"
#include "tests/support/reporting.h"
#include "tests/support/statistics_dump.h"

static const struct report_request usual = {.peak_seconds = 300, .outage_seconds = 3600};

/* Runs `sql` as a built-in report, which is held to its header. */
static bool builds(const char *sql, int64_t every_seconds)
{
    const struct engine_job job = {
        database_with(""), job_for(NULL, "").catalogue, usual, NULL, {0}};
    struct report report;
    struct engine engine;

    cr_assert(report_parse(&report, "trial.sql", sql, listener()));
    struct result result = {.report = &report,
                            .parameters = parameters_of(&usual, every_seconds, BY_QUEUE)};
    const struct vector results = {&result, 1, 1, sizeof result};
    cr_assert(engine_start(&engine, &job) && engine_run(&engine, &results, ALL_RESULTS, NULL), "%s",
              heard());
    engine_finish(&engine);
    report_free(&report);
    return result.built;
}

Test(graph, a_built_in_report_reads_only_what_it_names)
{
    cr_expect(builds("-- uses: queue_limit known_queue\nSELECT name FROM known_queue", 0));
    cr_expect_str_empty(heard());
    cr_expect_not(builds("-- uses: queue_limit\nSELECT name FROM known_queue", 0));
    expect_has(heard(), "trial.sql reads known_queue, but its 'uses' does not name known_queue");
}

Test(graph, a_built_in_report_reads_only_the_parameters_that_it_takes)
{
    cr_expect(builds("-- takes: growth\nSELECT growth_pct FROM setting", 0));
    cr_expect_not(builds("SELECT growth_pct FROM setting", 0));
    expect_has(heard(), "trial.sql reads growth_pct, but its 'takes' does not name growth");
}

Test(graph, a_sites_report_may_read_what_it_does_not_name)
{
    site_report("loose", "-- uses: queue_limit\nSELECT (SELECT count(*) FROM known_queue_row)"
                         " + (SELECT count(*) FROM stat_interval)"
                         " + (SELECT count(*) FROM report_buffer_pools) AS n");
    struct report_job job = job_for(database_with(""), "loose");

    cr_expect_str_eq(written_by(&job, NULL), "n\n0\n");
}

Test(graph, a_table_is_built_once_for_summary_timeline_and_applications)
{
    site_report("dice", "SELECT random() AS thrown");
    site_report("seen", "-- uses: dice@summary\n-- takes: every by\n"
                        "SELECT thrown FROM report_dice_summary");
    struct report_job job = job_for(
        database_with("INSERT INTO application_rule (application, queue) VALUES ('Pay', '*')"),
        "dice seen");
    struct report_outcome outcome;

    cr_assert(reports_write_directory(&job, scratch("out"), &outcome), "%s", heard());
    cr_expect_str_eq(run_ok("cd out && cat dice.csv seen*.csv | sort | uniq -c | awk '{print $1}'"),
                     "4\n4\n");
}

/* The dump has a record at the end of each of 72 hours. */
Test(graph, holds_two_periods_at_once)
{
    write_statistics_dump("dump", (struct header){.time_us = microseconds_at("2026-06-01")}, 72,
                          300);
    site_report("hours", "-- uses: stat_interval stat_interval@history\n"
                         "SELECT (SELECT count(DISTINCT end_us) FROM stat_interval) AS now,"
                         " (SELECT count(DISTINCT end_us) FROM stat_interval_history) AS before");
    run_ok("mqcap load --db mq.db dump");

    cr_expect_str_eq(run_ok("mqcap report --db mq.db --reports site hours --last 5h --history 2d"),
                     "now,before\n5,48\n");
    cr_expect_str_eq(run_ok("mqcap report --db mq.db --reports site hours --last 5h"),
                     "now,before\n5,5\n");
}

static void load_another(sqlite3_context *call, int count, sqlite3_value **values)
{
    (void)count, (void)values;
    query(sqlite3_user_data(call), "INSERT INTO origin VALUES (2, 'SYS', 'MQ2')");
}

Test(graph, a_timeline_does_not_see_a_load_that_came_after_the_summary)
{
    site_report("first", "SELECT load_another() AS loaded");
    site_report("second", "-- uses: first@summary\n-- takes: every\n"
                          "SELECT count(*) AS origins FROM origin");
    const struct database *database = database_with("INSERT INTO origin VALUES (1, 'SYS', 'MQ1')");
    sqlite3 *loader = open_database("mq.db");
    struct report_job job = job_for(database, "second");

    query(loader, "PRAGMA journal_mode = WAL");
    sqlite3_create_function(database->sqlite, "load_another", 0, SQLITE_UTF8, loader, load_another,
                            NULL, NULL);
    job.request.every_seconds = 60;
    cr_expect_str_eq(written_by(&job, NULL), "origins\n1\n");
    expect_rows(loader, "SELECT count(*) FROM origin", "2");
}

struct shown {
    size_t calls;
    size_t left;
};

static void show(void *context, size_t done, size_t steps)
{
    struct shown *shown = context;

    shown->calls += done < steps;
    shown->left = steps - done;
}

Test(graph, progress_is_shown_and_comes_to_its_end)
{
    struct report_job job = job_for(database_with(""), "log");
    struct shown shown = {0};

    job.progress = (struct step_progress){show, &shown};
    written_by(&job, NULL);
    cr_expect_geq(shown.calls, 3, "stat_interval, log_interval and log are a step each");
    cr_expect_eq(shown.left, 0);
}
