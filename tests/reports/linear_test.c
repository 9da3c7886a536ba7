/*
 * SQLite may choose a plan that reads a whole table again for each row of another. That costs
 * little for a day and hours for a year, so the steps of each statement are counted.
 */
#include "common/database.h"
#include "common/map.h"
#include "common/platform/threads.h"
#include "reports/engine/engine.h"
#include "tests/support/reporting.h"

#include <stdio.h>

enum {
    START_SIZE = 100, /* bytes of a statement that tell it from others */
    FEW_STEPS = 200000,
};

struct work {
    char start[START_SIZE];
    int64_t steps[2]; /* for the shorter period and the longer */
};

static struct {
    struct monitor *monitor;
    struct map statements; /* struct work */
    int period;
} tally;

static const char *after_comments(const char *sql)
{
    for (sql += strspn(sql, " \n"); strncmp(sql, "--", 2) == 0; sql += strspn(sql, " \n"))
        sql += strcspn(sql, "\n");
    return sql;
}

static int count_steps(unsigned event, void *context, void *statement, void *elapsed)
{
    char start[START_SIZE];

    (void)event, (void)context, (void)elapsed;
    snprintf(start, sizeof start, "%.*s", START_SIZE - 1,
             sqlite3_sql(statement) ? after_comments(sqlite3_sql(statement)) : "");
    monitor_lock(tally.monitor);
    struct work *work = map_entry(&tally.statements, start, strlen(start) + 1);
    memcpy(work->start, start, sizeof start);
    work->steps[tally.period] += sqlite3_stmt_status(statement, SQLITE_STMTSTATUS_VM_STEP, true);
    monitor_unlock(tally.monitor);
    return 0;
}

static bool watch_steps(const struct database *database)
{
    return sqlite3_trace_v2(database->sqlite, SQLITE_TRACE_PROFILE, count_steps, NULL) == SQLITE_OK;
}

static void build_all_reports(int64_t days)
{
    struct database database;
    struct engine engine;
    struct vector results = VECTOR_OF(struct result);

    cr_assert(database_open(&database, scratch("mq.db"), DATABASE_READ, 0, listener()));
    const struct report_job usual = job_for(&database, "");
    struct engine_job job = {&database, usual.catalogue, usual.request, watch_steps, {0}};
    job.request.last_seconds = days * 86400;
    for (size_t i = 0; i < 2 * catalogue_count(job.catalogue); i++) {
        const struct report *report = catalogue_at(job.catalogue, i / 2);
        const int64_t every_seconds = i % 2 && !report->timeline_on_request ? 900 : 0;
        cr_assert(result_ask(
            &results, report, NULL,
            parameters_for(report, parameters_of(&job.request, every_seconds, BY_QUEUE))));
    }
    cr_assert(engine_start(&engine, &job) && engine_run(&engine, &results, ALL_RESULTS, NULL), "%s",
              heard());
    for (size_t i = 0; i < results.count; i++)
        cr_assert(((const struct result *)vector_at(&results, i))->built, "%s", heard());
    engine_finish(&engine);
    vector_free(&results);
    database_close(&database);
}

/* Work in step with the days gives 3 times the steps, and work that goes by their square gives 9.
 */
Test(linear, no_statement_of_a_report_grows_faster_than_the_period)
{
    int64_t large = 0;

    run_ok("mqcap-site history --days 3 --definitions site-files >site.smf");
    run_ok("mqcap load --db mq.db --summary-only --queues site-files/queues.csv"
           " --apps site-files/apps.csv site.smf");
    tally.monitor = monitor_new();
    tally.statements = MAP_OF(struct work);
    for (tally.period = 0; tally.period < 2; tally.period++)
        build_all_reports(tally.period ? 3 : 1);
    for (size_t i = 0; i < tally.statements.values.count; i++) {
        const struct work *work = vector_at(&tally.statements.values, i);
        large += work->steps[1] > FEW_STEPS;
        cr_expect_leq(work->steps[1], 5 * work->steps[0] + FEW_STEPS,
                      "%lld steps for 3 days, and %lld for 1: %s", (long long)work->steps[1],
                      (long long)work->steps[0], work->start);
    }
    cr_expect_geq(large, 10, "the site is too small to show anything");
    map_free(&tally.statements);
    monitor_free(tally.monitor);
}
