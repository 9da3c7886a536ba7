#include "smfread/store/prune/fold_intervals.h"

#include "common/calendar.h"

#define PEAK_US (5 * MINUTE_US)

/* In one interval these add up over sections. Over time, the last value stands. */
static const enum interval_measure levels_at_end[] = {INTERVAL_end_depth, INTERVAL_input_handles,
                                                      INTERVAL_output_handles};

struct interval {
    int64_t start_us;
    int64_t end_us;
    int64_t utc_offset;
    bool is_peak;
    double of[INTERVAL_MEASURES]; /* NAN where unknown */
};

enum {
    FIRST_MEASURE_COLUMN = 3,    /* of `read` */
    FIRST_MEASURE_PARAMETER = 4, /* of `write` */
};

struct folding {
    const struct pruning *pruning;
    sqlite3_stmt *read;
    sqlite3_stmt *write;
    int64_t queue_id;
    struct vector day; /* struct interval, in order of time */
};

static int64_t middle_of(const struct interval *interval)
{
    return (interval->start_us + interval->end_us) / 2;
}

/* The start of the local day, hour or peak window that holds the interval's midpoint. */
static int64_t window_of(const struct interval *interval, int64_t length_us)
{
    return time_floor(middle_of(interval) + interval->utc_offset * SECOND_US, length_us);
}

/* Reads the rest of one day. 1 if another follows, 0 if not, -1 for a failure. */
static int read_day(struct folding *folding, int64_t *from_us, int64_t to_us)
{
    sqlite3_stmt *row = folding->read;
    int found = 0;

    folding->day.count = 0;
    sqlite3_bind_int64(row, 1, folding->queue_id);
    sqlite3_bind_int64(row, 2, *from_us);
    sqlite3_bind_int64(row, 3, to_us);
    while ((found = store_step(folding->pruning->store, row)) > 0) {
        struct interval interval = {.start_us = sqlite3_column_int64(row, 0),
                                    .end_us = sqlite3_column_int64(row, 1),
                                    .utc_offset = sqlite3_column_int64(row, 2)};
        if (folding->day.count > 0 &&
            window_of(&interval, DAY_US) != window_of(folding->day.items, DAY_US))
            break;
        for (int i = 0, column = FIRST_MEASURE_COLUMN; i < INTERVAL_MEASURES; i++, column++)
            interval.of[i] = sqlite3_column_type(row, column) == SQLITE_NULL
                                 ? NAN
                                 : sqlite3_column_double(row, column);
        *from_us = greatest(*from_us, middle_of(&interval) + 1);
        if (!vector_append(&folding->day, &interval)) {
            notify_no_memory(folding->pruning->database->notifier);
            found = -1;
            break;
        }
    }
    sqlite3_reset(row);
    return found;
}

typedef double message_count(const struct interval *interval);

/* fmax takes an unknown count as 0. */
static double puts_of(const struct interval *interval)
{
    return fmax(interval->of[INTERVAL_puts], 0);
}

static double gets_of(const struct interval *interval)
{
    return fmax(interval->of[INTERVAL_gets], 0);
}

static double demand_of(const struct interval *interval)
{
    return puts_of(interval) + fmax(interval->of[INTERVAL_refused_puts], 0);
}

static void mark_peak(struct interval *day, size_t count, message_count *messages_of)
{
    int64_t peak_window_us = INT64_MIN;
    double peak = 0;

    for (size_t next = 0; next < count;) {
        int64_t window_us = window_of(&day[next], PEAK_US);
        int64_t covered_us = 0;
        double messages = 0;
        for (; next < count && window_of(&day[next], PEAK_US) == window_us; next++) {
            messages += messages_of(&day[next]);
            covered_us += day[next].end_us - day[next].start_us;
        }
        double rate = messages / (double)greatest(covered_us, PEAK_US / 2);
        if (rate > peak) {
            peak = rate;
            peak_window_us = window_us;
        }
    }
    for (size_t i = 0; i < count; i++)
        day[i].is_peak |= window_of(&day[i], PEAK_US) == peak_window_us;
}

/* The worst outage of an hour seldom starts on the hour, so folding would make it look smaller. */
static void mark_busiest_hour(struct interval *day, size_t count)
{
    size_t busiest_first = 0;
    size_t busiest_end = 0;
    double most = 0;
    double puts = 0;

    for (size_t first = 0, end = 0; first < count; first++) {
        for (;
             end < count && (end == first || middle_of(&day[end]) < day[first].start_us + HOUR_US);
             end++)
            puts += demand_of(&day[end]);
        if (puts > most) {
            most = puts;
            busiest_first = first;
            busiest_end = end;
        }
        puts -= demand_of(&day[first]);
    }
    for (size_t i = busiest_first; i < busiest_end; i++)
        day[i].is_peak = true;
}

/*
 * Two intervals are not joined if only one knows a measure: the sum would look whole, and be low.
 */
static bool can_join(const struct interval *before, const struct interval *after)
{
    const struct measure *measures = measure_tables[INTERVAL_SUBJECT].measures;

    for (int i = 0; i < INTERVAL_MEASURES; i++)
        if ((!is_extreme(&measures[i]) || i == INTERVAL_mean_wait_us) && i != INTERVAL_end_depth &&
            isnan(before->of[i]) != isnan(after->of[i]))
            return false;
    return !before->is_peak && !after->is_peak && before->utc_offset == after->utc_offset &&
           window_of(before, HOUR_US) == window_of(after, HOUR_US) &&
           after->start_us > before->end_us - SECOND_US &&
           after->start_us < before->end_us + SECOND_US;
}

/* `after` takes in `before`. Reports weigh the mean wait by gets, and so does this. */
static void join(const struct interval *before, struct interval *after)
{
    const struct measure *measures = measure_tables[INTERVAL_SUBJECT].measures;
    const struct interval alone = *after;

    after->start_us = before->start_us;
    for (int i = 0; i < INTERVAL_MEASURES; i++)
        if (!is_extreme(&measures[i]))
            after->of[i] += before->of[i];
        else if (is_more_extreme(&measures[i], before->of[i], after->of[i]))
            after->of[i] = before->of[i];
    for (size_t i = 0; i < COUNT_OF(levels_at_end); i++)
        after->of[levels_at_end[i]] = alone.of[levels_at_end[i]];
    if (after->of[INTERVAL_gets] > 0)
        after->of[INTERVAL_mean_wait_us] =
            (before->of[INTERVAL_mean_wait_us] * before->of[INTERVAL_gets] +
             alone.of[INTERVAL_mean_wait_us] * alone.of[INTERVAL_gets]) /
            after->of[INTERVAL_gets];
}

/* SQLite stores NAN as NULL. */
static bool write_interval(const struct folding *folding, const struct interval *interval)
{
    sqlite3_bind_int64(folding->write, 1, folding->queue_id);
    sqlite3_bind_int64(folding->write, 2, interval->end_us);
    sqlite3_bind_int64(folding->write, 3, interval->start_us);
    for (int i = 0; i < INTERVAL_MEASURES; i++)
        sqlite3_bind_double(folding->write, FIRST_MEASURE_PARAMETER + i, interval->of[i]);
    return store_execute(folding->pruning->store, folding->write);
}

static bool fold_day(struct folding *folding)
{
    static const char drop[] = "DELETE FROM main.queue_interval"
                               " WHERE queue_id = ?1 AND end_us = ?2 AND source = '115.216'";
    const struct pruning *pruning = folding->pruning;
    struct interval *day = folding->day.items;
    const size_t count = folding->day.count;
    bool has_grown = false;

    mark_peak(day, count, puts_of);
    mark_peak(day, count, demand_of);
    mark_peak(day, count, gets_of);
    mark_busiest_hour(day, count);
    for (size_t i = 0; i < count; i++) {
        bool goes_on = i + 1 < count && can_join(&day[i], &day[i + 1]);
        if (goes_on)
            join(&day[i], &day[i + 1]);
        if (goes_on ? !pruning_delete(pruning, STORE_BOUND(pruning->store, drop, folding->queue_id,
                                                           day[i].end_us))
                    : has_grown && !write_interval(folding, &day[i]))
            return false;
        has_grown = goes_on;
    }
    return pruning_pause(pruning);
}

static bool fold_queue(void *context, int64_t queue_id, int64_t before_us)
{
    static const char folded[] = "SELECT coalesce(max(before_us), -1 << 62)"
                                 " FROM main.queue JOIN main.pruned USING (origin_id)"
                                 " WHERE queue_id = ?1 AND what = 'intervals'";
    struct folding *folding = context;
    sqlite3_stmt *query = STORE_BOUND(folding->pruning->store, folded, queue_id);
    int more = store_step(folding->pruning->store, query);
    int64_t from_us = more > 0 ? sqlite3_column_int64(query, 0) : 0;

    sqlite3_reset(query);
    folding->queue_id = queue_id;
    while (more > 0 && (more = read_day(folding, &from_us, before_us)) >= 0)
        if (!fold_day(folding))
            return false;
    return more == 0;
}

static bool prepare(struct folding *folding)
{
    const struct database *database = folding->pruning->database;
    sqlite3_str *read = sqlite3_str_new(NULL);
    sqlite3_str *write = sqlite3_str_new(NULL);

    for (int i = 0; i < INTERVAL_MEASURES; i++) {
        const char *name = measure_tables[INTERVAL_SUBJECT].measures[i].name;
        sqlite3_str_appendf(read, ", %s", name);
        sqlite3_str_appendf(write, ", %s = ?%d", name, FIRST_MEASURE_PARAMETER + i);
    }
    if (sqlite3_str_errcode(read) || sqlite3_str_errcode(write))
        notify_no_memory(database->notifier);
    else
        folding->read = sql_preparef(
            database,
            "SELECT start_us, end_us, utc_offset%s FROM main.queue_interval"
            " WHERE queue_id = ?1 AND source = '115.216' AND end_us BETWEEN ?2 AND ?3 + 3600000000"
            " AND (start_us + end_us) / 2 BETWEEN ?2 AND ?3 - 1 ORDER BY end_us",
            sqlite3_str_value(read));
    if (folding->read)
        folding->write = sql_preparef(database,
                                      "UPDATE main.queue_interval SET start_us = ?3%s"
                                      " WHERE queue_id = ?1 AND end_us = ?2 AND source = '115.216'",
                                      sqlite3_str_value(write));
    sqlite3_free(sqlite3_str_finish(read));
    sqlite3_free(sqlite3_str_finish(write));
    return folding->write != NULL;
}

/* How far it got is noted last, so that the next prune reads only what is new. */
bool fold_intervals(const struct pruning *pruning)
{
    static const char note[] =
        "INSERT INTO pruned SELECT origin_id, 'intervals', before_us, utc_offset FROM cut"
        " WHERE EXISTS (SELECT 1 FROM main.queue CROSS JOIN main.queue_interval USING (queue_id)"
        "               WHERE origin_id = cut.origin_id AND source = '115.216')"
        " ON CONFLICT DO UPDATE"
        " SET before_us = excluded.before_us, utc_offset = excluded.utc_offset"
        " WHERE excluded.before_us > pruned.before_us";
    struct folding folding = {.pruning = pruning, .day = VECTOR_OF(struct interval)};
    bool done = prepare(&folding) &&
                pruning_each_owner(pruning, CUT_QUEUES, fold_queue, &folding) &&
                sql_run(pruning->database, note);

    sqlite3_finalize(folding.read);
    sqlite3_finalize(folding.write);
    vector_free(&folding.day);
    return done;
}
