#include "reports/engine/engine.h"

#include "reports/engine/build.h"
#include "reports/engine/functions.h"
#include "reports/engine/scope.h"
#include "reports/model/models.h"

static bool store_setting(const struct database *database, const struct report_request *request)
{
    return sql_runf(database,
                    "CREATE TEMP TABLE setting (every_s INTEGER, peak_s INTEGER, outage_s INTEGER,"
                    " growth_pct REAL, maxdepth INTEGER, utc INTEGER, \"by\" TEXT,"
                    " open_ended INTEGER);"
                    "INSERT INTO temp.setting VALUES"
                    " (nullif(%lld, 0), %lld, %lld, %.15g, nullif(%lld, -1), %d, %Q, %d)",
                    (long long)request->every_seconds, (long long)request->peak_seconds,
                    (long long)request->outage_seconds, request->growth_pct,
                    (long long)request->maxdepth, request->utc, subject_kind_name(request->by),
                    request->to.kind == BOUND_NONE);
}

bool engine_enter(struct engine *engine, struct pass pass)
{
    struct report_request *request = &engine->request;

    if (engine->in_pass && pass_equals(pass, (struct pass){request->every_seconds, request->by}))
        return true;
    request->every_seconds = pass.every_seconds;
    request->by = pass.by;
    engine->in_pass = build_end_pass(engine) && store_setting(engine->database, request);
    return engine->in_pass;
}

bool engine_run(struct engine *engine, const struct report *report, struct pass pass,
                struct result *result)
{
    *result = (struct result){.database = engine->database, .report = report, .pass = pass};
    build_table_name(report, result->table);
    return engine_is_running(engine) && engine_enter(engine, pass) &&
           build_report_once(engine, report) &&
           sql_integerf(engine->database, &result->rows, "SELECT max(_rowid_) FROM temp.\"%w\"",
                        result->table);
}

static bool look_for_map(struct engine *engine)
{
    int64_t found = 0;
    bool sound = sql_integerf(engine->database, &found,
                              "SELECT 1 FROM temp.call_application_rule"
                              " UNION ALL SELECT 1 FROM main.application_rule");

    engine->has_application_map = found != 0;
    return sound;
}

/* Under --history the daily peaks have a period of their own, and so a pass before all others. */
static bool gather_history(struct engine *engine)
{
    const struct database *database = engine->database;
    struct report_request history = engine->job->request;

    if (history.history_seconds == 0)
        return true;
    history.from.kind = BOUND_NONE;
    history.last_seconds = history.history_seconds;
    engine->has_history =
        scope_build(database, &history) && engine_enter(engine, (struct pass){0, BY_QUEUE}) &&
        engine_build(engine, "trend_day", catalogue_find(engine->job->catalogue, "trend")) &&
        sql_run(database, "CREATE TEMP TABLE call_trend_day AS SELECT * FROM trend_day") &&
        build_end_pass(engine) && scope_drop(database);
    engine->request = engine->job->request;
    engine->in_pass = false;
    return engine->has_history;
}

bool engine_start(struct engine *engine, const struct report_job *job)
{
    *engine = (struct engine){.job = job,
                              .database = job->database,
                              .request = job->request,
                              .attempts = build_no_attempts()};
    /* The caches are in KiB. Debian's SQLite would otherwise overwrite each table dropped. */
    return sql_run(job->database, "PRAGMA temp.page_size = 16384; PRAGMA cache_size = -32768; "
                                  "PRAGMA temp.cache_size = -49152;"
                                  "PRAGMA temp.secure_delete = OFF; BEGIN") &&
           functions_register(job->database, &engine->request) &&
           model_functions_register(job->database) && gather_history(engine) &&
           scope_build(job->database, &job->request) && look_for_map(engine);
}

/* Rolling back is the quickest way to drop every temporary table that the call made. */
void engine_finish(struct engine *engine)
{
    if (engine_is_running(engine))
        sql_run(engine->database, "ROLLBACK");
    functions_remove(engine->database);
    vector_free(&engine->attempts);
}

bool engine_is_running(const struct engine *engine)
{
    return !sqlite3_get_autocommit(engine->database->sqlite);
}

struct pass pass_for(const struct report *report, struct pass pass)
{
    return (struct pass){report->takes_every ? pass.every_seconds : 0,
                         report->takes_by ? pass.by : BY_QUEUE};
}

bool pass_equals(struct pass a, struct pass b)
{
    return a.every_seconds == b.every_seconds && a.by == b.by;
}
