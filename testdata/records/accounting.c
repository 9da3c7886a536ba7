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
    LOG_FORCE_US = 650,
    PAGE_READ_US = 420,
    CF_CALL_US = 14,
    CF_REQUESTS = 20, /* kinds, for each verb */
    CF_WRITE = 6,
    CF_MOVE = 11,
};

/* The fields of one verb in WQ, and its row of CF requests. */
struct verb_fields {
    const char *calls;
    const char *cpu;
    const char *elapsed;
    const char *persistent;
    size_t cf_entry;
};

static const struct verb_fields verb_fields[] = {
    [VERB_GET] = {"getn", "getct", "getet", "getpmsg", 2 * CF_REQUESTS + CF_MOVE},
    [VERB_PUT] = {"putn", "putct", "putet", "putpmsg", 3 * CF_REQUESTS + CF_WRITE},
    [VERB_PUT1] = {"put1n", "put1ct", "put1et", "put1pmsg", 4 * CF_REQUESTS + CF_WRITE},
};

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
    set_number(wtas, "wtasotn", task->counts.other_cpu_us > 0 ? 2 : 0);
    set_duration(wtas, "wtasotct", task->counts.other_cpu_us);
    set_duration(wtas, "wtasotet", about(site, 1.5 * task->counts.other_cpu_us));

    int64_t forces = task->counts.logged_bytes ? task->counts.commits : 0;
    double force_us = about(site, (double)forces * LOG_FORCE_US);
    set_number(wtas, "wtascmn", task->counts.commits);
    set_duration(wtas, "wtascmct", task->counts.commit_cpu_us);
    set_duration(wtas, "wtascmet", task->counts.commit_cpu_us + force_us);
    set_number(wtas, "wtasjwb", task->counts.logged_bytes);
    set_number(wtas, "wtasjwn", forces);
    set_duration(wtas, "wtasjwet", force_us);
    set_number(wtas, "wtasjcn", forces);
    set_duration(wtas, "wtasjcet", force_us);
    set_number(wtas, "wtassusn", forces);
    set_duration(wtas, "wtassuse", 1.02 * force_us);

    int64_t puts = 0;
    int64_t gets = 0;
    for (size_t i = 0; i < program->step_count; i++) {
        puts += program->steps[i].counts.traffic.put.messages;
        gets += program->steps[i].counts.traffic.got.messages;
    }
    set_number(wtas, "wtasgpn", puts);
    set_number(wtas, "wtasgpo", 3 * puts + 4 * gets);
}

static void set_queue_names(const struct site *site, struct part wq, const struct step *step)
{
    const struct queue *queue = step->queue;
    char generated[QUEUE_NAME_SIZE];
    const char *base = queue->name;
    const char *opened = step->opened_name ? step->opened_name : base;
    if (queue->dynamic_prefix) {
        snprintf(generated, sizeof generated, "%s%016" PRIX64, queue->dynamic_prefix,
                 UINT64_C(0xE3812B5EF3AE7676) + queue->generation * UINT64_C(0x15D3A9C71));
        base = generated;
        opened = step->verb == VERB_GET ? queue->name : generated;
    } else if (queue->renamed_for_each_task) {
        snprintf(generated, sizeof generated, "%.24s.N%" PRId64, base, site->ended_tasks);
        base = opened = generated;
    }
    set_text(wq, "objname", opened);
    set_text(wq, "basename", base);
    set_number(wq, "qtype", step->opened_name ? step->opened_type : OPENED_LOCAL);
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
    set_number(wq, "validget", traffic->got.messages);
    set_number(wq, "getdval", traffic->got.messages);
    set_number(wq, "getbytes", traffic->got.bytes);
    set_number(wq, "getminms", traffic->got.least_bytes);
    set_number(wq, "getmaxms", traffic->got.most_bytes);
    set_duration(wq, "totlatnt", traffic->wait_us);
    set_duration(wq, "minlatnt", (double)traffic->least_wait_us);
    set_duration(wq, "maxlatnt", (double)traffic->most_wait_us);
    set_number(wq, "getpsn", step->counts.gets_from_disk);
    set_duration(wq, "getpset", (double)step->counts.gets_from_disk * PAGE_READ_US);
}

static void set_calls(struct site *site, struct part wq, const struct step *step)
{
    const struct step_counts *counts = &step->counts;
    const struct traffic *traffic = &counts->traffic;
    const struct verb_fields *fields = &verb_fields[step->verb];
    int64_t calls = traffic->put.messages + traffic->got.messages + traffic->empty_gets;
    set_number(wq, "openn", traffic->opens);
    set_duration(wq, "openct", counts->open_cpu_us);
    set_duration(wq, "openet", about(site, 1.3 * counts->open_cpu_us));
    set_number(wq, "closen", traffic->closes);
    set_duration(wq, "closect", counts->close_cpu_us);
    set_duration(wq, "closeet", about(site, 1.3 * counts->close_cpu_us));
    set_number(wq, fields->calls, calls);
    set_duration(wq, fields->cpu, counts->call_cpu_us);
    set_duration(wq, fields->elapsed,
                 about(site, 1.3 * counts->call_cpu_us) +
                     (double)counts->gets_from_disk * PAGE_READ_US);
    set_number(wq, fields->persistent, traffic->put.persistent + traffic->got.persistent);
    set_number(wq, "geta", step->verb == VERB_GET ? calls : 0);
    set_number(wq, "total_use", calls + traffic->opens + traffic->closes);
    if (step->queue->structure) {
        struct part requests = entry_of(wq, fields->cf_entry);
        set_number(requests, "cfcount", calls);
        set_number(requests, "cfsyncn", calls);
        set_number(requests, "cfsyncet", (int64_t)about(site, (double)calls * CF_CALL_US));
    }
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
    set_calls(site, wq, step);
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
    if (!manager->recent || !record_file(site, manager))
        return;
    if (manager->class_1_accounting && !program->task.alive)
        record_class_1(site, program);
    if (manager->accounted)
        record_class_3(site, program);
}
