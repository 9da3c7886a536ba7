#include "reports/model/flow/flow_reader.h"

#include "reports/model/flow/members.h"
#include "reports/model/statement.h"

struct subject_reading {
    struct flow_reader *reader;
    struct flow *flow;
};

/*
 * Each queue's series are allocated and freed. Until it has seen a large block freed, the GNU C
 * library gives that memory back to the system each time, which doubles the time for a month.
 */
static void keep_freed_memory(void)
{
    struct vector block = VECTOR_OF(char);

    vector_reserve(&block, 4 << 20);
    vector_free(&block);
}

static bool prepare_parts(struct flow_reader *reader, const char *grouping)
{
    reader->parts = sql_preparef(
        reader->database,
        "SELECT queue_key, p.origin_id, application, department, keeps_rest, shared,"
        " iif(p.origin_id IS NULL, members_known, 1)"
        " FROM \"%w_part\" p CROSS JOIN known_queue USING (queue_key) WHERE subject_id = ?1",
        grouping);
    return reader->parts != NULL;
}

static bool prepare_streams(struct flow_reader *reader)
{
    reader->streams =
        sql_prepare(reader->database,
                    "SELECT source_key, coalesce(origin_id, ?2), in_force FROM known_queue_stream"
                    " WHERE queue_key = ?1 AND ?2 IN (0, coalesce(origin_id, ?2))");
    return reader->streams != NULL;
}

bool flow_reader_open(struct flow_reader *reader, const struct database *database,
                      const struct report_request *request, const char *grouping, unsigned wanted)
{
    keep_freed_memory();
    *reader = (struct flow_reader){
        .database = database,
        .clock = {NULL, request->every_seconds * SECOND_US, request->peak_seconds * SECOND_US,
                  request->utc},
        .wanted = wanted,
        .growth = 1 + request->growth_pct / 100,
        .groups_queues = request->by != BY_QUEUE,
        .choices = VECTOR_OF(struct source_choice),
    };
    return origins_read(database, &reader->origins) &&
           intervals_prepare(database, &reader->queries) &&
           accounting_prepare(database, &reader->queries) && prepare_parts(reader, grouping) &&
           prepare_streams(reader) && members_prepare(reader, grouping);
}

void flow_reader_turn_to(struct flow_reader *reader, int64_t subject_id, int64_t origin_id)
{
    reader->subject_id = subject_id;
    reader->origin = origins_find(&reader->origins, origin_id);
    reader->clock.zones = &reader->origin->zones;
}

static bool read_part(void *context, sqlite3_stmt *row)
{
    const struct subject_reading *reading = context;
    struct flow_reader *reader = reading->reader;
    struct subject_part part = {
        .queue_key = sqlite3_column_int64(row, 0),
        .origin_id = sqlite3_column_int64(row, 1),
        .owner = {(const char *)sqlite3_column_text(row, 2),
                  (const char *)sqlite3_column_text(row, 3)},
        .keeps_rest = sqlite3_column_int(row, 4),
        .shared = sqlite3_column_int(row, 5),
        .members_known = sqlite3_column_int(row, 6),
    };
    struct flow queue;

    flow_start(&queue);
    bool done = flow_read_queue(reader, &part, &queue);
    if (queue.cells.count) /* only a subject of one queue has use for them */
        flow_drop_arrivals(reading->flow);
    done = done && had_memory(reader->database, flow_absorb(reading->flow, &queue));
    flow_free(&queue);
    return done;
}

bool flow_read_subject(struct flow_reader *reader, struct flow *flow)
{
    struct subject_reading reading = {reader, flow};

    sqlite3_bind_int64(reader->parts, 1, reader->subject_id);
    return rows_each(reader->database, reader->parts, read_part, &reading) &&
           had_memory(reader->database, flow_settle_subject(flow));
}

void flow_reader_close(struct flow_reader *reader)
{
    sqlite3_stmt *statements[] = {
        reader->queries.hours,
        reader->queries.task_hours,
        reader->queries.intervals,
        reader->queries.message_intervals,
        reader->parts,
        reader->members,
        reader->open_spans,
        reader->streams,
    };

    for (size_t i = 0; i < COUNT_OF(statements); i++)
        sqlite3_finalize(statements[i]);
    minutes_close(&reader->queries.minutes);
    vector_free(&reader->choices);
    origins_free(&reader->origins);
}
