/*
 * Builds the tables that a call asks for, all from one snapshot of the database. graph.h says what
 * is built, plan.h in what order, and workspace.h where.
 */
#ifndef REPORTS_ENGINE_ENGINE_H
#define REPORTS_ENGINE_ENGINE_H

#include "reports/engine/workers.h"

struct engine_job {
    const struct database *database; /* in no transaction; any temp.call_* tables are filled */
    const struct catalogue *catalogue;
    struct report_request request;
    function_adder *add_functions; /* may be NULL */
    struct step_progress progress; /* may be zeros */
};

struct engine {
    struct engine_job job;
    struct graph graph;
    struct plan plan;
    struct notifier notifier; /* passes on each message once */
    struct vector told;       /* struct kept_message */
    struct vector queues;     /* char *: the names of --queue, with the queues behind them */
};

/*
 * Leaves temp.scope, temp.extent, temp.zone and the SQL functions on the job's connection. The
 * engine must stay where it is until it is finished. Finish it even if it did not start.
 */
bool engine_start(struct engine *engine, const struct engine_job *job);

enum results_wanted {
    ALL_RESULTS,
    ONLY_SUMMARIES,
};

/*
 * Builds the results in the vector that no earlier run took, and gives each to `receiver`, which
 * may be NULL. One that fails is named, and does not stop the others.
 */
bool engine_run(struct engine *engine, const struct vector *results, enum results_wanted wanted,
                const struct result_receiver *receiver);

void engine_finish(struct engine *engine);

#endif
