/* Stores amqsevt's messages. They are told apart by type and reason, never by their queue. */
#include "smfread/feeds/event_text.h"
#include "smfread/feeds/statistics_message.h"
#include "smfread/store/dimensions.h"

#include <string.h>
#include <strings.h>

enum {
    TYPE_CONFIGURATION = 43,
    TYPE_PERFORMANCE = 45,
    TYPE_FIRST_STATISTICS = 164, /* from here on, statistics and accounting */
    TYPE_QUEUE_STATISTICS = 165,
    REASON_DEPTH_LOW = 2225,
    REASON_DELETE = 2369,
};

/* The columns of sql/read_event.sql. */
enum {
    READ_TYPE,
    READ_REASON,
    READ_STATE = 4,
    READ_OBJECT,
    READ_DATA = 10,
    READ_SECONDS,
    READ_CORRELATION,
    READ_QMGR,
};

struct event {
    int64_t line;
    int64_t time_us;
    int64_t type;
    int64_t reason;
    const char *state;
    const char *object;
    const char *correlation;
    const char *data;
    uint64_t hash;
};

/* Consecutive events with one time. */
struct burst {
    int64_t number;
    int64_t time_us;
    int64_t events;
    int64_t turns; /* how often performance events have changed between Low and the others */
    bool low;
};

struct events {
    struct feed_load load;
    struct statistics_reader statistics;
    sqlite3_stmt *read;
    sqlite3_stmt *add;
    sqlite3_stmt *add_definition;
    struct burst burst;
};

/*
 * Numbers identical events from 0; the number is part of an event's key. A second browse of the
 * event queue repeats its events, and must add nothing. But a program that is refused twice in one
 * second makes two identical events, and both count. So an identical event in the same burst gets
 * the next number, unless MQ cannot have made it twice: it has a correlation id, it is a statistics
 * message, or it is a performance event and the queue has not been Low and high again in between.
 */
static int64_t occurrence_of(struct events *events, const struct event *event)
{
    struct burst *burst = &events->burst;

    if (burst->time_us != event->time_us)
        *burst = (struct burst){.number = burst->number + 1, .time_us = event->time_us};
    burst->events++;
    if (event->type == TYPE_PERFORMANCE) {
        burst->turns += burst->low != (event->reason == REASON_DEPTH_LOW);
        burst->low = event->reason == REASON_DEPTH_LOW;
    }
    if (*event->correlation || event->type >= TYPE_FIRST_STATISTICS)
        return 0;

    int64_t *seen =
        feed_memo(&events->load, event->hash + (uint64_t)events->load.origin_id)->values;
    enum {
        BURST,
        OCCURRENCE,
        TURNS
    };
    if (seen[BURST] != burst->number)
        seen[OCCURRENCE] = 0;
    else if (event->type != TYPE_PERFORMANCE || seen[TURNS] != burst->turns)
        seen[OCCURRENCE]++;
    seen[BURST] = burst->number;
    seen[TURNS] = burst->turns;
    return seen[OCCURRENCE];
}

static bool add_event(struct events *events, const struct event *event, bool *is_new)
{
    int64_t occurrence = occurrence_of(events, event);
    const int64_t keys[] = {events->load.origin_id, event->time_us, (int64_t)(event->hash >> 1),
                            occurrence, events->burst.events - 1};
    int parameter = 1;

    for (int column = 0; column <= READ_DATA; column++)
        sqlite3_bind_value(events->add, parameter++, sqlite3_column_value(events->read, column));
    for (size_t i = 0; i < COUNT_OF(keys); i++)
        sqlite3_bind_int64(events->add, parameter++, keys[i]);
    if (!sql_finish(events->load.database, events->add))
        return false;
    *is_new = sqlite3_changes(events->load.database->sqlite) > 0;
    return true;
}

static bool add_definition(const struct events *events, const struct event *event, bool is_before)
{
    sqlite3_stmt *add = events->add_definition;

    sqlite3_bind_text(add, 1, event->data, -1, SQLITE_STATIC);
    sqlite3_bind_text(add, 2, events->load.origin_name, -1, SQLITE_STATIC);
    sqlite3_bind_int64(add, 3, event->time_us - is_before);
    sqlite3_bind_int(add, 4, !is_before && event->reason == REASON_DELETE);
    sqlite3_bind_int(add, 5, !is_before);
    return sql_finish(events->load.database, add);
}

/*
 * The definition before a change or a deletion is stored too, dated one microsecond earlier. If no
 * older definition is known, reports on earlier data then use the old limit and not the new.
 */
static bool apply_configuration(const struct events *events, const struct event *event)
{
    if (strncasecmp(event->state, "Before", strlen("Before")) == 0)
        return add_definition(events, event, true);
    return (event->reason != REASON_DELETE || add_definition(events, event, true)) &&
           add_definition(events, event, false);
}

static bool apply(struct events *events, const struct event *event,
                  const struct queue_interval *interval)
{
    switch (event->type) {
    case TYPE_CONFIGURATION:
        return apply_configuration(events, event);
    case TYPE_QUEUE_STATISTICS:
        return statistics_message_add(&events->statistics, event->data, *interval);
    case TYPE_PERFORMANCE: /* add the queue, so that reports can find its definition */
        return !is_mq_name(event->object) ||
               store_queue_id(events->load.store, events->load.origin_id, event->object) != 0;
    default:
        return true;
    }
}

static bool store_event(struct events *events, const struct event *event)
{
    struct queue_interval interval = {.start_us = event->time_us, .end_us = event->time_us};
    bool is_new = false;

    if (event->type == TYPE_QUEUE_STATISTICS &&
        !statistics_message_times(&events->statistics, event->data, event->time_us, &interval))
        return false;
    if (!interval.end_us) {
        feed_damage(&events->load, event->line,
                    "the statistics message that starts here has no sound start and end");
        return true;
    }
    if (feed_is_pruned(&events->load, least(event->time_us, interval.end_us)))
        return true;
    if (!add_event(events, event, &is_new) || (is_new && !apply(events, event, &interval)))
        return false;
    return feed_count(&events->load, is_new, interval.start_us,
                      greatest(event->time_us, interval.end_us));
}

/* The queue that it was read from is left out: a topic may deliver one event to several. */
static uint64_t hash_of(sqlite3_stmt *read)
{
    static const int columns[] = {READ_TYPE, READ_REASON, READ_STATE, READ_CORRELATION, READ_DATA};
    uint64_t hash = 0;

    for (size_t i = 0; i < COUNT_OF(columns); i++)
        hash = feed_hash(hash, sql_text(read, columns[i]));
    return hash;
}

static bool take_envelope(struct events *events, int64_t line)
{
    sqlite3_stmt *read = events->read;
    int64_t seconds = sqlite3_column_int64(read, READ_SECONDS);

    if (sqlite3_column_type(read, READ_TYPE) == SQLITE_NULL ||
        seconds < FEED_FIRST_US / SECOND_US || seconds >= FEED_LAST_US / SECOND_US) {
        feed_damage(&events->load, line, "the event that starts here has no type or no time");
        return true;
    }
    events->load.abandoned = sqlite3_column_type(read, READ_QMGR) == SQLITE_NULL;
    if (events->load.abandoned)
        return text_input_tell(&events->load.input, line, "MQC0526E",
                               "the event does not name its queue manager, so the rest of the "
                               "file was not read; load it again with --source-qmgr NAME");
    if (!is_mq_name(sql_text(read, READ_QMGR))) {
        feed_damage(&events->load, line, "the event that starts here has no sound queue manager");
        return true;
    }
    struct event event = {.line = line,
                          .time_us = seconds * SECOND_US,
                          .type = sqlite3_column_int64(read, READ_TYPE),
                          .reason = sqlite3_column_int64(read, READ_REASON)};
    event.hash = hash_of(read);
    event.state = sql_text(read, READ_STATE);
    event.object = sql_text(read, READ_OBJECT);
    event.correlation = sql_text(read, READ_CORRELATION);
    event.data = sql_text(read, READ_DATA);
    return feed_choose_origin(&events->load, sql_text(read, READ_QMGR)) &&
           store_event(events, &event);
}

static bool take_record(void *context, const char *json, size_t length, int64_t line)
{
    struct events *events = context;
    bool sound = true;

    if (!strstr(json, "\"eventType\"") && !strstr(json, "\"eventData\"")) {
        feed_other_line(&events->load, line, ""); /* a log line in JSON */
        return true;
    }
    sqlite3_bind_text(events->read, 1, json, (int)length, SQLITE_STATIC);
    int status = sqlite3_step(events->read);
    if (status == SQLITE_ROW)
        sound = take_envelope(events, line);
    else if (status == SQLITE_ERROR)
        feed_damage(&events->load, line, "the event that starts here is not sound JSON");
    else
        sound = sql_failed(events->load.database);
    sqlite3_reset(events->read);
    return sound;
}

bool feed_events(struct store *store, const struct feed_file *file, struct feed_counts *counts)
{
    struct events events = {0};
    struct feed_load *load = &events.load;
    bool sound = feed_open(load, store, file, counts) &&
                 feed_prepare(load, "read_event", &events.read) &&
                 feed_prepare(load, "add_event", &events.add) &&
                 feed_prepare(load, "add_event_definition", &events.add_definition) &&
                 statistics_message_open(&events.statistics, load);

    if (sound) {
        sqlite3_bind_text(events.read, 2, file->qmgr, -1, SQLITE_STATIC);
        sound = event_text_read(load, take_record, &events);
    }
    return feed_close(load, sound, "amqsevt -o json");
}
