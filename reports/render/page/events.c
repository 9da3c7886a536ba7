/* The depth events that are marked on a queue's charts. */
#include "reports/render/page/parts.h"

#include <stdio.h>

enum {
    MARKS_ACROSS = 40 /* events of one kind that lie closer than this share of a chart are one */
};

/* Events name their queue manager but not its system, and for a shared queue any member. */
static const char events_sql[] =
    "SELECT min(e.time_us), CASE reason WHEN 2053 THEN 'F' WHEN 2224 THEN 'H' ELSE 'L' END,"
    " object || ': ' || CASE reason WHEN 2053 THEN 'full' WHEN 2224 THEN 'depth high'"
    "  ELSE 'depth low' END || ' at ' || time_text(e.time_us, z.utc_offset)"
    "  || iif(count(*) > 1, printf(', and %%d more', count(*) - 1), '')"
    " FROM (SELECT *, max(system IS NOT NULL) FROM temp.scope"
    "  WHERE %Q IN (qmgr, qsg) AND %Q IN (system, '') GROUP BY qmgr) s"
    " CROSS JOIN origin o ON o.qmgr = s.qmgr"
    " CROSS JOIN event e ON e.origin_id = o.origin_id AND e.type = 45"
    "  AND e.time_us >= s.from_us AND e.time_us < s.to_us"
    " CROSS JOIN temp.zone z ON z.origin_id = s.origin_id"
    "  AND e.time_us >= z.from_us AND e.time_us < z.to_us"
    " WHERE object = %Q AND reason IN (2053, 2224, 2225)"
    " GROUP BY reason, e.time_us / %lld ORDER BY 1";

bool plot_add_events(const struct parts *parts, struct plot *plot, const struct owner *owner,
                     const char *queue, int series)
{
    const struct database *database = parts->engine->database;
    const struct series *drawn = &plot->series[series];
    int64_t span_us =
        series_point(drawn, drawn->points.count - 1)->end_us - series_point(drawn, 0)->start_us;
    sqlite3_stmt *events = sql_preparef(database, events_sql, owner->qmgr, owner->system, queue,
                                        (long long)(span_us / MARKS_ACROSS + 1));
    bool sound = events != NULL;

    while (sound && sqlite3_step(events) == SQLITE_ROW) {
        struct event_mark *mark = vector_push(&plot->events);
        if (!mark) {
            sound = notify_no_memory(database->notifier);
            break;
        }
        *mark = (struct event_mark){.time_us = sqlite3_column_int64(events, 0),
                                    .series = series,
                                    .letter = sql_text(events, 1)[0]};
        snprintf(mark->text, sizeof mark->text, "%s", sql_text(events, 2));
    }
    return (sqlite3_finalize(events) == SQLITE_OK || sql_failed(database)) && sound;
}
