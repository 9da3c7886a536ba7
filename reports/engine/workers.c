#include "reports/engine/workers.h"

#include "common/platform/threads.h"
#include "reports/engine/build.h"

#include <stdio.h>

/* All but `order` is guarded by the monitor, as are the steps' states and the workspaces' is_busy.
 */
struct team {
    struct plan *plan;
    const struct work_order *order;
    struct monitor *monitor;
    size_t first;
    size_t ended;
    bool has_stopped;
    bool awaits_summaries; /* after_summaries is still to be called */
};

/* Where there is no memory to keep it, the step's failure is still told. */
static void keep_message(void *context, const char *id, const char *text)
{
    struct kept_message *message = vector_push(&((struct step *)context)->messages);

    if (message) {
        snprintf(message->id, sizeof message->id, "%s", id);
        snprintf(message->text, sizeof message->text, "%s", text);
    }
}

static bool do_work(const struct work_order *order, struct step *step)
{
    if (!workspace_open(step->target, order->add_functions))
        return false;
    if (step->kind == STEP_BUILD)
        return build_node(step->target, step->input.node);
    if (step->kind == STEP_COPY)
        return workspace_copy(step->target, step->source, &step->input);
    step->result->built = build_describe(step->source, step->input.node, step->result);
    return step->result->built && (!order->receiver.handle ||
                                   order->receiver.handle(order->receiver.context, step->result));
}

static bool take_step(const struct team *team, struct step *step)
{
    const struct notifier keeper = {keep_message, step};

    step->source->database.notifier = step->target->database.notifier = &keeper;
    bool done = do_work(team->order, step);
    step->source->database.notifier = step->target->database.notifier =
        team->plan->database->notifier;
    return done;
}

/* STEP_DONE once all are; STEP_FAILED once any has. */
static enum step_state state_of_those_before(const struct plan *plan, const struct step *step)
{
    enum step_state all = STEP_DONE;

    for (size_t i = 0; i < step->after.count; i++) {
        enum step_state state = plan_step(plan, *(size_t *)vector_at(&step->after, i))->state;
        if (state == STEP_FAILED)
            return STEP_FAILED;
        if (state != STEP_DONE)
            all = STEP_WAITING;
    }
    return all;
}

static bool is_of_timelines(const struct workspace *workspace)
{
    return workspace->parameters.every_seconds > 0;
}

static bool can_wait(const struct step *step)
{
    return step->target->parameters.is_aside && is_of_timelines(step->target);
}

static void count_followers(struct plan *plan, size_t first)
{
    for (size_t i = plan->steps.count; i > first; i--) {
        const struct step *step = plan_step(plan, i - 1);
        for (size_t j = 0; j < step->after.count; j++) {
            struct step *before = plan_step(plan, *(size_t *)vector_at(&step->after, j));
            if (before->followers <= step->followers)
                before->followers = step->followers + 1;
        }
    }
}

/*
 * The timelines that are built aside come last, so that they are left for one thread while the
 * other uses the summaries. Otherwise the longest chain is begun first.
 */
static bool is_more_urgent(const struct step *step, const struct step *than)
{
    return can_wait(step) == can_wait(than) ? step->followers > than->followers : can_wait(than);
}

/*
 * A step that can start now, or NULL. It fails those that never can. Copies come first, so that no
 * workspace lacks its inputs while their own is busy.
 */
static struct step *next_step(struct team *team)
{
    struct step *first = NULL;

    for (size_t i = team->first; i < team->plan->steps.count; i++) {
        struct step *step = plan_step(team->plan, i);
        if (step->state != STEP_WAITING)
            continue;
        enum step_state before = state_of_those_before(team->plan, step);
        if (before == STEP_FAILED) {
            step->state = STEP_FAILED;
            team->ended++;
        }
        if (before != STEP_DONE || step->source->is_busy || step->target->is_busy)
            continue;
        if (step->kind == STEP_COPY)
            return step;
        if (!first || is_more_urgent(step, first))
            first = step;
    }
    return first;
}

static bool has_work_left(const struct team *team, const struct workspace *workspace)
{
    for (size_t i = team->first; i < team->plan->steps.count; i++)
        if (plan_step(team->plan, i)->state == STEP_WAITING &&
            plan_step(team->plan, i)->target == workspace)
            return true;
    return false;
}

/* It is called with the lock held, and lets go of it meanwhile. */
static void run_step(struct team *team, struct step *step, bool is_caller)
{
    const struct step_progress *progress = &team->order->progress;
    const size_t ended = team->ended;

    step->state = STEP_RUNNING;
    step->source->is_busy = step->target->is_busy = true;
    const bool is_last_there = !has_work_left(team, step->target);
    monitor_unlock(team->monitor);

    if (is_caller && progress->show)
        progress->show(progress->context, ended, team->plan->steps.count - team->first);
    bool done = take_step(team, step);
    bool can_go_on = done || (step->kind == STEP_BUILD && workspace_is_running(step->target));
    if (is_last_there)
        workspace_rest(step->target);

    monitor_lock(team->monitor);
    step->state = done ? STEP_DONE : STEP_FAILED;
    step->source->is_busy = step->target->is_busy = false;
    team->has_stopped |= !can_go_on;
    team->ended++;
    monitor_wake_all(team->monitor);
}

static bool only_timelines_are_left(const struct team *team)
{
    for (size_t i = team->first; i < team->plan->steps.count; i++) {
        const struct step *step = plan_step(team->plan, i);
        if ((step->state == STEP_WAITING || step->state == STEP_RUNNING) &&
            !(is_of_timelines(step->source) && is_of_timelines(step->target)))
            return false;
    }
    return true;
}

/* As run_step. */
static void hand_over_summaries(struct team *team)
{
    const struct result_receiver *receiver = &team->order->receiver;

    team->awaits_summaries = false;
    monitor_wake_all(team->monitor);
    monitor_unlock(team->monitor);
    bool done = receiver->after_summaries(receiver->context);
    monitor_lock(team->monitor);
    team->has_stopped |= !done;
}

static void work(struct team *team, bool is_caller)
{
    monitor_lock(team->monitor);
    while (!team->has_stopped) {
        struct step *step = next_step(team);
        if (is_caller && team->awaits_summaries && only_timelines_are_left(team))
            hand_over_summaries(team);
        else if (step)
            run_step(team, step, is_caller);
        else if (team->first + team->ended < team->plan->steps.count)
            monitor_wait(team->monitor);
        else
            break;
    }
    monitor_wake_all(team->monitor);
    monitor_unlock(team->monitor);
}

static void help(void *team)
{
    work(team, false);
}

/* Two threads at most: each may hold 80 MiB of flows for a year, and reports have 256 in all. */
bool workers_run(struct plan *plan, size_t first, const struct work_order *order)
{
    struct team team = {.plan = plan,
                        .order = order,
                        .monitor = monitor_new(),
                        .first = first,
                        .awaits_summaries = order->receiver.after_summaries};

    if (!team.monitor)
        return notify_no_memory(plan->database->notifier);
    count_followers(plan, first);
    struct thread *second = plan->workspace_count > 1 && core_count() > 1 && sqlite3_threadsafe()
                                ? thread_start(help, &team)
                                : NULL;
    work(&team, true);
    thread_join(second);
    monitor_free(team.monitor);
    if (order->progress.show)
        order->progress.show(order->progress.context, team.ended, team.ended);
    return !team.has_stopped;
}
