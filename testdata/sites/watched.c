#include "testdata/sites/watched.h"

#include "testdata/sites/calendar_load.h"
#include "testdata/sites/sites.h"

#include <stdio.h>

#define MOST_MONTH_END 0.8

enum {
    SHAPE_STREAM = 2000, /* of random numbers; past those of programs */
    ONLINE_PAGE_SET = 1,
    BATCH_PAGE_SET = 2,
    AMPLE_PAGES = 8000000,
};

/* One day in six is a month end. */
static int64_t choose_day(struct random *random)
{
    int64_t day_us = time_of_date(2026, 3, 1) + random_below(random, 240) * DAY_US;
    if (random_chance(random, 1.0 / 6))
        while (!is_month_end(day_us))
            day_us += DAY_US;
    return day_us;
}

/* To keep the dump small, only these past days have accounting. */
static struct timetable *add_accounted_days(struct site *site)
{
    struct timetable *days = site_add_timetable(site);
    for (int64_t day_us = site->start_us; day_us < site->recent_us; day_us += DAY_US) {
        int64_t before_us = site->recent_us - day_us;
        timetable_set(days, day_us,
                      before_us % WEEK_US == 0 || before_us <= 3 * DAY_US || is_month_end(day_us));
    }
    return days;
}

static struct timetable *add_samples(struct site *site)
{
    struct timetable *samples = site_add_timetable(site);
    for (int64_t at_us = site->start_us; at_us < site->end_us; at_us += HOUR_US)
        timetable_spell(samples, at_us, at_us + 15 * MINUTE_US, 1);
    return samples;
}

static void choose_tracing(struct watched *watched, struct manager *manager)
{
    static const int minutes[] = {5, 15, 15, 30, 60};
    struct random *random = &watched->random;
    double luck = random_between(random, 0, 1);
    manager->interval_us = RANDOM_ITEM(random, minutes) * MINUTE_US;
    manager->lag_us = random_below(random, 4 * 60) * SECOND_US;
    manager->queue_statistics = random_chance(random, 0.25);
    manager->accounted_past = add_accounted_days(watched->site);
    watched->tracing = "all day";
    watched->shortest_seen_us = greatest(2 * manager->interval_us, 20 * MINUTE_US);
    if (luck < 0.2) {
        watched->tracing = "a quarter of each hour";
        watched->shortest_seen_us = 75 * MINUTE_US;
        manager->interval_us = least(manager->interval_us, 15 * MINUTE_US);
        manager->past_interval_us = 15 * MINUTE_US;
        manager->accounting = add_samples(watched->site);
    } else if (luck < 0.35) {
        watched->tracing = "08:00 to 18:00";
        manager->accounting = add_daily_hours(watched->site, 8, 10);
    }
}

/* A cost that differs from day to day and hour to hour, and is higher when the system is busy. */
static struct timetable *add_cost(struct watched *watched, double when_busy)
{
    struct site *site = watched->site;
    struct timetable *cost = site_add_timetable(site);
    double usual = random_between(&watched->random, 0.7, 1.6);
    double today = 1;
    for (int64_t at_us = site->start_us; at_us <= site->end_us; at_us += HOUR_US) {
        if (at_us % DAY_US == 0)
            today = random_between(&watched->random, 0.96, 1.04);
        timetable_set(cost, at_us,
                      usual * today * random_between(&watched->random, 0.92, 1.08) *
                          (1 + when_busy * load_by_clock(at_us)));
    }
    return cost;
}

static void add_managers(struct watched *watched, bool in_group)
{
    struct manager manager = {.pools = {POOL(50000, 2400), POOL(0, 900), POOL(20000, 300)},
                              .page_sets = {PAGE_SET(0, 18000, 4300),
                                            PAGE_SET(1, AMPLE_PAGES, 2000),
                                            PAGE_SET(2, AMPLE_PAGES, 500)},
                              .log = {.data_set_pages = 900000, .data_sets = 12}};
    choose_tracing(watched, &manager);
    snprintf(manager.group, sizeof manager.group, "%s", in_group ? "QSGW" : "");
    for (size_t i = 0; i < 2; i++) {
        snprintf(manager.system, sizeof manager.system, "SYS%c", "AB"[i]);
        snprintf(manager.name, sizeof manager.name, "MQW%c", "12"[i]);
        manager.pools[1].buffers = 1000 * (20 + random_below(&watched->random, 40));
        manager.cpu_cost = add_cost(watched, 0.08);
        manager.log_cost = add_cost(watched, 0.25);
        manager.lag_us += 1700;
        site_add_manager(watched->site, &manager);
    }
}

static const struct timetable *add_load(struct watched *watched, enum arrival_pattern pattern)
{
    struct random *random = &watched->random;
    struct calendar_load load = {.pattern = pattern, .today_us = watched->site->recent_us};
    load.seed = random_next(random);
    load.job_hour = 1 + (int)random_below(random, 3);
    load.job_minutes = 15 + (int)random_below(random, 30);
    load.month_end = random_between(random, 0.1, MOST_MONTH_END);
    load.growth_per_year = random_between(random, 0, 0.5);
    return add_calendar_load(watched->site, &load);
}

/* A program that is not a job runs all day. */
static struct program *add_program(struct watched *watched, struct manager *manager,
                                   struct program program)
{
    program.manager = manager;
    program.life = program.life == TASK_PER_SPELL ? TASK_PER_SPELL : TASK_ENDLESS;
    program.slice_us = 30 * SECOND_US;
    program.commit_every = program.commit_every ? program.commit_every : 1;
    program.wake_us = (int64_t)random_skewed(&watched->random, 2000, 100000);
    program.slowed_by_waits = program_is_server(&program);
    return site_add_program(watched->site, &program);
}

/* Its MAXDEPTH holds `hours` of the greatest load. */
static struct queue *add_queue(struct watched *watched, struct queue queue, double per_second,
                               double hours)
{
    queue.page_set = queue.page_set ? queue.page_set : ONLINE_PAGE_SET;
    queue.bytes = (int32_t)random_skewed(&watched->random, 300, 2900);
    queue.maxdepth = (int64_t)(per_second * (1 + MOST_MONTH_END) * hours * 3600);
    struct pool *pool = queue.manager->page_sets[queue.page_set].pool;
    pool->buffers += queue.page_set == BATCH_PAGE_SET ? queue.maxdepth : 0;
    return site_add_queue(watched->site, &queue);
}

static struct queue *add_online_queue(struct watched *watched, struct queue queue,
                                      double per_second)
{
    return add_queue(watched, queue, per_second, random_skewed(&watched->random, 1.3, 8));
}

static double ample_speed(struct watched *watched, double per_second)
{
    return per_second * random_between(&watched->random, 3, 10);
}

static void add_requests(struct watched *watched, struct manager *manager)
{
    double per_second = random_skewed(&watched->random, 2, 25);
    struct watched_queue *in = &watched->requests;
    struct watched_queue *out = &watched->replies;
    in->queue = add_online_queue(
        watched, (struct queue){.name = "ORDER.REQUEST", .manager = manager, .persistent = true},
        per_second);
    out->queue =
        add_online_queue(watched,
                         (struct queue){.name = "SHOP.XMITQ",
                                        .manager = manager,
                                        .persistent = random_chance(&watched->random, 0.5)},
                         per_second);
    in->putter = add_program(watched, manager,
                             (struct program){.connection = CONNECTION_CHANNEL,
                                              .channel = "SHOP.TO.MQW1",
                                              .channel_type = CHANNEL_RECEIVER,
                                              .per_second = per_second,
                                              .timetable = add_load(watched, ARRIVALS_STEADY),
                                              .commit_every = 3,
                                              .steps = {PUT(in->queue)}});
    in->getter = out->putter =
        add_program(watched, manager,
                    (struct program){.connection = CONNECTION_CICS,
                                     .job = "CICSW1",
                                     .transaction = "ORDS",
                                     .per_second = ample_speed(watched, per_second),
                                     .retry_us = 10 * SECOND_US,
                                     .backouts_per_commit = 0.0005,
                                     .steps = {GET(in->queue),
                                               {.verb = VERB_PUT,
                                                .queue = out->queue,
                                                .opened_name = "ORDER.REPLY",
                                                .opened_type = OPENED_REMOTE}}});
    out->getter = add_program(watched, manager,
                              (struct program){.connection = CONNECTION_CHANNEL,
                                               .channel = "MQW1.TO.SHOP",
                                               .channel_type = CHANNEL_SENDER,
                                               .per_second = 3 * in->getter->per_second,
                                               .commit_every = 3,
                                               .steps = {GET(out->queue)}});
}

/* If it is shared, it is put to on one member and read on the other. */
static void add_feed(struct watched *watched, struct manager *manager)
{
    struct site *site = watched->site;
    double per_second = random_skewed(&watched->random, 1, 15);
    struct structure *structure = manager->group[0] ? site_add_structure(site, "APP1", 8192) : NULL;
    struct watched_queue *feed = &watched->feed;
    feed->queue = add_online_queue(
        watched,
        (struct queue){
            .name = "STOCK.FEED", .manager = manager, .structure = structure, .persistent = true},
        per_second);
    feed->putter = add_program(watched, structure ? site->managers : manager,
                               (struct program){.connection = CONNECTION_CICS,
                                                .job = "CICSW2",
                                                .transaction = "STKU",
                                                .per_second = per_second,
                                                .timetable = add_load(watched, ARRIVALS_STEADY),
                                                .steps = {PUT(feed->queue)}});
    feed->getter = add_program(watched, manager,
                               (struct program){.connection = CONNECTION_IMS,
                                                .job = "IMSW",
                                                .transaction = "STKPOST",
                                                .per_second = ample_speed(watched, per_second),
                                                .steps = {GET(feed->queue)}});
}

static void add_events(struct watched *watched, struct manager *manager)
{
    double per_second = random_skewed(&watched->random, 5, 30);
    struct watched_queue *events = &watched->events;
    events->queue = add_online_queue(
        watched, (struct queue){.name = "PRICE.EVENTS", .manager = manager}, per_second);
    events->putter = add_program(watched, manager,
                                 (struct program){.connection = CONNECTION_CHANNEL,
                                                  .channel = "PRICE.SVRCONN",
                                                  .channel_type = CHANNEL_CLIENT,
                                                  .per_second = per_second,
                                                  .timetable = add_load(watched, ARRIVALS_BURSTY),
                                                  .steps = {PUT(events->queue)}});
    events->getter = add_program(watched, manager,
                                 (struct program){.connection = CONNECTION_BATCH,
                                                  .job = "PRICESRV",
                                                  .per_second = ample_speed(watched, per_second),
                                                  .retry_us = 30 * SECOND_US,
                                                  .steps = {GET(events->queue)}});
}

/* The job starts up to half an hour late. */
static struct timetable *add_nights(struct watched *watched)
{
    struct site *site = watched->site;
    struct timetable *nights = site_add_timetable(site);
    int64_t at_us = site->start_us + (19 + random_below(&watched->random, 3)) * HOUR_US;
    for (; at_us < site->end_us; at_us += DAY_US) {
        int64_t from_us = at_us + random_below(&watched->random, 30) * MINUTE_US;
        timetable_spell(nights, from_us, from_us + 2 * HOUR_US, 1);
    }
    return nights;
}

static struct queue batch_queue(const char *name, struct manager *manager)
{
    struct queue queue = {.manager = manager, .page_set = BATCH_PAGE_SET, .persistent = true};
    snprintf(queue.name, sizeof queue.name, "%s", name);
    return queue;
}

static void add_postings(struct watched *watched, struct manager *manager)
{
    double per_second = random_skewed(&watched->random, 0.5, 3);
    struct watched_queue *postings = &watched->postings;
    postings->queue = add_queue(watched, batch_queue("BOOK.POSTINGS", manager), per_second, 24);
    postings->putter = add_program(watched, manager,
                                   (struct program){.connection = CONNECTION_CICS,
                                                    .job = "CICSW1",
                                                    .transaction = "BOOK",
                                                    .per_second = per_second,
                                                    .timetable = add_load(watched, ARRIVALS_STEADY),
                                                    .steps = {PUT(postings->queue)}});
    postings->getter = add_program(watched, manager,
                                   (struct program){.connection = CONNECTION_BATCH,
                                                    .job = "BOOKNITE",
                                                    .life = TASK_PER_SPELL,
                                                    .per_second = 25 * per_second,
                                                    .timetable = add_nights(watched),
                                                    .commit_every = 50,
                                                    .steps = {GET(postings->queue)}});
}

static void add_statements(struct watched *watched, struct manager *manager)
{
    double per_second = random_skewed(&watched->random, 5, 20);
    struct watched_queue *statements = &watched->statements;
    statements->queue = add_queue(watched, batch_queue("BILL.PRINT", manager), per_second, 1.5);
    statements->putter =
        add_program(watched, manager,
                    (struct program){.connection = CONNECTION_BATCH,
                                     .job = "BILLRUN",
                                     .life = TASK_PER_SPELL,
                                     .per_second = per_second,
                                     .timetable = add_load(watched, ARRIVALS_BATCH),
                                     .commit_every = 50,
                                     .steps = {PUT(statements->queue)}});
    statements->getter = add_program(
        watched, manager,
        (struct program){.connection = CONNECTION_BATCH,
                         .job = "PRINTSRV",
                         .per_second = per_second * random_between(&watched->random, 0.3, 0.7),
                         .commit_every = 10,
                         .steps = {GET(statements->queue)}});
}

static void add_dead_letters(struct watched *watched, struct manager *manager)
{
    static const char *const names[] = {"SYSTEM.DEAD.LETTER.QUEUE", "MQW1.DEAD.QUEUE"};
    struct queue queue = batch_queue(RANDOM_ITEM(&watched->random, names), manager);
    watched->dead_letters = add_queue(watched, queue, 1, 12);
}

struct watched watched_site(uint64_t seed)
{
    struct watched watched = {.random = random_stream(seed, SHAPE_STREAM)};
    int64_t day_us = choose_day(&watched.random);
    struct site *site = watched.site = site_new(seed, day_us - 5 * WEEK_US, day_us + DAY_US);
    if (!site)
        return watched;
    site->recent_us = day_us;
    site->limits_bite = true;
    add_managers(&watched, random_chance(&watched.random, 0.25));
    add_requests(&watched, &site->managers[0]);
    add_postings(&watched, &site->managers[0]);
    add_dead_letters(&watched, &site->managers[0]);
    add_feed(&watched, &site->managers[1]);
    add_events(&watched, &site->managers[1]);
    add_statements(&watched, &site->managers[1]);
    return watched;
}
