/* Puts and gets. Messages that are put together travel as one lot, which keeps this quick. */
#include "testdata/simulation/messages.h"

#include "testdata/simulation/storage.h"

#include <string.h>

static void count_truth(struct site *site, struct program *program, struct queue *queue,
                        const struct move *move)
{
    struct manager *manager = program->manager;
    bool is_put = move->verb != VERB_GET;
    int64_t moved = move->fate == FATE_MOVED ? move->count : 0;
    traffic_count(&manager->truth.traffic, move);
    if (manager->accounted) {
        traffic_count(&queue->truth.accounted, move);
        traffic_count(&program->truth.accounted, move);
        manager->truth.accounted_puts += is_put ? moved : 0;
    } else if (!manager->queue_statistics) {
        return;
    }
    traffic_count(&queue->truth.recorded, move);
    int64_t *by_manager = is_put ? queue->truth.puts_by_manager : queue->truth.gets_by_manager;
    by_manager[manager_index(site, manager)] += moved;
    if (!is_put || !moved || !site->keep_arrivals)
        return;
    struct lot arrival = {
        .put_us = site->now_us, .count = (int32_t)moved, .bytes = (int32_t)move->bytes};
    site->out_of_memory |= !vector_append(&queue->truth.arrivals, &arrival);
}

static void count_for_statistics(struct queue_view *view, const struct queue *queue,
                                 const struct move *move, int64_t now_us)
{
    traffic_count(&view->interval, move);
    view->shallowest = least(view->shallowest, queue->depth);
    if (move->fate == FATE_MOVED)
        *(move->verb == VERB_GET ? &view->last_get_us : &view->last_put_us) = now_us;
}

static void make_move(struct site *site, struct program *program, struct step *step,
                      const struct move *move)
{
    struct manager *manager = program->manager;
    storage_use(site, program, step, move);
    traffic_count(&manager->interval, move);
    if (program->channel[0])
        traffic_count(&program->interval, move);
    if (manager->queue_statistics)
        count_for_statistics(queue_view(step->queue, manager), step->queue, move, site->now_us);
    if (manager->accounted)
        traffic_count(&step->counts.traffic, move);
    if (manager->class_1_accounting && manager->recent)
        traffic_count(&program->task.whole, move);
    if (manager->recent)
        count_truth(site, program, step->queue, move);
    if (site->watcher.see && move_changes_depth(move))
        site->watcher.see(site->watcher.context, site, step->queue, move);
}

static void set_depth(struct queue *queue, int64_t depth, int64_t now_us)
{
    queue->depth = depth;
    if (depth > queue->truth.greatest_depth) {
        queue->truth.greatest_depth = depth;
        queue->truth.drained_us = 0;
    }
    if (depth >= queue->maxdepth && !queue->truth.full_us)
        queue->truth.full_us = now_us;
    if (depth == queue->standing && !queue->truth.drained_us)
        queue->truth.drained_us = now_us;
}

/* False if the put has no messages, or memory has run out. */
static bool add_lot(struct site *site, struct queue *queue, struct move *put, int64_t count,
                    bool offloaded)
{
    if (count == 0)
        return false;
    struct lot *lot = vector_push(&queue->lots);
    site->out_of_memory |= !lot;
    if (!lot)
        return false;
    *lot = (struct lot){site->now_us, (int32_t)count, (int32_t)put->bytes, put->member, offloaded};
    put->count = count;
    put->offloaded = offloaded;
    put->depth = queue->depth + count;
    set_depth(queue, put->depth, site->now_us);
    return true;
}

void messages_stand(struct site *site, struct queue *queue)
{
    int64_t large = (int64_t)((double)queue->standing * queue->large_share);
    storage_fill(site, queue, queue->standing - large, queue->bytes);
    storage_fill(site, queue, large, queue->large_bytes);
    queue->depth = queue->truth.greatest_depth = queue->standing;
}

static bool has_waiting_getter(const struct queue *queue, int64_t now_us)
{
    const struct program *server = queue->first_server;
    return queue_ready(queue) == 0 && server && server->task.alive && server->rate > 0 &&
           server->busy_until_us <= now_us;
}

/* Returns how many were refused. */
static int64_t put_alike(struct site *site, struct program *program, struct step *step,
                         int64_t count, double mean_bytes)
{
    struct queue *queue = step->queue;
    struct move put = {
        .verb = step->verb,
        .count = count,
        .bytes = (int32_t)random_about(&program->random, mean_bytes),
        .persistent = queue->persistent,
        .to_waiting_getter = !queue->persistent && has_waiting_getter(queue, site->now_us),
        .member = program->manager->member,
    };
    struct placing placing = storage_place(site, program->manager, queue, &put);
    if (add_lot(site, queue, &put, placing.whole, false))
        make_move(site, program, step, &put);
    if (add_lot(site, queue, &put, placing.offloaded, true))
        make_move(site, program, step, &put);
    return count - placing.whole - placing.offloaded;
}

/* What is drawn from the program's random numbers does not depend on what is refused. */
int64_t messages_put(struct site *site, struct program *program, struct step *step, int64_t count)
{
    const struct queue *queue = step->queue;
    int64_t large = 0;
    if (queue->large_share > 0)
        large = random_round(&program->random, (double)count * queue->large_share);
    int64_t refused = put_alike(site, program, step, count - large, queue->bytes);
    if (large)
        refused += put_alike(site, program, step, large, queue->large_bytes);
    messages_leave(site, program, step, FATE_REFUSED, refused * (1 + step->retries));
    return refused;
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

/* A get of the oldest messages, all of one lot. */
static struct move get_of(const struct site *site, const struct step *step, enum fate fate,
                          int64_t count)
{
    const struct queue *queue = step->queue;
    const struct lot *lot = vector_at(&queue->lots, queue->first_lot);
    bool searches = step->by_id && !queue->indexed && fate != FATE_EXPIRED;
    return (struct move){
        .verb = VERB_GET,
        .fate = fate,
        .count = count,
        .bytes = lot->bytes,
        .persistent = queue->persistent,
        .offloaded = lot->offloaded,
        .member = lot->member,
        .wait_us = site->now_us - lot->put_us,
        .depth = queue->depth - 1,
        .skipped = searches ? count * (queue->depth / 2) : 0,
    };
}

int64_t messages_get(struct site *site, struct program *program, struct step *step, int64_t count)
{
    struct queue *queue = step->queue;
    int64_t got = 0;
    while (got < count && queue_ready(queue) > 0) {
        struct lot *lot = vector_at(&queue->lots, queue->first_lot);
        bool expired = queue->expiry_us && site->now_us - lot->put_us > queue->expiry_us;
        int64_t most = least(lot->count, queue_ready(queue));
        struct move move = expired ? get_of(site, step, FATE_EXPIRED, most)
                                   : get_of(site, step, FATE_MOVED, least(most, count - got));
        got += expired ? 0 : move.count;
        lot->count -= (int32_t)move.count;
        if (lot->count == 0)
            drop_first_lot(queue);
        set_depth(queue, queue->depth - move.count, site->now_us);
        make_move(site, program, step, &move);
    }
    if (got == 0)
        messages_leave(site, program, step, FATE_EMPTY, 1);
    return got;
}

void messages_leave(struct site *site, struct program *program, struct step *step, enum fate fate,
                    int64_t count)
{
    if (count == 0)
        return;
    const struct queue *queue = step->queue;
    struct move move = {.verb = step->verb, .fate = fate, .count = count};
    if (step->verb != VERB_GET) {
        move.bytes = queue->bytes;
        move.persistent = queue->persistent;
        move.depth = queue->depth;
    } else if (fate == FATE_BROWSED || fate == FATE_BACKED_OUT) {
        if (queue_ready(queue) == 0)
            return;
        move = get_of(site, step, fate, count);
    }
    make_move(site, program, step, &move);
}
