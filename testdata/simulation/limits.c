#include "testdata/simulation/limits.h"

#include <assert.h>
#include <stdio.h>

enum {
    LEAST_LOGS = 4,
    CYLINDER_PAGES = 180,
    LARGEST_LOG_PAGES = 5825 * CYLINDER_PAGES,
};

const char *limit_kind_name(enum limit_kind kind)
{
    static const char *const names[LIMIT_KINDS] = {
        "maxdepth", "pool", "page-set", "structure", "smds", "active-logs", "memlimit", "channels"};
    return names[kind];
}

static void add(struct limits *limits, struct limit limit, const char *owner, const char *name)
{
    for (const struct limit *old = limits->each; old < limits->each + limits->count; old++)
        if (old->kind == limit.kind && old->manager == limit.manager && old->number == limit.number)
            return;
    assert(limits->count < LIMITS_IN_A_LIST);
    snprintf(limit.owner, sizeof limit.owner, "%s", owner);
    if (name)
        snprintf(limit.name, sizeof limit.name, "%s", name);
    else
        snprintf(limit.name, sizeof limit.name, "%zu", limit.number);
    limits->each[limits->count++] = limit;
}

static void add_for_queue(struct limits *limits, const struct site *site, const struct queue *queue,
                          enum limit_kind kind)
{
    struct limit limit = {.kind = kind, .manager = manager_index(site, queue->manager)};
    const char *name = NULL;
    if (kind == LIMIT_MAXDEPTH) {
        limit.number = (size_t)(queue - site->queues);
        name = queue->name;
    } else if ((kind >= LIMIT_STRUCTURE) != (queue->structure != NULL)) {
        return;
    } else if (queue->structure) {
        limit.number = (size_t)(queue->structure - site->structures);
        name = queue->structure->name;
    } else {
        int pool = queue->manager->page_sets[queue->page_set].pool_number;
        limit.number = (size_t)(kind == LIMIT_POOL ? pool : queue->page_set);
    }
    add(limits, limit, queue_owner(queue), name);
}

struct limits limits_of(const struct site *site, enum limit_kind last)
{
    struct limits limits = {0};
    for (enum limit_kind kind = LIMIT_MAXDEPTH; kind <= last; kind++) {
        for (size_t i = 0; kind < LIMIT_LOGS && i < site->queue_count; i++)
            add_for_queue(&limits, site, &site->queues[i], kind);
        for (size_t i = 0; kind >= LIMIT_LOGS && i < site->manager_count; i++)
            add(&limits, (struct limit){.kind = kind, .manager = i}, site->managers[i].name, "");
    }
    return limits;
}

static void set_logs(struct recovery_log *log, int64_t pages)
{
    log->data_sets = (int)greatest(divide_up(pages, LARGEST_LOG_PAGES), LEAST_LOGS);
    log->data_set_pages = pages / log->data_sets / CYLINDER_PAGES * CYLINDER_PAGES;
}

void limit_set(struct site *site, const struct limit *limit, int64_t size)
{
    struct manager *manager = &site->managers[limit->manager];
    switch (limit->kind) {
    case LIMIT_MAXDEPTH:
        site->queues[limit->number].maxdepth = size;
        break;
    case LIMIT_POOL:
        manager->pools[limit->number].buffers = size;
        break;
    case LIMIT_PAGE_SET:
        manager->page_sets[limit->number].pages = size;
        break;
    case LIMIT_STRUCTURE:
        site->structures[limit->number].size_kb = size;
        break;
    case LIMIT_SMDS:
        for (size_t i = 0; i < MEMBER_LIMIT; i++)
            site->structures[limit->number].data_sets[i].size_mib = size;
        break;
    case LIMIT_LOGS:
        set_logs(&manager->log, size * PAGES_PER_MIB);
        break;
    case LIMIT_CHANNELS:
        manager->channel_limit = size;
        break;
    default:
        manager->memlimit_mib = size;
    }
}

static int64_t room_for(enum limit_kind kind, int64_t bytes)
{
    if (kind == LIMIT_PAGE_SET)
        return message_pages(bytes);
    return greatest(message_elements(bytes, false), ELEMENTS_PER_ENTRY);
}

double limit_room(const struct site *site, const struct limit *limit, const struct queue *queue)
{
    if (limit->kind == LIMIT_MAXDEPTH)
        return queue == &site->queues[limit->number];
    if (limit->kind == LIMIT_SMDS)
        return queue->structure == &site->structures[limit->number];
    bool is_there = false;
    if (limit->kind == LIMIT_PAGE_SET)
        is_there = !queue->structure && queue->manager == &site->managers[limit->manager] &&
                   (size_t)queue->page_set == limit->number;
    else if (limit->kind == LIMIT_STRUCTURE)
        is_there = queue->structure == &site->structures[limit->number];
    return is_there * ((1 - queue->large_share) * (double)room_for(limit->kind, queue->bytes) +
                       queue->large_share * (double)room_for(limit->kind, queue->large_bytes));
}

/* The log that is being written may be nearly full. */
static int64_t least_log_pages(const struct recovery_log *log)
{
    int64_t pages = divide_up(log->most_in_a_day, PAGE_BYTES);
    return pages + least(divide_up(pages, LEAST_LOGS - 1), LARGEST_LOG_PAGES);
}

int64_t limit_least(const struct site *site, const struct limit *limit)
{
    const struct manager *manager = &site->managers[limit->manager];
    switch (limit->kind) {
    case LIMIT_MAXDEPTH:
        return site->queues[limit->number].truth.greatest_depth;
    case LIMIT_POOL:
        return pool_least_buffers(&manager->pools[limit->number]);
    case LIMIT_PAGE_SET:
        return manager->page_sets[limit->number].truth.most_pages;
    case LIMIT_STRUCTURE:
        return structure_kb_for(site->structures[limit->number].truth.most_entries,
                                site->structures[limit->number].truth.most_whole_elements);
    case LIMIT_SMDS:
        return divide_up(site->structures[limit->number].truth.most_data_set_pages + BLOCK_PAGES,
                         PAGES_PER_MIB);
    case LIMIT_LOGS:
        return divide_up(least_log_pages(&manager->log), PAGES_PER_MIB);
    case LIMIT_CHANNELS:
        return manager->truth.most_channels;
    default:
        return manager_used_mib(site, manager);
    }
}

static bool any_data_set_refused(const struct structure *structure)
{
    for (size_t i = 0; i < MEMBER_LIMIT; i++)
        if (structure->data_sets[i].truth.refused_us)
            return true;
    return false;
}

bool limit_was_reached(const struct site *site, const struct limit *limit)
{
    const struct manager *manager = &site->managers[limit->manager];
    const struct recovery_log *log = &manager->log;
    switch (limit->kind) {
    case LIMIT_MAXDEPTH:
        return site->queues[limit->number].truth.refused_us != 0;
    case LIMIT_POOL:
        return manager->pools[limit->number].spilled_us != 0;
    case LIMIT_PAGE_SET:
        return manager->page_sets[limit->number].truth.refused_us != 0;
    case LIMIT_STRUCTURE:
        return site->structures[limit->number].truth.refused_us != 0;
    case LIMIT_SMDS:
        return any_data_set_refused(&site->structures[limit->number]);
    case LIMIT_LOGS:
        return log->most_in_a_day > (log->data_sets - 1) * log->data_set_pages * PAGE_BYTES;
    case LIMIT_CHANNELS:
        return manager->truth.most_channels > manager->channel_limit;
    default:
        return manager_used_mib(site, manager) > manager->memlimit_mib;
    }
}
