#include "reports/model/coverage/recording.h"

#include "reports/model/coverage/flushes.h"
#include "reports/model/statement.h"

/* Records this close together show that accounting was on between them. */
#define STRETCH_US (5 * MINUTE_US)

enum {
    SHORT_HEAD_PARTS = 15, /* a head counts as whole up to a minute and 1/15 of its session */
    BUSY_RECORDS = 20,     /* a run is no chance bunch if it has this many records, */
    BUSY_GAP_S = 45,       /* and they are at most this far apart on average; */
    REGULAR_RECORDS = 10,  /* or this many, evenly spaced; */
    BEYOND_CHANCE = 10,    /* or if the odds against chance are e to this power */
};

/* Records with no more than a stretch between one and the next. */
struct run {
    struct span time; /* from the first record to the last */
    int64_t records;
    int64_t first_minute_records;
    int64_t longest_gap_us;
};

/* Runs and flush windows that overlap or meet. */
struct session {
    struct span time;
    struct run run;     /* the earliest in it */
    bool beyond_chance; /* one of its runs is no chance bunch */
    int64_t records;
    const struct flush *flushes;
    size_t flush_count;
    int64_t flushed_us; /* the length of their windows together */
    int64_t longest_window_us;
    int64_t flushed_tasks;
};

struct evidence {
    const struct database *database;
    struct vector runs;
    struct vector flushes;
    struct span period;
};

static bool read_minute(void *context, sqlite3_stmt *row)
{
    struct evidence *evidence = context;
    struct vector *runs = &evidence->runs;
    struct span time = {sqlite3_column_int64(row, 0), sqlite3_column_int64(row, 1)};
    int64_t records = sqlite3_column_int64(row, 2);
    struct run *run = runs->count ? vector_at(runs, runs->count - 1) : NULL;

    if (!run || time.start_us - run->time.end_us > STRETCH_US) {
        if (!(run = vector_push(runs)))
            return notify_no_memory(evidence->database->notifier);
        *run = (struct run){{time.start_us, time.start_us}, 0, records, 0};
    }
    int64_t gap_us = greatest(time.start_us - run->time.end_us,
                              (time.end_us - time.start_us) / greatest(records - 1, 1));
    run->longest_gap_us = greatest(run->longest_gap_us, gap_us);
    run->time.end_us = time.end_us;
    run->records += records;
    return true;
}

static bool read_runs(struct evidence *evidence, int64_t origin_id, struct span bounds)
{
    sqlite3_stmt *query =
        sql_preparef(evidence->database,
                     "SELECT first_us, last_us, records FROM record_minute"
                     " WHERE origin_id = %lld AND minute_us BETWEEN %lld AND %lld"
                     " AND type = 116 AND subtype = 1 ORDER BY minute_us",
                     (long long)origin_id, (long long)bounds.start_us, (long long)bounds.end_us);

    return rows_once(evidence->database, query, read_minute, evidence);
}

static bool find_plain(const struct evidence *evidence, struct vector *plain)
{
    const struct run *runs = evidence->runs.items;
    const struct flush *flushes = evidence->flushes.items;
    bool done = true;

    for (size_t i = 0; done && i < evidence->runs.count; i++)
        done = spans_push(plain, runs[i].time);
    for (size_t i = 0; done && i < evidence->flushes.count; i++)
        done = spans_push(plain, flushes[i].window);
    spans_tidy(plain);
    return done;
}

/* Without a flush, a run may be only the place where scattered tasks happened to bunch. */
static bool is_more_than_chance(const struct vector *runs, size_t index)
{
    const struct run *run = vector_at(runs, index);
    double length_s = seconds_of(run->time.end_us - run->time.start_us);
    double gaps = (double)(run->records - 1);
    double silence_s = INFINITY;

    if (run->records >= BUSY_RECORDS && length_s <= BUSY_GAP_S * gaps)
        return true;
    if (run->records >= REGULAR_RECORDS &&
        seconds_of(run->longest_gap_us) * gaps <= 1.25 * length_s)
        return true;
    if (index > 0)
        silence_s = seconds_of(run->time.start_us - run[-1].time.end_us);
    if (index + 1 < runs->count)
        silence_s = fmin(silence_s, seconds_of(run[1].time.start_us - run->time.end_us));
    /* The odds against so long a silence, at the run's pace, are (1 + silence / length)^gaps. */
    return gaps * log1p(silence_s / length_s) >= BEYOND_CHANCE;
}

/* The run's first record tells of work done before the run, so its share of the minute goes. */
static bool add_opening(struct recording *recording, const struct run *run)
{
    return series_put(&recording->edges, time_floor(run->time.start_us, MINUTE_US),
                      -1 / (double)greatest(run->first_minute_records, 1));
}

/* A last record written exactly on a minute has its counts in that minute, outside the run. */
static bool add_closing(struct recording *recording, int64_t end_us)
{
    return end_us % MINUTE_US != 0 || series_put(&recording->edges, end_us, 1);
}

static bool add_head(struct recording *recording, const struct session *session, struct span *whole)
{
    const struct run *run = &session->run;
    struct span head = {session->time.start_us, run->time.start_us};
    int64_t length_us = head.end_us - head.start_us;
    int64_t session_us = session->time.end_us - session->time.start_us;

    if (length_us <= 0)
        return add_opening(recording, run);
    if (length_us <= SAME_TIME_US ||
        (length_us <= MINUTE_US + SAME_TIME_US && length_us * SHORT_HEAD_PARTS <= session_us))
        return true;
    bool opens_with_flush =
        session->flush_count && session->flushes->window.end_us - head.end_us <= SAME_TIME_US;
    whole->start_us = head.end_us;
    return spans_push(&recording->heads, head) && (opens_with_flush || add_opening(recording, run));
}

static bool add_tail(struct recording *recording, const struct session *session, struct span *whole)
{
    const struct flush *last = &session->flushes[session->flush_count - 1];
    int64_t flushed_us = last->window.end_us;
    int64_t interval_us = session->flush_count > 1
                              ? session->longest_window_us
                              : greatest(session->longest_window_us, USUAL_LONGEST_INTERVAL_US);
    struct span tail = {flushed_us, session->time.end_us};
    struct span unwritten = {flushed_us, flushed_us + interval_us + SAME_TIME_US};

    if (tail.end_us > unwritten.end_us) /* no flush came when one was due: nothing was running */
        return add_closing(recording, tail.end_us);
    if (tail.end_us - tail.start_us > SAME_TIME_US) {
        whole->end_us = flushed_us;
        if (!spans_push(&recording->tails, tail) || !add_closing(recording, tail.end_us))
            return false;
    }
    /* A lone task that is seen to end has left nothing unwritten. */
    return last->tasks == 1 || spans_push(&recording->unwritten, unwritten);
}

/* Time that a later session covers is not unwritten, even if it follows a last flush. */
static bool bound_unwritten(struct recording *recording)
{
    spans_tidy(&recording->unwritten);
    return spans_remove(&recording->unwritten, &recording->whole) &&
           spans_remove(&recording->unwritten, &recording->heads);
}

static void take_flushes(const struct vector *flushes, size_t *next, struct session *session)
{
    for (; *next < flushes->count; ++*next) {
        const struct flush *flush = vector_at(flushes, *next);
        if (flush->window.end_us > session->time.end_us)
            break;
        if (flush->window.end_us <= session->time.start_us)
            continue;
        int64_t window_us = flush->window.end_us - flush->window.start_us;
        if (session->flush_count++ == 0)
            session->flushes = flush;
        session->flushed_us += window_us;
        session->flushed_tasks += flush->tasks;
        session->longest_window_us = greatest(session->longest_window_us, window_us);
    }
}

static void take_runs(const struct vector *runs, size_t *next, struct session *session)
{
    const struct run *items = runs->items;
    int64_t end_us = session->time.end_us;

    /* If no run lies in the session, use the flush's own record, written just after its end. */
    session->run = (struct run){{end_us, end_us}, 1, 1, 0};
    for (; *next < runs->count && items[*next].time.start_us <= end_us; ++*next) {
        if (items[*next].time.end_us < session->time.start_us - SAME_TIME_US)
            continue;
        if (session->records == 0)
            session->run = items[*next];
        session->records += items[*next].records;
        session->beyond_chance |= is_more_than_chance(runs, *next);
    }
}

static bool add_busy(struct recording *recording, const struct session *session)
{
    struct busy_time *busy = vector_push(&recording->busy);
    size_t flushes = session->flush_count;

    if (busy)
        *busy = (struct busy_time){{session->run.time.start_us, session->time.end_us},
                                   flushes ? session->flushes[flushes - 1].window.end_us
                                           : session->time.start_us};
    return busy != NULL;
}

/* Between two flushes, tasks that run throughout write nothing, however busy they are. */
static bool add_unflushed(struct recording *recording, struct span *whole, int64_t interval_us)
{
    struct span time = *whole;

    if (time.end_us - time.start_us > interval_us) /* no flush came: nothing was running */
        return add_closing(recording, time.end_us);
    whole->end_us = whole->start_us;
    return add_closing(recording, time.end_us) && spans_push(&recording->tails, time);
}

/* If no flush marks when the trace started or stopped, that is known to about one record's gap. */
static double edge_variance(const struct session *session, struct span period)
{
    struct span records = {session->run.time.start_us, session->time.end_us};
    size_t flushes = session->flush_count;
    double gap_s = seconds_of(records.end_us - records.start_us) /
                   (double)greatest(session->records - session->flushed_tasks - 1, 1);
    bool opens = !flushes || session->flushes->window.end_us - records.start_us > SAME_TIME_US;
    bool closes =
        !flushes || records.end_us - session->flushes[flushes - 1].window.end_us > SAME_TIME_US;

    gap_s = fmin(gap_s, seconds_of(STRETCH_US));
    opens = opens && records.start_us >= period.start_us && records.start_us < period.end_us;
    closes = closes && records.end_us > period.start_us && records.end_us <= period.end_us;
    return (opens + closes) * gap_s * gap_s;
}

static bool add_session(struct recording *recording, const struct session *session,
                        struct span period, int64_t interval_us)
{
    struct span whole = session->time;
    bool done = true;

    if (!session->beyond_chance && 2 * session->flushed_us < whole.end_us - whole.start_us) {
        for (size_t i = 0; done && i < session->flush_count; i++)
            done = spans_push(&recording->heads, session->flushes[i].window);
        return done;
    }
    recording->edge_variance += edge_variance(session, period);
    return (session->records < REGULAR_RECORDS || add_busy(recording, session)) &&
           add_head(recording, session, &whole) &&
           (session->flush_count ? add_tail(recording, session, &whole)
                                 : add_unflushed(recording, &whole, interval_us)) &&
           spans_push(&recording->whole, whole);
}

static int64_t longest_interval_us(const struct vector *flushes)
{
    const struct flush *items = flushes->items;
    int64_t longest_us = USUAL_LONGEST_INTERVAL_US;

    for (size_t i = 0; i < flushes->count; i++)
        longest_us = greatest(longest_us, items[i].window.end_us - items[i].window.start_us);
    return longest_us;
}

static bool divide_sessions(const struct evidence *evidence, struct recording *recording)
{
    struct span period = evidence->period;
    int64_t interval_us = longest_interval_us(&evidence->flushes);
    size_t next_run = 0;
    size_t next_flush = 0;

    for (size_t i = 0; i < recording->plain.count; i++) {
        struct session session = {.time = *(struct span *)vector_at(&recording->plain, i)};
        take_runs(&evidence->runs, &next_run, &session);
        take_flushes(&evidence->flushes, &next_flush, &session);
        if (!add_session(recording, &session, period, interval_us))
            return false;
    }
    spans_tidy(&recording->heads);
    recording->only_tails = spans_overlap(&recording->tails, period) > 0 &&
                            spans_overlap(&recording->whole, period) <= SAME_TIME_US &&
                            spans_overlap(&recording->heads, period) <= SAME_TIME_US;
    return bound_unwritten(recording);
}

bool recording_read(const struct database *database, int64_t origin_id, struct span period,
                    struct recording *recording)
{
    struct evidence evidence = {database, VECTOR_OF(struct run), VECTOR_OF(struct flush), period};
    struct span bounds = {period.start_us - LONGEST_WINDOW_US, period.end_us + LONGEST_WINDOW_US};

    *recording = (struct recording){.plain = NO_SPANS,
                                    .whole = NO_SPANS,
                                    .heads = NO_SPANS,
                                    .tails = NO_SPANS,
                                    .unwritten = NO_SPANS,
                                    .edges = NO_SERIES,
                                    .busy = VECTOR_OF(struct busy_time)};
    bool done = read_runs(&evidence, origin_id, bounds) &&
                flushes_read(database, origin_id, bounds, &evidence.flushes) &&
                had_memory(database, find_plain(&evidence, &recording->plain) &&
                                         divide_sessions(&evidence, recording));
    vector_free(&evidence.runs);
    vector_free(&evidence.flushes);
    return done;
}

void recording_free(struct recording *recording)
{
    vector_free(&recording->plain);
    vector_free(&recording->whole);
    vector_free(&recording->heads);
    vector_free(&recording->tails);
    vector_free(&recording->unwritten);
    vector_free(&recording->busy);
    vector_free(&recording->edges);
}
