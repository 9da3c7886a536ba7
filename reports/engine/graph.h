/*
 * The graph of a call's tables. A node is one recipe with one value for each parameter that it
 * depends on, and is built once.
 *
 * Example: fill-time is asked for as a summary and as a timeline. It takes `every`, so that is two
 * nodes. Both use queue_limit, which takes nothing and uses nothing that does: that is one node.
 * It is built in the workspace of the summaries, and copied to that of the timelines.
 */
#ifndef REPORTS_ENGINE_GRAPH_H
#define REPORTS_ENGINE_GRAPH_H

#include "reports/engine/recipe.h"
#include "reports/parameters.h"

struct input {
    struct node *node;
    /*
     * Empty where the reader sees all that the node made. An input of another period or step would
     * clash with the reader's own tables, so only its main table is seen, under this name.
     */
    char alias[WORD_SIZE];
};

struct node {
    const struct recipe *recipe;
    struct parameters parameters; /* those that it does not depend on are as in graph.plain */
    unsigned depends;             /* bits of enum parameter: its own and those of its inputs */
    bool is_empty;                /* it stands in a timeline for a report that has none */
    struct vector inputs;         /* struct input */
    struct vector objects;        /* struct schema_object: what it made, once it is built */
    bool leans_on_inputs;         /* what it made refers to their tables, as a view does */
};

struct schema_object {
    enum {
        OBJECT_TABLE,
        OBJECT_VIEW,
        OBJECT_INDEX
    } kind;
    char name[WORD_SIZE];
    char table[WORD_SIZE]; /* that an index is on */
    char *definition;      /* its SQL, after the word CREATE */
};

struct graph {
    const struct report_request *request;
    struct parameters plain; /* the summary by queue of the period asked for */
    struct recipes recipes;
    struct vector nodes;   /* struct node *, each of which stays where it is */
    struct vector lookups; /* see graph.c */
};

void graph_start(struct graph *graph, const struct catalogue *catalogue,
                 const struct report_request *request, const struct notifier *notifier);

/*
 * Each adds the node, and all that it uses, unless they are there. NULL after a message: it uses
 * itself or an unknown name, or memory ran out, which sets recipes.failed.
 */
struct node *graph_scope(struct graph *graph);
struct node *graph_report(struct graph *graph, const struct report *report,
                          struct parameters parameters);
struct node *graph_named(struct graph *graph, const char *name, struct parameters parameters,
                         const struct report *user);

static inline const struct input *node_input(const struct node *node, size_t index)
{
    return vector_at(&node->inputs, index);
}

static inline const struct schema_object *node_object(const struct node *node, size_t index)
{
    return vector_at(&node->objects, index);
}

/* Whether it made a table or view of this name. */
bool node_made(const struct node *node, const char *name);

/* Sets leans_on_inputs, once its objects are known. */
void node_settle(struct node *node);

/* Whether one of its views or indexes may refer to this name. */
bool node_refers_to(const struct node *node, const char *name);

void graph_free(struct graph *graph);

#endif
