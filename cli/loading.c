#include "cli/loading.h"

#include "cli/progress.h"
#include "common/calendar.h"
#include "common/platform/clock.h"
#include "reports/catalogue/thresholds.h"
#include "smfread/store/load/load.h"

#include <inttypes.h>
#include <string.h>

static const struct table_option {
    enum option_id option;
    enum site_table table;
} table_options[] = {
    {OPTION_QUEUES, SITE_QUEUES},         {OPTION_APPS, SITE_APPS},
    {OPTION_STRUCTURES, SITE_STRUCTURES}, {OPTION_SETTINGS, SITE_SETTINGS},
    {OPTION_THRESHOLDS, SITE_THRESHOLDS},
};

static const struct feed_option {
    enum option_id option;
    bool (*feed)(struct store *, const struct feed_file *, struct feed_counts *);
    const char *items;
} feed_options[] = {
    {OPTION_EVENTS, feed_events, "events"},
    {OPTION_METRICS, feed_metrics, "blocks of metrics"},
};

bool loading_has_data(const struct call *call)
{
    return call->operands.count > 0 || call_has(call, OPTION_EVENTS) ||
           call_has(call, OPTION_METRICS);
}

static size_t count_standard_input(const struct vector *paths)
{
    size_t count = 0;

    for (size_t i = 0; i < paths->count; i++)
        count += strcmp(word_at(paths, i), "-") == 0;
    return count;
}

static bool check_standard_input(const struct call *call)
{
    size_t count = count_standard_input(&call->operands);

    for (size_t i = 0; i < COUNT_OF(table_options); i++)
        count += count_standard_input(&call->values[table_options[i].option]);
    for (size_t i = 0; i < COUNT_OF(feed_options); i++)
        count += count_standard_input(&call->values[feed_options[i].option]);
    if (count > 1)
        notify(call->notifier, "MQC0111S",
               "- is named %zu times, but standard input can be read only once; use files for the "
               "others",
               count);
    return count <= 1;
}

bool loading_check(const struct call *call, bool takes_dumps)
{
    static const enum option_id dump_options[] = {OPTION_SUMMARY_ONLY, OPTION_FRAMING};

    for (size_t i = 0; takes_dumps && call->operands.count == 0 && i < COUNT_OF(dump_options); i++)
        if (!call_lacks(call, dump_options[i], "without a dump; name one, or - for standard input"))
            return false;
    return check_standard_input(call) &&
           (call_has(call, OPTION_QUEUES) || call_has(call, OPTION_SETTINGS) ||
            call_has(call, OPTION_EVENTS) || call_has(call, OPTION_METRICS) ||
            call_lacks(call, OPTION_SOURCE_QMGR,
                       "without --queues, --settings, --events or --metrics; to report on one "
                       "queue manager, "
                       "use --qmgr"));
}

static struct feed_file file_at(const struct call *call, enum option_id option, size_t index)
{
    return (struct feed_file){word_at(&call->values[option], index),
                              call_value(call, OPTION_SOURCE_QMGR),
                              call_value(call, OPTION_CODEPAGE)};
}

struct site_tables *loading_read_tables(const struct call *call, bool need_all)
{
    struct site_tables *tables = site_tables_new(call->notifier);
    bool all_read = true;

    if (tables && call_has(call, OPTION_THRESHOLDS))
        site_tables_limit_thresholds(tables, threshold_ids(call->notifier));
    for (size_t i = 0; tables && i < COUNT_OF(table_options); i++)
        for (size_t n = 0; n < call->values[table_options[i].option].count; n++) {
            struct feed_file file = file_at(call, table_options[i].option, n);
            all_read = site_tables_read(tables, table_options[i].table, &file) && all_read;
        }
    if (all_read || !need_all)
        return tables;
    site_tables_free(tables);
    return NULL;
}

static void widen(struct covered_period *period, int64_t from_us, int64_t to_us)
{
    period->from_us = period->to_us ? least(period->from_us, from_us) : from_us;
    period->to_us = greatest(period->to_us, to_us);
}

static void tell_dump_counts(const struct call *call, const struct load_totals *totals,
                             struct covered_period period, int64_t elapsed_us)
{
    char from[TIME_TEXT_SIZE];
    char to[TIME_TEXT_SIZE];

    notify(call->notifier, "MQC0120I",
           "%" PRIu64 " records stored, %" PRIu64 " duplicates, %" PRIu64
           " of other SMF types; %.1f MB read in %.1f s",
           totals->stored, totals->duplicates, totals->other_types,
           (double)totals->bytes_read / 1e6, (double)elapsed_us / SECOND_US);
    if (totals->other_types > 0 && totals->stored + totals->duplicates + totals->too_old == 0)
        notify(call->notifier, "MQC0125I",
               "no record is of type 115 or 116; check that MQ's traces are on, and that SMFPRMxx "
               "and the extract let those types through");
    if (totals->damaged_places > 0)
        notify(call->notifier, "MQC0121I", "skipped: %" PRIu64 " bytes in %" PRIu64 " damaged %s",
               totals->bytes_lost, totals->damaged_places,
               totals->damaged_places == 1 ? "place" : "places");
    if (totals->too_old > 0)
        notify(call->notifier, "MQC0121I",
               "skipped: %" PRIu64 " records from a time that has been pruned", totals->too_old);
    if (period.to_us)
        notify(call->notifier, "MQC0122I", "the records cover %.16s to %.16s UTC",
               time_text(period.from_us, from), time_text(period.to_us, to));
}

static bool load_dumps(const struct call *call, struct store *store, struct input_dates *dates,
                       struct covered_period *period)
{
    struct progress progress;
    struct load_options options = {
        .framing = call_value(call, OPTION_FRAMING),
        .summary_only = call_has(call, OPTION_SUMMARY_ONLY),
        .progress = call->console->terminal ? progress_show : NULL,
        .progress_context = &progress,
    };
    struct load_totals totals = {.days = &dates->days};
    int64_t started_us = clock_us();

    for (size_t i = 0; i < call->operands.count; i++) {
        progress = progress_start(call->console);
        if (load_dump(store, word_at(&call->operands, i), &options, &totals) == LOAD_FAILED)
            return false;
    }
    if (call->operands.count == 0)
        return true;
    if (!input_dates_judge(dates, store_database(store)))
        return false;
    *period =
        input_period_believed(dates, (struct covered_period){totals.from_utc_us, totals.to_utc_us});
    tell_dump_counts(call, &totals, *period, clock_us() - started_us);
    return true;
}

static bool store_tables(const struct call *call, struct store *store,
                         const struct site_tables *tables, const struct covered_period *dumps)
{
    int64_t definitions = site_tables_rows(tables, SITE_QUEUES);
    int64_t rules = site_tables_rows(tables, SITE_APPS);
    int64_t sizes = site_tables_rows(tables, SITE_STRUCTURES);
    int64_t settings = site_tables_rows(tables, SITE_SETTINGS);

    if (definitions + rules + sizes + settings == 0)
        return true;
    if (!site_tables_store(tables, store, dumps->to_us ? dumps->from_us : clock_us()))
        return false;
    notify(call->notifier, "MQC0123I",
           "%" PRId64 " queue definitions, %" PRId64 " application rules, %" PRId64
           " structure sizes and %" PRId64 " settings stored",
           definitions, rules, sizes, settings);
    return true;
}

static bool load_feed(const struct call *call, struct store *store, const struct feed_option *kind,
                      struct input_dates *dates, struct covered_period *period)
{
    struct feed_counts counts = {.days = &dates->days};

    if (!call_has(call, kind->option))
        return true;
    for (size_t i = 0; i < call->values[kind->option].count; i++) {
        struct feed_file file = file_at(call, kind->option, i);
        if (!kind->feed(store, &file, &counts) && call->console->code == EXIT_SEVERE)
            return false;
    }
    notify(call->notifier, "MQC0124I",
           "%" PRId64 " %s stored, %" PRId64 " duplicates, %" PRId64 " damaged, %" PRId64
           " from a time that has been pruned",
           counts.stored, kind->items, counts.duplicates, counts.damaged, counts.pruned);
    if (counts.last_us)
        widen(period, time_floor(counts.first_us, MINUTE_US),
              time_floor(counts.last_us, MINUTE_US) + MINUTE_US);
    return input_dates_judge(dates, store_database(store));
}

bool loading_store(const struct call *call, const struct site_tables *tables,
                   struct covered_period *period)
{
    struct store_options options = {.path = call_value(call, OPTION_DB),
                                    .use = DATABASE_CREATE,
                                    .wait_seconds = call->wait_seconds,
                                    .codepage = call_value(call, OPTION_CODEPAGE)};

    console_status(call->console, STATUS_BUSY);
    struct store *store = store_open(&options, call->notifier);

    *period = (struct covered_period){0};
    if (!store)
        return false;
    struct input_dates dates = {.days = MAP_OF(struct dated_records)};
    bool sound = load_dumps(call, store, &dates, period);
    struct covered_period dumps = *period;
    for (size_t i = 0; sound && i < COUNT_OF(feed_options); i++)
        sound = load_feed(call, store, &feed_options[i], &dates, period);
    if (sound) {
        *period = input_period_believed(&dates, *period);
        input_dates_warn(&dates, store_database(store));
    }
    map_free(&dates.days);
    /* After the events, so that a definition which an event has already given adds no new row. */
    sound = sound && store_tables(call, store, tables, &dumps);
    return store_close(store) && sound;
}
