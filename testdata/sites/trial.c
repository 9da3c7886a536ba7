/* One queue for one day, to hold a report's prediction against what then really happens. */
#include "testdata/sites/trial.h"

#include "testdata/sites/sites.h"

enum {
    SHAPE_STREAM = 1025 /* of random numbers; past those of programs and loads */
};

static const struct timetable *add_bursts(struct site *site, struct random *random)
{
    struct timetable *load = site_add_timetable(site);
    for (int64_t at_us = site->start_us; at_us < site->end_us;) {
        timetable_set(load, at_us, 0.3);
        at_us += random_minutes_us(random, 15, 180);
        timetable_set(load, at_us, 0.3 * random_between(random, 3, 10));
        at_us += random_minutes_us(random, 2, 20);
    }
    return load;
}

static const struct timetable *add_jobs(struct site *site, struct random *random)
{
    struct timetable *load = site_add_timetable(site);
    int64_t at_us = site->start_us + random_minutes_us(random, 30, 400);
    while (at_us < site->end_us - 2 * HOUR_US) {
        int64_t end_us = at_us + random_minutes_us(random, 5, 90);
        timetable_spell(load, at_us, end_us, random_between(random, 0.5, 3));
        at_us = end_us + random_minutes_us(random, 30, 400);
    }
    return load;
}

static void add_putters(struct site *site, const struct trial *trial, struct random *random)
{
    bool batch = trial->pattern == ARRIVALS_BATCH;
    struct program putter = {.manager = site->managers,
                             .connection = batch ? CONNECTION_BATCH : CONNECTION_CICS,
                             .job = "PUTTER",
                             .life = batch ? TASK_PER_SPELL : TASK_ENDLESS,
                             .per_second = random_between(random, 1, 3),
                             .lot = 3,
                             .steps = {PUT(site->queues)}};
    if (trial->pattern == ARRIVALS_STEADY)
        putter.timetable = add_daily_load(site, 0);
    else
        putter.timetable = batch ? add_jobs(site, random) : add_bursts(site, random);
    site_add_program(site, &putter);
    putter.per_second *= trial->growth;
    if (trial->growth > 0)
        site_add_program(site, &putter);
}

static void add_getter(struct site *site, const struct trial *trial)
{
    struct timetable *working = site_add_timetable(site);
    timetable_set(working, 0, 1);
    if (trial->stop_us) {
        timetable_set(working, trial->stop_us, 0);
        timetable_set(working, trial->resume_us, 1);
    }
    site_add_program(site, &(struct program){.manager = site->managers,
                                             .connection = CONNECTION_CICS,
                                             .job = "GETTER",
                                             .life = TASK_ENDLESS,
                                             .per_second = trial->gets_per_second,
                                             .timetable = working,
                                             .lot = 3,
                                             .wake_us = 1000,
                                             .steps = {GET(site->queues)}});
}

struct site *trial_site(const struct trial *trial)
{
    int64_t start_us = time_of_date(2026, 10, 27);
    struct site *site = site_new(trial->seed, start_us, start_us + DAY_US);
    if (!site)
        return NULL;
    site->keep_arrivals = true;
    struct random random = random_stream(trial->seed, SHAPE_STREAM);
    /* Intervals end at any second of the clock, as they do where STATIME is not 0. */
    int64_t lag_us = (int64_t)random_between(&random, 0, (double)trial->interval_us);
    struct manager *manager = site_add_manager(
        site,
        &(struct manager){.system = "SYSA",
                          .name = "MQT1",
                          .interval_us = trial->interval_us,
                          .lag_us = lag_us,
                          .pools = {POOL(4000000, 1000)},
                          .page_sets = {PAGE_SET(0, 18000, 4000), PAGE_SET(0, 8000000, 1000)}});
    site_add_queue(site, &(struct queue){.name = "TRIAL.IN",
                                         .manager = manager,
                                         .page_set = 1,
                                         .maxdepth = trial->maxdepth,
                                         .bytes = 1000});
    add_putters(site, trial, &random);
    add_getter(site, trial);
    return site;
}
