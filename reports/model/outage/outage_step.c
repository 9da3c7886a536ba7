#include "reports/model/outage/outage_step.h"

#include "reports/model/statement.h"

#include <assert.h>
#include <string.h>

enum {
    MOST_STEPS = 60,
};

static const char columns[] = "subject_id INTEGER,"
                              " start_us, end_us," /* the step's bounds */
                              " backlog";          /* the messages that have arrived by its end */

struct drawing {
    const struct database *database;
    int64_t outage_us;
    sqlite3_stmt *insert;
};

/* Steps are whole minutes, but the last may be cut short. One past the last is empty. */
static struct span step_of(struct span outage, size_t index)
{
    int64_t length_us = outage.end_us - outage.start_us;
    int64_t step_us = time_floor((length_us - 1) / MOST_STEPS, MINUTE_US) + MINUTE_US;
    int64_t start_us = outage.start_us + (int64_t)index * step_us;

    return (struct span){start_us, least(start_us + step_us, outage.end_us)};
}

void outage_course_bind(sqlite3_stmt *insert, int parameter, const struct vector *arrivals,
                        struct span outage)
{
    double backlogs[MOST_STEPS];
    double backlog = 0;
    size_t count = 0;

    for (struct span step = step_of(outage, 0); step.start_us < step.end_us;
         step = step_of(outage, ++count)) {
        assert(count < MOST_STEPS);
        backlog += series_within(arrivals, step);
        backlogs[count] = backlog;
    }
    sqlite3_bind_blob64(insert, parameter, backlogs, count * sizeof *backlogs, SQLITE_TRANSIENT);
}

static bool draw_subject(void *context, sqlite3_stmt *row)
{
    const struct drawing *drawing = context;
    int64_t from_us = sqlite3_column_int64(row, 1);
    const char *backlogs = sqlite3_column_blob(row, 2);
    size_t count = (size_t)sqlite3_column_bytes(row, 2) / sizeof(double);
    bool done = true;

    for (size_t i = 0; done && i < count; i++) {
        struct span step = step_of((struct span){from_us, from_us + drawing->outage_us}, i);
        double numbers[] = {sqlite3_column_double(row, 0), (double)step.start_us,
                            (double)step.end_us, 0};
        memcpy(&numbers[3], backlogs + i * sizeof(double), sizeof(double));
        bind_numbers(drawing->insert, 1, numbers, COUNT_OF(numbers));
        done = sql_finish(drawing->database, drawing->insert);
    }
    return done;
}

bool outage_step_build(const struct database *database, const struct report_request *request)
{
    static const char subjects[] = "SELECT subject_id, from_us, backlogs FROM outage_drawn"
                                   " CROSS JOIN outage_replay USING (subject_id)";
    struct drawing drawing = {database, request->outage_seconds * SECOND_US,
                              table_start(database, "outage_step", columns)};
    bool done = drawing.insert &&
                rows_once(database, sql_prepare(database, subjects), draw_subject, &drawing);

    sqlite3_finalize(drawing.insert);
    return done;
}
