/*
 * Where the tables of one set of parameters are built: a connection, with a temp schema of its own.
 * So a file's SQL can use plain names, and two workspaces can be at work side by side.
 */
#ifndef REPORTS_ENGINE_WORKSPACE_H
#define REPORTS_ENGINE_WORKSPACE_H

#include "reports/engine/graph.h"

/* Adds SQL functions of the caller's own to a connection. */
typedef bool function_adder(const struct database *database);

struct workspace {
    struct database database;
    struct parameters parameters;
    struct report_request request; /* with those parameters */
    struct vector held; /* struct input: the nodes that were built here, or copied here */
    bool is_callers;    /* the connection was the caller's, and so is ready for use */
    bool is_open;
    bool is_busy; /* a thread has it */
};

/* Does nothing the second time. The workspace must then stay where it is. */
bool workspace_open(struct workspace *workspace, function_adder *add_functions);

/* False once SQLite has given up the transaction, as it may when a disk is full. */
bool workspace_is_running(const struct workspace *workspace);

/* Takes note of what a node has just made here: the temp schema's rows after `last_row`. */
bool workspace_adopt(struct workspace *workspace, struct node *node, int64_t last_row);

/* Copies an input from the workspace that holds it, unless it is here already. */
bool workspace_copy(struct workspace *workspace, const struct workspace *source,
                    const struct input *input);

/* The input that a table or view here belongs to, or NULL. */
const struct input *workspace_holder(const struct workspace *workspace, const char *table);

/* Gives back its caches' memory. Its tables can still be read. */
void workspace_rest(struct workspace *workspace);

void workspace_close(struct workspace *workspace);

#endif
