#include "reports/model/flow/flow_table.h"

#include "reports/model/flow/flow_reader.h"
#include "reports/model/flow/flow_words.h"
#include "reports/model/flow/getter.h"
#include "reports/model/statement.h"

#include <stdio.h>
#include <string.h>

enum {
    SUBJECT_COLUMNS = 5,
    SUBJECT_ORIGIN = SUBJECT_COLUMNS,
    SUBJECT_NOTE,
    FIRST_TEXT = SUBJECT_COLUMNS + 1, /* parameters count from 1 */
    FIRST_NUMBER = FIRST_TEXT + 4,
    LONGEST_RUN = 100, /* buckets */
};

#define PLACE_COLUMNS "utc_offset, first_offset, seconds, idle, members_seen, members_known"
#define LEVEL_COLUMNS                                                                              \
    "skipped_messages, deepest, deepest_us, deepest_offset, max_put_bytes, max_get_bytes,"         \
    " mean_max_get_bytes, timed_gets, avg_wait_us, min_wait_us, max_wait_us, max_wait_at_us,"      \
    " max_wait_offset, mean_min_wait_us, mean_max_wait_us, oldest_us, estimated_waits, "           \
    "apportioned"
#define RATE_COLUMNS                                                                               \
    "put_rate, peak_put_rate, peak_put_us, peak_put_offset, minute_put_rate, get_rate,"            \
    " peak_get_rate, peak_get_us, resolution_seconds, large_puts, large_bytes, large_rate,"        \
    " peak_large_rate, peak_small_rate, best_get_rate, extra_wait_us, getter_was_limit"
#define FIGURE_COLUMNS PLACE_COLUMNS ", " COMMON_SUM_COLUMNS ", " LEVEL_COLUMNS ", " RATE_COLUMNS

static const char columns[] =
    "subject_id INTEGER, system TEXT, qmgr TEXT, queue TEXT, department TEXT,"
    " source TEXT, put_note TEXT, get_note TEXT, sample_note TEXT,"
    " bucket INTEGER, first_us, last_us, buckets INTEGER, " FIGURE_COLUMNS;

struct peak {
    double rate;
    double time_us;
};

struct writer {
    struct flow_reader reader;
    sqlite3_stmt *insert;
    bool projects;
    struct flow flow;
    struct getter getter;
    const char *subject_note;
    int parameter; /* the next to bind */
};

static void bind_next(struct writer *writer, const double *numbers, size_t count)
{
    bind_numbers(writer->insert, writer->parameter, numbers, count);
    writer->parameter += (int)count;
}

/* Covered time, and any minutes with data that lie clear of it. */
static struct span extent_of(const struct cell *cell)
{
    struct span extent = cell->covered;

    if (extent.start_us >= extent.end_us)
        return cell->active;
    if (!cell_is_idle(cell) && cell->active.start_us + MINUTE_US <= extent.start_us)
        extent.start_us = cell->active.start_us;
    if (!cell_is_idle(cell) && cell->active.end_us - MINUTE_US > extent.end_us)
        extent.end_us = cell->active.end_us;
    return extent;
}

static void bind_place(struct writer *writer, const struct cell *cell, size_t buckets)
{
    const struct clock *clock = &writer->reader.clock;
    struct span extent = extent_of(cell);
    struct span zoned = clock->every_us ? cell->slot.time : extent;
    const double numbers[] = {
        (double)cell->slot.bucket_us,
        (double)extent.start_us,
        (double)extent.end_us,
        (double)buckets,
        (double)zones_offset_at(clock->zones, zoned.end_us - 1),
        (double)zones_offset_at(clock->zones, zoned.start_us),
        cell->seconds,
        cell_is_idle(cell),
        cell->members_seen,
        cell->members_known > 0 ? (double)cell->members_known : NAN,
    };

    bind_next(writer, numbers, COUNT_OF(numbers));
    bind_next(writer, cell->total, COMMON_SUMS);
}

static double time_of(struct extreme extreme)
{
    return isnan(extreme.value) ? NAN : (double)extreme.time_us;
}

static double offset_at(const struct writer *writer, double time_us)
{
    return isnan(time_us) ? NAN
                          : (double)zones_offset_at(writer->reader.clock.zones, (int64_t)time_us);
}

static double mean_of(const struct tally *tally, enum sum total, enum sum count)
{
    return tally->sum[count] > 0 ? tally->sum[total] / tally->sum[count] : NAN;
}

static void bind_levels(struct writer *writer, const struct cell *cell)
{
    const struct tally *tally = &cell->accounted;
    const double numbers[] = {
        cell->sources & 1U << SOURCE_ACCOUNTING ? tally->sum[SUM_SKIPPED] : NAN,
        tally->deepest.value,
        time_of(tally->deepest),
        offset_at(writer, time_of(tally->deepest)),
        tally->max_put_bytes,
        tally->max_get_bytes,
        mean_of(tally, SUM_MAX_GET_BYTES, SUM_GET_SECTIONS),
        tally->sum[SUM_TIMED_GETS],
        mean_of(tally, SUM_WAIT_US, SUM_TIMED_GETS),
        tally->min_wait_us,
        tally->max_wait_us.value,
        time_of(tally->max_wait_us),
        offset_at(writer, time_of(tally->max_wait_us)),
        mean_of(tally, SUM_MIN_WAIT_US, SUM_TIMED_SECTIONS),
        mean_of(tally, SUM_MAX_WAIT_US, SUM_TIMED_SECTIONS),
        cell->stated.oldest_us,
        cell->estimated_waits,
        cell->apportioned,
    };

    bind_next(writer, numbers, COUNT_OF(numbers));
}

/* A peak is never below the mean, and has no time where no window was busier than that. */
static struct peak peak_of(const struct writer *writer, const struct cell *cell, enum curve curve,
                           double mean)
{
    const struct vector *rates = &writer->flow.curves[curve];
    struct peak peak = {0, NAN};

    if (isnan(mean))
        return (struct peak){NAN, NAN};
    for (size_t i = series_find(rates, cell->slot.time.start_us); i < rates->count; i++) {
        const struct point *point = vector_at(rates, i);
        if (point->time_us >= cell->slot.time.end_us)
            break;
        if (point->amount * ALL_BUT > peak.rate)
            peak = (struct peak){point->amount, (double)point->time_us};
    }
    return (struct peak){fmax(peak.rate, mean), peak.rate >= mean * ALL_BUT ? peak.time_us : NAN};
}

static void bind_rates(struct writer *writer, const struct cell *cell)
{
    double put_rate = cell_rate(cell, PUTS);
    double get_rate = cell_rate(cell, GETS);
    double large_rate = isnan(put_rate) ? NAN : cell->large_rate;
    struct peak puts = peak_of(writer, cell, WINDOW_PUTS, put_rate);
    struct peak gets = peak_of(writer, cell, WINDOW_GETS, get_rate);
    const double numbers[] = {
        put_rate,
        puts.rate,
        puts.time_us,
        offset_at(writer, puts.time_us),
        peak_of(writer, cell, MINUTE_PUTS, puts.rate).rate,
        get_rate,
        gets.rate,
        gets.time_us,
        cell_resolution_s(cell),
        cell->large_puts,
        cell->large_bytes,
        large_rate,
        peak_of(writer, cell, WINDOW_LARGE_PUTS, large_rate).rate,
        peak_of(writer, cell, WINDOW_SMALL_PUTS, put_rate - large_rate).rate,
        writer->getter.rate,
        cell->extra_wait_us,
        writer->getter.was_limit,
    };

    bind_next(writer, numbers, COUNT_OF(numbers));
}

static bool write_cell(struct writer *writer, const struct cell *cell, size_t buckets)
{
    char texts[FIRST_NUMBER - FIRST_TEXT][FLOW_WORDS_SIZE];

    if (cell_is_idle(cell) && cell->seconds <= seconds_of(SAME_TIME_US))
        return true; /* covered time only spills into this bucket */
    name_sources(cell, texts[0]);
    for (enum direction way = PUTS; way < DIRECTIONS; way++)
        explain_rate(cell, way, &writer->reader.clock, writer->subject_note, texts[1 + way]);
    explain_sample(cell, texts[1 + DIRECTIONS]);
    for (int i = 0; i < FIRST_NUMBER - FIRST_TEXT; i++)
        sqlite3_bind_text(writer->insert, FIRST_TEXT + i, texts[i][0] ? texts[i] : NULL, -1,
                          SQLITE_TRANSIENT);
    writer->parameter = FIRST_NUMBER;
    bind_place(writer, cell, buckets);
    bind_levels(writer, cell);
    bind_rates(writer, cell);
    return sql_finish(writer->reader.database, writer->insert);
}

static bool project(struct writer *writer)
{
    struct vector arrivals = NO_SERIES;
    bool done = had_memory(writer->reader.database, getter_arrivals(&writer->flow, &arrivals));

    writer->getter = getter_seen(&writer->flow, &arrivals);
    if (writer->getter.rate > 0 && writer->reader.growth != 1)
        getter_project(&writer->flow, &arrivals, writer->getter, writer->reader.growth);
    vector_free(&arrivals);
    return done;
}

static bool write_subject(void *context, sqlite3_stmt *row)
{
    struct writer *writer = context;

    flow_reader_turn_to(&writer->reader, sqlite3_column_int64(row, 0),
                        sqlite3_column_int64(row, SUBJECT_ORIGIN));
    for (int i = 0; i < SUBJECT_COLUMNS; i++)
        sqlite3_bind_value(writer->insert, i + 1, sqlite3_column_value(row, i));
    writer->subject_note = sql_text(row, SUBJECT_NOTE);
    flow_start(&writer->flow);
    bool done =
        flow_read_subject(&writer->reader, &writer->flow) && (!writer->projects || project(writer));
    for (size_t i = 0, buckets = 0; done && i < writer->flow.cells.count; i += buckets) {
        buckets = cells_idle_run(&writer->flow.cells, i, &writer->reader.clock, LONGEST_RUN);
        done = write_cell(writer, vector_at(&writer->flow.cells, i), buckets);
    }
    flow_free(&writer->flow);
    return done;
}

static sqlite3_stmt *start_tables(const struct database *database, const char *table,
                                  long long every_us)
{
    char runs[64];

    snprintf(runs, sizeof runs, "%s_run", table);
    bool done =
        sql_runf(database,
                 "CREATE TEMP TABLE IF NOT EXISTS run_step (step INTEGER PRIMARY KEY);"
                 "WITH n(step) AS (SELECT 0 UNION ALL SELECT step + 1 FROM n LIMIT %d)"
                 " INSERT OR IGNORE INTO run_step SELECT step FROM n;"
                 "CREATE TEMP TABLE \"%w\" (%s,"
                 " PRIMARY KEY (subject_id, bucket, first_us, utc_offset)) WITHOUT ROWID",
                 LONGEST_RUN, runs, columns) &&
        sql_runf(database,
                 "CREATE TEMP VIEW \"%w\" AS"
                 " SELECT subject_id, system, qmgr, queue, department, source, put_note, get_note,"
                 " sample_note, bucket + step * %lld AS bucket, first_us + step * %lld AS first_us,"
                 " last_us + step * %lld AS last_us, " FIGURE_COLUMNS
                 " FROM \"%w\" CROSS JOIN run_step ON step < buckets",
                 table, every_us, every_us, every_us, runs);

    return done ? table_inserter(database, runs, columns) : NULL;
}

static bool build(const struct database *database, const struct report_request *request,
                  const char *table, const char *grouping)
{
    struct writer writer = {.projects = strcmp(table, "queue_flow") == 0, .getter.rate = NAN};
    bool done = flow_reader_open(&writer.reader, database, request, grouping) &&
                (writer.insert = start_tables(database, table, writer.reader.clock.every_us)) &&
                rows_once(database,
                          sql_preparef(database,
                                       "SELECT subject_id, system, qmgr, queue, department,"
                                       " origin_id, note FROM \"%w\" ORDER BY subject_id",
                                       grouping),
                          write_subject, &writer);

    sqlite3_finalize(writer.insert);
    flow_reader_close(&writer.reader);
    return done;
}

bool queue_flow_build(const struct database *database, const struct report_request *request)
{
    return build(database, request, "queue_flow", "by_queue");
}

bool daily_queue_flow_build(const struct database *database, const struct report_request *request)
{
    struct report_request daily = *request;

    daily.every_seconds = DAY_US / SECOND_US;
    daily.utc = false;
    return build(database, &daily, "daily_queue_flow", "by_queue");
}

bool subjects_are_queues(const struct report_request *request)
{
    return request->by == BY_QUEUE && !request->apps.count;
}

bool subject_flow_build(const struct database *database, const struct report_request *request)
{
    if (subjects_are_queues(request))
        return sql_run(database,
                       "CREATE TEMP VIEW subject_flow AS SELECT * FROM queue_flow;"
                       "CREATE TEMP VIEW subject_flow_run AS SELECT * FROM queue_flow_run");
    return build(database, request, "subject_flow", "by_subject");
}

bool has_growth(const struct report_request *request)
{
    return request->growth_pct != 0;
}

bool projected_flow_build(const struct database *database, const struct report_request *request)
{
    if (has_growth(request))
        return sql_run(database, "CREATE TEMP VIEW projected_flow AS SELECT * FROM queue_flow_run");
    return sql_runf(database, "CREATE TEMP TABLE projected_flow (%s)", columns);
}

bool application_flow_build(const struct database *database, const struct report_request *request)
{
    return build(database, request, "application_flow", "by_application");
}

bool member_flow_build(const struct database *database, const struct report_request *request)
{
    return build(database, request, "member_flow", "by_member");
}
