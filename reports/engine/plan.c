#include "reports/engine/plan.h"

#include <assert.h>
#include <string.h>

static struct workspace *workspace_for(struct plan *plan, struct parameters parameters)
{
    for (size_t i = 0; i < plan->workspace_count; i++)
        if (parameters_equal(plan->workspaces[i].parameters, parameters))
            return &plan->workspaces[i];
    assert(plan->workspace_count < SNAPSHOT_CONNECTIONS);

    struct workspace *workspace = &plan->workspaces[plan->workspace_count];
    *workspace = (struct workspace){.database = *plan->database,
                                    .parameters = parameters,
                                    .request = parameters_apply(parameters, *plan->request),
                                    .held = VECTOR_OF(struct input),
                                    .is_callers = plan->workspace_count == 0};
    workspace->database.sqlite = plan->snapshot.connections[plan->workspace_count++];
    return workspace;
}

bool plan_start(struct plan *plan, const struct database *database, const struct graph *graph)
{
    *plan = (struct plan){
        .database = database, .request = graph->request, .steps = VECTOR_OF(struct step)};
    if (!snapshot_begin(&plan->snapshot, database))
        return false;
    workspace_for(plan, graph->plain);
    return true;
}

static struct step new_step(struct plan *plan, enum step_kind kind, struct input input)
{
    struct workspace *home = workspace_for(plan, input.node->parameters);

    return (struct step){.kind = kind,
                         .input = input,
                         .source = home,
                         .target = home,
                         .after = VECTOR_OF(size_t),
                         .messages = VECTOR_OF(struct kept_message)};
}

/* The functions below add to `after` the index of the step that does what they say. */

static bool follow_earlier(const struct plan *plan, const struct step *wanted, struct vector *after,
                           bool *sound)
{
    for (size_t i = 0; i < plan->steps.count; i++) {
        const struct step *step = plan_step(plan, i);
        if (step->kind == wanted->kind && step->input.node == wanted->input.node &&
            step->target == wanted->target && strcmp(step->input.alias, wanted->input.alias) == 0) {
            *sound = vector_append(after, &i);
            return true;
        }
    }
    return false;
}

/* Consumes the step. `after` may be NULL. */
static bool follow_new(struct plan *plan, struct step *step, bool sound, struct vector *after)
{
    size_t index = plan->steps.count;

    if (sound && vector_append(&plan->steps, step))
        return !after || vector_append(after, &index);
    vector_free(&step->after);
    return false;
}

static bool plan_build(struct plan *plan, struct node *node, struct vector *after);

static bool plan_input(struct plan *plan, const struct input *input, struct workspace *target,
                       struct vector *after)
{
    struct step copy = new_step(plan, STEP_COPY, *input);
    bool sound = true;

    if (copy.source == target && !*input->alias)
        return plan_build(plan, input->node, after);
    copy.target = target;
    if (follow_earlier(plan, &copy, after, &sound))
        return sound;
    return follow_new(plan, &copy, plan_build(plan, input->node, &copy.after), after);
}

static bool plan_build(struct plan *plan, struct node *node, struct vector *after)
{
    struct step build = new_step(plan, STEP_BUILD, (struct input){.node = node});
    bool sound = true;

    if (follow_earlier(plan, &build, after, &sound))
        return sound;
    for (size_t i = 0; sound && i < node->inputs.count; i++)
        sound = plan_input(plan, node_input(node, i), build.target, &build.after);
    return follow_new(plan, &build, sound, after);
}

bool plan_add(struct plan *plan, struct node *node, struct result *result)
{
    struct step step = new_step(plan, STEP_HAND_OVER, (struct input){.node = node});

    step.result = result;
    return follow_new(plan, &step, plan_build(plan, node, &step.after), NULL) ||
           notify_no_memory(plan->database->notifier);
}

void plan_free(struct plan *plan)
{
    for (size_t i = 0; i < plan->steps.count; i++) {
        vector_free(&plan_step(plan, i)->after);
        vector_free(&plan_step(plan, i)->messages);
    }
    vector_free(&plan->steps);
    for (size_t i = 0; i < plan->workspace_count; i++)
        workspace_close(&plan->workspaces[i]);
    snapshot_end(&plan->snapshot);
}
