#include "reports/model/flow/flow_table.h"

#include "reports/model/flow/flow_reader.h"
#include "reports/model/flow/flow_row.h"
#include "reports/model/statement.h"

#include <stdio.h>

enum {
    SUBJECT_QMGR = 2,
    SUBJECT_NAME,
    SUBJECT_ORIGIN = FLOW_SUBJECT_COLUMNS,
    SUBJECT_NOTE,
    LONGEST_RUN = 100, /* buckets in one row */
    WANT_PEAKS = WANT_PUT_PEAK | WANT_OTHER_PEAKS | WANT_UNSEEN,
};

struct writer {
    struct flow_reader reader;
    struct flow_rows rows;
    const struct queue_set *only; /* NULL for every subject */
};

static bool write_row(struct writer *writer, const struct cell *cell, int64_t buckets)
{
    flow_row_bind(&writer->rows, cell, buckets);
    return sql_finish(writer->reader.database, writer->rows.insert);
}

static bool write_cell(struct writer *writer, const struct cell *cell)
{
    int64_t every_us = writer->reader.clock.every_us;
    bool done = true;

    if (cell_is_idle(cell) && cell->seconds <= seconds_of(SAME_TIME_US))
        return true; /* covered time only spills into this bucket */
    if (cell->buckets == 1)
        return write_row(writer, cell, 1);
    for (int64_t written = 0; done && written < cell->buckets; written += LONGEST_RUN) {
        struct cell first = *cell;
        int64_t start_us = cell->slot.time.start_us + written * every_us;
        cell_narrow(&first, (struct span){start_us, start_us + every_us});
        done = write_row(writer, &first, least(cell->buckets - written, LONGEST_RUN));
    }
    return done;
}

/* False when out of memory. */
static bool project(struct flow *queue, double growth, struct getter *getter)
{
    struct vector arrivals = NO_SERIES;
    bool done = getter_arrivals(queue, &arrivals);

    *getter = getter_seen(queue, &arrivals);
    if (done && getter->rate > 0 && growth != 1 && (done = cells_split_runs(&queue->cells)))
        getter_project(queue, &arrivals, *getter, growth);
    vector_free(&arrivals);
    return done;
}

static bool write_subject(void *context, sqlite3_stmt *row)
{
    struct writer *writer = context;
    struct flow_reader *reader = &writer->reader;
    struct flow flow;

    if (writer->only &&
        !queue_set_has(writer->only, sql_text(row, SUBJECT_QMGR), sql_text(row, SUBJECT_NAME)))
        return true;
    flow_reader_turn_to(reader, sqlite3_column_int64(row, 0),
                        sqlite3_column_int64(row, SUBJECT_ORIGIN));
    for (int i = 0; i < FLOW_SUBJECT_COLUMNS; i++)
        sqlite3_bind_value(writer->rows.insert, i + 1, sqlite3_column_value(row, i));
    writer->rows.subject_note = sql_text(row, SUBJECT_NOTE);
    writer->rows.flow = &flow;
    flow_start(&flow);
    bool done = flow_read_subject(reader, &flow);
    if (done && (reader->wanted & WANT_GETTER) == WANT_GETTER)
        done = had_memory(reader->database, project(&flow, reader->growth, &writer->rows.getter));
    cells_join_runs(&flow.cells, &reader->clock);
    for (size_t i = 0; done && i < flow.cells.count; i++)
        done = write_cell(writer, vector_at(&flow.cells, i));
    writer->rows.flow = NULL;
    flow_free(&flow);
    return done;
}

static sqlite3_stmt *start_tables(const struct flow_reader *reader, const char *table)
{
    const struct database *database = reader->database;
    long long every_us = reader->clock.every_us;
    char *columns = flow_row_columns(reader->wanted, false);
    char *figures = flow_row_columns(reader->wanted, true);
    char runs[64];

    snprintf(runs, sizeof runs, "%s_run", table);
    bool done =
        had_memory(database, columns && figures) &&
        sql_runf(database,
                 "CREATE TEMP TABLE \"_%w_step\" (step INTEGER PRIMARY KEY);"
                 "WITH n(step) AS (SELECT 0 UNION ALL SELECT step + 1 FROM n LIMIT %d)"
                 " INSERT INTO \"_%w_step\" SELECT step FROM n;"
                 "CREATE TEMP TABLE \"%w\" (%s,"
                 " PRIMARY KEY (subject_id, bucket, first_us, utc_offset)) WITHOUT ROWID",
                 table, LONGEST_RUN, table, runs, columns) &&
        sql_runf(database,
                 "CREATE TEMP VIEW \"%w\" AS"
                 " SELECT subject_id, system, qmgr, queue, department, source, put_note, get_note,"
                 " sample_note, demand_note, drain_note,"
                 " bucket + step * %lld AS bucket, first_us + step * %lld AS first_us,"
                 " last_us + step * %lld AS last_us%s"
                 " FROM \"%w\" CROSS JOIN \"_%w_step\" ON step < buckets",
                 table, every_us, every_us, every_us, figures, runs, table);
    sqlite3_stmt *insert = done ? table_inserter(database, runs, columns) : NULL;

    sqlite3_free(columns);
    sqlite3_free(figures);
    return insert;
}

static bool build(const struct database *database, const struct report_request *request,
                  const char *table, const char *grouping, unsigned wanted)
{
    struct writer writer = {.rows = {.wanted = wanted, .getter.rate = NAN},
                            .only = request->drawn_queues};

    writer.rows.clock = &writer.reader.clock;
    for (size_t i = 0; i < COUNT_OF(writer.rows.bound); i++)
        writer.rows.bound[i] = NAN;
    bool done = flow_reader_open(&writer.reader, database, request, grouping, wanted | WANT_GETS) &&
                (writer.rows.insert = start_tables(&writer.reader, table)) &&
                rows_once(database,
                          sql_preparef(database,
                                       "SELECT subject_id, system, qmgr, queue, department,"
                                       " origin_id, note FROM \"%w\" ORDER BY subject_id",
                                       grouping),
                          write_subject, &writer);

    sqlite3_finalize(writer.rows.insert);
    flow_reader_close(&writer.reader);
    return done;
}

bool queue_flow_build(const struct database *database, const struct report_request *request)
{
    return build(database, request, "queue_flow", "by_queue", WANT_PEAKS | WANT_GETTER);
}

bool daily_queue_flow_build(const struct database *database, const struct report_request *request)
{
    struct report_request daily = *request;

    daily.every_seconds = DAY_US / SECOND_US;
    daily.utc = false;
    return build(database, &daily, "daily_queue_flow", "by_queue", WANT_PUT_PEAK);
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
    return build(database, request, "subject_flow", "by_subject", WANT_PEAKS);
}

bool has_growth(const struct report_request *request)
{
    return request->growth_pct != 0;
}

bool projected_flow_build(const struct database *database, const struct report_request *request)
{
    if (has_growth(request))
        return sql_run(database, "CREATE TEMP VIEW projected_flow AS SELECT * FROM queue_flow_run");
    char *columns = flow_row_columns(WANT_PEAKS, false);
    bool done = had_memory(database, columns != NULL) &&
                sql_runf(database, "CREATE TEMP TABLE projected_flow (%s)", columns);
    sqlite3_free(columns);
    return done;
}

bool applications_are_subjects(const struct report_request *request)
{
    return request->has_flows_by_app[request->every_seconds > 0];
}

static bool view_flows_by_app(const struct database *database)
{
    char *figures = flow_row_columns(0, true);
    bool done =
        had_memory(database, figures != NULL) &&
        sql_runf(database,
                 "CREATE TEMP VIEW application_flow AS SELECT subject_id, system, qmgr, queue,"
                 " (SELECT department FROM application_map WHERE application = f.queue)"
                 " AS department, source, bucket, first_us, last_us%s FROM subject_flow_app f",
                 figures);

    sqlite3_free(figures);
    return done;
}

bool application_flow_build(const struct database *database, const struct report_request *request)
{
    if (applications_are_subjects(request))
        return view_flows_by_app(database);
    return build(database, request, "application_flow", "by_application", 0);
}

bool member_flow_build(const struct database *database, const struct report_request *request)
{
    return build(database, request, "member_flow", "by_member", WANT_PEAKS);
}
