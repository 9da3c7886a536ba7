/* Where a task's time goes. The sizes are of the order that real records show. */
#include "testdata/simulation/timers.h"

#include "testdata/simulation/site.h"

#define DISPATCH_DELAY 0.3   /* of CPU */
#define WRITES_PER_FORCE 1.7 /* it waits for the write in progress, and then for its own */
#define RESUME_DELAY 0.02    /* of a wait for the log */
#define LATCH_WAITS_PER_CALL 0.005
#define CONTENDED_CALLS 0.6     /* the share that wait, while a latch is contended */
#define ASYNCHRONOUS_SHARE 0.03 /* of CF requests */

enum {
    LATCH_WAIT_US = 40,
    CF_SYNCHRONOUS_US = 14,
    CF_ASYNCHRONOUS_US = 120,
};

static const int everyday_latches[] = {11, 16, 19, 21, 24, 30, 32};

double elapsed_us(const double spent_us[SPENT_PARTS])
{
    double total_us = 0;
    for (size_t part = 0; part < SPENT_PARTS; part++)
        total_us += spent_us[part];
    return total_us;
}

void spend(struct program *program, struct calls *calls, enum spent_on part, double time_us)
{
    calls->spent_us[part] += time_us;
    program->run_us += time_us;
    if (part == SPENT_CPU)
        program->task.cpu_us += time_us;
    if (program->manager->accounted && program->manager->recent)
        program->truth.spent_us[part] += time_us;
}

static void spend_cpu(struct site *site, struct program *program, struct calls *calls,
                      int64_t count, double cpu_us)
{
    struct manager *manager = program->manager;
    calls->count += count;
    spend(program, calls, SPENT_CPU,
          cpu_us * timetable_follow(manager->cpu_cost, &manager->cpu_cost_now, site->now_us));
}

static void wait_for_latch(struct program *program, struct calls *calls, int latch_class,
                           int64_t count, double mean_us)
{
    if (count == 0)
        return;
    struct latch_waits *waits = &program->task.counts.latches[latch_class - 1];
    double total_us = (double)count * random_about(&program->noise, mean_us);
    double longest_us = total_us / (double)count * (double)least(count, 4);
    waits->count += count;
    waits->total_us += total_us;
    waits->longest_us = longest_us > waits->longest_us ? longest_us : waits->longest_us;
    spend(program, calls, SPENT_LATCH, total_us);
}

void spend_on_calls(struct site *site, struct program *program, struct calls *calls, int64_t count,
                    double cpu_us)
{
    const struct manager *manager = program->manager;
    struct random *noise = &program->noise;
    spend_cpu(site, program, calls, count, cpu_us);
    if (!manager->accounted && !program->slowed_by_waits)
        return; /* nothing would show the waits */
    spend(program, calls, SPENT_OTHER, random_about(noise, DISPATCH_DELAY * cpu_us));
    int64_t waits = random_round(noise, (double)count * LATCH_WAITS_PER_CALL);
    if (waits)
        wait_for_latch(program, calls, RANDOM_ITEM(noise, everyday_latches), waits, LATCH_WAIT_US);
    if (spell_holds(&manager->contention, site->now_us))
        wait_for_latch(program, calls, manager->contended_latch,
                       random_round(noise, (double)count * CONTENDED_CALLS),
                       manager->contention.value / CONTENDED_CALLS);
}

void spend_on_log(struct site *site, struct program *program, struct calls *calls, int64_t forces)
{
    if (forces == 0)
        return;
    double each_us = WRITES_PER_FORCE * manager_log_write_us(program->manager, site->now_us);
    double total_us = (double)forces * random_about(&program->noise, each_us);
    calls->log_forces += forces;
    spend(program, calls, SPENT_LOG, total_us);
    spend(program, calls, SPENT_OTHER, RESUME_DELAY * total_us);
}

void spend_on_syncpoints(struct site *site, struct program *program, struct calls *calls,
                         int64_t count, double cpu_us, int64_t log_forces)
{
    spend_cpu(site, program, calls, count, cpu_us);
    spend_on_log(site, program, calls, log_forces);
}

double spend_on_cf(struct program *program, struct calls *calls, struct cf_requests *requests,
                   int64_t count)
{
    struct random *noise = &program->noise;
    int64_t asynchronous = random_round(noise, (double)count * ASYNCHRONOUS_SHARE);
    double synchronous_us = (double)(count - asynchronous) * random_about(noise, CF_SYNCHRONOUS_US);
    /* Whole microseconds, as WQ holds them. */
    int64_t asynchronous_us = asynchronous * (int64_t)random_about(noise, CF_ASYNCHRONOUS_US);
    requests->count += count;
    requests->asynchronous += asynchronous;
    requests->synchronous_us += synchronous_us;
    requests->asynchronous_us += (double)asynchronous_us;
    spend(program, calls, SPENT_CF, (double)asynchronous_us);
    return synchronous_us + (double)asynchronous_us;
}
