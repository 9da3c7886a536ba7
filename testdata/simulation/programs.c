/* When programs run, and how many messages they move each time. */
#include "testdata/simulation/programs.h"

#include "testdata/simulation/tasks.h"

#include <math.h>

static void set_alarm(struct site *site, const struct program *program)
{
    size_t actor = site->manager_count + (size_t)(program - site->programs);
    int64_t time_us = least(program->due_us, program->stretch.until_us);
    agenda_set(&site->agenda, actor, program->manager->running ? time_us : NEVER);
}

static void wake_servers(struct site *site, const struct queue *queue)
{
    for (struct program *server = queue->first_server; server; server = server->next_server) {
        if (server->due_us != NEVER || server->rate <= 0)
            continue;
        double delay_us = (double)server->wake_us * random_between(&server->random, 0.2, 1.8);
        server->due_us = greatest(site->now_us + 1 + (int64_t)delay_us, server->busy_until_us);
        set_alarm(site, server);
    }
}

/* A short task's calls all happen as it ends, so that records come out in time order. */
static void run(struct site *site, struct program *program, int64_t count)
{
    if (program->life == TASK_PER_RUN) {
        int64_t lasted_us = 400 + (int64_t)(9000 * random_exponential(&program->random));
        task_start(site, program,
                   greatest(site->now_us - lasted_us, program->manager->interval_start_us));
    }
    program->run_us = 0;
    task_work(site, program, count);
    for (size_t i = 0; i < program->step_count; i++)
        if (program->steps[i].verb != VERB_GET)
            wake_servers(site, program->steps[i].queue);
    if (program->life == TASK_PER_RUN)
        task_end(site, program);
}

void program_catch_up(struct site *site, struct program *program)
{
    if (!program->retry_us)
        return;
    int64_t from_us = greatest(program->idle_from_us, program->busy_until_us);
    bool is_trying = program->task.alive && program->rate > 0;
    int64_t tries = is_trying ? (site->now_us - from_us) / program->retry_us : 0;
    if (tries > 0) {
        task_find_nothing(site, program, program->polls ? FATE_EMPTY : FATE_TIMED_OUT, tries);
        program->idle_from_us = from_us + tries * program->retry_us;
    } else if (!is_trying) {
        program->idle_from_us = site->now_us;
    }
}

static int64_t most_in_a_run(const struct program *server)
{
    return server->slice_us ? (int64_t)ceil(server->rate * (double)server->slice_us / SECOND_US)
                            : server->lot;
}

static void serve(struct site *site, struct program *server)
{
    const struct queue *queue = server->steps[0].queue;
    bool is_due = server->due_us <= site->now_us && server->rate > 0;
    if (is_due && queue_ready(queue) > 0) {
        int64_t count = least(queue_ready(queue), most_in_a_run(server));
        run(site, server, count);
        double seconds = (double)count / server->rate * random_between(&server->random, 0.7, 1.3);
        server->busy_until_us = site->now_us + (int64_t)(seconds * SECOND_US) +
                                (server->slowed_by_waits ? (int64_t)server->run_us : 0);
    } else if (is_due && server->task.alive) {
        task_come_too_late(site, server);
    }
    bool has_work = queue_ready(queue) > 0 && server->rate > 0;
    server->due_us = has_work ? greatest(site->now_us + 1, server->busy_until_us) : NEVER;
}

static double mean_gap_us(const struct program *program)
{
    return (program->lot + 1) / 2.0 / program->rate * SECOND_US;
}

static void arrive(struct site *site, struct program *program)
{
    if (program->rate <= 0) {
        program->due_us = NEVER;
        return;
    }
    if (program->due_us <= site->now_us) {
        run(site, program, 1 + random_below(&program->random, program->lot));
        program->gap = 0;
    }
    if (program->gap <= 0)
        program->gap = program->regular ? random_between(&program->random, 0.5, 1.5)
                                        : random_exponential(&program->random);
    program->due_us = site->now_us + 1 + (int64_t)(program->gap * mean_gap_us(program));
}

/* Puts together all that has arrived since the program last acted. */
static void put_slice(struct site *site, struct program *program)
{
    double seconds = (double)(site->now_us - program->acted_us) / SECOND_US;
    int64_t count = random_poisson(&program->random, program->rate * seconds);
    if (count > 0 && program->manager->running)
        run(site, program, count);
}

static void plan_slice(const struct site *site, struct program *program)
{
    double length_us = (double)program->slice_us * random_between(&program->random, 0.5, 1.5);
    program->due_us = program->rate > 0 ? site->now_us + (int64_t)length_us : NEVER;
}

static bool needs_task(const struct program *program, int64_t now_us)
{
    if (program->life != TASK_ENDLESS)
        return program->life == TASK_PER_SPELL && program->rate > 0;
    for (size_t i = 0; program->ends_when_stopped && i < program->upset_count; i++)
        if (spell_holds(&program->upsets[i], now_us) && program->upsets[i].value == 0)
            return false;
    return program->manager->running;
}

static void count_channels(struct program *channel)
{
    struct manager *manager = channel->manager;
    int64_t wanted = greatest((int64_t)ceil(channel->connections * channel->stretch.value), 1);
    int64_t instances = channel->task.alive ? wanted : 0;
    manager->channels += instances - channel->instances;
    channel->instances = instances;
    manager->most_channels = greatest(manager->most_channels, manager->channels);
    manager->truth.most_channels = greatest(manager->truth.most_channels, manager->channels);
}

void program_act(struct site *site, struct program *program)
{
    bool is_server = program_is_server(program);
    if (is_server)
        program_catch_up(site, program);
    else if (program->rate > 0 && program->slice_us)
        put_slice(site, program);
    else if (program->rate > 0)
        program->gap = (double)(program->due_us - site->now_us) / mean_gap_us(program);
    program->acted_us = site->now_us;
    if (program->stretch.until_us <= site->now_us)
        program->stretch = program_pace(program, site->now_us);
    program->rate = program->manager->running ? program->per_second * program->stretch.value : 0;

    bool has_task = needs_task(program, site->now_us);
    if (has_task && !program->task.alive)
        task_start(site, program, site->now_us);
    else if (!has_task && program->task.alive)
        task_end(site, program);
    if (program->channel[0])
        count_channels(program);

    if (is_server)
        serve(site, program);
    else if (program->slice_us)
        plan_slice(site, program);
    else
        arrive(site, program);
    set_alarm(site, program);
}
