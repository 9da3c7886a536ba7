#include "reports/model/coverage/flushes.h"

#include "reports/model/statement.h"

#include <stdlib.h>

/* A task that started this shortly before the flush says nothing about the interval's start. */
#define IN_FLIGHT_US (10 * SECOND_US)

/* The interval that some running tasks gave in their records. */
struct task_window {
    struct span interval;
    int64_t records;
};

struct reading {
    const struct database *database;
    struct vector windows; /* of the flush being read */
    int64_t end_us;        /* the latest end among them */
    struct vector *flushes;
};

static int by_start(const void *left, const void *right)
{
    int64_t a = ((const struct task_window *)left)->interval.start_us;
    int64_t b = ((const struct task_window *)right)->interval.start_us;

    return (a > b) - (a < b);
}

/*
 * For a flush where no two tasks give the same start. A task that began during the interval gives
 * its own start, so prefer one that gives the end of the previous interval. That does not hold if
 * the previous flush is more than one interval ago.
 */
static void join_to_previous(const struct reading *reading, struct flush *flush)
{
    const struct task_window *windows = reading->windows.items;
    struct span previous = flush[-1].window;
    int64_t interval_us = greatest(previous.end_us - previous.start_us, USUAL_LONGEST_INTERVAL_US);

    if (flush->window.end_us - previous.end_us > interval_us + SAME_TIME_US)
        return;
    for (size_t i = 0; i < reading->windows.count; i++)
        if (llabs(windows[i].interval.start_us - previous.end_us) <= SAME_TIME_US)
            flush->window.start_us = least(flush->window.start_us, windows[i].interval.start_us);
}

/* The window starts at the time that most tasks give. Of two that are as common, the later. */
static bool choose_window(struct reading *reading)
{
    const struct task_window *windows = reading->windows.items;
    size_t count = reading->windows.count;
    int64_t most = 0;

    if (!count)
        return true;
    struct flush *flush = vector_push(reading->flushes);
    if (!flush)
        return notify_no_memory(reading->database->notifier);
    vector_sort(&reading->windows, by_start);
    for (size_t i = 0; i < count; i++) {
        int64_t start_us = windows[i].interval.start_us;
        int64_t agreeing = 0;
        for (size_t j = i; j < count && windows[j].interval.start_us <= start_us + SAME_TIME_US;
             j++)
            agreeing += windows[j].records;
        if (agreeing >= most && (i == 0 || reading->end_us - start_us >= IN_FLIGHT_US)) {
            most = agreeing;
            flush->window.start_us = greatest(start_us, reading->end_us - LONGEST_WINDOW_US);
        }
        flush->tasks += windows[i].records;
    }
    flush->window.end_us = reading->end_us;
    if (reading->flushes->count > 1 && most == 1)
        join_to_previous(reading, flush);
    reading->windows.count = 0;
    return true;
}

static bool read_task_window(void *context, sqlite3_stmt *row)
{
    struct reading *reading = context;
    struct task_window window = {{sqlite3_column_int64(row, 0), sqlite3_column_int64(row, 1)},
                                 sqlite3_column_int64(row, 2)};
    bool same_flush = window.interval.end_us / SECOND_US <= reading->end_us / SECOND_US + 1;

    if (!same_flush && !choose_window(reading))
        return false;
    struct task_window *kept = vector_push(&reading->windows);
    if (!kept)
        return notify_no_memory(reading->database->notifier);
    *kept = window;
    reading->end_us = greatest(reading->end_us, window.interval.end_us);
    return true;
}

bool flushes_read(const struct database *database, int64_t origin_id, struct span bounds,
                  struct vector *flushes)
{
    struct reading reading = {database, VECTOR_OF(struct task_window), INT64_MIN, flushes};
    sqlite3_stmt *query =
        sql_preparef(database,
                     "SELECT start_us, end_us, records FROM flush_vote"
                     " WHERE origin_id = %lld AND end_second BETWEEN %lld AND %lld"
                     " ORDER BY end_second",
                     (long long)origin_id, (long long)(bounds.start_us / SECOND_US),
                     (long long)(bounds.end_us / SECOND_US));
    bool done = rows_once(database, query, read_task_window, &reading) && choose_window(&reading);

    vector_free(&reading.windows);
    return done;
}
