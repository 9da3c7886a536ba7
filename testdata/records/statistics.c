/* A queue manager's statistics records: 115.1, 115.2, 115.7, 115.201, 115.215 and 115.216. */
#include "testdata/records/recorder.h"

#define MIB INT64_C(1048576)
#define CHECKPOINT_LOG_BYTES (400 * MIB)
#define POOL_ABOVE_THE_BAR INT64_C(0x80000000)

enum {
    LOG_COPIES = 2,
    LOG_WRITE_US = 380,
    LOG_PAGE_US = 14,
    PAGE_READ_US = 420,
    PAGE_WRITE_US = 160,
    PAGES_PER_WRITE = 16,
    CF_CALL_US = 14,
    EXPAND_USER = 1,
};

static int64_t some(struct site *site, double usual)
{
    return (int64_t)about(site, usual);
}

static double interval_seconds(const struct site *site, const struct manager *manager)
{
    return (double)(site->now_us - manager->interval_start_us) / SECOND_US;
}

static void add_storage(struct site *site, const struct manager *manager)
{
    struct part qsst = builder_add(site->recorder->builder, SECTION_QSST);
    int64_t pools = manager->interval.opens + some(site, interval_seconds(site, manager) / 60);
    int64_t segments = some(site, (double)manager->interval.put.messages / 15);
    int64_t getmains = some(site, interval_seconds(site, manager) / 4);
    set_number(qsst, "qsstgplf", pools / 10);
    set_number(qsst, "qsstfplf", pools / 10);
    set_number(qsst, "qsstgplv", pools);
    set_number(qsst, "qsstfplv", pools);
    set_number(qsst, "qsstexpv", segments);
    set_number(qsst, "qsstfrev", segments);
    set_number(qsst, "qsstgetm", getmains);
    set_number(qsst, "qsstfrem", getmains);
}

/* Returns the time that they took. */
static double set_log_writes(struct site *site, struct part entry, int64_t writes, int64_t pages)
{
    if (writes == 0)
        return 0;
    double total_us = about(site, (double)(writes * LOG_WRITE_US + pages * LOG_PAGE_US));
    double longest_us = writes > 9 ? about(site, 7 * total_us / (double)writes) : total_us;
    set_number(entry, "qjstiocount", writes);
    set_number(entry, "qjstioci", pages);
    set_duration(entry, "qjstiototio", total_us);
    set_duration(entry, "qjstiototsus", 1.01 * total_us);
    set_duration(entry, "qjstiomaxio", longest_us);
    set_duration(entry, "qjstiomaxsus", 1.01 * longest_us);
    set_clock(entry, "qjstiomaxiot", site->now_us - SECOND_US / 2);
    set_clock(entry, "qjstiomaxsust", site->now_us - SECOND_US / 2);
    set_text(entry, "qjstiomaxiol", "ACTLG101");
    set_text(entry, "qjstiomaxsusl", "ACTLG101");
    return total_us;
}

/* How many multiples of `unit` the log's end passed in this interval. */
static int64_t log_passed(const struct recovery_log *log, int64_t unit)
{
    return log->end / unit - (log->end - log->interval.bytes) / unit;
}

static void add_log(struct site *site, const struct manager *manager)
{
    const struct log_counts *log = &manager->log.interval;
    struct part qjst = builder_add(site->recorder->builder, SECTION_QJST);
    int64_t writes = log->one_page_writes + log->long_writes;
    double busy_us = 0; /* the copies are written side by side */
    for (size_t copy = 0; copy < LOG_COPIES; copy++) {
        busy_us = set_log_writes(site, entry_of(qjst, 2 * copy), log->one_page_writes,
                                 log->one_page_writes);
        busy_us += set_log_writes(site, entry_of(qjst, 2 * copy + 1), log->long_writes,
                                  log->long_write_pages);
    }
    set_number(qjst, "qjstwtb", log->buffer_waits);
    set_number(qjst, "qjstwrnw", 4 * writes);
    set_number(qjst, "qjstlsus", writes);
    set_number(qjst, "qjstbfwr", writes);
    set_number(qjst, "qjstlogw", LOG_COPIES * writes);
    set_number(qjst, "qjstciwr", LOG_COPIES * (log->one_page_writes + log->long_write_pages));
    set_number(qjst, "qjstbffl", log_passed(&manager->log, PAGE_BYTES));
    set_number(qjst, "qjstllcp", log_passed(&manager->log, CHECKPOINT_LOG_BYTES));
    set_number(qjst, "qjstslptu",
               greatest(site->now_us - manager->interval_start_us - (int64_t)busy_us, 0));
}

static void add_calls(struct site *site, const struct manager *manager)
{
    const struct traffic *all = &manager->interval;
    struct part qmst = builder_add(site->recorder->builder, SECTION_QMST);
    set_number(qmst, "qmstopen", all->opens);
    set_number(qmst, "qmstclos", all->closes);
    set_number(qmst, "qmstget", all->got.messages + all->empty_gets);
    set_number(qmst, "qmstput", all->put.messages - all->put1s);
    set_number(qmst, "qmstput1", all->put1s);
    set_number(qmst, "qmstspp", all->put.persistent);
    set_number(qmst, "qmstsnp", all->put.messages - all->put.persistent);
    set_number(qmst, "qmstpbp", all->put.persistent_bytes);
    set_number(qmst, "qmstnbp", all->put.bytes - all->put.persistent_bytes);

    struct part qist = builder_add(site->recorder->builder, SECTION_QIST);
    set_number(qist, "qistmget", all->got.messages);
    set_number(qist, "qistmput", all->put.messages);
    set_number(qist, "qistdloc", all->opens + all->put1s);
    set_number(qist, "qistgetd", manager->gets_from_disk);
    /* Real records count only a small part of the gets here. */
    set_number(qist, "qistgetb", (all->got.messages - manager->gets_from_disk) / 20);

    struct part qlst = builder_add(site->recorder->builder, SECTION_QLST);
    int64_t moved = all->put.messages + all->got.messages;
    set_number(qlst, "qlstgetl", some(site, 5 * (double)moved));
    set_number(qlst, "qlstrell", some(site, 3 * (double)moved));
}

static void add_structures(struct site *site, const struct manager *manager)
{
    struct part qest = builder_add(site->recorder->builder, SECTION_QEST);
    for (size_t i = 0; i < site->structure_count; i++) {
        const struct structure_counts *counts = &manager->structures[i];
        struct part slot = entry_of(qest, 1 + i);
        set_text(slot, "qeststr", site->structures[i].name);
        set_number(slot, "qeststrn", (int64_t)(1 + i));
        set_number(slot, "qestcsec", counts->calls);
        set_duration(slot, "qestsstc", about(site, (double)counts->calls * CF_CALL_US));
        set_number(slot, "qestmnus", counts->most_entries);
        set_number(slot, "qestmlus", counts->most_elements);
    }
}

static void add_region(struct site *site, const struct manager *manager)
{
    struct part qsrs = builder_add(site->recorder->builder, SECTION_QSRS);
    int64_t size = 1619 * MIB;
    int64_t low = 17 * MIB;
    int64_t high = 560 * MIB + some(site, 30) * MIB;
    set_number(qsrs, "qsrssiza", 10 * MIB);
    set_number(qsrs, "qsrslimit", 10 * MIB);
    set_number(qsrs, "qsrsloal", MIB / 16);
    set_number(qsrs, "qsrshial", MIB / 2);
    set_number(qsrs, "qsrsesiza", size);
    set_number(qsrs, "qsrselim", size);
    set_number(qsrs, "qsrseloal", low);
    set_number(qsrs, "qsrsehial", high);
    set_number(qsrs, "qsrsaval", size - low - high);
    set_number(qsrs, "qsrsmemlim", 8192);
    set_number(qsrs, "qsrsabytes", 4700 * MIB);
    set_number(qsrs, "qsrsaval64", 1500 * MIB);
    /* With no UTC in the record, only a counter tells the two of a repeated hour apart. */
    set_number(qsrs, "qsrsgmbl", 26 * (int64_t)manager->sequence);
}

static void add_page_set(struct site *site, const struct page_set *page_set, int64_t number)
{
    struct part qis1 = builder_add(site->recorder->builder, SECTION_QIS1);
    int64_t used = least(page_set->fixed_pages + page_set->held_pages + page_set->spilled_pages,
                         page_set->pages);
    int64_t non_persistent = least(page_set->non_persistent_pages, used);
    int64_t read = page_set->interval.pages_read;
    int64_t written = page_set->interval.pages_written;
    set_number(qis1, "qis1psno", number);
    set_number(qis1, "qis1bpno", page_set->pool_number);
    set_number(qis1, "qis1topg", page_set->pages);
    set_number(qis1, "qis1unpg", page_set->pages - used);
    set_number(qis1, "qis1ppg", used - non_persistent);
    set_number(qis1, "qis1nppg", non_persistent);
    set_number(qis1, "qis1dwpn", (written + PAGES_PER_WRITE - 1) / PAGES_PER_WRITE);
    set_number(qis1, "qis1dwpp", written);
    set_duration(qis1, "qis1dwpt", about(site, (double)written * PAGE_WRITE_US));
    set_number(qis1, "qis1getn", read);
    set_number(qis1, "qis1getp", read);
    set_duration(qis1, "qis1gett", about(site, (double)read * PAGE_READ_US));
    set_number(qis1, "qis1strn", 1);
    set_number(qis1, "qis1expm", EXPAND_USER);
}

static void add_pool(struct site *site, const struct pool *pool, int64_t number)
{
    const struct pool_counts *counts = &pool->interval;
    struct part qpst = builder_add(site->recorder->builder, SECTION_QPST);
    set_number(qpst, "qpstpool", number);
    if (pool->buffers == 0)
        return;
    set_number(qpst, "qpstflag", POOL_ABOVE_THE_BAR);
    set_number(qpst, "qpstnbuf", pool->buffers);
    set_number(qpst, "qpstcbsl", counts->lowest_free);
    set_number(qpst, "qpstcbs", pool_free(pool));
    set_number(qpst, "qpstgetp", counts->old_pages);
    set_number(qpst, "qpstgetn", counts->new_pages);
    set_number(qpst, "qpststw", counts->old_pages + counts->new_pages);
    set_number(qpst, "qpstrio", counts->page_reads);
    set_number(qpst, "qpststl", counts->page_reads);
    set_number(qpst, "qpsttpw", counts->pages_written);
    set_number(qpst, "qpstwio", (counts->pages_written + PAGES_PER_WRITE - 1) / PAGES_PER_WRITE);
    set_number(qpst, "qpstdwt", counts->deferred_write_hits);
    set_number(qpst, "qpstdmc", counts->sync_write_hits);
    set_number(qpst, "qpstimw", counts->sync_write_hits);
    set_number(qpst, "qpstsos", counts->no_buffer_waits);
}

static void set_queue_puts(struct part qqst, const struct traffic *traffic, bool persistent)
{
    /* No made-up queue takes both verbs. */
    bool put1 = traffic->put1s > 0;
    const struct message_counts *put = &traffic->put;
    set_number(qqst, put1 ? "qqstput1" : "qqstputs", put->messages);
    set_number(qqst, put1 ? "qqstpt1b" : "qqstputb", put->bytes);
    if (persistent) {
        set_number(qqst, put1 ? "qqstpp1" : "qqstppt", put->messages);
        set_number(qqst, put1 ? "qqstp1b" : "qqstppb", put->bytes);
    } else {
        set_number(qqst, put1 ? "qqstnpp1" : "qqstnppt", put->messages);
        set_number(qqst, put1 ? "qqstnp1b" : "qqstnppb", put->bytes);
    }
    set_number(qqst, "qqstfptc", traffic->waiting_getter_puts);
    set_number(qqst, "qqstmsmi", put->least_bytes);
    set_number(qqst, "qqstmsma", put->most_bytes);
    set_number(qqst, "qqstmsav", put->messages ? put->bytes / put->messages : 0);
}

static void add_queue(struct site *site, const struct queue *queue)
{
    const struct traffic *traffic = &queue->interval;
    struct part qqst = builder_add(site->recorder->builder, SECTION_QQST);
    set_text(qqst, "qqstqnam", queue->name);
    set_text(qqst, "qqstcfst", "");
    set_number(qqst, "qqstpsid", queue->page_set);
    set_number(qqst, "qqstbpid", queue->manager->page_sets[queue->page_set].pool_number);
    set_number(qqst, "qqstdpth", queue->depth);
    set_number(qqst, "qqstdphi", traffic->deepest);
    set_number(qqst, "qqstdplo", queue->shallowest);
    set_number(qqst, "qqstopen", traffic->opens);
    set_number(qqst, "qqstclos", traffic->closes);
    set_queue_puts(qqst, traffic, queue->persistent);
    set_number(qqst, "qqstgets", traffic->got.messages);
    set_number(qqst, "qqstgetb", traffic->got.bytes);
    set_number(qqst, queue->persistent ? "qqstpdg" : "qqstnpdg", traffic->got.messages);
    set_number(qqst, queue->persistent ? "qqstpdb" : "qqstnpdb", traffic->got.bytes);
    set_number(qqst, "qqstflgt", traffic->empty_gets);
    set_number(qqst, "qqstnmag", traffic->empty_gets);
    if (traffic->got.messages) {
        int64_t wait_us = least((int64_t)traffic->wait_us / traffic->got.messages, UINT32_MAX);
        set_number(qqst, "qqstqtst", wait_us);
        set_number(qqst, "qqstqtlt", wait_us);
    }
    if (queue->depth) {
        const struct lot *oldest = vector_at(&queue->lots, queue->first_lot);
        set_number(qqst, "qqstmage", (site->now_us - oldest->put_us) / SECOND_US);
    }
}

static void record_queues(struct site *site, struct manager *manager)
{
    struct builder *builder = record_begin(site, manager, SMF_STATISTICS, 216);
    for (size_t i = 0; i < site->queue_count; i++) {
        if (site->queues[i].manager != manager)
            continue;
        if (!builder_has_room(builder, SECTION_QQST)) {
            record_end(site);
            record_begin(site, manager, SMF_STATISTICS, 216);
        }
        add_queue(site, &site->queues[i]);
    }
    record_end(site);
}

void record_statistics(struct site *site, struct manager *manager)
{
    if (!record_file(site, manager))
        return;
    record_begin(site, manager, SMF_STATISTICS, 1);
    add_storage(site, manager);
    add_log(site, manager);
    record_end(site);

    record_begin(site, manager, SMF_STATISTICS, 2);
    add_calls(site, manager);
    if (manager->group[0])
        add_structures(site, manager);
    record_end(site);

    record_begin(site, manager, SMF_STATISTICS, 7);
    add_region(site, manager);
    record_end(site);

    record_begin(site, manager, SMF_STATISTICS, 201);
    for (int64_t number = 0; number < PAGE_SET_LIMIT; number++)
        if (manager->page_sets[number].pages)
            add_page_set(site, &manager->page_sets[number], number);
    record_end(site);

    record_begin(site, manager, SMF_STATISTICS, 215);
    for (int64_t number = 0; number < POOL_LIMIT; number++)
        add_pool(site, &manager->pools[number], number);
    record_end(site);

    if (manager->queue_statistics)
        record_queues(site, manager);
    record_channel_initiator(site, manager);
}
