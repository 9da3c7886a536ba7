/* Stores amqsrua's publications, and feeds those of class STATQ to the queue reports. */
#include "smfread/feeds/metric_text.h"
#include "smfread/feeds/queue_interval.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#define SLACK_US SECOND_US          /* between one interval's end and the next one's start */
#define USUAL_INTERVAL_US MINUTE_US /* MQ publishes every 10 seconds unless it is tuned */

struct metrics {
    struct feed_load load;
    sqlite3_stmt *add;
    sqlite3_stmt *add_queue;
    sqlite3_str *json;
    bool told_of_nameless;
};

static const char *class_of(const struct publication *publication)
{
    const char *class = "";

    for (size_t i = 0; i < publication->count && !*class; i++)
        class = element_class(&publication->elements[i]);
    return class;
}

/*
 * A hash that identifies one subscription: its object and type. Where the type is unknown, the
 * descriptions of its elements stand in for it.
 */
static uint64_t series_of(const struct publication *publication)
{
    enum element_id lowest = ELEMENT_UNKNOWN;
    uint64_t descriptions = 0;

    for (size_t i = 0; i < publication->count; i++)
        if (publication->elements[i].id < lowest)
            lowest = publication->elements[i].id;
    for (size_t i = 0; lowest == ELEMENT_UNKNOWN && i < publication->count; i++)
        descriptions += feed_hash(0, publication->elements[i].description);
    return feed_hash(descriptions + element_type(lowest), publication->elements[0].object);
}

/*
 * Whether this is a subscription's first publication, whose counts may go back to the queue
 * manager's start. If amqsrua was restarted into the same file, the new first publication either
 * overlaps the one before, or is unusually long and comes after a gap.
 */
static bool is_first(struct metrics *metrics, const struct publication *publication)
{
    int64_t *previous_end_us = feed_memo(&metrics->load, series_of(publication))->values;
    int64_t gap_us = publication->time_us - publication->interval_us - *previous_end_us;
    bool first = !*previous_end_us || gap_us < -SLACK_US ||
                 (gap_us > SLACK_US && publication->interval_us > USUAL_INTERVAL_US);

    *previous_end_us = publication->time_us;
    return first;
}

static void write_elements(sqlite3_str *json, const struct publication *publication)
{
    sqlite3_str_reset(json);
    for (size_t i = 0; i < publication->count; i++) {
        const struct element *element = &publication->elements[i];
        const char *form = element->unit ? "%c\"%s\":[%s,\"%s\"]" : "%c\"%s\":%s";
        sqlite3_str_appendf(json, element->value[0] == '<' ? "%c\"%s\":\"%s\"" : form,
                            i ? ',' : '{', element->description, element->value, element->unit);
    }
    sqlite3_str_appendchar(json, 1, '}');
}

static bool add_publication(const struct metrics *metrics, const struct publication *publication,
                            const char *class, bool first)
{
    sqlite3_stmt *add = metrics->add;

    write_elements(metrics->json, publication);
    if (sqlite3_str_errcode(metrics->json) != SQLITE_OK)
        return notify_no_memory(metrics->load.input.notifier);
    sqlite3_bind_int64(add, 1, metrics->load.origin_id);
    sqlite3_bind_int64(add, 2, publication->time_us);
    sqlite3_bind_text(add, 3, class, -1, SQLITE_STATIC);
    sqlite3_bind_text(add, 4, publication->elements[0].object, -1, SQLITE_STATIC);
    sqlite3_bind_int64(add, 5, publication->interval_us);
    sqlite3_bind_int(add, 6, first);
    sqlite3_bind_text(add, 7, sqlite3_str_value(metrics->json), -1, SQLITE_STATIC);
    return sql_finish(metrics->load.database, add);
}

static double either(double preferred, double otherwise)
{
    return isnan(preferred) ? otherwise : preferred;
}

/* An element that is absent is NAN, and so is every sum that needs it. */
static void work_out(const double *of, double figures[FIGURES])
{
    double persistent_puts = of[Q_PERSISTENT_PUTS] + of[Q_PERSISTENT_PUT1S];
    double puts = either(of[Q_PUTS], persistent_puts + of[Q_OTHER_PUTS] + of[Q_OTHER_PUT1S]);
    double browses = of[Q_OTHER_BROWSES] + of[Q_PERSISTENT_BROWSES];
    double gets =
        either(of[Q_OTHER_GETS] + of[Q_PERSISTENT_GETS], /* MQGET count may have browses */
               of[Q_ALL_GETS] - either(browses, 0));
    double browse_bytes = of[Q_OTHER_BROWSE_BYTES] + of[Q_PERSISTENT_BROWSE_BYTES];

    figures[FIGURE_PUTS] = puts;
    figures[FIGURE_PUT_BYTES] =
        either(of[Q_PUT_BYTES], of[Q_OTHER_PUT_BYTES] + of[Q_PERSISTENT_PUT_BYTES]);
    figures[FIGURE_PERSISTENT_PUTS] = persistent_puts;
    figures[FIGURE_WAITING_GETTER_PUTS] = round(puts * of[Q_AVOIDED_PUTS] / 100);
    figures[FIGURE_GETS] = gets;
    figures[FIGURE_BROWSES] = browses;
    figures[FIGURE_GET_CALLS] =
        gets + either(browses, 0) + of[Q_FAILED_GETS] + either(of[Q_FAILED_BROWSES], 0);
    figures[FIGURE_GET_BYTES] =
        either(of[Q_OTHER_GET_BYTES] + of[Q_PERSISTENT_GET_BYTES] + either(browse_bytes, 0),
               of[Q_GET_BYTES]);
    figures[FIGURE_OPENS] = of[Q_OPENS];
    figures[FIGURE_DEEPEST] = of[Q_DEPTH];
    figures[FIGURE_MEAN_WAIT_US] = of[Q_WAIT];
    figures[FIGURE_REFUSED_PUTS] = NAN;
    figures[FIGURE_BACKED_OUT_PUTS] = of[Q_ROLLED_BACK_PUTS];
    figures[FIGURE_BACKED_OUT_GETS] = of[Q_ROLLED_BACK_GETS];
    figures[FIGURE_EXPIRED_MESSAGES] = of[Q_EXPIRED];
    figures[FIGURE_END_DEPTH] = of[Q_DEPTH];
    figures[FIGURE_LOWEST_DEPTH] = NAN;
}

static bool feed_queue(struct metrics *metrics, const struct publication *publication, bool is_new)
{
    struct queue_interval interval = {.queue = publication->elements[0].object,
                                      .source = "STATQ",
                                      .start_us = publication->time_us - publication->interval_us,
                                      .end_us = publication->time_us,
                                      .seen_before = !is_new};
    double values[ELEMENT_UNKNOWN + 1];
    bool any_figure = false;

    if (!is_mq_name(interval.queue)) {
        if (!metrics->told_of_nameless)
            text_input_tell(&metrics->load.input, publication->line, "MQC0528W",
                            "STATQ elements with no queue's name are stored, but feed no "
                            "report; use an amqsrua that prints the name before each element");
        metrics->told_of_nameless = true;
        return true;
    }
    for (size_t id = 0; id < COUNT_OF(values); id++)
        values[id] = NAN;
    for (size_t i = 0; i < publication->count; i++)
        if (publication->elements[i].value[0] != '<')
            values[publication->elements[i].id] = strtod(publication->elements[i].value, NULL);
    work_out(values, interval.figures);
    for (size_t i = 0; i < FIGURES; i++)
        any_figure |= interval.figures[i] >= 0;
    return !any_figure || queue_interval_add(&metrics->load, metrics->add_queue, &interval);
}

static bool take_publication(void *context, const struct publication *publication)
{
    struct metrics *metrics = context;
    struct feed_load *load = &metrics->load;
    const char *class = class_of(publication);
    bool first = is_first(metrics, publication);
    int64_t interval_us = first ? 0 : publication->interval_us;

    if (!feed_choose_origin(load, load->qmgr))
        return false;
    if (feed_is_pruned(load, publication->time_us))
        return true;
    if (!add_publication(metrics, publication, class, first))
        return false;
    bool is_new = sqlite3_changes(load->database->sqlite) > 0;
    /* A duplicate is fed too: it may have been left out before, as the first of its file. */
    if (interval_us > 0 && strcmp(class, "STATQ") == 0 && !feed_queue(metrics, publication, is_new))
        return false;
    return feed_count(load, is_new, publication->time_us - interval_us, publication->time_us);
}

bool feed_metrics(struct store *store, const struct feed_file *file, struct feed_counts *counts)
{
    struct metrics metrics = {0};
    struct feed_load *load = &metrics.load;

    if (!file->qmgr || !is_mq_name(file->qmgr)) {
        notify(store_database(store)->notifier, "MQC0527E",
               "%s: amqsrua does not print the queue manager's name; name one queue manager with "
               "--source-qmgr",
               file->path);
        return false;
    }
    metrics.json = sqlite3_str_new(NULL);
    bool sound = feed_open(load, store, file, counts) &&
                 feed_prepare(load, "add_publication", &metrics.add) &&
                 feed_prepare(load, "add_queue_interval", &metrics.add_queue) &&
                 metric_text_read(load, take_publication, &metrics);
    sound = feed_close(load, sound, "amqsrua");
    sqlite3_free(sqlite3_str_finish(metrics.json));
    return sound;
}
