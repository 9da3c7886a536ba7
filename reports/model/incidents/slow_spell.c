#include "reports/model/incidents/slow_spell.h"

#include "common/minutes.h"
#include "reports/model/incidents/usual.h"
#include "reports/model/statement.h"
#include "reports/model/time/series.h"

#include <stdlib.h>

#define SLOW 2.0              /* times the usual, over a whole hour */
#define LEAST_CALLS 100.0     /* in an hour; fewer say little of their speed */
#define LEAST_EXCESS_US 1e6   /* of a caller in an hour */
#define LEAST_PEAK_SHARE 0.15 /* of the worst minute's excess, for a minute to be in the spell */

/* A caller's time may follow any of these, so it is slow only if it grew against them all. */
enum unit {
    BY_MESSAGE,
    BY_CALL,
    BY_COMMIT,
    BY_LOGGED_BYTE,
    UNITS
};

static const int UNIT_MEASURES[UNITS] = {TASK_task_messages, TASK_calls, TASK_commits,
                                         TASK_logged_bytes};

struct caller_hour {
    int64_t identity_id;
    int64_t start_us;
    double elapsed_us;
    double work[UNITS];
};

struct slow_hour {
    struct caller_hour hour;
    struct caller_hour usual;
    double usual_factor; /* how much slower than `usual` it is at this time of day; at least 1 */
    int past_days;
};

struct search {
    const struct database *database;
    sqlite3_stmt *query;
    sqlite3_stmt *insert;
    struct minutes_reader minutes;
    int64_t origin_id;
    struct span period;
    struct vector hours; /* struct caller_hour */
    struct vector order; /* those of one caller, by their time for each call */
    struct vector slow;  /* struct slow_hour */
};

static double usual_time(const struct caller_hour *usual, const double work[UNITS])
{
    double share = 0;

    for (int unit = 0; unit < UNITS; unit++)
        if (usual->work[unit] > 0)
            share = fmax(share, work[unit] / usual->work[unit]);
    return share * usual->elapsed_us;
}

static double slowness(const struct caller_hour *usual, const struct caller_hour *hour)
{
    return hour->elapsed_us / fmax(1, usual_time(usual, hour->work));
}

static void take_sums(struct caller_hour *hour, const struct minutes_sum *sum)
{
    hour->elapsed_us = sum->of[TASK_elapsed_us];
    for (int unit = 0; unit < UNITS; unit++)
        hour->work[unit] = sum->of[UNIT_MEASURES[unit]];
}

static bool read_hour(void *context, sqlite3_stmt *row)
{
    struct search *search = context;
    struct caller_hour hour = {.identity_id = sqlite3_column_int64(row, 0),
                               .start_us = sqlite3_column_int64(row, 1)};
    struct measure_list list;
    struct minutes_sum sum;

    measures_unpack(sql_text(row, 2), TASK_SUBJECT, &list);
    minutes_sum_clear(&sum, TASK_SUBJECT);
    minutes_sum_add(&sum, TASK_SUBJECT, &list, 0);
    take_sums(&hour, &sum);
    return hour.work[BY_CALL] < LEAST_CALLS ||
           had_memory(search->database, vector_append(&search->hours, &hour));
}

static int order_of(int64_t a, int64_t b)
{
    return (a > b) - (a < b);
}

static int by_caller(const void *left, const void *right)
{
    const struct caller_hour *a = left;
    const struct caller_hour *b = right;

    return a->identity_id != b->identity_id ? order_of(a->identity_id, b->identity_id)
                                            : order_of(a->start_us, b->start_us);
}

static int by_time_a_call(const void *left, const void *right)
{
    const struct caller_hour *a = left;
    const struct caller_hour *b = right;
    const double difference = a->elapsed_us / a->work[BY_CALL] - b->elapsed_us / b->work[BY_CALL];

    return difference != 0 ? (difference > 0) - (difference < 0) : by_caller(a, b);
}

static int by_start(const void *left, const void *right)
{
    const struct caller_hour *a = &((const struct slow_hour *)left)->hour;
    const struct caller_hour *b = &((const struct slow_hour *)right)->hour;

    return a->start_us != b->start_us ? order_of(a->start_us, b->start_us) : by_caller(a, b);
}

/* Sets how slow the caller is at that time of day: beside the nightly batch work, for example. */
static void add_time_of_day(struct slow_hour *slow, const struct caller_hour *hours, size_t count)
{
    struct past_days past = {0};

    for (int day = 1; day <= WEEK_DAYS; day++) {
        struct caller_hour key = slow->hour;
        double most = NAN;
        for (int apart = -1; apart <= 1; apart++) {
            key.start_us = slow->hour.start_us - day * DAY_US + apart * HOUR_US;
            const struct caller_hour *then = bsearch(&key, hours, count, sizeof key, by_caller);
            most = then ? fmax(most, slowness(&slow->usual, then)) : most;
        }
        if (!isnan(most))
            past_days_add(&past, day, most);
    }
    slow->past_days = past.all.count;
    slow->usual_factor = fmax(1, past_days_usual(&past));
}

static double excess_of(const struct slow_hour *slow, const struct caller_hour *part, double factor)
{
    return part->elapsed_us - factor * slow->usual_factor * usual_time(&slow->usual, part->work);
}

static bool is_slow(const struct slow_hour *slow)
{
    return excess_of(slow, &slow->hour, SLOW) > 0 &&
           excess_of(slow, &slow->hour, 1) >= LEAST_EXCESS_US;
}

/* A caller's usual hour is its middle one, by time for each call. */
static bool search_caller(struct search *search, const struct caller_hour *hours, size_t count)
{
    search->order.count = 0;
    struct caller_hour *order = vector_extend(&search->order, count);

    if (!order)
        return false;
    memcpy(order, hours, count * sizeof *hours);
    vector_sort(&search->order, by_time_a_call);
    for (const struct caller_hour *hour = hours; hour < hours + count; hour++) {
        struct slow_hour slow = {*hour, order[(count - 1) / 2], 1, 0};
        if (hour->start_us + HOUR_US <= search->period.start_us || !is_slow(&slow))
            continue;
        add_time_of_day(&slow, hours, count);
        if (is_slow(&slow) && !vector_append(&search->slow, &slow))
            return false;
    }
    return true;
}

static bool search_callers(struct search *search)
{
    const struct caller_hour *hours = search->hours.items;

    vector_sort(&search->hours, by_caller);
    for (size_t first = 0, end = 0; first < search->hours.count; first = end) {
        while (end < search->hours.count && hours[end].identity_id == hours[first].identity_id)
            end++;
        if (!search_caller(search, hours + first, end - first))
            return notify_no_memory(search->database->notifier);
    }
    vector_sort(&search->slow, by_start);
    return true;
}

/* Adds to a series the time that a caller lost in each minute; evenly if those have been pruned. */
static bool add_excess(struct search *search, const struct slow_hour *slow, struct vector *excess)
{
    const struct caller_hour *hour = &slow->hour;
    struct minutes_sum sum;

    if (!minutes_read(&search->minutes, search->origin_id, hour->identity_id, hour->start_us))
        return false;
    for (int i = 0; i < HOUR_MINUTES; i++) {
        struct caller_hour minute = *hour;
        if (search->minutes.hour.parts.count) {
            minutes_sum(&search->minutes.hour, i, i + 1, &sum);
            take_sums(&minute, &sum);
        }
        double lost_us = excess_of(slow, &minute, 1);
        if (!search->minutes.hour.parts.count)
            lost_us /= HOUR_MINUTES;
        if (lost_us > 0 && !series_put(excess, hour->start_us + i * MINUTE_US, lost_us))
            return notify_no_memory(search->database->notifier);
    }
    return true;
}

static struct span time_of_excess(const struct vector *excess)
{
    const double least_us = LEAST_PEAK_SHARE * series_peak(excess).amount;
    struct span time = {0};

    for (size_t i = 0; i < excess->count; i++) {
        const struct point *point = vector_at(excess, i);
        if (point->amount >= least_us)
            span_widen(&time, span_of_minute(point->time_us));
    }
    return time;
}

static bool write_spell(struct search *search, const struct slow_hour *first,
                        const struct slow_hour *end)
{
    struct vector excess = NO_SERIES;
    bool done = true;

    for (const struct slow_hour *slow = first; done && slow < end; slow++)
        done = add_excess(search, slow, &excess);
    const struct span time = span_common(time_of_excess(&excess), search->period);
    vector_free(&excess);
    for (const struct slow_hour *slow = first; done && time.start_us < time.end_us && slow < end;
         slow++) {
        const double numbers[] = {
            (double)search->origin_id,      (double)time.start_us, (double)time.end_us,
            (double)slow->hour.identity_id, slow->past_days,       excess_of(slow, &slow->hour, 1),
            (double)slow->usual.start_us};
        bind_numbers(search->insert, 1, numbers, COUNT_OF(numbers));
        done = sql_finish(search->database, search->insert);
    }
    return done;
}

static bool search_origin(void *context, sqlite3_stmt *row)
{
    struct search *search = context;

    search->origin_id = sqlite3_column_int64(row, 0);
    search->period = (struct span){sqlite3_column_int64(row, 1), sqlite3_column_int64(row, 2)};
    search->hours.count = search->slow.count = 0;
    sqlite3_bind_int64(search->query, 1, search->origin_id);
    sqlite3_bind_int64(search->query, 2,
                       search->period.start_us - WEEK_DAYS * DAY_US - 2 * HOUR_US);
    sqlite3_bind_int64(search->query, 3, search->period.end_us);
    bool done =
        rows_each(search->database, search->query, read_hour, search) && search_callers(search);

    const struct slow_hour *slow = search->slow.items;
    for (size_t first = 0, end = 1; done && first < search->slow.count; first = end++) {
        while (end < search->slow.count &&
               slow[end].hour.start_us <= slow[end - 1].hour.start_us + HOUR_US)
            end++;
        done = write_spell(search, slow + first, slow + end);
    }
    return done;
}

bool slow_spell_build(const struct database *database, const struct report_request *request)
{
    static const char hours[] = "SELECT identity_id, hour_us, more_measures FROM task_hour"
                                " WHERE origin_id = ?1 AND hour_us > ?2 AND hour_us < ?3"
                                " AND known_measures > %d";
    static const char columns[] =
        "origin_id, start_us, end_us, identity_id, past_days, lost_us, usual_hour_us";
    struct search search = {.database = database,
                            .hours = VECTOR_OF(struct caller_hour),
                            .order = VECTOR_OF(struct caller_hour),
                            .slow = VECTOR_OF(struct slow_hour)};
    bool done = minutes_open(&search.minutes, database, TASK_SUBJECT) &&
                (search.query = sql_preparef(database, hours, TASK_logged_bytes)) &&
                (search.insert = table_start(database, "slow_spell", columns)) &&
                rows_once(database,
                          sql_prepare(database, "SELECT origin_id, from_us, to_us FROM temp.scope"),
                          search_origin, &search);

    (void)request;
    minutes_close(&search.minutes);
    sqlite3_finalize(search.query);
    sqlite3_finalize(search.insert);
    vector_free(&search.hours);
    vector_free(&search.order);
    vector_free(&search.slow);
    return done;
}
