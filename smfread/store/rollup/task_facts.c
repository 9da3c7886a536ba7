/* From a record's WTID and WTAS sections, and its queue_uses, to the facts of its task. */
#include "smfread/store/rollup/facts.h"

enum {
    WTIDCCN,
    WTIDCHL,
    WTIDTRAN,
    WTIDCORI,
    WTIDATYP
};
static const char *const WTID_FIELDS[] = {"wtidccn", "wtidchl", "wtidtran", "wtidcori", "wtidatyp"};

/* After these the reader has the LATCH_FIELDS of each class in turn. */
enum {
    WTASINTS,
    WTASINTE,
    WTASFLAG,
    WTASWQCT,
    FIRST_LATCH_FIELD
};
static const char *const WTAS_FIELDS[] = {"wtasints", "wtasinte", "wtasflag", "wtaswqct"};

enum {
    WTASLWET,
    WTASLWN,
    WTASLMAX
};
static const char *const LATCH_FIELDS[] = {"wtaslwet", "wtaslwn", "wtaslmax"};

enum {
    CONNECTION_CICS = 1,
    CONNECTION_IMS_CONTROL = 3,
    CONNECTION_IMS_REGION = 4,
    TASK_ENDED = 0x20000000
};

static bool add_latch_fields(struct field_reader *wtas, const struct notifier *notifier)
{
    for (size_t latch = 0; latch < LATCH_CLASSES; latch++) {
        for (size_t i = 0; i < COUNT_OF(LATCH_FIELDS); i++) {
            if (field_reader_add(wtas, LATCH_FIELDS[i], &latch, 1) < 0) {
                notify(notifier, "MQC0408S",
                       "this build's copybooks lack wtas.%s as the roll-ups need it; restore it",
                       LATCH_FIELDS[i]);
                return false;
            }
        }
    }
    return true;
}

bool fact_readers_start(struct fact_readers *readers, const struct record_parser *parser,
                        const struct notifier *notifier)
{
    return field_reader_start(&readers->wtid, SECTION_WTID, WTID_FIELDS, COUNT_OF(WTID_FIELDS),
                              parser, notifier) &&
           field_reader_start(&readers->wtas, SECTION_WTAS, WTAS_FIELDS, COUNT_OF(WTAS_FIELDS),
                              parser, notifier) &&
           add_latch_fields(&readers->wtas, notifier) &&
           formulas_compile(&readers->task_formulas, TASK_SUBJECT, &readers->wtas, notifier) &&
           queue_facts_start(readers, parser, notifier);
}

/* Seven decimal digits and a sign, half a byte each. 0 if it is not such a number. */
static int32_t packed_decimal(uint32_t packed)
{
    int32_t number = 0;

    for (int shift = 28; shift > 0; shift -= 4) {
        int32_t digit = (int32_t)(packed >> shift & 0xF);
        if (digit > 9)
            return 0;
        number = number * 10 + digit;
    }
    return (packed & 0xF) > 9 ? number : 0;
}

/* The correlation id has a thread or region; then the transaction and task number, or the PSB. */
void identity_from_wtid(const struct field_values *wtid, const struct codepage *codepage,
                        struct task_facts *task)
{
    struct task_identity *identity = &task->identity;
    const struct bytes correlation = {wtid->bytes, READ_BYTES_SIZE};
    int32_t type = (int32_t)field_whole(wtid, WTIDATYP);
    bool is_cics = type == CONNECTION_CICS;
    bool is_ims = type == CONNECTION_IMS_CONTROL || type == CONNECTION_IMS_REGION;

    identity->connection_type = type;
    copy_text(identity->job, sizeof identity->job, wtid->texts[WTIDCCN]);
    copy_text(identity->channel, sizeof identity->channel, wtid->texts[WTIDCHL]);
    ebcdic_to_text(codepage,
                   bytes_part(correlation, 4,
                              is_cics  ? 4
                              : is_ims ? 8
                                       : 0),
                   identity->transaction);
    copy_text(task->user, sizeof task->user, wtid->texts[WTIDTRAN]);
    task->cics_task = is_cics ? packed_decimal(bytes_u32(correlation, 8)) : 0;
}

static double whole_quanta(double time_us)
{
    return floor(time_us / COARSE_QUANTUM) * COARSE_QUANTUM;
}

/* MQ 10 is seen to put a class's total in the high word. The view latch_accounting does the same.
 */
static void take_latches(const struct field_values *wtas, struct formula_work *work)
{
    double total_us = 0;

    for (int latch = 0; latch < LATCH_CLASSES; latch++) {
        const double *fields =
            wtas->numbers + FIRST_LATCH_FIELD + (size_t)latch * COUNT_OF(LATCH_FIELDS);
        double most_us = fields[WTASLMAX] * fields[WTASLWN];
        double wait_us = fields[WTASLWET];
        if (most_us > 0 && wait_us > 65536 * most_us)
            wait_us = whole_quanta(wait_us / 0x1p32);
        if (wait_us < NEGATIVE_DURATION_US) {
            work_set(work, TASK_latch_1_us + latch, wait_us);
            total_us += wait_us;
        }
    }
    work_set(work, TASK_latch_us, total_us);
}

/* Returns their new sum. */
static double scale_measures(struct formula_work *work, int first, int last, double scale)
{
    const double *of = work_measures(work);
    double sum = 0;

    for (int index = first; index <= last; index++) {
        if (of[index] > 0)
            work_set(work, index, whole_quanta(of[index] * scale));
        sum += of[index];
    }
    return sum;
}

/*
 * MQ's timers nest, and one can run a little past the call that holds it. Where the named waits
 * come to more than the elapsed time less the CPU, they are scaled down to fit.
 */
static void fit_waits(struct formula_work *work)
{
    const double *of = work_measures(work);
    double wait_us = of[TASK_elapsed_us] - of[TASK_cpu_us];
    double named_us = 0;

    _Static_assert(TASK_latch_us - TASK_log_us == 5, "the six named waits stand together");
    for (int part = TASK_log_us; part <= TASK_latch_us; part++)
        named_us += of[part];
    if (named_us > wait_us) {
        double scale = wait_us / named_us;
        work_set(work, TASK_latch_us,
                 scale_measures(work, TASK_latch_1_us, TASK_latch_32_us, scale));
        named_us = scale_measures(work, TASK_log_us, TASK_latch_us - 1, scale) + of[TASK_latch_us];
    }
    work_set(work, TASK_other_wait_us, wait_us > named_us ? wait_us - named_us : 0);
}

static void sum_queues(const struct queue_use *uses, size_t count, struct formula_work *work)
{
    double messages = 0;

    for (const struct queue_use *use = uses; count > 0; use++, count--) {
        work_add_queue(work, &use->measures);
        messages += use->opened_as == OPENED_TOPIC ? 0 : use->puts + use->gets;
    }
    work_set(work, TASK_messages, messages);
}

/*
 * WQ does not say which gets were backed out. A getter may back out after each empty get, which
 * undoes nothing. Each other backout is taken to undo one get, shared as the queues' gets are.
 */
static void share_backouts(double backouts, const double *queue_sums, struct queue_use *uses,
                           size_t count)
{
    double gets = queue_sums[QUEUE_gets];
    double empty_gets = fmax(0, queue_sums[QUEUE_get_calls] - gets - queue_sums[QUEUE_browses]);
    double undone = fmin(gets, backouts - empty_gets);

    for (struct queue_use *use = uses; undone > 0 && count > 0; use++, count--) {
        double own = floor(undone * use->gets / gets);
        if (own > 0)
            measure_list_add(&use->measures, QUEUE_backed_out_gets, own);
    }
}

void task_from_wtas(const struct fact_readers *readers, const struct field_values *wtas,
                    bool is_overflow, struct queue_use *uses, size_t use_count,
                    struct task_facts *task)
{
    const struct formulas *formulas = &readers->task_formulas;
    struct formula_work work;

    task->interval.start_us = field_whole(wtas, WTASINTS);
    task->interval.end_us = field_whole(wtas, WTASINTE);
    task->interval.ended = wtas->numbers[WTASFLAG] < 0 || field_whole(wtas, WTASFLAG) & TASK_ENDED;
    task->queue_count = field_amount(wtas, WTASWQCT);

    formulas_begin(formulas, &readers->wtas, wtas, &work);
    sum_queues(uses, use_count, &work);
    work_set(&work, TASK_records, !is_overflow);
    work_set(&work, TASK_ended_tasks, !is_overflow && task->interval.ended);
    if (wtas->has_array_entries)
        take_latches(wtas, &work);
    formulas_run(&work, TASK_other_wait_us);
    fit_waits(&work);
    formulas_run(&work, TASK_MEASURES);

    const double *of = work_measures(&work);
    if (of[TASK_repeated_backouts] > 0)
        share_backouts(of[TASK_repeated_backouts], work.numbers + FIRST_QUEUE_NUMBER, uses,
                       use_count);
    task->own_cpu_us = of[TASK_task_cpu_us];
    task->us_per_call = of[TASK_calls] > 0 ? of[TASK_elapsed_us] / of[TASK_calls] : 0;
    formulas_list(&work, measure_tables[TASK_SUBJECT].first_by_minute, &task->measures);
}

static void read_first_section(const struct field_reader *reader, const struct smf_record *record,
                               struct field_values *values)
{
    const struct section_run *run = record_find(record, reader->section);

    if (run)
        fields_from_section(reader, record, record_section(record, run, 0), values);
    else
        fields_clear(reader, values);
}

bool facts_from_record(const struct fact_readers *readers, const struct smf_record *record,
                       struct task_facts *task, struct vector *uses)
{
    const struct section_run *queues = record_find(record, SECTION_WQ);
    size_t count = queues ? queues->count : 0;
    struct queue_use *added = count ? vector_reserve(uses, count) : NULL;
    struct field_values values;

    if (count && !added)
        return false;
    uses->count += count;
    for (size_t i = 0; i < count; i++) {
        fields_from_section(&readers->wq, record, record_section(record, queues, i), &values);
        use_from_wq(readers, &values, &added[i]);
    }
    read_first_section(&readers->wtid, record, &values);
    identity_from_wtid(&values, readers->wtid.codepage, task);
    read_first_section(&readers->wtas, record, &values);
    task_from_wtas(readers, &values, record->subtype == SUBTYPE_OVERFLOW, added, count, task);
    return true;
}
