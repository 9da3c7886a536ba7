/* A task's calls, and the CPU that they take. */
#include "testdata/simulation/tasks.h"

#include "testdata/records/recorder.h"
#include "testdata/simulation/messages.h"

/* CPU microseconds, of the order that real records show. */
enum {
    CONNECT_CPU_US = 45,
    OPEN_CPU_US = 26,
    CLOSE_CPU_US = 11,
    TEMPORARY_QUEUE_CPU_US = 87, /* more for the open that makes one, and the close that ends it */
    CALL_CPU_US = 29,
    EMPTY_GET_CPU_US = 21,
    SKIP_CPU_US = 2,
    LIST_READ_CPU_US = 18,
    COMMIT_CPU_US = 18,
    BYTES_PER_CPU_US = 450,
};

static double vary(struct random *random, double usual_us)
{
    return usual_us * random_between(random, 0.75, 1.25);
}

static bool makes_temporary_queue(const struct step *step)
{
    return step->verb == VERB_GET && step->queue->dynamic_prefix;
}

static void count_handles(struct site *site, struct program *program, struct step *step, bool opens,
                          int64_t count, struct random *random)
{
    struct manager *manager = program->manager;
    struct traffic *counts[] = {&step->counts.traffic, &queue_view(step->queue, manager)->interval,
                                &manager->interval, &manager->truth.traffic};
    for (size_t i = 0; i < COUNT_OF(counts); i++)
        *(opens ? &counts[i]->opens : &counts[i]->closes) += count;
    int64_t each_us = opens ? OPEN_CPU_US : CLOSE_CPU_US;
    if (makes_temporary_queue(step)) {
        each_us += TEMPORARY_QUEUE_CPU_US;
        *(opens ? &manager->queues_made : &manager->queues_deleted) += count;
    }
    spend_on_calls(site, program, opens ? &step->counts.open : &step->counts.close, count,
                   vary(random, (double)(count * each_us)));
}

static void hold_queues(struct site *site, struct program *program, bool opens)
{
    for (struct step *step = program->steps; step < program->steps + program->step_count; step++) {
        if (step->verb == VERB_PUT1 || step->opens_for_each)
            continue;
        count_handles(site, program, step, opens, 1, &program->random);
        struct queue_view *view = queue_view(step->queue, program->manager);
        struct handles *handles = step->verb == VERB_GET ? &view->input : &view->output;
        handles->open += opens ? 1 : -1;
        handles->most = greatest(handles->most, handles->open);
        handles->fewest = least(handles->fewest, handles->open);
    }
}

static void restart_counts(struct program *program, int64_t now_us)
{
    program->task.interval_start_us = now_us;
    program->task.counts = (struct task_counts){0};
    for (size_t i = 0; i < program->step_count; i++)
        program->steps[i].counts = (struct step_counts){0};
}

void task_start(struct site *site, struct program *program, int64_t start_us)
{
    program->task = (struct task){.alive = true,
                                  .number = (uint32_t)random_below(&program->random, 9999999),
                                  .start_us = start_us};
    restart_counts(program, start_us);
    spend_on_calls(site, program, &program->task.counts.other, 2,
                   vary(&program->random, CONNECT_CPU_US));
    hold_queues(site, program, true);
}

static void count_syncpoints(struct program *program, int64_t commits, int64_t backouts)
{
    if (program->manager->accounted && program->manager->recent) {
        program->truth.commits += commits;
        program->truth.backouts += backouts;
    }
}

static void back_out(struct site *site, struct program *program, int64_t units)
{
    spend_on_syncpoints(site, program, &program->task.counts.backout, units,
                        vary(&program->noise, (double)units * COMMIT_CPU_US),
                        program->has_logged ? units : 0);
    count_syncpoints(program, 0, units);
    program->has_logged = false;
}

void task_end(struct site *site, struct program *program)
{
    hold_queues(site, program, false);
    if (program->connection == CONNECTION_CHANNEL)
        back_out(site, program, 1); /* with nothing to undo, as every real channel does */
    program->task.alive = false;
    record_task(site, program);
    site->ended_tasks++;
    for (size_t i = 0; i < program->step_count; i++)
        program->steps[i].queue->generation += makes_temporary_queue(&program->steps[i]);
}

void task_flush(struct site *site, struct program *program)
{
    if (program->task.alive) {
        record_task(site, program);
        restart_counts(program, site->now_us);
    }
    program->interval = (struct traffic){0};
    program->interval_batches = 0;
}

static double call_cpu_us(const struct step *step)
{
    const struct queue *queue = step->queue;
    double each_us = CALL_CPU_US + queue_mean_bytes(queue) / BYTES_PER_CPU_US;
    if (step->verb == VERB_PUT1)
        each_us += OPEN_CPU_US;
    int64_t skipped = step->by_id && !queue->indexed ? queue->depth / 2 : 0;
    if (step->by_id)
        each_us +=
            (double)(queue->structure ? (1 + skipped) * LIST_READ_CPU_US : skipped * SKIP_CPU_US);
    return each_us;
}

static void call_in_vain(struct site *site, struct program *program, struct step *step,
                         enum fate fate, int64_t count, double each_us)
{
    messages_leave(site, program, step, fate, count);
    spend_on_calls(site, program, &step->counts.verb, count,
                   vary(&program->noise, (double)count * each_us));
}

void task_find_nothing(struct site *site, struct program *program, enum fate fate, int64_t count)
{
    call_in_vain(site, program, program->steps, fate, count, EMPTY_GET_CPU_US);
}

static void take_step(struct site *site, struct program *program, struct step *step, int64_t count)
{
    double each_us = call_cpu_us(step);
    int64_t refused = 0;
    if (step->verb != VERB_GET) {
        refused = messages_put(site, program, step, count);
    } else {
        int64_t browses = step->browses * least(count, queue_ready(step->queue));
        if (browses > 0)
            call_in_vain(site, program, step, FATE_BROWSED, browses, each_us);
        count = greatest(messages_get(site, program, step, count), 1);
    }
    int64_t calls = count + refused * step->retries;
    spend_on_calls(site, program, &step->counts.verb, calls,
                   vary(&program->random, (double)calls * each_us));
    if (step->opens_for_each) {
        count_handles(site, program, step, true, count, &program->noise);
        count_handles(site, program, step, false, count, &program->noise);
    }
}

void task_come_too_late(struct site *site, struct program *program)
{
    take_step(site, program, program->steps, 1);
}

/* Some units of work are tried, and backed out, before those that succeed. */
static void fail_units(struct site *site, struct program *program, int64_t count, int64_t units)
{
    int64_t failures = random_round(&program->noise, (double)units * program->backouts_per_commit);
    if (failures == 0)
        return;
    for (struct step *step = program->steps; step < program->steps + program->step_count; step++)
        if (step->verb != VERB_GET || queue_ready(step->queue) > 0)
            call_in_vain(site, program, step, FATE_BACKED_OUT, failures * count / units,
                         call_cpu_us(step));
    back_out(site, program, failures);
}

/* IMS commits in two phases, and each forces the log. */
static void commit(struct site *site, struct program *program, int64_t units)
{
    struct task_counts *counts = &program->task.counts;
    int64_t forces = program->has_logged ? units : 0;
    double cpu_us = vary(&program->random, (double)units * COMMIT_CPU_US);
    if (program->connection == CONNECTION_IMS)
        spend_on_syncpoints(site, program, &counts->prepare, units, cpu_us, forces);
    spend_on_syncpoints(site, program, &counts->commit, units, cpu_us, forces);
    count_syncpoints(program, units, 0);
    program->has_logged = false;
}

void task_work(struct site *site, struct program *program, int64_t count)
{
    int64_t units = program->commit_every ? divide_up(count, program->commit_every) : 1;
    if (program->backouts_per_commit > 0)
        fail_units(site, program, count, units);
    for (struct step *step = program->steps; step < program->steps + program->step_count; step++)
        take_step(site, program, step, count * (step->times ? step->times : 1));
    program->interval_batches += units;
    if (!program->outside_syncpoint)
        commit(site, program, units);
}
