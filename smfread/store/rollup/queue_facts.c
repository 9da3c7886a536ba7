/* From a WQ section to a queue_use. */
#include "smfread/store/rollup/facts.h"

#include <math.h>

/* clang-format off */
enum {
    OBJNAME, BASENAME, CFSTRUCNAME, CORREL, OPENTIME, CLOSTIME, QTYPE, QSGDISP, FLAGS, NPS,
    NBUFFPOOL, VALIDPUT, PUTMAXMS, VALIDGET, GETDVAL, GETBRWA, GETBRWS, TOTLATNT, MINLATNT,
    MAXLATNT, MAXQDPTH
};
static const char *const WQ_FIELDS[] = {
    "objname", "basename", "cfstrucname", "correl", "opentime", "clostime", "qtype", "qsgdisp",
    "flags", "nps", "nbuffpool", "validput", "putmaxms", "validget", "getdval", "getbrwa",
    "getbrws", "totlatnt", "minlatnt", "maxlatnt", "maxqdpth"};
/* clang-format on */

enum {
    QTYPE_LOCAL = 1,
    QTYPE_MODEL = 2,
    QTYPE_TOPIC = 8,
    QSGDISP_SHARED = 2,
    WQ_TOPIC = 0x4000,
    PLACE_LIMIT = 99
};

bool queue_facts_start(struct fact_readers *readers, const struct record_parser *parser,
                       const struct notifier *notifier)
{
    return field_reader_start(&readers->wq, SECTION_WQ, WQ_FIELDS, COUNT_OF(WQ_FIELDS), parser,
                              notifier) &&
           formulas_compile(&readers->queue_formulas, QUEUE_SUBJECT, &readers->wq, notifier);
}

static enum opened_as how_opened(const struct field_values *wq)
{
    int64_t type = field_whole(wq, QTYPE);
    const char *opened = wq->texts[OBJNAME];
    const char *base = wq->texts[BASENAME];

    if (type == QTYPE_TOPIC || field_whole(wq, FLAGS) & WQ_TOPIC || (!*opened && !*base))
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

    _Static_assert((size_t)QUEUE_NAME_SIZE == READ_TEXT_SIZE,
                   "a text that was read holds a queue's name");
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

static void take_place(const struct field_values *wq, const double *of, struct queue_place *place)
{
    double page_set = wq->numbers[NPS];
    double pool = wq->numbers[NBUFFPOOL];

    copy_text(place->structure, sizeof place->structure, wq->texts[CFSTRUCNAME]);
    place->shared = *place->structure || field_whole(wq, QSGDISP) == QSGDISP_SHARED;
    /* Page set 0 in pool 0 is also what a queue shows before it has held a message. */
    bool assigned = page_set > 0 || pool > 0 || of[QUEUE_puts] > of[QUEUE_waiting_getter_puts];
    bool known = !place->shared && assigned && page_set >= 0 && page_set <= PLACE_LIMIT &&
                 pool >= 0 && pool <= PLACE_LIMIT;
    place->page_set = known ? (int32_t)page_set : NO_PLACE;
    place->pool = known ? (int32_t)pool : NO_PLACE;
}

static void take_messages(const struct field_values *wq, struct formula_work *work)
{
    const double *of = work_measures(work);
    double valid = field_amount(wq, VALIDGET);
    double destructive = wq->numbers[GETDVAL];
    bool browsed = field_amount(wq, GETBRWA) + field_amount(wq, GETBRWS) > 0;

    /* Old releases lack GETDVAL, or leave it 0. */
    if (destructive < 0 || destructive > valid || (destructive == 0 && !browsed))
        destructive = valid;
    work_set(work, QUEUE_gets, destructive);
    work_set(work, QUEUE_browses, valid - destructive);
    work_set(work, QUEUE_puts, field_amount(wq, VALIDPUT));
    if (of[QUEUE_puts] > 0 && wq->numbers[PUTMAXMS] >= 0)
        work_set(work, QUEUE_max_put_bytes, wq->numbers[PUTMAXMS]);

    /* MQ looks at the depth only when a message moves. */
    double depth = wq->numbers[MAXQDPTH];
    if (depth > 0 || (depth == 0 && of[QUEUE_puts] + destructive > 0))
        work_set(work, QUEUE_deepest, depth);
}

/*
 * The times on the queue are left out where they cannot be right: one is negative, or their mean
 * lies outside the shortest and the longest. Whether browses add to the total is not known, so the
 * mean may be over the gets alone or over the browses too. A nightly batch can fill all 64 bits of
 * the total, or wrap it: it then gets the fewest wraps that the shortest wait allows.
 */
static void take_waits(const struct field_values *wq, struct formula_work *work)
{
    const double *of = work_measures(work);
    const double slack = 1.001;
    const double wrap_us = 2 * NEGATIVE_DURATION_US;
    double valid = of[QUEUE_gets] + of[QUEUE_browses];
    double total = wq->numbers[TOTLATNT];
    double shortest = wq->numbers[MINLATNT];
    double longest = wq->numbers[MAXLATNT];

    if (valid == 0 || total < 0 || shortest < 0 || shortest > longest ||
        longest >= NEGATIVE_DURATION_US)
        return;
    double least_total = (shortest * of[QUEUE_gets] - valid) / slack;
    if (total < least_total)
        total += wrap_us * ceil((least_total - total) / wrap_us);
    if (total > (longest * slack + 1) * valid)
        return;
    work_set(work, QUEUE_timed_gets, valid);
    work_set(work, QUEUE_wait_us, total);
    work_set(work, QUEUE_sum_min_wait_us, shortest);
    work_set(work, QUEUE_sum_max_wait_us, longest);
}

void use_from_wq(const struct fact_readers *readers, const struct field_values *wq,
                 struct queue_use *use)
{
    struct formula_work work;

    use->opened_as = how_opened(wq);
    formulas_begin(&readers->queue_formulas, &readers->wq, wq, &work);
    take_messages(wq, &work);
    take_waits(wq, &work);
    work_set(&work, QUEUE_model_sections, use->opened_as == OPENED_BY_MODEL);
    formulas_run(&work, QUEUE_MEASURES);
    formulas_list(&work, 0, &use->measures);

    const double *of = work_measures(&work);
    use->puts = of[QUEUE_puts];
    use->gets = of[QUEUE_gets];
    use->cpu_us = of[QUEUE_cpu_us];
    use->elapsed_us = of[QUEUE_open_us] + of[QUEUE_close_us] + of[QUEUE_get_us] + of[QUEUE_put_us] +
                      of[QUEUE_put1_us] + of[QUEUE_inquire_us] + of[QUEUE_set_us] +
                      of[QUEUE_callback_us];
    use->is_idle = of[QUEUE_puts] + of[QUEUE_gets] + of[QUEUE_browses] + of[QUEUE_get_calls] == 0;
    use->has_refused_puts = of[QUEUE_refused_puts] > 0;
    use->open_us = field_whole(wq, OPENTIME);
    use->close_us = field_whole(wq, CLOSTIME);
    memcpy(use->correl, wq->bytes, sizeof use->correl);
    take_names(wq, use);
    take_place(wq, of, &use->place);
}
