#include "reports/model/incidents/queue_minutes.h"

#include "common/profile.h"
#include "reports/model/statement.h"
#include "reports/model/time/series.h"

#include <stdlib.h>

/* Each takes the queue and the time's bounds. */
static const char PROFILES_SQL[] =
    "SELECT hour_us, queue_id, puts_profile, gets_profile, max_wait_us, max_wait_minute, deepest,"
    " deepest_minute"
    " FROM known_queue_row CROSS JOIN queue_hour USING (queue_id)"
    " WHERE queue_key = ?1 AND hour_us >= ?2 AND hour_us < ?3";

static const char INTERVALS_SQL[] =
    "SELECT start_us, end_us, source IS " COUNTED_SOURCE_SQL ","
    " puts - coalesce(backed_out_puts, 0), gets - coalesce(backed_out_gets, 0), refused_puts,"
    " deepest, oldest_age_us, end_depth, input_handles = 0 AND NOT shared,"
    " gets IS NULL AND oldest_age_us < lag(oldest_age_us, 1, 0) OVER (ORDER BY end_us)"
    "                                  + 0.9 * (end_us - start_us)"
    " FROM known_queue CROSS JOIN known_queue_row USING (queue_key)"
    " CROSS JOIN queue_interval USING (queue_id)"
    " WHERE queue_key = ?1 AND end_us > ?2 AND end_us <= ?3 + 1000000";

/* Covered time is worked out only for the period. The time before it is taken to be covered. */
static const char COVERED_SQL[] =
    "SELECT start_us, end_us FROM known_queue_member CROSS JOIN covered_span USING (origin_id)"
    " WHERE queue_key = ?1 AND end_us > ?2 AND start_us < ?3"
    " UNION ALL SELECT ?2, from_us FROM known_queue CROSS JOIN temp.scope USING (origin_id)"
    " WHERE queue_key = ?1 AND from_us > ?2";

struct reading {
    const struct vector *hours;
    struct queue_minutes *minutes;
    struct minutes_reader *parts;
};

/* The minute that starts nearest to the time, from 0 to their count. */
static int nearest_minute(const struct queue_minutes *minutes, int64_t time_us)
{
    return (int)greatest(
        0, least(minutes->count, (time_us - minutes->start_us + MINUTE_US / 2) / MINUTE_US));
}

static const struct queue_hour *hour_of(const struct reading *reading, int minute)
{
    int64_t time_us = minute_start(reading->minutes, minute);
    size_t index = queue_hours_find(reading->hours, time_us);

    return index < reading->hours->count &&
                   queue_hour_at(reading->hours, index)->start_us <= time_us
               ? queue_hour_at(reading->hours, index)
               : NULL;
}

static bool is_stated(const struct reading *reading, int minute)
{
    const struct queue_hour *hour = hour_of(reading, minute);

    return hour && hour->is_stated;
}

static void unpack_profile(sqlite3_stmt *row, int column, double amounts[PROFILE_MINUTES])
{
    const uint8_t *packed = sqlite3_column_blob(row, column);

    profile_add((struct bytes){packed, (size_t)sqlite3_column_bytes(row, column)}, amounts);
}

/* An hour's own row keeps its puts and gets by minute, and its extremes, after pruning. */
static void take_hour(struct queue_minute *first, sqlite3_stmt *row, bool with_counts)
{
    double puts[PROFILE_MINUTES] = {0};
    double gets[PROFILE_MINUTES] = {0};
    struct queue_minute *longest = first + (unsigned)sqlite3_column_int(row, 5) % HOUR_MINUTES;
    struct queue_minute *deepest = first + (unsigned)sqlite3_column_int(row, 7) % HOUR_MINUTES;

    unpack_profile(row, 2, puts);
    unpack_profile(row, 3, gets);
    for (int i = 0; with_counts && i < HOUR_MINUTES; i++) {
        first[i].puts += puts[i];
        first[i].gets += gets[i];
    }
    longest->got_wait_us = fmax(longest->got_wait_us, column_number(row, 4));
    deepest->deepest = fmax(deepest->deepest, column_number(row, 6));
}

static bool read_profile(void *context, sqlite3_stmt *row)
{
    static const uint8_t used[] = {QUEUE_max_wait_us, QUEUE_deepest, QUEUE_refused_puts};
    struct reading *reading = context;
    const int64_t hour_us = sqlite3_column_int64(row, 0);
    const int first = nearest_minute(reading->minutes, hour_us);
    const bool with_counts = !is_stated(reading, first);
    struct minutes_sum sum;

    if (first + HOUR_MINUTES > reading->minutes->count)
        return true;
    take_hour(&reading->minutes->at[first], row, with_counts);
    if (!minutes_read(reading->parts, sqlite3_column_int64(row, 1), 0, hour_us))
        return false;
    hour_parts_keep(&reading->parts->hour, used, COUNT_OF(used));
    for (int i = 0; reading->parts->hour.parts.count && i < HOUR_MINUTES; i++) {
        struct queue_minute *minute = &reading->minutes->at[first + i];
        minutes_sum(&reading->parts->hour, i, i + 1, &sum);
        minute->got_wait_us = fmax(minute->got_wait_us, sum.of[QUEUE_max_wait_us]);
        minute->deepest = fmax(minute->deepest, sum.of[QUEUE_deepest]);
        minute->refused_puts += with_counts ? sum.of[QUEUE_refused_puts] : 0;
    }
    return true;
}

static bool read_interval(void *context, sqlite3_stmt *row)
{
    const struct reading *reading = context;
    const int64_t start_us = sqlite3_column_int64(row, 0);
    const int64_t end_us = sqlite3_column_int64(row, 1);
    const int end = nearest_minute(reading->minutes, end_us);
    const double share = sqlite3_column_int(row, 2) /
                         fmax(1, round((double)(end_us - start_us) / (double)MINUTE_US));

    if (end == 0)
        return true;
    for (int i = (int)least(nearest_minute(reading->minutes, start_us), end - 1); i < end; i++) {
        struct queue_minute *minute = &reading->minutes->at[i];
        double part = is_stated(reading, i) ? share : 0;
        minute->is_covered = true;
        minute->puts += part * sqlite3_column_double(row, 3);
        minute->gets += part * sqlite3_column_double(row, 4);
        minute->refused_puts += part * sqlite3_column_double(row, 5);
        /* Before MQ 9.3.3 there are no counts, but an oldest message that changed was got. */
        minute->is_served |= sqlite3_column_int(row, 10);
    }
    struct queue_minute *last = &reading->minutes->at[end - 1];
    last->deepest = fmax(last->deepest, column_number(row, 6));
    last->oldest_us = fmax(last->oldest_us, column_number(row, 7));
    last->end_depth = fmax(last->end_depth, column_number(row, 8));
    last->has_no_getter = sqlite3_column_int(row, 9);
    return true;
}

static bool read_covered(void *context, sqlite3_stmt *row)
{
    const struct reading *reading = context;
    const int end = nearest_minute(reading->minutes, sqlite3_column_int64(row, 1));

    for (int i = nearest_minute(reading->minutes, sqlite3_column_int64(row, 0)); i < end; i++)
        reading->minutes->at[i].is_covered = true;
    return true;
}

/* Where a record shows the depth itself, that corrects the sum of puts and gets. */
static void follow_backlog(const struct reading *reading)
{
    const size_t next = queue_hours_find(reading->hours, reading->minutes->start_us);
    double backlog = next > 0 ? queue_hour_at(reading->hours, next - 1)->left : 0;
    bool is_lost = false; /* time that was not covered has passed */

    for (int i = 0; i < reading->minutes->count; i++) {
        struct queue_minute *minute = &reading->minutes->at[i];
        const struct queue_hour *hour = hour_of(reading, i);
        minute->is_served |= minute->gets > 0;
        minute->is_covered |= minute->puts + minute->gets > 0;
        is_lost |= !minute->is_covered;
        backlog = fmax(0, backlog + minute->puts - minute->gets);
        if (!isnan(minute->deepest) && (is_lost || !minute->is_served)) {
            backlog =
                minute->puts >= minute->gets ? minute->deepest : fmin(backlog, minute->deepest);
            is_lost = false;
        }
        if (hour && i % HOUR_MINUTES == HOUR_MINUTES - 1)
            backlog = fmin(backlog, hour->deepest);
        minute->backlog = backlog = isnan(minute->end_depth) ? backlog : minute->end_depth;
    }
}

static bool read_rows(struct reading *reading, sqlite3_stmt *query, int64_t queue_key,
                      row_reader *read)
{
    sqlite3_bind_int64(query, 1, queue_key);
    sqlite3_bind_int64(query, 2, reading->minutes->start_us);
    sqlite3_bind_int64(query, 3, minute_start(reading->minutes, reading->minutes->count));
    return rows_each(reading->parts->database, query, read, reading);
}

bool minute_queries_open(struct minute_queries *queries, const struct database *database)
{
    return minutes_open(&queries->parts, database, QUEUE_SUBJECT) &&
           (queries->profiles = sql_prepare(database, PROFILES_SQL)) &&
           (queries->intervals = sql_prepare(database, INTERVALS_SQL)) &&
           (queries->covered = sql_prepare(database, COVERED_SQL));
}

void minute_queries_close(struct minute_queries *queries)
{
    minutes_close(&queries->parts);
    sqlite3_finalize(queries->profiles);
    sqlite3_finalize(queries->intervals);
    sqlite3_finalize(queries->covered);
}

bool queue_minutes_read(struct minute_queries *queries, int64_t queue_key, struct span time,
                        const struct vector *hours, struct queue_minutes *minutes)
{
    const int count = (int)((time.end_us - time.start_us) / MINUTE_US);
    struct reading reading = {.hours = hours, .minutes = minutes, .parts = &queries->parts};

    *minutes =
        (struct queue_minutes){time.start_us, count, calloc((size_t)count, sizeof *minutes->at)};
    if (!minutes->at)
        return notify_no_memory(queries->parts.database->notifier);
    for (int i = 0; i < count; i++)
        minutes->at[i] = (struct queue_minute){
            .deepest = NAN, .got_wait_us = NAN, .oldest_us = NAN, .end_depth = NAN};
    bool done = read_rows(&reading, queries->profiles, queue_key, read_profile) &&
                read_rows(&reading, queries->intervals, queue_key, read_interval) &&
                read_rows(&reading, queries->covered, queue_key, read_covered);
    if (done)
        follow_backlog(&reading);
    return done;
}

/* First in, first out. In minutes that are not covered, puts are taken to go on as after them. */
int64_t oldest_put_time(const struct queue_minutes *minutes, int index)
{
    double left = minutes->at[index].backlog;
    double covered_puts = 0;
    int covered = 0;

    if (!isnan(minutes->at[index].oldest_us))
        return minute_start(minutes, index + 1) - (int64_t)minutes->at[index].oldest_us;
    for (int i = index; i >= 0; i--) {
        const struct queue_minute *minute = &minutes->at[i];
        double puts = minute->is_covered ? minute->puts : covered_puts / fmax(1, covered);
        /* Half a message is allowed for the rounding of shares. */
        if (left <= puts + 0.5)
            return minute_start(minutes, i + 1) -
                   (int64_t)((double)MINUTE_US * fmin(1, left / fmax(puts, 0.5)));
        left -= puts;
        covered_puts += minute->puts;
        covered += minute->is_covered;
    }
    return minutes->start_us;
}
