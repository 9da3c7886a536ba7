/* When programs run, and the tasks in which they do. */
#include "testdata/simulation/programs.h"

#include "testdata/records/recorder.h"
#include "testdata/simulation/messages.h"

/* CPU microseconds, of the order that real records show. */
enum {
    CONNECT_CPU_US = 45,
    OPEN_CPU_US = 26,
    CLOSE_CPU_US = 11,
    CALL_CPU_US = 29,
    COMMIT_CPU_US = 18,
    BYTES_PER_CPU_US = 450,
};

static double spend_cpu(struct program *program, double usual_us)
{
    double cpu_us = usual_us * random_between(&program->random, 0.75, 1.25);
    program->task.cpu_us += cpu_us;
    if (program->manager->accounted)
        program->truth.cpu_us += cpu_us;
    return cpu_us;
}

static void count_handle(struct program *program, struct step *step, bool opens)
{
    struct manager *manager = program->manager;
    struct traffic *counts[] = {&step->counts.traffic, &step->queue->interval, &manager->interval,
                                &manager->truth.traffic};
    for (size_t i = 0; i < COUNT_OF(counts); i++)
        ++*(opens ? &counts[i]->opens : &counts[i]->closes);
    if (opens)
        step->counts.open_cpu_us += spend_cpu(program, OPEN_CPU_US);
    else
        step->counts.close_cpu_us += spend_cpu(program, CLOSE_CPU_US);
}

static void count_handles(struct program *program, bool opens)
{
    for (size_t i = 0; i < program->step_count; i++)
        if (program->steps[i].verb != VERB_PUT1)
            count_handle(program, &program->steps[i], opens);
}

static void restart_counts(struct program *program, int64_t now_us)
{
    program->task.interval_start_us = now_us;
    program->task.counts = (struct task_counts){0};
    for (size_t i = 0; i < program->step_count; i++)
        program->steps[i].counts = (struct step_counts){0};
}

static void start_task(struct program *program, int64_t start_us)
{
    program->task = (struct task){.alive = true,
                                  .number = (uint32_t)random_below(&program->random, 9999999),
                                  .start_us = start_us};
    restart_counts(program, start_us);
    program->task.counts.other_cpu_us = spend_cpu(program, CONNECT_CPU_US);
    count_handles(program, true);
}

static void end_task(struct site *site, struct program *program)
{
    count_handles(program, false);
    program->task.alive = false;
    record_task(site, program);
    site->ended_tasks++;
    if (program_is_server(program))
        program->steps[0].queue->generation++;
}

void program_flush(struct site *site, struct program *program)
{
    if (program->task.alive) {
        record_task(site, program);
        restart_counts(program, site->now_us);
    }
    program->interval = (struct traffic){0};
    program->interval_runs = 0;
}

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

static void take_step(struct site *site, struct program *program, struct step *step, int64_t count)
{
    count *= step->times ? step->times : 1;
    if (step->verb == VERB_GET) {
        count = greatest(messages_get(site, program, step, count), 1);
    } else {
        messages_put(site, program, step, count);
        wake_servers(site, step->queue);
    }
    double each_us = CALL_CPU_US + (double)step->queue->bytes / BYTES_PER_CPU_US;
    if (step->verb == VERB_PUT1)
        each_us += OPEN_CPU_US;
    step->counts.call_cpu_us += spend_cpu(program, (double)count * each_us);
}

/* A short task's calls all happen as it ends, so that records come out in time order. */
static void run(struct site *site, struct program *program, int64_t count)
{
    if (program->life == TASK_PER_RUN) {
        int64_t lasted_us = 400 + (int64_t)(9000 * random_exponential(&program->random));
        start_task(program,
                   greatest(site->now_us - lasted_us, program->manager->interval_start_us));
    }
    for (size_t i = 0; i < program->step_count; i++)
        take_step(site, program, &program->steps[i], count);
    program->interval_runs++;
    program->task.counts.commits++;
    program->task.counts.commit_cpu_us += spend_cpu(program, COMMIT_CPU_US);
    if (program->life == TASK_PER_RUN)
        end_task(site, program);
}

static void serve(struct site *site, struct program *server)
{
    const struct queue *queue = server->steps[0].queue;
    bool is_due = server->due_us <= site->now_us && server->rate > 0;
    if (is_due && queue->depth > 0) {
        int64_t count = least(queue->depth, server->lot);
        run(site, server, count);
        double seconds = (double)count / server->rate * random_between(&server->random, 0.7, 1.3);
        server->busy_until_us = site->now_us + (int64_t)(seconds * SECOND_US);
    } else if (is_due && server->task.alive) {
        take_step(site, server, &server->steps[0], 1); /* another server was quicker */
    }
    bool has_work = queue->depth > 0 && server->rate > 0;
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

void program_act(struct site *site, struct program *program)
{
    if (program->rate > 0 && !program_is_server(program))
        program->gap = (double)(program->due_us - site->now_us) / mean_gap_us(program);
    if (program->stretch.until_us <= site->now_us)
        program->stretch = timetable_at(program->timetable, site->now_us);
    bool running = program->manager->running;
    program->rate = running ? program->per_second * program->stretch.value : 0;

    bool has_task = program->life == TASK_ENDLESS
                        ? running
                        : program->life == TASK_PER_SPELL && program->rate > 0;
    if (has_task && !program->task.alive)
        start_task(program, site->now_us);
    else if (!has_task && program->task.alive)
        end_task(site, program);

    if (program_is_server(program))
        serve(site, program);
    else
        arrive(site, program);
    set_alarm(site, program);
}
