#include "reports/model/incidents/queue_hours.h"

#include "common/packed_measures.h"
#include "reports/model/incidents/usual.h"
#include "reports/model/statement.h"
#include "reports/model/time/series.h"

enum {
    WAIT_REACH_HOURS = 2,   /* a batch job may run this much earlier or later than on other days */
    VOLUME_REACH_HOURS = 1, /* the clocks may have changed since */
    FEW_LONG_WAITS = 3,
    LEAST_SERVED_BACKLOG = 100,
};

static const char ACCOUNTED_SQL[] =
    "SELECT hour_us, puts, gets, put_bytes, deepest, max_wait_us, wait_us,"
    " iif(hour_us >= ?4, more_measures, '')"
    " FROM known_queue_row CROSS JOIN queue_hour USING (queue_id)"
    " WHERE queue_key = ?1 AND hour_us >= ?2 AND hour_us < ?3";

static const char STATED_SQL[] =
    "SELECT start_us, end_us, source IS " COUNTED_SOURCE_SQL ","
    " puts - coalesce(backed_out_puts, 0), gets - coalesce(backed_out_gets, 0), refused_puts,"
    " put_bytes, deepest, oldest_age_us, end_depth"
    " FROM known_queue_row CROSS JOIN queue_interval USING (queue_id)"
    " WHERE queue_key = ?1 AND end_us > ?2 AND end_us <= ?3 + 3600000000"
    " AND start_us + end_us < 2 * ?3";

struct reading {
    const struct database *database;
    struct vector *hours;
    int64_t grid_us; /* the start of any hour */
};

bool hour_queries_open(struct hour_queries *queries, const struct database *database)
{
    *queries = (struct hour_queries){.database = database};
    return (queries->accounted = sql_prepare(database, ACCOUNTED_SQL)) &&
           (queries->stated = sql_prepare(database, STATED_SQL));
}

void hour_queries_close(struct hour_queries *queries)
{
    sqlite3_finalize(queries->accounted);
    sqlite3_finalize(queries->stated);
}

size_t queue_hours_find(const struct vector *hours, int64_t time_us)
{
    size_t low = 0;
    size_t high = hours->count;

    while (low < high) {
        size_t middle = low + (high - low) / 2;
        if (queue_hour_at(hours, middle)->start_us + HOUR_US <= time_us)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

/* Makes it if need be. NULL when out of memory. */
static struct queue_hour *hour_holding(const struct reading *reading, int64_t time_us)
{
    struct vector *hours = reading->hours;
    int64_t start_us = reading->grid_us + time_floor(time_us - reading->grid_us, HOUR_US);
    size_t index = queue_hours_find(hours, time_us);

    if (index < hours->count && queue_hour_at(hours, index)->start_us == start_us)
        return queue_hour_at(hours, index);
    if (!vector_push(hours))
        return NULL;
    struct queue_hour *hour = queue_hour_at(hours, index);
    memmove(hour + 1, hour, (hours->count - 1 - index) * sizeof *hour);
    *hour = (struct queue_hour){
        .start_us = start_us, .deepest = NAN, .got_wait_us = NAN, .oldest_us = NAN, .left = NAN};
    return hour;
}

static double refused_puts_in(const char *packed)
{
    struct measure_list list;

    measures_unpack(packed, QUEUE_SUBJECT, &list);
    for (int i = 0; i < list.count; i++)
        if (list.index[i] == QUEUE_refused_puts)
            return list.value[i];
    return 0;
}

static bool read_accounted(void *context, sqlite3_stmt *row)
{
    const struct reading *reading = context;
    struct queue_hour *hour = hour_holding(reading, sqlite3_column_int64(row, 0));

    if (!hour)
        return notify_no_memory(reading->database->notifier);
    hour->accounted.puts += sqlite3_column_double(row, 1);
    hour->accounted.gets += sqlite3_column_double(row, 2);
    hour->accounted.put_bytes += sqlite3_column_double(row, 3);
    hour->accounted.refused_puts += refused_puts_in(sql_text(row, 7));
    hour->deepest = fmax(hour->deepest, column_number(row, 4));
    hour->got_wait_us = fmax(hour->got_wait_us, column_number(row, 5));
    hour->total_wait_us += sqlite3_column_double(row, 6);
    return true;
}

/* The counts are spread over the interval's hours. Its extremes may be those of any of them. */
static bool read_stated(void *context, sqlite3_stmt *row)
{
    const struct reading *reading = context;
    const int64_t end_us = sqlite3_column_int64(row, 1) - SAME_TIME_US;
    const int64_t start_us = least(sqlite3_column_int64(row, 0) + SAME_TIME_US, end_us - 1);

    for (int64_t from_us = start_us; from_us < end_us;) {
        struct queue_hour *hour = hour_holding(reading, from_us);
        if (!hour)
            return notify_no_memory(reading->database->notifier);
        int64_t to_us = least(end_us, hour->start_us + HOUR_US);
        double share =
            sqlite3_column_int(row, 2) * (double)(to_us - from_us) / (double)(end_us - start_us);
        hour->stated.puts += share * sqlite3_column_double(row, 3);
        hour->stated.gets += share * sqlite3_column_double(row, 4);
        hour->stated.refused_puts += share * sqlite3_column_double(row, 5);
        hour->stated.put_bytes += share * sqlite3_column_double(row, 6);
        hour->deepest = fmax(hour->deepest, column_number(row, 7));
        hour->oldest_us = fmax(hour->oldest_us, column_number(row, 8));
        hour->left = column_number(row, 9);
        from_us = to_us;
    }
    return true;
}

static double calls_of(const struct traffic *traffic)
{
    return traffic->puts + traffic->gets + traffic->refused_puts;
}

/* The greatest depth bounds the sum, since gets that were not recorded would make it grow. */
static double left_after(const struct queue_hour *hour, double before)
{
    const struct traffic *traffic = &hour->traffic;

    if (traffic->gets == 0 && traffic->puts > 0 && !isnan(hour->deepest))
        return hour->deepest;
    return fmin(hour->deepest,
                fmax(0, fmin(before, hour->deepest) + traffic->puts - traffic->gets));
}

/* Whether this hour starts with the backlog that the one before it in the vector left. */
static bool follows_on(const struct queue_hour *hour)
{
    const double added = hour->traffic.puts - hour->traffic.gets;

    return hour[-1].start_us + HOUR_US == hour->start_us ||
           fabs(hour[-1].left + added - hour->left) < LEAST_BACKLOG;
}

/* First in, first out: how long ago the oldest of the messages left was put. */
static double age_of_left(const struct queue_hour *first, const struct queue_hour *last)
{
    const struct queue_hour *hour = last;

    /* While nothing is got, the oldest message stays the same. */
    while (hour > first && hour->traffic.gets == 0 && hour[-1].left >= LEAST_BACKLOG &&
           hour[-1].left * ALL_BUT <= hour->left && follows_on(hour))
        hour--;
    double left = hour->left;
    for (; hour > first && left * ALL_BUT > hour->traffic.puts && follows_on(hour); hour--)
        left -= hour->traffic.puts;
    return (double)(last->start_us - hour->start_us) +
           (double)HOUR_US * fmin(1, left / hour->traffic.puts);
}

static double longest_wait(const struct queue_hour *first, const struct queue_hour *hour)
{
    const struct traffic *traffic = &hour->traffic;
    double wait_us = fmax(0, fmax(hour->got_wait_us, hour->oldest_us));

    if (!(hour->deepest >= LEAST_BACKLOG))
        return wait_us;
    /* One old message among prompt ones was not held up by a backlog. */
    if (hour->total_wait_us < FEW_LONG_WAITS * hour->got_wait_us)
        wait_us = 0;
    /* Records that end at different times, or a member that wrote none, leave a few unmatched. */
    if (hour->left >= (traffic->gets > 0 ? LEAST_SERVED_BACKLOG : LEAST_BACKLOG) &&
        isnan(hour->oldest_us))
        wait_us = fmax(wait_us, age_of_left(first, hour));
    /* Statistics miss the age of a backlog that came and went within an interval. */
    if (isnan(hour->got_wait_us) && traffic->gets > hour->deepest && traffic->puts > hour->deepest)
        wait_us = fmax(wait_us, (double)HOUR_US * hour->deepest / traffic->puts);
    return wait_us;
}

static void settle(const struct vector *hours)
{
    double left = 0;

    for (size_t i = 0; i < hours->count; i++) {
        struct queue_hour *hour = queue_hour_at(hours, i);
        hour->is_stated = calls_of(&hour->stated) >= calls_of(&hour->accounted) / 2;
        hour->traffic = hour->is_stated ? hour->stated : hour->accounted;
        if (isnan(hour->left))
            hour->left = left_after(hour, left);
        left = hour->left;
        hour->wait_us = longest_wait(hours->items, hour);
    }
}

bool queue_hours_read(const struct hour_queries *queries, struct hours_wanted wanted,
                      struct vector *hours)
{
    struct reading reading = {queries->database, hours, wanted.period.start_us};
    sqlite3_stmt *const both[] = {queries->accounted, queries->stated};

    for (size_t i = 0; i < COUNT_OF(both); i++) {
        sqlite3_bind_int64(both[i], 1, wanted.queue_key);
        sqlite3_bind_int64(both[i], 2, wanted.period.start_us - wanted.lead_us);
        sqlite3_bind_int64(both[i], 3, wanted.period.end_us);
    }
    sqlite3_bind_int64(queries->accounted, 4, wanted.period.start_us);
    hours->count = 0;
    if (!rows_each(queries->database, queries->accounted, read_accounted, &reading) ||
        !rows_each(queries->database, queries->stated, read_stated, &reading))
        return false;
    settle(hours);
    return true;
}

/* The greatest figures of the hours near a time. They are not known if none of those has data. */
static struct usual_hour greatest_near(const struct vector *hours, int64_t start_us)
{
    struct usual_hour most = {0};

    for (size_t i = queue_hours_find(hours, start_us - WAIT_REACH_HOURS * HOUR_US);
         i < hours->count; i++) {
        const struct queue_hour *hour = queue_hour_at(hours, i);
        int64_t apart = (hour->start_us - start_us) / HOUR_US;
        if (apart > WAIT_REACH_HOURS)
            break;
        most.is_known = true;
        most.wait_us = fmax(most.wait_us, hour->wait_us);
        most.deepest = fmax(most.deepest, hour->deepest);
        if (apart >= -VOLUME_REACH_HOURS && apart <= VOLUME_REACH_HOURS)
            most.puts = fmax(most.puts, hour->traffic.puts);
    }
    return most;
}

static struct usual_hour usual_of_days(const struct vector *hours, int64_t start_us, int first_day)
{
    struct past_days wait = {0};
    struct past_days deepest = {0};
    struct past_days puts = {0};

    for (int day = first_day; day < first_day + PAST_DAYS; day++) {
        /* Before the data begins, no hour is known to have been quiet. */
        if (start_us - day * DAY_US < queue_hour_at(hours, 0)->start_us)
            break;
        struct usual_hour most = greatest_near(hours, start_us - day * DAY_US);
        if (!most.is_known)
            continue;
        past_days_add(&wait, day, most.wait_us);
        past_days_add(&deepest, day, most.deepest);
        past_days_add(&puts, day, most.puts);
    }
    return (struct usual_hour){wait.all.count, wait.all.count > 0, past_days_usual(&wait),
                               past_days_usual(&deepest), past_days_usual(&puts)};
}

/* From the hours of the day before `before_us` in which the queue was served. */
static struct usual_hour usual_of_hours(const struct vector *hours, int64_t before_us)
{
    struct highest wait = {0};
    struct highest deepest = {0};
    struct highest puts = {0};

    for (size_t i = queue_hours_find(hours, before_us - DAY_US);
         i < queue_hours_find(hours, before_us); i++) {
        const struct queue_hour *hour = queue_hour_at(hours, i);
        if (hour->traffic.gets == 0 && (hour->left > 0 || isnan(hour->oldest_us)))
            continue;
        highest_add(&wait, hour->wait_us);
        highest_add(&deepest, fmax(0, hour->deepest));
        highest_add(&puts, hour->traffic.puts);
    }
    return (struct usual_hour){0, wait.count > 0, highest_usual(&wait), highest_usual(&deepest),
                               highest_usual(&puts)};
}

/* Only time before the wait began counts, so that a long stall does not become its own past. */
struct usual_hour queue_hour_usual(const struct vector *hours, const struct queue_hour *hour)
{
    const int64_t wait_us = (int64_t)fmin(hour->wait_us, (double)(PAST_DAYS * DAY_US));
    struct usual_hour usual = usual_of_days(hours, hour->start_us, 1 + (int)(wait_us / DAY_US));

    if (usual.is_known)
        return usual;
    const struct queue_hour *first = hour;
    while (first > queue_hour_at(hours, 0) && first[-1].left >= LEAST_BACKLOG &&
           first[-1].start_us + HOUR_US > hour->start_us - wait_us)
        first--;
    return usual_of_hours(hours, first->start_us);
}

bool is_usually_served(const struct vector *hours, struct span time)
{
    for (int day = 1; day <= PAST_DAYS; day++) {
        const int64_t end_us = least(time.end_us - day * DAY_US, time.start_us);
        for (size_t i = queue_hours_find(hours, time.start_us - day * DAY_US);
             i < hours->count && queue_hour_at(hours, i)->start_us < end_us; i++)
            if (queue_hour_at(hours, i)->traffic.gets > 0 || queue_hour_at(hours, i)->left == 0)
                return true;
    }
    return false;
}
