/* A queue manager's statistics records: 115.1, 115.2, 115.7, 115.201 and 115.215. */
#include "testdata/records/recorder.h"

#define MIB INT64_C(1048576)
#define CHECKPOINT_LOG_BYTES (400 * MIB)
#define POOL_ABOVE_THE_BAR INT64_C(0x80000000)

enum {
    LOG_COPIES = 2,
    PAGE_WRITE_US = 160,
    PAGES_PER_WRITE = 16,
    EXPAND_USER = 1,
    EXPAND_NONE = 3,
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

/* Returns the time that they took. The copies differ a little. */
static double set_log_writes(struct site *site, struct part entry, const struct log_writes *writes,
                             const char *data_set)
{
    if (writes->count == 0)
        return 0;
    double total_us = writes->total_us * random_between(&site->recorder->noise, 0.97, 1.03);
    double longest_us = about(site, 7 * writes->slowest_us) + total_us / (double)writes->count;
    longest_us = longest_us < total_us ? longest_us : total_us;
    set_number(entry, "qjstiocount", writes->count);
    set_number(entry, "qjstioci", writes->pages);
    set_duration(entry, "qjstiototio", total_us);
    set_duration(entry, "qjstiototsus", 1.01 * total_us);
    set_duration(entry, "qjstiomaxio", longest_us);
    set_duration(entry, "qjstiomaxsus", 1.01 * longest_us);
    set_clock(entry, "qjstiomaxiot", site->now_us - SECOND_US / 2);
    set_clock(entry, "qjstiomaxsust", site->now_us - SECOND_US / 2);
    set_text(entry, "qjstiomaxiol", data_set);
    set_text(entry, "qjstiomaxsusl", data_set);
    return total_us;
}

/* How many multiples of `unit` the log's end passed in this interval. */
static int64_t log_passed(const struct recovery_log *log, int64_t unit)
{
    return log->end / unit - (log->end - log->interval.bytes) / unit;
}

/* Each log that fills is copied to one archive at once. Returns the number of the current one. */
static int set_log_switches(struct part qjst, const struct recovery_log *log)
{
    if (log->data_set_pages == 0)
        return 1;
    int64_t switches = log_passed(log, log->data_set_pages * PAGE_BYTES);
    set_number(qjst, "qjstcp1n", switches);
    set_number(qjst, "qjstcp2n", switches);
    set_number(qjst, "qjstalw", switches);
    set_number(qjst, "qjstciof", switches * log->data_set_pages);
    return 1 + (int)(log->end / (log->data_set_pages * PAGE_BYTES) % log->data_sets);
}

static void add_log(struct site *site, const struct manager *manager)
{
    const struct log_counts *log = &manager->log.interval;
    struct part qjst = builder_add(site->recorder->builder, SECTION_QJST);
    int64_t writes = log->writes[0].count + log->writes[1].count;
    int current = set_log_switches(qjst, &manager->log);
    double busy_us = 0; /* the copies are written side by side */
    for (size_t copy = 0; copy < LOG_COPIES; copy++) {
        char data_set[32];
        snprintf(data_set, sizeof data_set, "ACTLG%zu%02d", copy + 1, current % 100);
        busy_us = set_log_writes(site, entry_of(qjst, 2 * copy), &log->writes[0], data_set);
        busy_us += set_log_writes(site, entry_of(qjst, 2 * copy + 1), &log->writes[1], data_set);
    }
    set_number(qjst, "qjstrbuf", log->reads);
    set_number(qjst, "qjstwtb", log->buffer_waits);
    set_number(qjst, "qjstwrnw", 4 * writes);
    set_number(qjst, "qjstlsus", writes);
    set_number(qjst, "qjstbfwr", writes);
    set_number(qjst, "qjstlogw", LOG_COPIES * writes);
    set_number(qjst, "qjstciwr", LOG_COPIES * (log->writes[0].pages + log->writes[1].pages));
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
    set_number(qmst, "qmstget", all->got.messages + all->empty_gets + all->browses);
    set_number(qmst, "qmstput",
               all->put.messages - all->put1s + all->refused_puts - all->refused_put1s);
    set_number(qmst, "qmstput1", all->put1s + all->refused_put1s);
    set_number(qmst, "qmstspp", all->put.persistent);
    set_number(qmst, "qmstsnp", all->put.messages - all->put.persistent);
    set_number(qmst, "qmstpbp", all->put.persistent_bytes);
    set_number(qmst, "qmstnbp", all->put.bytes - all->put.persistent_bytes);

    struct part qist = builder_add(site->recorder->builder, SECTION_QIST);
    set_number(qist, "qistmget", all->got.messages + all->browses + all->skipped);
    set_number(qist, "qistdcre", manager->queues_made);
    set_number(qist, "qistddel", manager->queues_deleted);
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

/* The fields are of requests, pages, their time, and the wait for them. */
static void set_data_set_io(struct part qesd, const char *const fields[4],
                            const struct data_set_io *io)
{
    set_number(qesd, fields[0], io->messages);
    set_number(qesd, fields[1], io->pages);
    set_duration(qesd, fields[2], io->time_us);
    set_duration(qesd, fields[3], io->time_us);
}

static void add_data_set(struct site *site, const struct manager *manager, size_t number)
{
    const struct structure *structure = &site->structures[number];
    const struct message_data_set *data_set = &structure->data_sets[manager->member];
    const struct structure_counts *counts = &manager->structures[number];
    struct part qesd = builder_add(site->recorder->builder, SECTION_QESD);
    int64_t blocks = data_set->size_mib * PAGES_PER_MIB / BLOCK_PAGES - 1; /* for messages */
    int64_t used = least(divide_up(data_set->pages, BLOCK_PAGES), blocks);
    int64_t most = least(divide_up(counts->most_data_set_pages, BLOCK_PAGES), blocks);
    int64_t requests =
        counts->written.messages + counts->read.messages + counts->read_from_others.messages;
    set_text(qesd, "qesdstr", structure->name);
    set_number(qesd, "qesdstrn", (int64_t)number + 1);
    set_number(qesd, "qesdsmbt", blocks + 1);
    set_number(qesd, "qesdsmbs", 1);
    set_number(qesd, "qesdsmbd", blocks);
    set_number(qesd, "qesdsmbu", used);
    set_number(qesd, "qesdsmbf", blocks - used);
    set_number(qesd, "qesdsmmc", data_set->messages);
    set_number(qesd, "qesdsmar", counts->written.messages);
    set_number(qesd, "qesdsmap", counts->written.pages);
    set_number(qesd, "qesdsmfl", counts->times_data_set_full);
    set_number(qesd, "qesdsmmm", counts->most_data_set_messages);
    set_number(qesd, "qesdsmmu", most);
    set_number(qesd, "qesdsmmf", blocks - most);
    set_number(qesd, "qesdbfsz", BLOCK_PAGES * PAGE_BYTES);
    set_number(qesd, "qesdbfto", DATA_SET_BUFFERS);
    set_number(qesd, "qesdbfgb", requests);
    set_number(qesd, "qesdbfmu", least(requests, 3));
    set_number(qesd, "qesdbfmf", DATA_SET_BUFFERS - least(requests, 3));
    set_number(qesd, "qesdioha", data_set->size_mib * PAGES_PER_MIB);
    set_number(qesd, "qesdiohu", data_set->size_mib * PAGES_PER_MIB);
    set_number(qesd, "qesdioci", PAGE_BYTES);
    set_data_set_io(qesd, (const char *[]){"qesdiowr", "qesdiowp", "qesdiowt", "qesdioww"},
                    &counts->written);
    set_data_set_io(qesd, (const char *[]){"qesdiorr", "qesdiorp", "qesdiort", "qesdiorw"},
                    &counts->read);
    set_data_set_io(qesd, (const char *[]){"qesdioor", "qesdioop", "qesdioot", "qesdioow"},
                    &counts->read_from_others);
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
        set_duration(slot, "qestsstc", counts->call_us);
        set_number(slot, "qestsful", counts->times_full);
        set_number(slot, "qestmnus", counts->most_entries);
        set_number(slot, "qestmlus", counts->most_elements);
        if (site->structures[i].data_sets[manager->member].size_mib)
            add_data_set(site, manager, i);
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
    int64_t limit_mib = manager->memlimit_mib;
    int64_t used_mib = manager_used_mib(site, manager);
    set_number(qsrs, "qsrsmemlim", limit_mib ? limit_mib : 8192);
    set_number(qsrs, "qsrsabytes", (limit_mib ? used_mib : 4700) * MIB);
    set_number(qsrs, "qsrsaval64", (limit_mib ? greatest(limit_mib - used_mib, 0) : 1500) * MIB);
    /* With no UTC in the record, only a counter tells the two of a repeated hour apart. */
    set_number(qsrs, "qsrsgmbl", 26 * (int64_t)manager->sequence);
}

static void add_page_set(struct site *site, const struct page_set *page_set, int64_t number)
{
    struct part qis1 = builder_add(site->recorder->builder, SECTION_QIS1);
    int64_t used = least(page_set_used(page_set), page_set->pages);
    int64_t non_persistent = least(page_set->non_persistent_pages, used);
    int64_t read = page_set->interval.pages_read;
    int64_t waited_for = page_set->interval.pages_waited_for;
    int64_t written = page_set->interval.pages_written - waited_for;
    set_number(qis1, "qis1psno", number);
    set_number(qis1, "qis1bpno", page_set->pool_number);
    set_number(qis1, "qis1topg", page_set->pages);
    set_number(qis1, "qis1unpg", page_set->pages - used);
    set_number(qis1, "qis1ppg", used - non_persistent);
    set_number(qis1, "qis1nppg", non_persistent);
    set_number(qis1, "qis1dwpn", (written + PAGES_PER_WRITE - 1) / PAGES_PER_WRITE);
    set_number(qis1, "qis1dwpp", written);
    set_duration(qis1, "qis1dwpt", about(site, (double)written * PAGE_WRITE_US));
    set_number(qis1, "qis1imwn", waited_for);
    set_number(qis1, "qis1imwp", waited_for);
    set_duration(qis1, "qis1imwt", page_set->interval.waited_us);
    set_number(qis1, "qis1full", page_set->interval.times_full);
    set_number(qis1, "qis1getn", read);
    set_number(qis1, "qis1getp", read);
    set_duration(qis1, "qis1gett", page_set->interval.read_us);
    set_number(qis1, "qis1strn", 1);
    set_number(qis1, "qis1expm", site->limits_bite ? EXPAND_NONE : EXPAND_USER);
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
