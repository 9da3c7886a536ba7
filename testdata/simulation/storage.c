/* The same I/O times go to the task that waits and to the statistics, so that the two agree. */
#include "testdata/simulation/storage.h"

enum {
    PAGE_READ_US = 420,
    PAGE_WRITE_US = 450, /* of one page, with the task waiting */
    DATA_SET_IO_US = 500,
    DATA_SET_PAGE_US = 12,
    LOG_READS_PER_BACKOUT = 3, /* for each message */
};

static struct structure_counts *structure_counts(const struct site *site, struct manager *manager,
                                                 const struct queue *queue)
{
    return &manager->structures[queue->structure - site->structures];
}

struct placing storage_place(struct site *site, struct manager *manager, struct queue *queue,
                             const struct move *put)
{
    struct move within = *put;
    if (site->limits_bite && site->now_us >= queue->maxdepth_from_us)
        refuse_beyond(queue->maxdepth - queue->depth, &within.count, &queue->truth.refused_us,
                      site->now_us);
    if (!queue->structure) {
        if (site->limits_bite)
            page_set_refuse(&manager->page_sets[queue->page_set], &within, site->now_us);
        return (struct placing){within.count, 0};
    }
    struct placing placing = structure_place(queue->structure, &within);
    if (site->limits_bite)
        structure_refuse(queue->structure, structure_counts(site, manager, queue), &within,
                         &placing, site->now_us);
    return placing;
}

void storage_fill(struct site *site, struct queue *queue, int64_t count, int64_t bytes)
{
    if (!queue->structure) {
        page_set_stand(&queue->manager->page_sets[queue->page_set], count * message_pages(bytes));
        return;
    }
    struct move put = {.verb = VERB_PUT,
                       .count = count,
                       .bytes = bytes,
                       .offloaded = bytes > ALWAYS_OFFLOADED_BYTES,
                       .member = queue->manager->member};
    structure_hold(queue->structure, structure_counts(site, queue->manager, queue), &put);
}

static void use_data_set(struct program *program, struct step *step,
                         struct structure_counts *counts, const struct move *move)
{
    bool is_put = move->verb != VERB_GET;
    bool is_own = move->member == program->manager->member;
    struct data_set_io *io = is_put   ? &counts->written
                             : is_own ? &counts->read
                                      : &counts->read_from_others;
    int64_t pages = move->count * message_data_set_pages(move->bytes);
    double time_us = random_about(
        &program->noise, (double)(move->count * DATA_SET_IO_US + pages * DATA_SET_PAGE_US));
    io->messages += move->count;
    io->pages += pages;
    io->time_us += time_us;
    *(is_put ? &program->task.counts.data_set_pages_written
             : &program->task.counts.data_set_pages_read) += pages;
    spend(program, &step->counts.verb, SPENT_SMDS, time_us);
}

static void use_structure(struct site *site, struct program *program, struct step *step,
                          const struct move *move)
{
    struct structure_counts *counts = structure_counts(site, program->manager, step->queue);
    struct move held = *move;
    held.count = move_changes_depth(move) ? move->count : 0;
    structure_hold(step->queue->structure, counts, &held);
    if (move->fate == FATE_EXPIRED)
        return;
    int64_t list_reads = step->by_id ? move->count + move->skipped : 0;
    counts->calls += move->count + list_reads;
    counts->call_us +=
        spend_on_cf(program, &step->counts.verb, &step->counts.cf_moves, move->count);
    if (list_reads)
        counts->call_us +=
            spend_on_cf(program, &step->counts.verb, &step->counts.cf_list_reads, list_reads);
    if (move->offloaded && move->fate == FATE_MOVED)
        use_data_set(program, step, counts, move);
}

static void wait_for_pages(struct program *program, struct step *step, int64_t pages,
                           double each_us)
{
    step->counts.verb.page_requests += pages;
    spend(program, &step->counts.verb, SPENT_PAGE_SET, (double)pages * each_us);
}

static void get_from_page_set(struct site *site, struct program *program, struct step *step,
                              const struct move *move)
{
    struct manager *manager = program->manager;
    struct page_set *page_set = &manager->page_sets[step->queue->page_set];
    int64_t each = message_pages(move->bytes);
    int64_t stolen = 0;
    if (spell_holds(&manager->pool_misses, site->now_us))
        stolen =
            each * random_round(&program->noise, (double)move->count * manager->pool_misses.value);
    int64_t pages = page_set_get(page_set, move, stolen, site->now_us);
    if (pages == 0)
        return;
    double each_us = random_about(&program->noise, PAGE_READ_US) *
                     spell_factor(&manager->slow_disk, site->now_us);
    page_set->interval.read_us += (double)pages * each_us;
    wait_for_pages(program, step, pages, each_us);
    manager->gets_from_disk += divide_up(pages, each);
    manager->truth.gets_from_disk += divide_up(pages, each);
}

static void use_page_set(struct site *site, struct program *program, struct step *step,
                         const struct move *move)
{
    struct manager *manager = program->manager;
    struct page_set *page_set = &manager->page_sets[step->queue->page_set];
    if (!move_changes_depth(move)) {
        pool_settle(page_set->pool, site->now_us);
    } else if (move->verb == VERB_GET) {
        get_from_page_set(site, program, step, move);
    } else {
        double each_us = PAGE_WRITE_US * spell_factor(&manager->slow_disk, site->now_us);
        int64_t pages = page_set_put(page_set, move, site->now_us, each_us);
        if (pages)
            wait_for_pages(program, step, pages, each_us);
    }
    page_set->pool->interval.old_pages += move->skipped;
}

static void use_log(struct site *site, struct program *program, struct step *step,
                    const struct move *move)
{
    struct manager *manager = program->manager;
    program->task.counts.logged_bytes +=
        log_write(&manager->log, move, program->slice_us > 0, site->now_us,
                  manager_log_write_us(manager, site->now_us));
    if (move->fate == FATE_BACKED_OUT)
        manager->log.interval.reads += LOG_READS_PER_BACKOUT * move->count;
    if (program->outside_syncpoint)
        spend_on_log(site, program, &step->counts.verb, move->count);
    else
        program->has_logged = true;
}

void storage_use(struct site *site, struct program *program, struct step *step,
                 const struct move *move)
{
    if (step->queue->structure)
        use_structure(site, program, step, move);
    else
        use_page_set(site, program, step, move);
    if (move->persistent && (move->fate == FATE_MOVED || move->fate == FATE_BACKED_OUT))
        use_log(site, program, step, move);
}
