/* A task's accounting records: 116.1, 116.2 for queues that do not fit there, and 116.0. */
#include "testdata/records/recorder.h"

#include <inttypes.h>
#include <string.h>

enum {
    QUEUES_PER_RECORD = 9,
    TASK_ENDED = 0x20000000,
    DISPOSITION_SHARED = 2,
    CORRELATION_BYTES = 12,
    CICS_THREAD_BYTES = 4,
    TASK_CORRELATOR_BYTES = 16,
    INDEXED_BY_CORRELATION_ID = 2,
    CF_REQUESTS = 20, /* kinds, for each verb */
    CF_WRITE = 6,
    CF_READ_LIST = 9,
    CF_MOVE = 11,
};

/* The fields that count and time one kind of call. */
struct call_fields {
    const char *count;
    const char *cpu;
    const char *elapsed;
};

/* The fields of one verb in WQ, and its row of CF requests. Each pair is a count and a time. */
struct verb_fields {
    struct call_fields calls;
    const char *log_writes[2];
    const char *log_forces[2];
    const char *page_set[2];
    const char *suspends[2];
    const char *persistent;
    size_t cf_entry;
};

#define VERB_FIELDS(verb, cf_entry)                                                                \
    {                                                                                              \
        {verb "n", verb "ct", verb "et"}, {verb "jwn", verb "jwet"}, {verb "jcn", verb "jcet"},    \
            {verb "psn", verb "pset"}, {verb "susn", verb "suset"}, verb "pmsg", cf_entry          \
    }

static const struct verb_fields verb_fields[] = {
    [VERB_GET] = VERB_FIELDS("get", 2 * CF_REQUESTS + CF_MOVE),
    [VERB_PUT] = VERB_FIELDS("put", 3 * CF_REQUESTS + CF_WRITE),
    [VERB_PUT1] = VERB_FIELDS("put1", 4 * CF_REQUESTS + CF_WRITE),
};

static void set_pair(struct part part, const char *const fields[2], int64_t count, double time_us)
{
    if (count == 0)
        return;
    set_number(part, fields[0], count);
    set_duration(part, fields[1], time_us);
}

static void set_calls(struct part part, struct call_fields fields, const struct calls *calls)
{
    if (calls->count == 0)
        return;
    set_number(part, fields.count, calls->count);
    set_duration(part, fields.cpu, calls->spent_us[SPENT_CPU]);
    set_duration(part, fields.elapsed, elapsed_us(calls->spent_us));
}

/* CICS: thread, transaction, packed task number. IMS: region number, PSB. */
static void set_correlation(struct part part, const char *field, const struct program *program)
{
    char text[CORRELATION_BYTES + 1] = "";
    uint32_t number = program->task.number;
    if (program->connection == CONNECTION_CICS)
        snprintf(text, sizeof text, "    %.4s", program->transaction);
    else if (program->connection == CONNECTION_IMS)
        snprintf(text, sizeof text, "%04" PRIu32 "%.8s", number % 200, program->transaction);
    set_text(part, field, text);
    if (program->connection != CONNECTION_CICS && program->connection != CONNECTION_CHANNEL)
        return;
    const uint8_t thread[CICS_THREAD_BYTES] = {0x1B, (uint8_t)(number % 48), (uint8_t)number, 0x28};
    set_bytes(part, field, thread, sizeof thread);
    uint32_t packed = 0xC;
    for (int shift = 4; number > 0; number /= 10, shift += 4)
        packed |= number % 10 << shift;
    uint8_t *end = part_field(part, field) + CORRELATION_BYTES;
    for (; packed > 0; packed >>= 8)
        *--end = (uint8_t)packed;
}

static void add_identity(struct builder *builder, const struct program *program)
{
    struct part wtid = builder_add(builder, SECTION_WTID);
    set_number(wtid, "wtidatyp", program->connection);
    set_text(wtid, "wtidccn", program->job);
    set_text(wtid, "wtidopid", "PRODUSR");
    set_text(wtid, "wtidtran", "PRODUSR");
    set_correlation(wtid, "wtidcori", program);
    set_text(wtid, "wtidnid", program->job);
    set_text(wtid, "wtiduowi", "");
    if (program->channel[0]) {
        set_text(wtid, "wtidchl", program->channel);
        set_text(wtid, "wtidchlc", PARTNER_ADDRESS);
    }
}

/* WTASMLW is the largest total of any class, as in real records. */
static void set_latches(struct part wtas, const struct latch_waits latches[LATCH_CLASSES])
{
    size_t worst = 0;
    for (size_t i = 0; i < LATCH_CLASSES; i++) {
        if (latches[i].count == 0)
            continue;
        set_number(entry_of(wtas, i), "wtaslwn", latches[i].count);
        set_duration(entry_of(wtas, i), "wtaslwet", latches[i].total_us);
        set_duration(entry_of(wtas, i), "wtaslmax", latches[i].longest_us);
        worst = latches[i].total_us > latches[worst].total_us ? i : worst;
    }
    if (latches[worst].count) {
        set_duration(wtas, "wtasmlw", latches[worst].total_us);
        set_number(wtas, "wtasmlwn", (int64_t)worst + 1);
    }
}

/*
 * These timers lie inside those of the calls. The task's log time is that of its syncpoints and its
 * queue calls, and is written twice. Its suspend time is that of its syncpoints alone.
 */
static void set_log_and_suspends(struct part wtas, const struct program *program)
{
    const struct task_counts *counts = &program->task.counts;
    const struct calls *syncpoints[] = {&counts->commit, &counts->prepare, &counts->backout};
    int64_t forces = 0;
    double log_us = 0;
    double suspended_us = 0;
    for (size_t i = 0; i < COUNT_OF(syncpoints); i++) {
        forces += syncpoints[i]->log_forces;
        log_us += syncpoints[i]->spent_us[SPENT_LOG];
        suspended_us += syncpoints[i]->spent_us[SPENT_LOG] + syncpoints[i]->spent_us[SPENT_OTHER];
    }
    set_pair(wtas, (const char *[]){"wtassusn", "wtassuse"}, forces, suspended_us);
    for (size_t i = 0; i < program->step_count; i++) {
        forces += program->steps[i].counts.verb.log_forces;
        log_us += program->steps[i].counts.verb.spent_us[SPENT_LOG];
    }
    set_pair(wtas, (const char *[]){"wtasjwn", "wtasjwet"}, forces, log_us);
    set_pair(wtas, (const char *[]){"wtasjcn", "wtasjcet"}, forces, log_us);
    set_number(wtas, "wtasjwb", counts->logged_bytes);
}

static void set_storage_use(struct part wtas, const struct program *program)
{
    int64_t puts = 0;
    int64_t old_pages = 0;
    int64_t cf_requests = 0;
    double cf_us = 0;
    double data_set_us = 0;
    for (size_t i = 0; i < program->step_count; i++) {
        const struct step_counts *counts = &program->steps[i].counts;
        puts += counts->traffic.put.messages;
        old_pages += 3 * counts->traffic.put.messages + 4 * counts->traffic.got.messages;
        cf_requests += counts->cf_moves.count + counts->cf_list_reads.count;
        cf_us += counts->cf_moves.synchronous_us + counts->cf_list_reads.synchronous_us +
                 counts->verb.spent_us[SPENT_CF];
        data_set_us += counts->verb.spent_us[SPENT_SMDS];
    }
    set_number(wtas, "wtasgpn", puts);
    set_number(wtas, "wtasgpo", old_pages);
    set_pair(wtas, (const char *[]){"wtascsec", "wtassstc"}, cf_requests, cf_us);
    if (data_set_us > 0) {
        set_number(wtas, "wtassmwp", program->task.counts.data_set_pages_written);
        set_number(wtas, "wtassmrp", program->task.counts.data_set_pages_read);
        set_duration(wtas, "wtassmwt", data_set_us);
    }
}

/* `correlator` gets the bytes by which the task's WQ sections name it. */
static void add_task(struct site *site, const struct program *program,
                     uint8_t correlator[TASK_CORRELATOR_BYTES])
{
    const struct task *task = &program->task;
    struct part wtas = builder_add(site->recorder->builder, SECTION_WTAS);
    set_clock(wtas, "wtasstrt", task->start_us);
    set_number(wtas, "wtasmthr", 0x5B000000 + (program - site->programs) * 0x400);
    set_number(wtas, "wtaswtas", 0x5C000000 + task->number % 4096 * 0x1000);
    memcpy(correlator, part_field(wtas, "wtasstrt"), TASK_CORRELATOR_BYTES);
    set_clock(wtas, "wtasints", task->interval_start_us);
    set_clock(wtas, "wtasinte", site->now_us);
    set_number(wtas, "wtasflag", task->alive ? 0 : TASK_ENDED);
    set_number(wtas, "wtaswqct", (int64_t)program->step_count);
    set_number(wtas, "wtasver", 8);
    set_calls(wtas, (struct call_fields){"wtasotn", "wtasotct", "wtasotet"}, &task->counts.other);
    set_calls(wtas, (struct call_fields){"wtascmn", "wtascmct", "wtascmet"}, &task->counts.commit);
    set_calls(wtas, (struct call_fields){"wtasprn", "wtasprct", "wtaspret"}, &task->counts.prepare);
    set_calls(wtas, (struct call_fields){"wtasban", "wtasbact", "wtasbaet"}, &task->counts.backout);
    set_log_and_suspends(wtas, program);
    set_latches(wtas, task->counts.latches);
    set_storage_use(wtas, program);
}

static void set_queue_names(const struct site *site, struct part wq, const struct step *step)
{
    const struct queue *queue = step->queue;
    char generated[QUEUE_NAME_SIZE];
    const char *base = queue->name;
    const char *opened = step->opened_name ? step->opened_name : base;
    enum opened_type type = step->opened_name ? step->opened_type : OPENED_LOCAL;
    if (queue->dynamic_prefix) {
        snprintf(generated, sizeof generated, "%s%016" PRIX64, queue->dynamic_prefix,
                 UINT64_C(0xE3812B5EF3AE7676) + queue->generation * UINT64_C(0x15D3A9C71));
        base = generated;
        opened = step->verb == VERB_GET ? queue->name : generated;
        type = step->verb == VERB_GET ? OPENED_MODEL : OPENED_LOCAL;
    } else if (queue->renamed_for_each_task) {
        snprintf(generated, sizeof generated, "%.24s.N%" PRId64, base, site->ended_tasks);
        base = opened = generated;
    }
    set_text(wq, "objname", opened);
    set_text(wq, "basename", base);
    set_number(wq, "qtype", type);
    set_number(wq, "indxtype", queue->indexed ? INDEXED_BY_CORRELATION_ID : 0);
    set_text(wq, "cfstrucname", queue->structure ? queue->structure->name : "");
    if (queue->structure) {
        set_number(wq, "qsgdisp", DISPOSITION_SHARED);
    } else {
        set_number(wq, "nps", queue->page_set);
        set_number(wq, "nbuffpool", queue->manager->page_sets[queue->page_set].pool_number);
    }
}

static void set_puts(struct part wq, const struct step *step)
{
    const struct traffic *traffic = &step->counts.traffic;
    set_number(wq, "validput", traffic->put.messages);
    set_number(wq, "putbytes", traffic->put.bytes);
    set_number(wq, "putminms", traffic->put.least_bytes);
    set_number(wq, "putmaxms", traffic->put.most_bytes);
    set_number(wq, step->verb == VERB_PUT ? "putpwg" : "put1pwg", traffic->waiting_getter_puts);
}

static void set_gets(struct part wq, const struct step *step)
{
    const struct traffic *traffic = &step->counts.traffic;
    set_number(wq, "validget", traffic->got.messages + traffic->browses);
    set_number(wq, "getdval", traffic->got.messages);
    set_number(wq, "getbytes", traffic->got.bytes + traffic->browsed_bytes);
    set_number(wq, "getminms", traffic->got.least_bytes);
    set_number(wq, "getmaxms", traffic->got.most_bytes);
    set_duration(wq, "totlatnt", traffic->wait_us);
    set_duration(wq, "minlatnt", (double)traffic->least_wait_us);
    set_duration(wq, "maxlatnt", (double)traffic->most_wait_us);
}

/* A shared queue has no count of messages skipped. */
static void set_kinds_of_get(struct part wq, const struct step *step)
{
    const struct traffic *traffic = &step->counts.traffic;
    set_number(wq, step->by_id ? "gets" : "geta", step->counts.verb.count - traffic->browses);
    set_number(wq, step->by_id ? "getbrws" : "getbrwa", traffic->browses);
    set_number(wq, "getsmsg", step->queue->structure ? 0 : traffic->skipped);
    set_number(wq, "getexmsg", traffic->expired);
}

static void set_cf_requests(struct part entry, const struct cf_requests *requests)
{
    set_number(entry, "cfcount", requests->count);
    set_number(entry, "cfsyncn", requests->count - requests->asynchronous);
    set_number(entry, "cfsyncet", (int64_t)requests->synchronous_us);
    set_number(entry, "cfasyncn", requests->asynchronous);
    set_number(entry, "cfasyncet", (int64_t)requests->asynchronous_us);
}

static void set_verb(struct part wq, const struct step *step)
{
    const struct step_counts *counts = &step->counts;
    const struct verb_fields *fields = &verb_fields[step->verb];
    const struct calls *verb = &counts->verb;
    const double *spent_us = verb->spent_us;
    set_calls(wq, fields->calls, verb);
    set_pair(wq, fields->log_writes, verb->log_forces, spent_us[SPENT_LOG]);
    set_pair(wq, fields->log_forces, verb->log_forces, spent_us[SPENT_LOG]);
    set_pair(wq, fields->page_set, verb->page_requests, spent_us[SPENT_PAGE_SET]);
    set_pair(wq, fields->suspends, verb->log_forces + verb->page_requests,
             spent_us[SPENT_LOG] + spent_us[SPENT_PAGE_SET]);
    set_number(wq, fields->persistent,
               counts->traffic.put.persistent + counts->traffic.got.persistent);
    if (step->verb == VERB_GET)
        set_kinds_of_get(wq, step);
    if (step->queue->structure)
        set_cf_requests(entry_of(wq, fields->cf_entry), &counts->cf_moves);
    if (counts->cf_list_reads.count)
        set_cf_requests(entry_of(wq, 2 * CF_REQUESTS + CF_READ_LIST), &counts->cf_list_reads);
}

static void add_queue(struct site *site, const struct program *program, size_t index,
                      const uint8_t correlator[TASK_CORRELATOR_BYTES])
{
    const struct step *step = &program->steps[index];
    const struct task *task = &program->task;
    struct part wq = builder_add(site->recorder->builder, SECTION_WQ);
    set_number(wq, "wqver", 9);
    set_bytes(wq, "correl", correlator, TASK_CORRELATOR_BYTES);
    set_queue_names(site, wq, step);
    set_clock(wq, "opentime", least(task->start_us + 60 * (int64_t)(1 + index), site->now_us));
    set_clock(wq, "clostime", task->alive ? 0 : site->now_us);
    set_number(wq, "use_count", task->alive);
    set_number(wq, "maxqdpth", step->counts.traffic.deepest);
    set_calls(wq, (struct call_fields){"openn", "openct", "openet"}, &step->counts.open);
    set_calls(wq, (struct call_fields){"closen", "closect", "closeet"}, &step->counts.close);
    set_number(wq, "total_use",
               step->counts.verb.count + step->counts.open.count + step->counts.close.count);
    set_verb(wq, step);
    if (step->counts.traffic.put.messages)
        set_puts(wq, step);
    if (step->counts.traffic.got.messages)
        set_gets(wq, step);
}

static void record_class_3(struct site *site, const struct program *program)
{
    uint8_t correlator[TASK_CORRELATOR_BYTES];
    for (size_t first = 0; first < program->step_count; first += QUEUES_PER_RECORD) {
        add_identity(record_begin(site, program->manager, SMF_ACCOUNTING, first ? 2 : 1), program);
        if (first == 0)
            add_task(site, program, correlator);
        for (size_t i = first; i < program->step_count && i < first + QUEUES_PER_RECORD; i++)
            add_queue(site, program, i, correlator);
        record_end(site);
    }
}

/* All go in the band of their mean size. */
static void set_size_band(struct part qmac, const char *const bands[4],
                          const struct message_counts *counts)
{
    int64_t bytes = counts->messages ? counts->bytes / counts->messages : 0;
    set_number(qmac, bands[(bytes >= 100) + (bytes >= 1000) + (bytes >= 10000)], counts->messages);
}

static void record_class_1(struct site *site, const struct program *program)
{
    static const char *const put_bands[] = {"qmacputa", "qmacputb", "qmacputc", "qmacputd"};
    static const char *const get_bands[] = {"qmacgeta", "qmacgetb", "qmacgetc", "qmacgetd"};
    struct builder *builder = record_begin(site, program->manager, SMF_ACCOUNTING, 0);
    struct part qwhc = builder_add(builder, SECTION_QWHC);
    set_number(qwhc, "qwhcatyp", program->connection);
    set_text(qwhc, "qwhccn", program->job);
    set_text(qwhc, "qwhcaid", "PRODUSR");
    set_correlation(qwhc, "qwhccv", program);
    struct part qmac = builder_add(builder, SECTION_QMAC);
    set_duration(qmac, "qmaccput", program->task.cpu_us);
    set_size_band(qmac, put_bands, &program->task.whole.put);
    set_size_band(qmac, get_bands, &program->task.whole.got);
    record_end(site);
}

void record_task(struct site *site, const struct program *program)
{
    const struct manager *manager = program->manager;
    if (!record_file(site, manager))
        return;
    if (manager->recent && manager->class_1_accounting && !program->task.alive)
        record_class_1(site, program);
    if (manager->accounted)
        record_class_3(site, program);
}
