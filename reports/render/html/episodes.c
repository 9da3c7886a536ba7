/* The depth episodes that are marked on a queue's charts. */
#include "reports/render/html/parts.h"

#include <stdio.h>

/* Episodes that start in the same fortieth of the period make one mark. */
static const char gather_sql[] =
    "CREATE TEMP TABLE html_episode AS"
    " SELECT coalesce(e.system, '') AS system, e.qmgr, queue, min(first_us) AS first_us,"
    "  max(last_us) AS last_us, count(full_us) > 0 AS filled,"
    "  queue || ': ' || coalesce('full at ' || time_text(min(full_us), max(z.utc_offset)),"
    "   'depth high at ' || time_text(min(high_us), max(z.utc_offset)))"
    "  || CASE WHEN count(*) > 1 THEN printf('; %d episodes', count(*))"
    "   ELSE coalesce('; low again at ' || time_text(max(low_us), max(z.utc_offset)), '') END"
    " FROM temp.episode e JOIN temp.zone z ON z.origin_id = e.origin_id"
    "  AND z.from_us <= first_us AND first_us < z.to_us"
    " WHERE coalesce(high_us, full_us) IS NOT NULL"
    " GROUP BY 1, 2, 3, first_us / (SELECT (max(min(to_us, last_us)) - min(max(from_us, first_us)))"
    "  / 40 + 1 FROM temp.scope JOIN temp.extent USING (origin_id));"
    "CREATE INDEX temp.html_episode_by_queue ON html_episode (queue, qmgr)";

enum {
    EPISODE_FIRST = 3,
    EPISODE_LAST,
    EPISODE_FILLED,
    EPISODE_TEXT,
};

bool parts_find_episodes(struct parts *parts, const struct report *user)
{
    const struct database *database = parts->engine->database;
    int64_t found = 0;

    if (!sql_integerf(database, &found,
                      "SELECT 1 FROM origin CROSS JOIN event USING (origin_id) WHERE type = 45"))
        return false;
    parts->has_episodes = found != 0;
    return !found ||
           (engine_enter(parts->engine, (struct pass){0, parts->engine->job->request.by}) &&
            engine_build(parts->engine, "episode", user) && sql_run(database, gather_sql));
}

bool chart_has_episodes(const struct parts *parts, const struct chart *chart,
                        const struct result *result)
{
    return parts->has_episodes && chart->kind == CHART_LINES && !chart->ahead &&
           result->pass.by == BY_QUEUE && words_have(result->report->subject, "queue");
}

bool plot_add_episodes(const struct parts *parts, struct plot *plot, const struct section *section,
                       const char *queue, int series)
{
    const struct database *database = parts->engine->database;
    sqlite3_stmt *rows = sql_preparef(database,
                                      "SELECT * FROM temp.html_episode WHERE (queue, qmgr, system) "
                                      "= (%Q, %Q, %Q) ORDER BY first_us",
                                      queue, section->qmgr, section->system);
    bool sound = rows != NULL;

    while (sound && sqlite3_step(rows) == SQLITE_ROW) {
        struct episode *episode = vector_push(&plot->episodes);
        if (!episode) {
            sound = notify_no_memory(database->notifier);
            break;
        }
        *episode = (struct episode){.first_us = sqlite3_column_int64(rows, EPISODE_FIRST),
                                    .last_us = sqlite3_column_int64(rows, EPISODE_LAST),
                                    .series = series,
                                    .filled = sqlite3_column_int(rows, EPISODE_FILLED)};
        snprintf(episode->text, sizeof episode->text, "%s", sql_text(rows, EPISODE_TEXT));
    }
    return sql_finalize(database, rows) && sound;
}
