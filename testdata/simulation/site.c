/* Putting a made-up site together. */
#include "testdata/simulation/site.h"

#include <assert.h>
#include <stdio.h>
#include <stdlib.h>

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
    *added = (struct structure){.name = name, .size_mib = size_mib};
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
