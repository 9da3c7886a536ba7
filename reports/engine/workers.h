/* Takes a plan's steps on two threads. A step has its workspaces to itself. */
#ifndef REPORTS_ENGINE_WORKERS_H
#define REPORTS_ENGINE_WORKERS_H

#include "reports/engine/plan.h"

/* False stops the work. It runs on either thread, and speaks through its database's notifier. */
typedef bool result_handler(void *context, const struct result *result);

/* It is called on the caller's thread, each time that thread starts a step, and at the end. */
struct step_progress {
    void (*show)(void *context, size_t done, size_t steps);
    void *context;
};

/* Either function may be NULL. */
struct result_receiver {
    result_handler *handle;
    /*
     * It is called once, on the caller's thread, when only timelines are left to build. It has the
     * summaries and the caller's connection to itself. False stops the work.
     */
    bool (*after_summaries)(void *context);
    void *context;
};

struct work_order {
    function_adder *add_functions; /* may be NULL */
    struct result_receiver receiver;
    struct step_progress progress;
};

/*
 * Takes the steps from `first` on. Messages are kept in their steps, so that their order does not
 * depend on the threads. A node that fails costs only what uses it; false if all had to stop.
 */
bool workers_run(struct plan *plan, size_t first, const struct work_order *order);

#endif
