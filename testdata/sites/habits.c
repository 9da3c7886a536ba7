#include "testdata/sites/habits.h"

#include "testdata/sites/sites.h"

#include <stdio.h>

enum {
    SHAPE_STREAM = 2000, /* of random numbers; past those of programs */
    AMPLE = 9000000,
};

/* A queue and its two programs, before they join the site. They behave well until changed. */
struct work {
    struct site *site;
    struct random *random;
    bool is_bad;
    struct queue queue;
    struct program putter;
    struct program getter;
};

static double between(struct work *work, double low, double high)
{
    return random_skewed(work->random, low, high);
}

/* Each of these returns the program that has the habit, or is its twin. */

static struct program *get_by_id(struct work *work)
{
    work->queue.standing = (int64_t)between(work, 100, 5000);
    work->queue.indexed = !work->is_bad;
    work->getter.steps[0].by_id = true;
    return &work->getter;
}

static struct program *search_structure(struct work *work)
{
    work->queue.structure = work->site->structures;
    return get_by_id(work);
}

/* The twin browses each message first, so it too makes more gets than it moves messages. */
static struct program *poll_queue(struct work *work)
{
    work->getter.steps[0].browses = !work->is_bad;
    work->getter.polls = work->is_bad;
    if (work->is_bad)
        work->getter.retry_us =
            (int64_t)(SECOND_US / work->putter.per_second / between(work, 12, 200));
    return &work->getter;
}

static struct program *open_often(struct work *work)
{
    work->putter.steps[0].opens_for_each = work->is_bad;
    return &work->putter;
}

/* Each task moves one message. */
static void make_short(struct program *program)
{
    program->life = TASK_PER_RUN;
    program->slice_us = program->retry_us = 0;
}

/* The twin's tasks put once each, which is what MQPUT1 is for. */
static struct program *put1_often(struct work *work)
{
    work->putter.steps[0].verb = VERB_PUT1;
    work->putter.per_second = between(work, 0.5, 1);
    if (!work->is_bad)
        make_short(&work->putter);
    return &work->putter;
}

static struct program *connect_often(struct work *work)
{
    struct program *client = &work->putter;
    client->connection = CONNECTION_CHANNEL;
    client->channel_type = CHANNEL_CLIENT;
    snprintf(client->channel, sizeof client->channel, "%s.SVRCONN", client->job);
    client->per_second = between(work, 0.5, 1);
    if (work->is_bad)
        make_short(client);
    return client;
}

/* Each request has a task. The twin's replies all come to one indexed queue. */
static struct program *make_reply_queues(struct work *work)
{
    work->queue.dynamic_prefix = work->is_bad ? "TEMP.REPLY." : NULL;
    work->queue.persistent = false;
    work->queue.indexed = work->getter.steps[0].by_id = !work->is_bad;
    work->putter.per_second = between(work, 1.3, 2);
    make_short(&work->getter);
    return &work->getter;
}

static struct program *skip_syncpoint(struct work *work)
{
    struct program *program = random_chance(work->random, 0.5) ? &work->putter : &work->getter;
    program->outside_syncpoint = true;
    work->queue.persistent = work->is_bad;
    return program;
}

/* The records do not show whether other messages are in syncpoint, so these are persistent. */
static struct program *commit_seldom(struct work *work)
{
    work->queue.persistent = true;
    work->putter.per_second = between(work, 30, 100);
    work->putter.slice_us = 2 * MINUTE_US;
    work->putter.commit_every =
        (int)(work->is_bad ? between(work, 300, 5000) : between(work, 5, 60));
    return &work->putter;
}

static struct program *back_out_often(struct work *work)
{
    work->getter.commit_every = 1;
    work->getter.backouts_per_commit = work->is_bad ? between(work, 0.03, 0.5) : 0.001;
    return &work->getter;
}

/* The getter stops for ten minutes. Only the twin's messages last that long. */
static struct program *let_expire(struct work *work)
{
    int64_t from_us = work->site->start_us + 20 * MINUTE_US;
    work->queue.expiry_us = (int64_t)(between(work, 1, 4) * (work->is_bad ? MINUTE_US : HOUR_US));
    program_upset(&work->getter, (struct spell){from_us, from_us + 10 * MINUTE_US, 0});
    return &work->getter;
}

static struct program *overfill(struct work *work)
{
    if (work->is_bad)
        work->queue.maxdepth = (int64_t)(work->putter.per_second * between(work, 5, 12));
    work->putter.steps[0].retries = (int)random_below(work->random, 3);
    return &work->putter;
}

static const struct {
    const char *name;
    struct program *(*give)(struct work *);
} habits[] = {
    {"no-index", get_by_id},
    {"polling", poll_queue},
    {"open-per-message", open_often},
    {"put1-loop", put1_often},
    {"connect-per-call", connect_often},
    {"temporary-queues", make_reply_queues},
    {"outside-syncpoint", skip_syncpoint},
    {"large-unit-of-work", commit_seldom},
    {"backouts", back_out_often},
    {"expired", let_expire},
    {"failed-puts", overfill},
    {"cf-search", search_structure},
};

static struct program plain_program(struct work *work, enum verb verb, size_t habit)
{
    struct program program = {.manager = work->site->managers,
                              .connection = CONNECTION_BATCH,
                              .life = TASK_ENDLESS,
                              .per_second = between(work, 2, 30),
                              .slice_us = 10 * SECOND_US,
                              .commit_every = 1 + (int)random_below(work->random, 10),
                              .steps = {{.verb = verb}}};
    snprintf(program.job, sizeof program.job, "%s%c%u", work->is_bad ? "BAD" : "TWIN",
             verb == VERB_GET ? 'G' : 'P', (unsigned)habit % 100);
    return program;
}

static void add_work(struct site *site, struct random *random, size_t habit, bool is_bad)
{
    struct work work = {.site = site, .random = random, .is_bad = is_bad};
    work.queue = (struct queue){.manager = site->managers, .page_set = 1, .maxdepth = AMPLE};
    work.queue.bytes = (int32_t)between(&work, 200, 20000);
    work.queue.persistent = random_chance(random, 0.7);
    snprintf(work.queue.name, sizeof work.queue.name, "%s.Q%zu", is_bad ? "BAD" : "TWIN", habit);
    work.putter = plain_program(&work, VERB_PUT, habit);
    work.getter = plain_program(&work, VERB_GET, habit);
    work.getter.wake_us = 5000;
    work.getter.retry_us = 15 * SECOND_US;
    struct program *judged = habits[habit].give(&work);
    judged->habit = habits[habit].name;
    judged->is_twin = !is_bad;
    work.getter.per_second = work.putter.per_second * between(&work, 4, 10);
    work.putter.steps[0].queue = work.getter.steps[0].queue = site_add_queue(site, &work.queue);
    site_add_program(site, &work.putter);
    site_add_program(site, &work.getter);
}

struct site *habits_site(uint64_t seed)
{
    static const int minutes[] = {5, 15, 30, 60};
    int64_t start_us = time_of_date(2026, 10, 27) + 10 * HOUR_US;
    struct site *site = site_new(seed, start_us, start_us + HOUR_US);
    if (!site)
        return NULL;
    site->limits_bite = true;
    struct random random = random_stream(seed, SHAPE_STREAM);
    struct manager manager = {.system = "SYSA",
                              .name = "MQH1",
                              .group = "QSGH",
                              .pools = {POOL(50000, 2400), POOL(AMPLE, 900)},
                              .page_sets = {PAGE_SET(0, 18000, 4300), PAGE_SET(1, AMPLE, 2000)}};
    manager.interval_us = RANDOM_ITEM(&random, minutes) * MINUTE_US;
    manager.queue_statistics = random_chance(&random, 0.5);
    site_add_manager(site, &manager);
    site_add_structure(site, "APP1", 8192);
    for (size_t habit = 0; habit < COUNT_OF(habits); habit++) {
        add_work(site, &random, habit, true);
        add_work(site, &random, habit, false);
    }
    return site;
}
