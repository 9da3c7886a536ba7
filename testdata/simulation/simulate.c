/* The simulation's clock, and the life of a queue manager: start, intervals, stop. */
#include "testdata/simulation/simulate.h"

#include "testdata/records/recorder.h"
#include "testdata/simulation/messages.h"
#include "testdata/simulation/programs.h"
#include "testdata/simulation/tasks.h"

#define RESTART_INTERVAL_US (760 * INT64_C(1000)) /* MQ's first interval is under a second */
#define FIRST_SEQUENCE 40000 /* a dump seldom begins as its queue manager does */

static void each_program(struct site *site, const struct manager *manager,
                         void (*visit)(struct site *, struct program *))
{
    for (size_t i = 0; i < site->program_count; i++)
        if (site->programs[i].manager == manager)
            visit(site, &site->programs[i]);
}

/* The true answers leave the history out. */
static void leave_history(struct site *site, struct manager *manager)
{
    manager->recent = true;
    manager->truth.traffic = (struct traffic){0};
    manager->truth.gets_from_disk = 0;
    manager->log.truth = (struct log_counts){0};
    for (size_t i = 0; i < POOL_LIMIT; i++)
        pool_counts_start(&manager->pools[i].truth, &manager->pools[i], site->now_us);
}

static void restart_counts(struct site *site, struct manager *manager)
{
    manager->interval = (struct traffic){0};
    manager->gets_from_disk = manager->queues_made = manager->queues_deleted = 0;
    manager->most_channels = manager->channels;
    manager->log.interval = (struct log_counts){0};
    for (struct pool *pool = manager->pools; pool < manager->pools + POOL_LIMIT; pool++) {
        double taken = spell_holds(&pool->taken, site->now_us) ? pool->taken.value : 0;
        pool->taken_pages = (int64_t)(taken * (double)pool->buffers);
        pool_counts_start(&pool->interval, pool, site->now_us);
    }
    for (size_t i = 0; i < PAGE_SET_LIMIT; i++)
        manager->page_sets[i].interval = (struct page_set_counts){0};
    for (size_t i = 0; i < site->structure_count; i++) {
        const struct message_data_set *data_set = &site->structures[i].data_sets[manager->member];
        manager->structures[i] = (struct structure_counts){
            .most_data_set_pages = data_set->pages, .most_data_set_messages = data_set->messages};
    }
    for (size_t i = 0; manager->queue_statistics && i < site->queue_count; i++) {
        struct queue *queue = &site->queues[i];
        if (!manager_has_queue(manager, queue))
            continue;
        struct queue_view *view = queue_view(queue, manager);
        view->interval = (struct traffic){.deepest = queue->depth};
        view->shallowest = queue->depth;
        view->input.most = view->input.fewest = view->input.open;
        view->output.most = view->output.fewest = view->output.open;
    }
}

static bool is_accounted_past(const struct manager *manager, int64_t now_us)
{
    return manager->accounted_past && timetable_at(manager->accounted_past, now_us).value > 0;
}

static int64_t next_interval_end(const struct site *site, const struct manager *manager)
{
    if (site->now_us == manager->restart_us)
        return site->now_us + RESTART_INTERVAL_US;
    int64_t length_us = manager->recent ? manager->interval_us : HOUR_US;
    if (!manager->recent && manager->past_interval_us && is_accounted_past(manager, site->now_us))
        length_us = manager->past_interval_us;
    int64_t end_us = time_floor(site->now_us - manager->lag_us, length_us) + length_us;
    end_us = least(end_us, site->end_us) + manager->lag_us;
    return site->now_us < manager->stop_us ? least(end_us, manager->stop_us) : end_us;
}

static void start_interval(struct site *site, struct manager *manager)
{
    if (!manager->recent && site->now_us >= site->recent_us)
        leave_history(site, manager);
    manager->interval_start_us = site->now_us;
    manager->accounted = (manager->recent || is_accounted_past(manager, site->now_us)) &&
                         timetable_at(manager->accounting, site->now_us).value > 0;
    restart_counts(site, manager);
    agenda_set(&site->agenda, manager_index(site, manager), next_interval_end(site, manager));
}

static void end_interval(struct site *site, struct manager *manager)
{
    each_program(site, manager, program_catch_up);
    for (size_t i = 0; i < POOL_LIMIT; i++)
        pool_settle(&manager->pools[i], site->now_us);
    for (size_t i = 0; i < PAGE_SET_LIMIT; i++)
        if (manager->page_sets[i].archive || !manager->running)
            page_set_write_out(&manager->page_sets[i]);
    record_statistics(site, manager);
    each_program(site, manager, task_flush);
    int64_t length_us = site->now_us - manager->interval_start_us;
    manager->truth.running_us += manager->recent ? length_us : 0;
    manager->truth.accounted_us += manager->recent && manager->accounted ? length_us : 0;
}

static void start_manager(struct site *site, struct manager *manager)
{
    manager->running = true;
    manager->sequence = site->now_us == manager->restart_us ? 0 : FIRST_SEQUENCE;
    manager->truth.restarts += site->now_us == manager->restart_us;
    start_interval(site, manager);
    each_program(site, manager, program_act);
}

static void stop_manager(struct site *site, struct manager *manager)
{
    manager->running = false;
    each_program(site, manager, program_act);
    end_interval(site, manager);
    agenda_set(&site->agenda, manager_index(site, manager), manager->restart_us);
}

/* The dump ends here; the queue manager and its tasks go on unseen. */
static void leave_manager(struct site *site, struct manager *manager)
{
    end_interval(site, manager);
    manager->running = manager->recent = manager->accounted = false;
    each_program(site, manager, program_act);
    agenda_set(&site->agenda, manager_index(site, manager), NEVER);
}

static void manager_act(struct site *site, struct manager *manager)
{
    if (!manager->running) {
        start_manager(site, manager);
    } else if (site->now_us >= site->end_us + manager->lag_us) {
        leave_manager(site, manager);
    } else if (site->now_us == manager->stop_us) {
        stop_manager(site, manager);
    } else {
        end_interval(site, manager);
        start_interval(site, manager);
    }
}

static void run_clock(struct site *site)
{
    while (!site->out_of_memory && !site->recorder->failed) {
        struct alarm alarm = agenda_first(&site->agenda);
        if (alarm.time_us == NEVER)
            return;
        site->now_us = alarm.time_us;
        if (alarm.actor < site->manager_count)
            manager_act(site, &site->managers[alarm.actor]);
        else
            program_act(site, &site->programs[alarm.actor - site->manager_count]);
        if (site->task_limit && site->ended_tasks >= site->task_limit)
            break;
    }
    for (size_t i = 0; i < site->manager_count; i++)
        if (site->managers[i].running)
            leave_manager(site, &site->managers[i]);
}

bool simulate(struct site *site, struct dumps dumps, const struct notifier *notifier)
{
    for (size_t i = 0; i < site->timetable_count; i++)
        if (site->timetables[i].out_of_memory)
            return notify_no_memory(notifier);
    struct recorder recorder = {.builder = dumps.history || dumps.recent ? builder_new() : NULL,
                                .history = {.file = dumps.history},
                                .recent = {.file = dumps.recent},
                                .noise = random_stream(site->seed, 0)};
    site->recorder = &recorder;
    agenda_start(&site->agenda, site->manager_count + site->program_count);
    for (size_t i = 0; i < site->manager_count; i++)
        agenda_set(&site->agenda, i, site->start_us + site->managers[i].lag_us);
    for (size_t i = 0; i < site->program_count; i++)
        site->programs[i].due_us = NEVER;
    site->now_us = site->start_us;
    for (size_t i = 0; i < site->queue_count; i++)
        messages_stand(site, &site->queues[i]);
    run_clock(site);
    builder_free(recorder.builder);
    site->recorder = NULL;
    return !site->out_of_memory || notify_no_memory(notifier);
}
