#include "reports/engine/graph.h"

#include "common/calendar.h"
#include "reports/engine/scope.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* A recipe that has been asked for with these parameters. Several may lead to one node. */
struct lookup {
    const struct recipe *recipe;
    struct parameters asked;
    bool under_way;
    struct node *node; /* NULL where it cannot be had */
};

static struct node *look_up(struct graph *graph, const struct recipe *recipe,
                            struct parameters asked, const char *user_path);

void graph_start(struct graph *graph, const struct catalogue *catalogue,
                 const struct report_request *request, const struct notifier *notifier)
{
    *graph = (struct graph){.request = request,
                            .plain = parameters_of(request, 0, BY_QUEUE),
                            .recipes = {catalogue, notifier, VECTOR_OF(struct recipe *), false},
                            .nodes = VECTOR_OF(struct node *),
                            .lookups = VECTOR_OF(struct lookup)};
}

static bool run_out(struct graph *graph)
{
    graph->recipes.failed = true;
    return notify_no_memory(graph->recipes.notifier);
}

static struct parameters summary_of(enum period_kind period, struct parameters parameters)
{
    parameters.period = period;
    parameters.every_seconds = 0;
    parameters.by = BY_QUEUE;
    return parameters;
}

static struct parameters by_day(struct parameters parameters)
{
    parameters.every_seconds = DAY_US / SECOND_US;
    return parameters;
}

static struct parameters with_history(const struct graph *graph, struct parameters parameters)
{
    return summary_of(graph->request->history_seconds > 0 ? PERIOD_HISTORY : parameters.period,
                      parameters);
}

/* The usual periods lie within --history, whose tables a nightly run builds anyway. */
static enum period_kind earlier_period(const struct report_request *request)
{
    return request->history_seconds > 0 && request->against.kind != AGAINST_NAMED ? PERIOD_HISTORY
                                                                                  : PERIOD_EARLIER;
}

/* `view` is what follows the @ in a `uses` line. False if there is no such view. */
static bool change_view(const struct graph *graph, const char *view, struct parameters *parameters)
{
    if (strcmp(view, "history") == 0)
        *parameters = with_history(graph, *parameters);
    else if (strcmp(view, "summary") == 0)
        parameters->every_seconds = 0;
    else if (strcmp(view, "app") == 0)
        parameters->by = BY_APP;
    else if (strcmp(view, "earlier") == 0)
        *parameters = summary_of(earlier_period(graph->request), *parameters);
    else if (strcmp(view, "asked") == 0)
        *parameters = summary_of(PERIOD_ASKED, *parameters);
    else if (strcmp(view, "lately") == 0)
        *parameters = summary_of(PERIOD_LATELY, *parameters);
    else if (strcmp(view, "past") == 0)
        *parameters = by_day(summary_of(PERIOD_PAST, *parameters));
    else if (strcmp(view, "unfiltered") == 0)
        parameters->is_unfiltered = graph->request->systems.count + graph->request->qmgrs.count > 0;
    else
        return false;
    return true;
}

static bool add_input(struct graph *graph, struct node *reader, struct input input)
{
    for (size_t i = 0; i < reader->inputs.count; i++)
        if (node_input(reader, i)->node == input.node &&
            strcmp(node_input(reader, i)->alias, input.alias) == 0)
            return true;
    return vector_append(&reader->inputs, &input) || run_out(graph);
}

static bool refuse_name(const struct graph *graph, const char *user_path, const char *name)
{
    if (!graph->recipes.failed)
        notify(graph->recipes.notifier, "MQC0607E",
               "%s: it uses '%s', which is no shared table, model or report; the report is left "
               "out",
               user_path, name);
    return false;
}

/* `word` is such as queue_limit, or queues@summary. */
static bool use_word(struct graph *graph, struct node *reader, const char *word)
{
    const char *at = strchr(word, '@');
    struct parameters asked = reader->parameters;
    struct input input = {0};
    char name[WORD_SIZE];

    snprintf(name, sizeof name, "%.*s", (int)strcspn(word, "@"), word);
    const struct recipe *recipe = recipe_named(&graph->recipes, name);
    if (!recipe || (at && !change_view(graph, at + 1, &asked)))
        return refuse_name(graph, reader->recipe->path, word);
    if (at)
        sqlite3_snprintf(WORD_SIZE, input.alias, "%s_%s", recipe->table, at + 1);
    if (recipe->kind == RECIPE_SHARED && recipe->header->of_history) {
        asked = with_history(graph, asked);
        if (!at && asked.period != reader->parameters.period)
            memcpy(input.alias, recipe->table, WORD_SIZE);
    }
    input.node = look_up(graph, recipe, asked, reader->recipe->path);
    if (input.node)
        reader->depends |= input.node->depends & (at ? ~(unsigned)TAKES_EVERY : ~0U);
    return input.node && add_input(graph, reader, input);
}

static bool use_model(struct graph *graph, struct node *reader, const struct model *model,
                      struct parameters asked)
{
    const struct recipe *recipe = recipe_of_model(&graph->recipes, model);
    struct input input = {.node = recipe ? look_up(graph, recipe, asked, model->name) : NULL};

    return input.node && add_input(graph, reader, input);
}

/* A site's report may also read what its inputs use. */
static bool use_inputs_of_inputs(struct graph *graph, struct node *reader)
{
    for (size_t i = 0; i < reader->inputs.count; i++) {
        const struct node *used = node_input(reader, i)->node;
        bool is_alike = !*node_input(reader, i)->alias &&
                        (used->recipe->kind != RECIPE_REPORT || used->recipe->takes & TAKES_BY ||
                         reader->parameters.by == BY_QUEUE);
        for (size_t j = 0; is_alike && j < used->inputs.count; j++)
            if (!add_input(graph, reader, *node_input(used, j)))
                return false;
    }
    return true;
}

/* Every node has the files given for the call, and its period's scope, without naming them. */
static bool find_inputs(struct graph *graph, struct node *node)
{
    const struct recipe *recipe = node->recipe;
    const struct report_request request = parameters_apply(node->parameters, *graph->request);
    char word[WORD_SIZE];

    if (node->is_empty || recipe->model == &given_tables_model)
        return true;
    if (!use_model(graph, node, &given_tables_model, graph->plain) ||
        (recipe->model != &scope_model && !use_model(graph, node, &scope_model, node->parameters)))
        return false;
    char *names = recipe_inputs(recipe, graph->recipes.catalogue, &request);
    bool found = names || run_out(graph);
    for (const char *rest = names; found && words_next(&rest, word);)
        found = use_word(graph, node, word);
    sqlite3_free(names);
    return found && (!recipe_is_from_site(recipe) || use_inputs_of_inputs(graph, node));
}

static void drop_unused_parameters(const struct graph *graph, struct node *node)
{
    if (!(node->depends & TAKES_EVERY))
        node->parameters.every_seconds = graph->plain.every_seconds;
    if (!node->parameters.every_seconds)
        node->parameters.drawn_queues = NULL;
    if (!(node->depends & TAKES_BY))
        node->parameters.by = graph->plain.by;
    if (!(node->depends & TAKES_GROWTH))
        node->parameters.growth_pct = graph->plain.growth_pct;
}

static struct node *node_at(const struct graph *graph, size_t index)
{
    return *(struct node **)vector_at(&graph->nodes, index);
}

/* Gives the node that is like `draft`, which it consumes. */
static struct node *intern(struct graph *graph, struct node *draft)
{
    for (size_t i = 0; i < graph->nodes.count; i++)
        if (node_at(graph, i)->recipe == draft->recipe &&
            parameters_equal(node_at(graph, i)->parameters, draft->parameters)) {
            vector_free(&draft->inputs);
            return node_at(graph, i);
        }
    struct node *node = malloc(sizeof *node);
    if (node && vector_append(&graph->nodes, &node)) {
        *node = *draft;
        return node;
    }
    free(node);
    vector_free(&draft->inputs);
    run_out(graph);
    return NULL;
}

static struct node *make_node(struct graph *graph, const struct recipe *recipe,
                              struct parameters asked)
{
    struct node draft = {.recipe = recipe,
                         .parameters = asked,
                         .depends = recipe->takes,
                         .inputs = VECTOR_OF(struct input),
                         .objects = VECTOR_OF(struct schema_object)};
    const bool is_report = recipe->kind == RECIPE_REPORT;

    if (is_report) {
        draft.is_empty = asked.every_seconds > 0 && !(recipe->takes & TAKES_EVERY);
        draft.parameters.by = parameters_for(recipe->header, asked).by;
    }
    if (!find_inputs(graph, &draft)) {
        vector_free(&draft.inputs);
        return NULL;
    }
    /* Even a report with no timeline differs in one, by being empty there. */
    if (is_report)
        draft.depends = recipe->takes | TAKES_EVERY | (draft.depends & TAKES_GROWTH);
    drop_unused_parameters(graph, &draft);
    draft.parameters.is_aside = recipe_is_aside(recipe);
    return intern(graph, &draft);
}

static struct node *look_up(struct graph *graph, const struct recipe *recipe,
                            struct parameters asked, const char *user_path)
{
    size_t index = 0;

    for (; index < graph->lookups.count; index++) {
        const struct lookup *earlier = vector_at(&graph->lookups, index);
        if (earlier->recipe != recipe || !parameters_equal(earlier->asked, asked))
            continue;
        if (earlier->under_way)
            notify(graph->recipes.notifier, "MQC0606E",
                   "%s: its 'uses' line leads back to itself; the report is left out", user_path);
        return earlier->node;
    }
    if (!vector_append(&graph->lookups, &(struct lookup){recipe, asked, true, NULL})) {
        run_out(graph);
        return NULL;
    }
    struct node *node = make_node(graph, recipe, asked);
    *(struct lookup *)vector_at(&graph->lookups, index) =
        (struct lookup){recipe, asked, false, node};
    return node;
}

struct node *graph_scope(struct graph *graph)
{
    const struct recipe *recipe = recipe_of_model(&graph->recipes, &scope_model);

    return recipe ? look_up(graph, recipe, graph->plain, recipe->path) : NULL;
}

struct node *graph_report(struct graph *graph, const struct report *report,
                          struct parameters parameters)
{
    const struct recipe *recipe = recipe_of_report(&graph->recipes, report);

    return recipe ? look_up(graph, recipe, parameters, report->path) : NULL;
}

struct node *graph_named(struct graph *graph, const char *name, struct parameters parameters,
                         const struct report *user)
{
    const struct recipe *recipe = recipe_named(&graph->recipes, name);

    if (!recipe) {
        refuse_name(graph, user->path, name);
        return NULL;
    }
    if (recipe->kind == RECIPE_SHARED && recipe->header->of_history)
        parameters = with_history(graph, parameters);
    return look_up(graph, recipe, parameters, user->path);
}

bool node_made(const struct node *node, const char *name)
{
    for (size_t i = 0; i < node->objects.count; i++)
        if (sqlite3_stricmp(node_object(node, i)->name, name) == 0)
            return true;
    return false;
}

void node_settle(struct node *node)
{
    for (size_t i = 0; node->recipe->kind != RECIPE_REPORT && i < node->objects.count; i++)
        node->leans_on_inputs |= node_object(node, i)->kind == OBJECT_VIEW ||
                                 !node_made(node, node_object(node, i)->table);
}

bool node_refers_to(const struct node *node, const char *name)
{
    for (size_t i = 0; i < node->objects.count; i++) {
        const struct schema_object *object = node_object(node, i);
        if (object->kind == OBJECT_VIEW
                ? strstr(object->definition, name) != NULL
                : strcmp(object->table, name) == 0 && !node_made(node, name))
            return true;
    }
    return false;
}

void graph_free(struct graph *graph)
{
    for (size_t i = 0; i < graph->nodes.count; i++) {
        struct node *node = node_at(graph, i);
        for (size_t j = 0; j < node->objects.count; j++)
            sqlite3_free(node_object(node, j)->definition);
        vector_free(&node->objects);
        vector_free(&node->inputs);
        free(node);
    }
    vector_free(&graph->nodes);
    vector_free(&graph->lookups);
    recipes_free(&graph->recipes);
}
