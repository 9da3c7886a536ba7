/* The simulation against queueing theory and plain arithmetic, with no records written. */
#include "testdata/simulation/simulate.h"
#include "testdata/sites/sites.h"
#include "testdata/sites/trial.h"
#include "tests/support/query.h"

#include <string.h>

static void run_unrecorded(struct site *site)
{
    cr_assert(site && simulate(site, (struct dumps){0}, listener()), "%s", heard());
}

/* One putter and one getter on one queue, for a day. */
static struct site *one_queue(double puts_per_second, double gets_per_second)
{
    struct site *site = site_new(7, 20000 * DAY_US, 20001 * DAY_US);
    cr_assert(site);
    struct manager *manager =
        site_add_manager(site, &(struct manager){.interval_us = HOUR_US,
                                                 .pools = {POOL(10000, 0)},
                                                 .page_sets = {PAGE_SET(0, 1000000, 0)}});
    struct queue *queue =
        site_add_queue(site, &(struct queue){.manager = manager, .bytes = 100, .maxdepth = 43200});
    site_add_program(site, &(struct program){.manager = manager,
                                             .life = TASK_ENDLESS,
                                             .per_second = puts_per_second,
                                             .steps = {PUT(queue)}});
    site_add_program(site, &(struct program){.manager = manager,
                                             .life = TASK_ENDLESS,
                                             .per_second = gets_per_second,
                                             .steps = {GET(queue)}});
    run_unrecorded(site);
    return site;
}

Test(simulation, the_mean_wait_is_that_of_pollaczek_and_khinchine)
{
    struct site *site = one_queue(7, 10);
    const struct traffic *traffic = &site->queues[0].truth.accounted;
    /* Service takes 0.07 to 0.13 s, evenly, so its mean square is 0.0103. */
    double wait_s = 7 * 0.0103 / (2 * (1 - 0.7));
    expect_near(traffic->put.messages, 7 * 86400, 0.005 * 7 * 86400);
    expect_near(traffic->wait_us / SECOND_US / (double)traffic->got.messages, wait_s,
                0.03 * wait_s);
    cr_expect_eq(traffic->put.messages - traffic->got.messages, site->queues[0].depth);
    site_free(site);
}

Test(simulation, a_queue_with_no_getter_fills_at_its_put_rate)
{
    struct site *site = one_queue(2, 0);
    const struct queue *queue = &site->queues[0];
    const struct page_set *page_set = &site->managers[0].page_sets[0];
    expect_near((double)(queue->truth.full_us - site->start_us) / SECOND_US, 43200 / 2.0, 400);
    cr_expect_eq(page_set->held_pages + page_set->spilled_pages, queue->depth);
    expect_near(site->managers[0].pools[0].truth.lowest_free, 10000 * 0.15, 3);
    site_free(site);
}

Test(simulation, stopping_the_getter_leaves_the_arrivals_alone)
{
    struct trial trial = {
        .seed = 3, .pattern = ARRIVALS_BURSTY, .interval_us = HOUR_US, .gets_per_second = 50};
    struct site *usual = trial_site(&trial);
    run_unrecorded(usual);
    trial.stop_us = usual->start_us + 5 * HOUR_US;
    trial.resume_us = trial.stop_us + HOUR_US;
    struct site *stopped = trial_site(&trial);
    run_unrecorded(stopped);

    const struct vector *before = &usual->queues[0].truth.arrivals;
    const struct vector *after = &stopped->queues[0].truth.arrivals;
    cr_assert_eq(before->count, after->count);
    cr_expect_eq(memcmp(before->items, after->items, before->count * before->item_size), 0);
    cr_expect_gt(stopped->queues[0].truth.accounted.most_wait_us, 59 * MINUTE_US);
    cr_expect_lt(usual->queues[0].truth.accounted.most_wait_us, MINUTE_US);
    site_free(usual);
    site_free(stopped);
}
