/* The steps that give a call's results, in an order in which one thread could take them. */
#ifndef REPORTS_ENGINE_PLAN_H
#define REPORTS_ENGINE_PLAN_H

#include "reports/engine/snapshot.h"
#include "reports/engine/workspace.h"
#include "reports/result.h"

enum step_kind {
    STEP_BUILD,
    STEP_COPY,
    STEP_HAND_OVER,
};

enum step_state {
    STEP_WAITING,
    STEP_RUNNING,
    STEP_DONE,
    STEP_FAILED,
};

struct step {
    enum step_kind kind;
    enum step_state state;
    struct input input;       /* the node that it builds, copies or hands over */
    struct workspace *source; /* the node's own */
    struct workspace *target; /* the same, except in a copy */
    struct result *result;    /* that it hands over */
    struct vector after;      /* size_t: the steps that must be done first */
    size_t followers;         /* the steps in the longest chain of those that wait for it */
    struct vector messages;   /* struct kept_message */
};

struct kept_message {
    char id[16];
    char text[MESSAGE_LIMIT];
};

struct plan {
    const struct database *database;
    const struct report_request *request;
    struct snapshot snapshot;
    struct workspace workspaces[SNAPSHOT_CONNECTIONS];
    size_t workspace_count;
    struct vector steps;
};

/* The first workspace is the caller's connection. Free the plan whether or not this succeeds. */
bool plan_start(struct plan *plan, const struct database *database, const struct graph *graph);

/* Adds the steps that the node still needs, and one that hands it over as `result`. */
bool plan_add(struct plan *plan, struct node *node, struct result *result);

static inline struct step *plan_step(const struct plan *plan, size_t index)
{
    return vector_at(&plan->steps, index);
}

void plan_free(struct plan *plan);

#endif
