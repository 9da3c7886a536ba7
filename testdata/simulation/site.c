/* Putting a made-up site together. */
#include "testdata/simulation/site.h"

#include <assert.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    LOG_WRITE_US = 380,
    BUFFER_CONTROL_BYTES = 200,
    FIRST_NOISE_STREAM = 100000,
};

_Static_assert(MANAGER_LIMIT + PROGRAM_LIMIT <= AGENDA_LIMIT, "every actor has an alarm");

struct site *site_new(uint64_t seed, int64_t start_us, int64_t end_us)
{
    struct site *site = calloc(1, sizeof *site);
    if (!site)
        return NULL;
    site->seed = seed;
    site->start_us = site->recent_us = start_us;
    site->end_us = end_us;
    site->zone = site_add_timetable(site);
    return site;
}

void site_free(struct site *site)
{
    if (!site)
        return;
    for (size_t i = 0; i < site->queue_count; i++) {
        vector_free(&site->queues[i].lots);
        vector_free(&site->queues[i].truth.arrivals);
    }
    for (size_t i = 0; i < site->timetable_count; i++)
        vector_free(&site->timetables[i].changes);
    free(site);
}

struct manager *site_add_manager(struct site *site, const struct manager *manager)
{
    assert(site->manager_count < MANAGER_LIMIT);
    struct manager *added = &site->managers[site->manager_count++];
    *added = *manager;
    added->channel_limit = manager->channel_limit ? manager->channel_limit : 200;
    added->dispatchers = manager->dispatchers ? manager->dispatchers : 3;
    added->adapters = manager->adapters ? manager->adapters : 4;
    for (const struct manager *other = site->managers; other < added; other++)
        added->member += added->group[0] && strcmp(other->group, added->group) == 0;
    assert(added->member < MEMBER_LIMIT);
    for (size_t i = 0; i < PAGE_SET_LIMIT; i++) {
        struct page_set *page_set = &added->page_sets[i];
        page_set->pool = &added->pools[page_set->pool_number];
        page_set->pool->page_sets[page_set->pool->page_set_count++] = page_set;
    }
    return added;
}

struct structure *site_add_structure(struct site *site, const char *name, int size_mib)
{
    assert(site->structure_count < STRUCTURE_LIMIT);
    struct structure *added = &site->structures[site->structure_count++];
    *added = (struct structure){.name = name, .size_kb = size_mib * INT64_C(1024)};
    return added;
}

struct queue *site_add_queue(struct site *site, const struct queue *queue)
{
    assert(site->queue_count < QUEUE_LIMIT);
    struct queue *added = &site->queues[site->queue_count++];
    *added = *queue;
    added->lots = added->truth.arrivals = VECTOR_OF(struct lot);
    return added;
}

struct program *site_add_program(struct site *site, const struct program *program)
{
    assert(site->program_count < PROGRAM_LIMIT);
    struct program *added = &site->programs[site->program_count++];
    *added = *program;
    added->random = random_stream(site->seed, site->program_count);
    added->noise = random_stream(site->seed, FIRST_NOISE_STREAM + site->program_count);
    if (added->connection == CONNECTION_CHANNEL)
        snprintf(added->job, sizeof added->job, "%sCHIN", program->manager->name);
    added->lot = added->lot ? added->lot : 1;
    while (added->step_count < STEP_LIMIT && added->steps[added->step_count].queue)
        added->step_count++;
    if (program_is_server(added)) {
        added->next_server = added->steps[0].queue->first_server;
        added->steps[0].queue->first_server = added;
    }
    return added;
}

struct timetable *site_add_timetable(struct site *site)
{
    assert(site->timetable_count < TIMETABLE_LIMIT);
    return &site->timetables[site->timetable_count++];
}

int64_t site_offset_us(const struct site *site, int64_t time_us)
{
    return (int64_t)timetable_at(site->zone, time_us).value * SECOND_US;
}

void program_upset(struct program *program, struct spell upset)
{
    assert(program->upset_count < UPSET_LIMIT);
    program->upsets[program->upset_count++] = upset;
}

void site_stop_getters(struct site *site, int64_t from_us, int64_t until_us)
{
    for (size_t i = 0; i < site->program_count; i++)
        if (program_is_server(&site->programs[i]))
            program_upset(&site->programs[i], (struct spell){from_us, until_us, 0});
}

void site_move_shared_work(struct site *site, const struct manager *from, struct manager *to)
{
    for (size_t i = 0; i < site->program_count; i++)
        if (site->programs[i].manager == from && site->programs[i].steps[0].queue->structure)
            site->programs[i].manager = to;
}

struct stretch program_pace(const struct program *program, int64_t time_us)
{
    struct stretch pace = timetable_at(program->timetable, time_us);
    for (size_t i = 0; i < program->upset_count; i++) {
        const struct spell *upset = &program->upsets[i];
        pace.value *= spell_factor(upset, time_us);
        if (time_us < upset->until_us)
            pace.until_us =
                least(pace.until_us, time_us < upset->from_us ? upset->from_us : upset->until_us);
    }
    return pace;
}

double manager_log_write_us(struct manager *manager, int64_t now_us)
{
    return LOG_WRITE_US * timetable_follow(manager->log_cost, &manager->log_cost_now, now_us) *
           spell_factor(&manager->slow_log, now_us);
}

int64_t manager_used_mib(const struct site *site, const struct manager *manager)
{
    int64_t bytes = 0;
    for (size_t i = 0; i < POOL_LIMIT; i++)
        bytes += manager->pools[i].buffers * (PAGE_BYTES + BUFFER_CONTROL_BYTES);
    for (size_t i = 0; manager->group[0] && i < site->structure_count; i++)
        bytes += DATA_SET_BUFFERS * BLOCK_PAGES * PAGE_BYTES;
    return manager->own_mib + divide_up(bytes, PAGES_PER_MIB * PAGE_BYTES);
}

bool manager_has_queue(const struct manager *manager, const struct queue *queue)
{
    return queue->structure ? strcmp(queue->manager->group, manager->group) == 0
                            : queue->manager == manager;
}
