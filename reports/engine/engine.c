#include "reports/engine/engine.h"

#include "reports/engine/filter_names.h"

#include <stdio.h>
#include <string.h>

/* A broken report fails twice, as a summary and as a timeline. The message is given once. */
static void tell_once(void *context, const char *id, const char *text)
{
    struct engine *engine = context;
    const struct notifier *notifier = engine->job.database->notifier;

    for (size_t i = 0; i < engine->told.count; i++)
        if (strcmp(((const struct kept_message *)vector_at(&engine->told, i))->text, text) == 0)
            return;
    struct kept_message *told = vector_push(&engine->told);
    if (told)
        snprintf(told->text, sizeof told->text, "%s", text);
    notifier->receive(notifier->context, id, text);
}

static void tell_of_step(struct engine *engine, const struct step *step)
{
    const struct recipe *recipe = step->input.node->recipe;

    for (size_t i = 0; i < step->messages.count; i++) {
        const struct kept_message *message = vector_at(&step->messages, i);
        tell_once(engine, message->id, message->text);
    }
    if (step->kind == STEP_BUILD && step->state == STEP_FAILED && recipe->kind == RECIPE_REPORT &&
        !recipe_is_from_site(recipe))
        notify(&engine->notifier, "MQC0610S",
               "the report %s could not be made, for the reason given before", recipe->name);
}

static bool take_steps(struct engine *engine, size_t first, const struct result_receiver *receiver)
{
    const struct work_order order = {engine->job.add_functions,
                                     receiver ? *receiver : (struct result_receiver){0},
                                     engine->job.progress};
    bool sound = workers_run(&engine->plan, first, &order);

    for (size_t i = first; i < engine->plan.steps.count; i++)
        tell_of_step(engine, plan_step(&engine->plan, i));
    return sound;
}

/* So far only the scope has been built, and that does not depend on --queue. */
static bool settle_filters(struct engine *engine)
{
    struct report_request *request = &engine->job.request;

    if (!filter_names_widen(engine->job.database, request, &engine->queues))
        return false;
    request->queues = (struct name_filter){engine->queues.items, engine->queues.count};
    for (size_t i = 0; i < engine->plan.workspace_count; i++)
        engine->plan.workspaces[i].request.queues = request->queues;
    return true;
}

bool engine_start(struct engine *engine, const struct engine_job *job)
{
    struct result scope = {0};

    *engine = (struct engine){.job = *job,
                              .notifier = {tell_once, engine},
                              .told = VECTOR_OF(struct kept_message),
                              .queues = NO_QUEUE_NAMES};
    graph_start(&engine->graph, job->catalogue, &engine->job.request, &engine->notifier);
    if (!plan_start(&engine->plan, job->database, &engine->graph))
        return false;
    struct node *node = graph_scope(&engine->graph);
    return node && plan_add(&engine->plan, node, &scope) && take_steps(engine, 0, NULL) &&
           scope.built && settle_filters(engine);
}

bool engine_run(struct engine *engine, const struct vector *results, enum results_wanted wanted,
                const struct result_receiver *receiver)
{
    struct graph *graph = &engine->graph;
    const size_t first_step = engine->plan.steps.count;

    for (size_t i = 0; i < results->count; i++) {
        struct result *result = vector_at(results, i);
        if (result->is_taken || (wanted == ONLY_SUMMARIES && result->parameters.every_seconds > 0))
            continue;
        result->is_taken = true;
        struct node *node =
            result->shared ? graph_named(graph, result->shared, result->parameters, result->report)
                           : graph_report(graph, result->report, result->parameters);
        if (node ? !plan_add(&engine->plan, node, result) : graph->recipes.failed)
            return false;
    }
    return take_steps(engine, first_step, receiver);
}

void engine_finish(struct engine *engine)
{
    plan_free(&engine->plan);
    graph_free(&engine->graph);
    vector_free(&engine->told);
    filter_names_free(&engine->queues);
}
