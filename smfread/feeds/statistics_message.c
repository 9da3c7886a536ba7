#include "smfread/feeds/statistics_message.h"

#include <math.h>

#define ZONE_STEP_US (15 * MINUTE_US)
#define ZONE_LIMIT_US (14 * HOUR_US)
#define INTERVAL_LIMIT_US (8 * DAY_US) /* STATINT is at most a week */

bool statistics_message_open(struct statistics_reader *statistics, struct feed_load *load)
{
    statistics->load = load;
    return feed_prepare(load, "read_statistics_interval", &statistics->read_interval) &&
           feed_prepare(load, "add_statistics_interval", &statistics->add_interval) &&
           feed_prepare(load, "read_queue_statistics", &statistics->read_queues) &&
           feed_prepare(load, "add_queue_interval", &statistics->add_queue);
}

/* The message is made as its interval ends, so the difference of the two times is the zone. */
static void place_interval(int64_t local_start_us, int64_t local_end_us, int64_t previous_end_us,
                           int64_t made_us, struct queue_interval *interval)
{
    int64_t offset_us = time_floor(local_end_us - made_us + ZONE_STEP_US / 2, ZONE_STEP_US);
    int64_t end_us = local_end_us - offset_us;
    int64_t start_us = previous_end_us ? previous_end_us : local_start_us - offset_us;

    if (start_us > end_us) /* the clocks went back */
        start_us -= HOUR_US;
    if (start_us == end_us) /* times are whole seconds */
        start_us -= SECOND_US;
    if (offset_us < -ZONE_LIMIT_US || offset_us > ZONE_LIMIT_US || start_us > end_us ||
        end_us - start_us > INTERVAL_LIMIT_US)
        return;
    interval->start_us = start_us;
    interval->end_us = end_us;
    interval->utc_offset = offset_us / SECOND_US;
}

bool statistics_message_times(const struct statistics_reader *statistics, const char *data,
                              int64_t made_us, struct queue_interval *interval)
{
    sqlite3_stmt *read = statistics->read_interval;

    *interval = (struct queue_interval){.source = "statistics"};
    sqlite3_bind_text(read, 1, data, -1, SQLITE_STATIC);
    sqlite3_bind_int64(read, 2, statistics->load->origin_id);
    sqlite3_bind_int64(read, 3, made_us);
    bool found = sqlite3_step(read) == SQLITE_ROW || sql_failed(statistics->load->database);
    if (found)
        place_interval(sqlite3_column_int64(read, 0) * SECOND_US,
                       sqlite3_column_int64(read, 1) * SECOND_US, sqlite3_column_int64(read, 2),
                       made_us, interval);
    sqlite3_reset(read);
    return found;
}

static bool add_queues(const struct statistics_reader *statistics, struct queue_interval *interval)
{
    sqlite3_stmt *read = statistics->read_queues;
    int status = SQLITE_DONE;

    while ((status = sqlite3_step(read)) == SQLITE_ROW) {
        interval->queue = sql_text(read, 0);
        for (int i = 0; i < FIGURES; i++)
            interval->figures[i] = sqlite3_column_type(read, i + 1) == SQLITE_NULL
                                       ? NAN
                                       : sqlite3_column_double(read, i + 1);
        if (is_mq_name(interval->queue) &&
            !queue_interval_add(statistics->load, statistics->add_queue, interval))
            return false;
    }
    return status == SQLITE_DONE || sql_failed(statistics->load->database);
}

bool statistics_message_add(const struct statistics_reader *statistics, const char *data,
                            struct queue_interval interval)
{
    sqlite3_stmt *add = statistics->add_interval;

    sqlite3_bind_int64(add, 1, statistics->load->origin_id);
    sqlite3_bind_int64(add, 2, interval.end_us);
    sqlite3_bind_int64(add, 3, interval.start_us);
    sqlite3_bind_int64(add, 4, interval.utc_offset);
    sqlite3_bind_text(statistics->read_queues, 1, data, -1, SQLITE_STATIC);
    bool done = sql_finish(statistics->load->database, add) && add_queues(statistics, &interval);
    sqlite3_reset(statistics->read_queues);
    return done;
}
