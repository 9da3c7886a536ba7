#include "smfread/store/rollup/facts.h"

#include <string.h>

enum {
    WTIDCCN,
    WTIDCHL,
    WTIDCORI,
    WTIDATYP
};
static const char *const WTID_FIELDS[] = {"wtidccn", "wtidchl", "wtidcori", "wtidatyp"};

enum {
    WTASINTS,
    WTASINTE,
    WTASFLAG,
    WTASWQCT,
    FIRST_TASK_CPU
};
static const char *const WTAS_FIELDS[] = {
    "wtasints", "wtasinte", "wtasflag", "wtaswqct", "wtasotct", "wtascmct", "wtasbact",
    "wtastpct", "wtassuct", "wtassqct", "wtasctct", "wtasstct", "wtasprct"};

/* clang-format off */
enum {
    OBJNAME, BASENAME, CFSTRUCNAME, CORREL, OPENTIME, CLOSTIME, QTYPE, QSGDISP, FLAGS, NPS,
    NBUFFPOOL, OPENN, VALIDPUT, PUTBYTES, PUTPMSG, PUT1PMSG, PUTPWG, PUT1PWG, PUTMAXMS, VALIDGET,
    GETDVAL, GETN, GETBRWA, GETBRWS, GETBYTES, GETSMSG, GETMAXMS, TOTLATNT, MINLATNT, MAXLATNT,
    MAXQDPTH, FIRST_QUEUE_CPU
};
static const char *const WQ_FIELDS[] = {
    "objname", "basename", "cfstrucname", "correl", "opentime", "clostime", "qtype", "qsgdisp",
    "flags", "nps", "nbuffpool", "openn", "validput", "putbytes", "putpmsg", "put1pmsg", "putpwg",
    "put1pwg", "putmaxms", "validget", "getdval", "getn", "getbrwa", "getbrws", "getbytes",
    "getsmsg", "getmaxms", "totlatnt", "minlatnt", "maxlatnt", "maxqdpth",
    "openct", "closect", "getct", "putct", "put1ct", "inqct", "setct", "cbct"};
/* clang-format on */

enum {
    CONNECTION_CICS = 1,
    CONNECTION_IMS_CONTROL = 3,
    CONNECTION_IMS_REGION = 4
};
enum {
    QTYPE_LOCAL = 1,
    QTYPE_MODEL = 2,
    QTYPE_TOPIC = 8,
    QSGDISP_SHARED = 2
};
enum {
    TASK_ENDED = 0x20000000,
    WQ_TOPIC = 0x4000,
    PLACE_LIMIT = 99
};

/* A STCK duration with its top bit set is negative: the clock was stepped back. */
#define NEGATIVE_DURATION_US 0x1p51

bool fact_readers_start(struct fact_readers *readers, const struct record_parser *parser,
                        const struct notifier *notifier)
{
    static const struct field_list wtid = {SECTION_WTID, WTID_FIELDS, COUNT_OF(WTID_FIELDS)};
    static const struct field_list wtas = {SECTION_WTAS, WTAS_FIELDS, COUNT_OF(WTAS_FIELDS)};
    static const struct field_list wq = {SECTION_WQ, WQ_FIELDS, COUNT_OF(WQ_FIELDS)};

    return field_reader_start(&readers->wtid, &wtid, parser, notifier) &&
           field_reader_start(&readers->wtas, &wtas, parser, notifier) &&
           field_reader_start(&readers->wq, &wq, parser, notifier);
}

static double amount(const struct field_values *values, size_t field)
{
    return values->numbers[field] > 0 ? values->numbers[field] : 0;
}

static int64_t whole(const struct field_values *values, size_t field)
{
    return (int64_t)amount(values, field);
}

static double cpu_sum(const struct field_values *values, size_t first, size_t end)
{
    double sum = 0;

    for (size_t field = first; field < end; field++)
        if (values->numbers[field] < NEGATIVE_DURATION_US)
            sum += amount(values, field);
    return sum;
}

static void copy_text(char *to, size_t size, const char *from)
{
    size_t length = strlen(from);

    length = length < size ? length : size - 1;
    memcpy(to, from, length);
    to[length] = '\0';
}

void identity_from_wtid(const struct field_values *wtid, const struct codepage *codepage,
                        struct task_identity *identity)
{
    int32_t type = (int32_t)whole(wtid, WTIDATYP);
    bool is_ims = type == CONNECTION_IMS_CONTROL || type == CONNECTION_IMS_REGION;
    /* The correlation id has a thread or region first, then the transaction or the PSB. */
    struct bytes name = {wtid->bytes + 4, type == CONNECTION_CICS ? 4 : is_ims ? 8 : 0};

    identity->connection_type = type;
    copy_text(identity->job, sizeof identity->job, wtid->texts[WTIDCCN]);
    copy_text(identity->channel, sizeof identity->channel, wtid->texts[WTIDCHL]);
    ebcdic_to_text(codepage, name, identity->transaction);
}

void task_from_wtas(const struct field_values *wtas, struct task_facts *task)
{
    task->interval.start_us = whole(wtas, WTASINTS);
    task->interval.end_us = whole(wtas, WTASINTE);
    task->interval.ended = (whole(wtas, WTASFLAG) & TASK_ENDED) != 0;
    task->queue_count = amount(wtas, WTASWQCT);
    task->cpu_us = cpu_sum(wtas, FIRST_TASK_CPU, COUNT_OF(WTAS_FIELDS));
}

static enum opened_as how_opened(const struct field_values *wq)
{
    int64_t type = whole(wq, QTYPE);
    const char *opened = wq->texts[OBJNAME];
    const char *base = wq->texts[BASENAME];

    if (type == QTYPE_TOPIC || whole(wq, FLAGS) & WQ_TOPIC || (!*opened && !*base))
        return OPENED_TOPIC;
    if (!*opened || !*base || strcmp(opened, base) == 0)
        return OPENED_DIRECTLY;
    /* A managed subscription's queue shows as local, under its model's name. */
    if (type == QTYPE_MODEL || (type == QTYPE_LOCAL && strstr(opened, "MODEL")))
        return OPENED_BY_MODEL;
    return OPENED_BY_OTHER_NAME;
}

/* Folded before it is copied: reading back from a batch would wait for the other core's cache. */
static void copy_queue_name(char to[QUEUE_NAME_SIZE], const char from[READ_TEXT_SIZE])
{
    char name[QUEUE_NAME_SIZE];

    _Static_assert((size_t)QUEUE_NAME_SIZE == READ_TEXT_SIZE, "a picked text holds a queue's name");
    memcpy(name, from, sizeof name);
    fold_generated_name(name);
    copy_text(to, sizeof name, name);
}

static void take_names(const struct field_values *wq, struct queue_use *use)
{
    const char *opened = wq->texts[OBJNAME];
    const char *base = *wq->texts[BASENAME] ? wq->texts[BASENAME] : opened;
    bool by_model = use->opened_as == OPENED_BY_MODEL;

    copy_queue_name(use->place.name, by_model ? opened : base);
    use->other_name[0] = '\0';
    if (use->opened_as != OPENED_DIRECTLY)
        copy_queue_name(use->other_name, by_model ? base : opened);
}

static void take_place(const struct field_values *wq, struct queue_use *use)
{
    struct queue_place *place = &use->place;
    const double *of = use->measures.of;
    double page_set = wq->numbers[NPS];
    double pool = wq->numbers[NBUFFPOOL];

    copy_text(place->structure, sizeof place->structure, wq->texts[CFSTRUCNAME]);
    place->shared = *place->structure || whole(wq, QSGDISP) == QSGDISP_SHARED;
    /* Page set 0 in pool 0 is also what a queue shows before it has held a message. */
    bool assigned = page_set > 0 || pool > 0 || of[PUTS] > of[WAITING_GETTER_PUTS];
    bool known = !place->shared && assigned && page_set >= 0 && page_set <= PLACE_LIMIT &&
                 pool >= 0 && pool <= PLACE_LIMIT;
    place->page_set = known ? (int32_t)page_set : NO_PLACE;
    place->pool = known ? (int32_t)pool : NO_PLACE;
}

static void take_puts(const struct field_values *wq, double *of)
{
    of[PUTS] = amount(wq, VALIDPUT);
    of[PUT_BYTES] = amount(wq, PUTBYTES);
    of[PERSISTENT_PUTS] = amount(wq, PUTPMSG) + amount(wq, PUT1PMSG);
    of[WAITING_GETTER_PUTS] = amount(wq, PUTPWG) + amount(wq, PUT1PWG);
    if (of[PUTS] > 0 && wq->numbers[PUTMAXMS] >= 0)
        of[MAX_PUT_BYTES] = wq->numbers[PUTMAXMS];
}

static void take_gets(const struct field_values *wq, double *of)
{
    double valid = amount(wq, VALIDGET);
    double destructive = wq->numbers[GETDVAL];
    bool browsed = amount(wq, GETBRWA) + amount(wq, GETBRWS) > 0;

    /* Old releases lack GETDVAL, or leave it 0. */
    if (destructive < 0 || destructive > valid || (destructive == 0 && !browsed))
        destructive = valid;
    of[GETS] = destructive;
    of[BROWSES] = valid - destructive;
    of[GET_CALLS] = amount(wq, GETN);
    of[GET_BYTES] = amount(wq, GETBYTES);
    of[SKIPPED_MESSAGES] = amount(wq, GETSMSG);
    if (valid > 0) {
        of[GET_SECTIONS] = 1;
        of[MAX_GET_BYTES] = of[SUM_MAX_GET_BYTES] = amount(wq, GETMAXMS);
    }
}

/* Whether browses add to the total is not known, so the mean may lie either way of theirs. */
static void take_waits(const struct field_values *wq, double *of)
{
    const double slack = 1.001;
    double valid = of[GETS] + of[BROWSES];
    double total = wq->numbers[TOTLATNT];
    double shortest = wq->numbers[MINLATNT];
    double longest = wq->numbers[MAXLATNT];

    if (valid == 0 || total < 0 || total >= NEGATIVE_DURATION_US || shortest < 0 ||
        shortest > longest || longest >= NEGATIVE_DURATION_US ||
        total > (longest * slack + 1) * valid || (total * slack + valid) < shortest * of[GETS])
        return;
    of[TIMED_GETS] = valid;
    of[TIMED_SECTIONS] = 1;
    of[WAIT_US] = total;
    of[MIN_WAIT_US] = of[SUM_MIN_WAIT_US] = shortest;
    of[MAX_WAIT_US] = of[SUM_MAX_WAIT_US] = longest;
}

void use_from_wq(const struct field_values *wq, struct queue_use *use)
{
    double *of = use->measures.of;

    measures_clear(&use->measures);
    take_puts(wq, of);
    take_gets(wq, of);
    take_waits(wq, of);
    of[OPENS] = amount(wq, OPENN);
    of[SECTIONS] = 1;
    /* MQ looks at the depth only when a message moves. */
    if (wq->numbers[MAXQDPTH] > 0 || (wq->numbers[MAXQDPTH] == 0 && of[PUTS] + of[GETS] > 0))
        of[DEEPEST] = wq->numbers[MAXQDPTH];

    use->cpu_us = cpu_sum(wq, FIRST_QUEUE_CPU, COUNT_OF(WQ_FIELDS));
    use->open_us = whole(wq, OPENTIME);
    use->close_us = whole(wq, CLOSTIME);
    use->opened_as = how_opened(wq);
    memcpy(use->correl, wq->bytes, sizeof use->correl);
    take_names(wq, use);
    take_place(wq, use);
}

static bool pick_first(const struct field_reader *reader, const struct smf_record *record,
                       struct field_values *values)
{
    const struct section_run *run = record_find(record, reader->list->section);

    if (run)
        fields_from_section(reader, record, record_section(record, run, 0), values);
    return run != NULL;
}

bool facts_from_record(const struct fact_readers *readers, const struct smf_record *record,
                       struct task_facts *task, struct vector *uses)
{
    const struct section_run *queues = record_find(record, SECTION_WQ);
    struct field_values values;

    *task = (struct task_facts){.interval.ended = true};
    if (pick_first(&readers->wtid, record, &values))
        identity_from_wtid(&values, readers->wtid.codepage, &task->identity);
    if (pick_first(&readers->wtas, record, &values))
        task_from_wtas(&values, task);
    for (size_t i = 0; queues && i < queues->count; i++) {
        struct queue_use *use = vector_reserve(uses, 1);
        if (!use)
            return false;
        uses->count++;
        fields_from_section(&readers->wq, record, record_section(record, queues, i), &values);
        use_from_wq(&values, use);
    }
    return true;
}
