#include "tests/support/feeds.h"

#include "common/calendar.h"

#include <stdlib.h>

static struct store *store;

static void close_store(void)
{
    store_close(store);
}

struct store *feeds_store(void)
{
    if (!store) {
        store = store_open(&(struct store_options){.path = scratch("mqcap.db"),
                                                   .use = DATABASE_CREATE,
                                                   .wait_seconds = 5},
                           listener());
        cr_assert_not_null(store, "%s", heard());
        cr_assert_eq(atexit(close_store), 0);
    }
    return store;
}

sqlite3 *feeds_database(void)
{
    return store_database(feeds_store())->sqlite;
}

bool give(enum site_table table, const char *text, int64_t from_second)
{
    struct site_tables *tables = site_tables_new(listener());
    bool taken =
        site_tables_read(tables, table, &(struct feed_file){.path = write_text("given.txt", text)});

    cr_assert(site_tables_store(tables, feeds_store(), from_second * SECOND_US), "%s", heard());
    site_tables_free(tables);
    return taken;
}

bool give_events(const char *text, const char *qmgr, struct feed_counts *counts)
{
    *counts = (struct feed_counts){0};
    return feed_events(feeds_store(),
                       &(struct feed_file){.path = write_text("feed.txt", text), .qmgr = qmgr},
                       counts);
}

bool give_metrics(const char *text, const char *qmgr, struct feed_counts *counts)
{
    *counts = (struct feed_counts){0};
    return feed_metrics(feeds_store(),
                        &(struct feed_file){.path = write_text("feed.txt", text), .qmgr = qmgr},
                        counts);
}

const char *event_text(int type, int reason, int64_t second, const char *more, const char *data)
{
    return text_of(
        "{ \"eventSource\": {\"objectName\": \"EVENTS\"}, \"eventType\": {\"value\": %d},"
        " \"eventReason\": {\"value\": %d}, \"eventCreation\": {\"epoch\": %lld},"
        " %s \"eventData\": {%s} }\n",
        type, reason, (long long)second, more, data);
}

const char *depth_event(const char *qmgr, const char *queue, int reason, int64_t second, int depth,
                        int since_reset, int puts, int gets)
{
    return event_text(45, reason, second, "",
                      text_of("\"queueMgrName\": \"%s\", \"baseObjectName\": \"%s\", "
                              "\"timeSinceReset\": %d, \"highQueueDepth\": %d, "
                              "\"msgEnqCount\": %d, \"msgDeqCount\": %d",
                              qmgr, queue, since_reset, depth, puts, gets));
}

const char *configuration_event(const char *qmgr, const char *queue, int reason, int64_t second,
                                const char *state, int maxdepth)
{
    return event_text(43, reason, second, *state ? text_of("\"objectState\": \"%s\",", state) : "",
                      text_of("\"eventQueueMgr\": \"%s\", \"objectType\": \"Queue\", "
                              "\"queueName\": \"%s\", \"maxQueueDepth\": %d, "
                              "\"usage\": \"Normal\", \"queueType\": \"Local\"",
                              qmgr, queue, maxdepth));
}
