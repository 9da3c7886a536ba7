/*
 * Runs reports into temporary tables, all within one read transaction.
 *
 * Work goes in passes. A pass has one --every and one --by, and builds each shared table, model
 * and report at most once.
 */
#ifndef REPORTS_ENGINE_ENGINE_H
#define REPORTS_ENGINE_ENGINE_H

#include "reports/reports.h"
#include "reports/result.h"

struct engine {
    const struct report_job *job;
    const struct database *database;
    struct report_request request; /* the job's, with the present pass's --every and --by */
    bool in_pass;
    bool has_application_map;
    bool has_history;       /* temp.call_trend_day stands for trend_day */
    struct vector attempts; /* what has been built in this pass, and what has failed in any */
};

/* The engine must stay where it is until it is finished. Finish it even if it did not start. */
bool engine_start(struct engine *engine, const struct report_job *job);
void engine_finish(struct engine *engine);

/* False once the database has given up the transaction, after which nothing more can be run. */
bool engine_is_running(const struct engine *engine);

/* As much of the pass as the report takes. */
struct pass pass_for(const struct report *report, struct pass pass);

bool pass_equals(struct pass a, struct pass b);

/* Ends the present pass if this is another. */
bool engine_enter(struct engine *engine, struct pass pass);

/* Enters the pass first. A report that fails is named only the first time. */
bool engine_run(struct engine *engine, const struct report *report, struct pass pass,
                struct result *result);

/* Builds shared tables, models or reports in the present pass, on behalf of `user`. */
bool engine_build(struct engine *engine, const char *names, const struct report *user);

#endif
