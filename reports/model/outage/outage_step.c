/* The backlog step by step through the worst outages, for drawing. */
#include "reports/model/outage/outage.h"
#include "reports/model/statement.h"

enum {
    MOST_STEPS = 60,
};

struct drawing {
    struct flow_reader reader;
    int64_t outage_us;
    sqlite3_stmt *queues;
    sqlite3_stmt *insert;
    struct vector arrivals;
};

static bool add_queue(void *context, sqlite3_stmt *row)
{
    struct drawing *drawing = context;
    struct flow flow;
    struct backlog backlog;
    bool done =
        outage_read_queue(&drawing->reader, sqlite3_column_int64(row, 0), drawing->outage_us, &flow,
                          &backlog) &&
        had_memory(drawing->reader.database, series_absorb(&drawing->arrivals, &backlog.arrivals));

    backlog_free(&backlog);
    flow_free(&flow);
    return done;
}

static bool draw_subject(void *context, sqlite3_stmt *row)
{
    struct drawing *drawing = context;
    int64_t subject_id = sqlite3_column_int64(row, 0);
    int64_t from_us = sqlite3_column_int64(row, 2);
    int64_t to_us = from_us + drawing->outage_us;
    int64_t step_us = time_floor((drawing->outage_us - 1) / MOST_STEPS, MINUTE_US) + MINUTE_US;
    double backlog = 0;

    flow_reader_turn_to(&drawing->reader, subject_id, sqlite3_column_int64(row, 1));
    sqlite3_bind_int64(drawing->queues, 1, subject_id);
    bool done = rows_each(drawing->reader.database, drawing->queues, add_queue, drawing);
    for (int64_t time_us = from_us; done && time_us < to_us; time_us += step_us) {
        struct span step = {time_us, least(time_us + step_us, to_us)};
        backlog += series_within(&drawing->arrivals, step);
        const double numbers[] = {(double)subject_id, (double)step.start_us, (double)step.end_us,
                                  backlog};
        bind_numbers(drawing->insert, 1, numbers, COUNT_OF(numbers));
        done = sql_finish(drawing->reader.database, drawing->insert);
    }
    vector_free(&drawing->arrivals);
    return done;
}

bool outage_step_build(const struct database *database, const struct report_request *request)
{
    static const char subjects[] = "SELECT subject_id, origin_id, from_us FROM outage_drawn";
    struct drawing drawing = {.outage_us = request->outage_seconds * SECOND_US,
                              .arrivals = NO_SERIES};
    bool done = flow_reader_open(&drawing.reader, database, request, "by_outage", WANT_ARRIVALS) &&
                (drawing.queues = sql_prepare(
                     database, "SELECT queue_key FROM by_outage_part WHERE subject_id = ?1")) &&
                (drawing.insert = table_start(database, "outage_step",
                                              "subject_id INTEGER, start_us, end_us, backlog")) &&
                rows_once(database, sql_prepare(database, subjects), draw_subject, &drawing);

    sqlite3_finalize(drawing.queues);
    sqlite3_finalize(drawing.insert);
    flow_reader_close(&drawing.reader);
    return done;
}
