#include "reports/model/coverage/flushes.h"

#include "reports/model/statement.h"

#include <stdlib.h>

/* Tasks that name a start this near to the flush were only just under way, and have no vote. */
#define IN_FLIGHT_US (10 * SECOND_US)

struct task_window {
    struct span interval;
    int64_t records;
};

struct ballot {
    const struct database *database;
    struct vector task_windows; /* of the flush being read */
    int64_t end_us;             /* the latest end among them */
    struct vector *flushes;
};

static int by_start(const void *left, const void *right)
{
    int64_t a = ((const struct task_window *)left)->interval.start_us;
    int64_t b = ((const struct task_window *)right)->interval.start_us;

    return (a > b) - (a < b);
}

/*
 * A task that began in the interval names its own start, and can tie with one that ran throughout.
 * The one that names the flush before is right, unless that is too long ago to be one interval.
 */
static void join_to_previous(const struct ballot *ballot, struct flush *flush)
{
    const struct task_window *task_windows = ballot->task_windows.items;
    struct span previous = flush[-1].window;
    int64_t interval_us = greatest(previous.end_us - previous.start_us, USUAL_LONGEST_INTERVAL_US);

    if (flush->window.end_us - previous.end_us > interval_us + SAME_TIME_US)
        return;
    for (size_t i = 0; i < ballot->task_windows.count; i++)
        if (llabs(task_windows[i].interval.start_us - previous.end_us) <= SAME_TIME_US)
            flush->window.start_us =
                least(flush->window.start_us, task_windows[i].interval.start_us);
}

/* The window starts where most of the tasks say that it does; the latest start wins a tie. */
static bool choose_window(struct ballot *ballot)
{
    const struct task_window *task_windows = ballot->task_windows.items;
    size_t count = ballot->task_windows.count;
    int64_t most = 0;

    if (!count)
        return true;
    struct flush *flush = vector_push(ballot->flushes);
    if (!flush)
        return notify_no_memory(ballot->database->notifier);
    vector_sort(&ballot->task_windows, by_start);
    for (size_t i = 0; i < count; i++) {
        int64_t start_us = task_windows[i].interval.start_us;
        int64_t agreeing = 0;
        for (size_t j = i;
             j < count && task_windows[j].interval.start_us <= start_us + SAME_TIME_US; j++)
            agreeing += task_windows[j].records;
        if (agreeing >= most && (i == 0 || ballot->end_us - start_us >= IN_FLIGHT_US)) {
            most = agreeing;
            flush->window.start_us = greatest(start_us, ballot->end_us - LONGEST_WINDOW_US);
        }
        flush->tasks += task_windows[i].records;
    }
    flush->window.end_us = ballot->end_us;
    if (ballot->flushes->count > 1 && most == 1)
        join_to_previous(ballot, flush);
    ballot->task_windows.count = 0;
    return true;
}

static bool read_task_window(void *context, sqlite3_stmt *row)
{
    struct ballot *ballot = context;
    struct task_window task_window = {{sqlite3_column_int64(row, 0), sqlite3_column_int64(row, 1)},
                                      sqlite3_column_int64(row, 2)};
    bool same_flush = task_window.interval.end_us / SECOND_US <= ballot->end_us / SECOND_US + 1;

    if (!same_flush && !choose_window(ballot))
        return false;
    struct task_window *kept = vector_push(&ballot->task_windows);
    if (!kept)
        return notify_no_memory(ballot->database->notifier);
    *kept = task_window;
    ballot->end_us = greatest(ballot->end_us, task_window.interval.end_us);
    return true;
}

bool flushes_read(const struct database *database, int64_t origin_id, struct span bounds,
                  struct vector *flushes)
{
    struct ballot ballot = {database, VECTOR_OF(struct task_window), INT64_MIN, flushes};
    sqlite3_stmt *query =
        sql_preparef(database,
                     "SELECT start_us, end_us, records FROM flush_vote"
                     " WHERE origin_id = %lld AND end_second BETWEEN %lld AND %lld"
                     " ORDER BY end_second",
                     (long long)origin_id, (long long)(bounds.start_us / SECOND_US),
                     (long long)(bounds.end_us / SECOND_US));
    bool done = rows_once(database, query, read_task_window, &ballot) && choose_window(&ballot);

    vector_free(&ballot.task_windows);
    return done;
}
