#include "testdata/sites/varied.h"

#include "testdata/sites/calendar_load.h"
#include "testdata/sites/sites.h"

#include <stdio.h>

enum {
    SHAPE_STREAM = 2000, /* of random numbers; past those of programs */
    AMPLE = 900000000,
    AMPLE_MIB = 8000000,
    MOST_PAGES_PER_SECOND = 50, /* to one queue, so that no page set passes 64 GB */
};

struct maker {
    const struct varied *varied;
    struct site *site;
    struct random random;
    double growth_per_year;
    int64_t slice_us;
};

static void add_managers(struct maker *maker, size_t count)
{
    static const int day_minutes[] = {5, 10, 15, 15, 30, 30};
    struct random *random = &maker->random;
    struct manager manager = {
        .pools = {POOL(50000, 2400), POOL(5000, 900), POOL(5000, 300)},
        .page_sets = {PAGE_SET(0, 18000, 4300), PAGE_SET(1, 18000, 2000), PAGE_SET(1, 18000, 500)},
        .log = {.data_set_pages = 180000, .data_sets = 300},
        .memlimit_mib = AMPLE_MIB};
    manager.interval_us = RANDOM_ITEM(random, day_minutes) * MINUTE_US;
    if (maker->varied->has_year)
        manager.interval_us = random_chance(random, 0.25) ? 30 * MINUTE_US : HOUR_US;
    manager.lag_us = random_below(random, 5 * 60) * SECOND_US;
    manager.page_sets[2].pool_number += (int)random_below(random, 2);
    manager.own_mib = 900 + random_below(random, 1000);
    bool has_accounting = random_chance(random, maker->varied->has_year ? 0.3 : 0.7);
    if (has_accounting && maker->varied->has_year)
        manager.interval_us = HOUR_US; /* which keeps the dump to about 200 MB */
    manager.queue_statistics = !has_accounting || random_chance(random, 0.25);
    manager.accounting = has_accounting ? NULL : site_add_timetable(maker->site);
    snprintf(manager.group, sizeof manager.group, "%s", count > 1 ? "QSGV" : "");
    for (size_t i = 0; i < count; i++) {
        snprintf(manager.system, sizeof manager.system, "SYS%c", "AB"[i]);
        snprintf(manager.name, sizeof manager.name, "MQV%c", "12"[i]);
        manager.lag_us += 1700;
        site_add_manager(maker->site, &manager);
    }
}

static void choose_messages(struct random *random, struct queue *queue)
{
    queue->persistent = random_chance(random, 0.7);
    queue->bytes = (int32_t)random_skewed(random, 100, 20000);
    if (random_chance(random, 0.4)) {
        queue->large_bytes = queue->bytes + (int32_t)random_skewed(random, 5000, 300000);
        queue->large_share = random_skewed(random, 0.005, 0.2);
    }
}

static const struct timetable *choose_load(struct maker *maker)
{
    struct random *random = &maker->random;
    struct calendar_load load = {.today_us = maker->varied->today_us,
                                 .years_on = maker->varied->years_on};
    load.seed = random_next(random);
    load.pattern = (enum arrival_pattern)(random_below(random, 4) % ARRIVAL_PATTERNS);
    load.job_hour = 1 + (int)random_below(random, 18);
    load.job_minutes = 5 + (int)random_below(random, 86);
    if (maker->varied->has_year) {
        load.growth_per_year = maker->growth_per_year * random_between(random, 0.5, 1.5);
        load.month_end = random_chance(random, 0.7) ? random_between(random, 0.2, 1.5) : 0;
    }
    return add_calendar_load(maker->site, &load);
}

/*
 * Most getters are quick. Some work only at night, some can barely keep up, and some stall once.
 * In a site with a year, none is ever too slow for the load: no size would mend that.
 */
static void choose_getter(struct maker *maker, struct program *getter, double puts_per_second)
{
    struct random *random = &maker->random;
    double luck = random_between(random, 0, 1);
    getter->per_second =
        puts_per_second * random_between(random, 2, 10) * (maker->varied->has_year ? 4 : 1);
    if (luck < 0.15) {
        getter->per_second *= 4;
        getter->timetable = add_daily_hours(maker->site, 20, 8);
    } else if (maker->varied->has_year) {
        return;
    } else if (luck < 0.3) {
        getter->per_second = puts_per_second * random_between(random, 0.8, 1.3);
    } else if (luck < 0.55) {
        int64_t from_us = maker->site->start_us + (60 + random_below(random, 1080)) * MINUTE_US;
        program_upset(
            getter,
            (struct spell){from_us, from_us + (20 + random_below(random, 100)) * MINUTE_US, 0});
    }
}

/* The members share a shared queue's work unevenly. */
static void add_program(struct maker *maker, struct program program, char role)
{
    struct site *site = maker->site;
    const struct queue *queue = program.steps[0].queue;
    double share = queue->structure ? random_between(&maker->random, 0.5, 0.8) : 1;
    double per_second = program.per_second;
    double connections = program.connections;
    program.connection = program.channel[0] ? CONNECTION_CHANNEL : CONNECTION_BATCH;
    program.life = TASK_ENDLESS;
    program.slice_us = maker->slice_us;
    program.commit_every = 10;
    program.wake_us = 5000;
    snprintf(program.job, sizeof program.job, "%cJOB%u", role, (unsigned)site->queue_count % 100);
    program.manager = queue->manager;
    program.per_second = per_second * share;
    program.connections = connections * share;
    site_add_program(site, &program);
    program.manager = &site->managers[1];
    program.per_second = per_second * (1 - share);
    program.connections = connections * (1 - share);
    if (queue->structure)
        site_add_program(site, &program);
}

static void add_queue(struct maker *maker, struct manager *manager, struct structure *structure)
{
    struct site *site = maker->site;
    struct random *random = &maker->random;
    struct queue described = {.manager = manager, .structure = structure, .maxdepth = AMPLE};
    snprintf(described.name, sizeof described.name, "%s.Q%zu", structure ? "SHARED" : "LOCAL",
             site->queue_count + 1);
    described.page_set = 1 + (int)random_below(random, 2);
    struct page_set *page_set = &manager->page_sets[described.page_set];
    if (!structure)
        page_set->pages = page_set->pool->buffers = AMPLE;
    choose_messages(random, &described);
    double most_per_second = MOST_PAGES_PER_SECOND /
                             (1 + queue_mean_bytes(&described) / PAGE_BYTES) /
                             (maker->varied->has_year ? 3 : 1);
    double per_second = most_per_second * random_skewed(random, 0.1, 1);
    if (random_chance(random, 0.3))
        described.standing = (int64_t)(per_second * random_skewed(random, 300, 7200));
    struct queue *queue = site_add_queue(site, &described);

    struct program putter = {
        .per_second = per_second, .timetable = choose_load(maker), .steps = {PUT(queue)}};
    if (structure && maker->varied->has_year) {
        snprintf(putter.channel, sizeof putter.channel, "CLIENTS.Q%u", (unsigned)site->queue_count);
        putter.channel_type = CHANNEL_CLIENT;
        putter.connections = random_skewed(random, 50, 800);
    }
    add_program(maker, putter, 'P');
    struct program getter = {.steps = {GET(queue)}};
    choose_getter(maker, &getter, per_second);
    add_program(maker, getter, 'G');
}

static void add_shared_queues(struct maker *maker)
{
    struct structure *structure = site_add_structure(maker->site, "APP1", AMPLE_MIB);
    for (size_t i = 0; i < maker->site->manager_count; i++)
        structure->data_sets[i].size_mib = AMPLE_MIB;
    for (int64_t left = 1 + random_below(&maker->random, 2); left > 0; left--)
        add_queue(maker, maker->site->managers, structure);
}

struct site *varied_site(const struct varied *varied)
{
    struct site *site = site_new(varied->seed, varied->start_us, varied->end_us);
    if (!site)
        return NULL;
    site->limits_bite = true;
    struct maker maker = {.varied = varied,
                          .site = site,
                          .random = random_stream(varied->seed, SHAPE_STREAM),
                          .slice_us = (varied->has_year ? 150 : 30) * SECOND_US};
    maker.growth_per_year = random_between(&maker.random, 0, 0.6);
    bool has_group = varied->has_year || random_chance(&maker.random, 0.5);
    add_managers(&maker, has_group ? 2 : 1);
    for (int64_t left = (has_group ? 2 : 3) + random_below(&maker.random, 2); left > 0; left--)
        add_queue(&maker, site->managers, NULL);
    if (has_group)
        add_shared_queues(&maker);
    return site;
}
