/* The benchmark's sites, which are there for their size. */
#include "testdata/sites/sites.h"

#include <stdio.h>

#define OFFSET_US (-5 * HOUR_US)

enum {
    CICS_MANAGERS = 2,
    CICS_QUEUES = 100, /* on each queue manager, as are the next two */
    CICS_CHAINS = 34,
    CICS_REGIONS = 12,
    CICS_TRANSACTIONS = 12, /* for each of a chain's tasks */
    CHAIN_TASKS = 3,
    CHAIN_LOT = 2,
    CICS_TASKS_PER_SECOND = 80,

    ESTATE_QUEUES = 250, /* on each queue manager, as is the next */
    ESTATE_BUSY_QUEUES = 25,
    BUSY_QUEUES_PER_TASK = 5,
};

static const char *const applications[] = {"PAY", "CARD", "ACCT", "LOAN", "TRADE"};

static const char application_map[] = "application,department,queue\n"
                                      "Payments,Retail,PAY.*\n"
                                      "Cards,Retail,CARD.*\n"
                                      "Accounts,Retail,ACCT.*\n"
                                      "Loans,Corporate,LOAN.*\n"
                                      "Trade,Corporate,TRADE.*\n";

/* The local midnight that begins the benchmark's last day, or one before it. */
static int64_t midnight_us(int64_t days_ago)
{
    return time_of_date(2026, 10, 29) - days_ago * DAY_US - OFFSET_US;
}

static struct site *new_workload(const struct site_options *options, int64_t start_us,
                                 int64_t end_us)
{
    struct site *site = site_new((uint64_t)(options->seed + options->days_ago), start_us, end_us);
    if (site) {
        timetable_set(site->zone, 0, (double)OFFSET_US / SECOND_US);
        site->application_map = application_map;
    }
    return site;
}

/* Its queues are the site's last `queue_count`, the first of which it returns. */
static struct queue *add_manager(struct site *site, int queue_count, int64_t interval_us)
{
    int number = (int)(site->manager_count % MANAGER_LIMIT) + 1;
    struct manager description = {
        .interval_us = interval_us,
        .lag_us = 1000 + 170 * number,
        .pools = {POOL(50000, 2400), POOL(200000, 1800), POOL(200000, 900), POOL(200000, 1500)},
        .page_sets = {PAGE_SET(0, 18000, 4300), PAGE_SET(1, 900000, 9000),
                      PAGE_SET(2, 900000, 2000), PAGE_SET(3, 900000, 5200)}};
    snprintf(description.name, sizeof description.name, "MQ%02d", number);
    snprintf(description.system, sizeof description.system, "SYS%c", "ABCD"[number % 4]);
    struct manager *manager = site_add_manager(site, &description);
    struct random random = random_stream(0, (uint64_t)number); /* the same queues for every seed */
    for (int i = 0; i < queue_count; i++) {
        struct queue queue = {.manager = manager,
                              .page_set = 1 + i % 3,
                              .maxdepth = 5000 * (1 + random_below(&random, 40)),
                              .bytes = 100 + (int32_t)(1800 * random_exponential(&random)),
                              .persistent = random_below(&random, 3) > 0};
        snprintf(queue.name, sizeof queue.name, "%s.%s.SERVICE%03d.IN",
                 applications[i / BUSY_QUEUES_PER_TASK % (int)COUNT_OF(applications)],
                 manager->name, i);
        site_add_queue(site, &queue);
    }
    return &site->queues[site->queue_count - (size_t)queue_count];
}

/* One task starts a piece of work, a second passes it on, a third ends it: 1, 3 and 2 queues. */
static void add_chain(struct site *site, struct queue *queues, int chain, double per_second)
{
    struct queue *request = &queues[3 * chain % CICS_QUEUES];
    struct queue *reply = &queues[(3 * chain + 1) % CICS_QUEUES];
    struct queue *audit = &queues[(3 * chain + 2) % CICS_QUEUES];
    struct program tasks[CHAIN_TASKS] = {
        {.per_second = per_second, .steps = {PUT(request)}},
        {.per_second = 500, .steps = {GET(request), PUT(reply), PUT1(audit)}},
        {.per_second = 500, .steps = {GET(reply), GET(audit)}}};
    for (int i = 0; i < CHAIN_TASKS; i++) {
        struct program *task = &tasks[i];
        task->manager = request->manager;
        task->connection = CONNECTION_CICS;
        task->lot = CHAIN_LOT;
        task->wake_us = 3000;
        snprintf(task->job, sizeof task->job, "CICS%s%02u", task->manager->name + 3,
                 (unsigned)(chain + 5 * i) % CICS_REGIONS);
        snprintf(task->transaction, sizeof task->transaction, "T%c%02u", "RSE"[i],
                 (unsigned)chain % CICS_TRANSACTIONS);
        site_add_program(site, task);
    }
}

/* A few chains do most of the work. */
static double chain_weight(int chain)
{
    return 1.0 / (chain + 3);
}

static void add_cics(struct site *site, double tasks_per_second, int64_t interval_us)
{
    double weights = 0;
    for (int chain = 0; chain < CICS_CHAINS; chain++)
        weights += chain_weight(chain);
    double messages_per_second = tasks_per_second / CHAIN_TASKS * (CHAIN_LOT + 1) / 2;
    for (int i = 0; i < CICS_MANAGERS; i++) {
        struct queue *queues = add_manager(site, CICS_QUEUES, interval_us);
        for (int chain = 0; chain < CICS_CHAINS; chain++)
            add_chain(site, queues, chain,
                      messages_per_second / CICS_MANAGERS * chain_weight(chain) / weights);
    }
}

struct site *cics_site(const struct site_options *options)
{
    int64_t start_us = midnight_us(options->days_ago) + 10 * HOUR_US;
    struct site *site = new_workload(options, start_us, start_us + options->tasks * HOUR_US);
    if (site) {
        site->task_limit = options->tasks;
        add_cics(site, CICS_TASKS_PER_SECOND, 5 * MINUTE_US);
    }
    return site;
}

struct site *cics_history_site(const struct site_options *options)
{
    struct site *site = new_workload(options, midnight_us(options->days_ago + options->days),
                                     midnight_us(options->days_ago));
    if (site)
        add_cics(site, 1.0 / 60, options->interval_minutes * MINUTE_US);
    return site;
}

struct site *names_site(const struct site_options *options)
{
    int64_t start_us = midnight_us(options->days_ago) + 10 * HOUR_US;
    struct site *site = new_workload(options, start_us, start_us + options->tasks * HOUR_US);
    if (!site)
        return NULL;
    site->task_limit = options->tasks;
    struct queue *queue = add_manager(site, 1, 5 * MINUTE_US);
    queue->renamed_for_each_task = true;
    site_add_program(site, &(struct program){.manager = queue->manager,
                                             .connection = CONNECTION_BATCH,
                                             .job = "ONCE",
                                             .per_second = CICS_TASKS_PER_SECOND,
                                             .steps = {PUT(queue)}});
    return site;
}

/* Adds `putter` and a like program that gets what it puts. */
static void add_pair(struct site *site, struct program putter, struct queue *queues, int count)
{
    putter.manager = queues->manager;
    putter.regular = true;
    struct program getter = putter;
    getter.timetable = NULL;
    getter.per_second = 50;
    getter.wake_us = 50000;
    getter.job[0] = 'G';
    for (int i = 0; i < count; i++) {
        putter.steps[i] = (struct step){.verb = VERB_PUT, .queue = &queues[i], .times = 1 + i % 4};
        getter.steps[i] = (struct step){.verb = VERB_GET, .queue = &queues[i], .times = 1 + i % 4};
    }
    site_add_program(site, &putter);
    site_add_program(site, &getter);
}

static void add_estate_manager(struct site *site, const struct timetable *load, int64_t interval_us)
{
    struct queue *queues = add_manager(site, ESTATE_QUEUES, interval_us);
    queues->manager->queue_statistics = site->manager_count % 10 == 0;
    for (int i = 0; i < ESTATE_BUSY_QUEUES; i += BUSY_QUEUES_PER_TASK) {
        /* Even on a Sunday night there is a run in every interval. */
        double runs_per_second = 80.0 * SECOND_US / (double)interval_us;
        int lot = (int)((1 + i) / runs_per_second) + 1;
        struct program busy = {.connection = CONNECTION_CICS,
                               .transaction = "SERV",
                               .life = TASK_ENDLESS,
                               .timetable = load,
                               .lot = lot,
                               .per_second = runs_per_second * (lot + 1) / 2};
        snprintf(busy.job, sizeof busy.job, "PCICS%03u", (unsigned)i % 1000);
        add_pair(site, busy, &queues[i], BUSY_QUEUES_PER_TASK);
    }
    for (int i = ESTATE_BUSY_QUEUES; i < ESTATE_QUEUES; i += STEP_LIMIT) {
        struct program quiet = {.connection = CONNECTION_BATCH,
                                .lot = 39,
                                .per_second = 20.0 / (12 * 3600)}; /* a run in 12 hours */
        snprintf(quiet.job, sizeof quiet.job, "PJOB%03u", (unsigned)i % 1000);
        add_pair(site, quiet, &queues[i], STEP_LIMIT);
    }
}

struct site *estate_site(const struct site_options *options)
{
    struct site *site = new_workload(options, midnight_us(options->days_ago + options->days),
                                     midnight_us(options->days_ago));
    if (!site)
        return NULL;
    const struct timetable *load = add_daily_load(site, 0.002);
    for (int i = 0; i < MANAGER_LIMIT; i++)
        add_estate_manager(site, load, options->interval_minutes * MINUTE_US);
    return site;
}
