/* Puts and gets. Messages that are put together travel as one lot, which keeps this quick. */
#include "testdata/simulation/messages.h"

#include <string.h>

static void count_truth(struct site *site, struct program *program, struct queue *queue,
                        const struct move *move)
{
    struct manager *manager = program->manager;
    bool is_put = move->verb != VERB_GET;
    traffic_count(&manager->truth.traffic, move);
    if (manager->accounted) {
        traffic_count(&queue->truth.accounted, move);
        traffic_count(&program->truth.accounted, move);
        manager->truth.accounted_puts += is_put ? move->count : 0;
    } else if (!manager->queue_statistics) {
        return;
    }
    traffic_count(&queue->truth.recorded, move);
    int64_t *by_manager = is_put ? queue->truth.puts_by_manager : queue->truth.gets_by_manager;
    by_manager[manager_index(site, manager)] += move->count;
    if (!is_put || !site->keep_arrivals)
        return;
    struct lot *arrival = vector_push(&queue->truth.arrivals);
    if (arrival)
        *arrival = (struct lot){site->now_us, (int32_t)move->count, (int32_t)move->bytes};
    else
        site->out_of_memory = true;
}

static void use_resources(struct site *site, struct program *program, struct step *step,
                          const struct move *move)
{
    struct manager *manager = program->manager;
    struct queue *queue = step->queue;
    if (queue->structure) {
        structure_use(queue->structure, &manager->structures[queue->structure - site->structures],
                      move);
    } else if (move->verb != VERB_GET) {
        page_set_put(&manager->page_sets[queue->page_set], move, site->now_us);
    } else {
        int64_t from_disk = page_set_get(&manager->page_sets[queue->page_set], move, site->now_us);
        step->counts.gets_from_disk += from_disk;
        manager->gets_from_disk += from_disk;
        manager->truth.gets_from_disk += from_disk;
    }
    if (move->persistent)
        program->task.counts.logged_bytes += log_write(&manager->log, move, site->now_us);
}

static void make_move(struct site *site, struct program *program, struct step *step,
                      const struct move *move)
{
    struct manager *manager = program->manager;
    use_resources(site, program, step, move);
    traffic_count(&manager->interval, move);
    traffic_count(&program->interval, move);
    if (!manager->recent)
        return;
    traffic_count(&step->counts.traffic, move);
    traffic_count(&step->queue->interval, move);
    traffic_count(&program->task.whole, move);
    count_truth(site, program, step->queue, move);
}

static void set_depth(struct queue *queue, int64_t depth, int64_t now_us)
{
    queue->depth = depth;
    queue->shallowest = least(queue->shallowest, depth);
    if (depth > queue->truth.greatest_depth) {
        queue->truth.greatest_depth = depth;
        queue->truth.drained_us = 0;
    }
    if (depth >= queue->maxdepth && !queue->truth.full_us)
        queue->truth.full_us = now_us;
    if (depth == 0 && !queue->truth.drained_us)
        queue->truth.drained_us = now_us;
}

static bool has_waiting_getter(const struct queue *queue, int64_t now_us)
{
    const struct program *server = queue->first_server;
    return queue->depth == 0 && server && server->task.alive && server->rate > 0 &&
           server->busy_until_us <= now_us;
}

void messages_put(struct site *site, struct program *program, struct step *step, int64_t count)
{
    struct queue *queue = step->queue;
    struct lot *lot = vector_push(&queue->lots);
    if (!lot) {
        site->out_of_memory = true;
        return;
    }
    double bytes = queue->bytes * random_between(&program->random, 0.8, 1.2);
    *lot = (struct lot){site->now_us, (int32_t)count, (int32_t)bytes};
    struct move move = {
        .verb = step->verb,
        .count = count,
        .bytes = lot->bytes,
        .persistent = queue->persistent,
        .to_waiting_getter = !queue->persistent && has_waiting_getter(queue, site->now_us),
        .depth = queue->depth + count,
    };
    set_depth(queue, move.depth, site->now_us);
    make_move(site, program, step, &move);
}

static void drop_first_lot(struct queue *queue)
{
    size_t left = queue->lots.count - ++queue->first_lot;
    if (left > queue->first_lot)
        return;
    memmove(queue->lots.items, vector_at(&queue->lots, queue->first_lot),
            left * sizeof(struct lot));
    queue->lots.count = left;
    queue->first_lot = 0;
}

int64_t messages_get(struct site *site, struct program *program, struct step *step, int64_t count)
{
    struct queue *queue = step->queue;
    if (queue->depth == 0)
        make_move(site, program, step, &(struct move){.verb = VERB_GET});
    int64_t got = 0;
    while (got < count && queue->depth > 0) {
        struct lot *lot = vector_at(&queue->lots, queue->first_lot);
        struct move move = {
            .verb = VERB_GET,
            .count = least(lot->count, count - got),
            .bytes = lot->bytes,
            .persistent = queue->persistent,
            .wait_us = site->now_us - lot->put_us,
            .depth = queue->depth - 1,
        };
        got += move.count;
        lot->count -= (int32_t)move.count;
        if (lot->count == 0)
            drop_first_lot(queue);
        set_depth(queue, queue->depth - move.count, site->now_us);
        make_move(site, program, step, &move);
    }
    return got;
}
