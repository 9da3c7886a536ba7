/* The depth episodes that are marked on a queue's charts. */
#include "reports/render/html/parts.h"

#include <stdio.h>

enum {
    EPISODE_FIRST = 3,
    EPISODE_LAST,
    EPISODE_FILLED,
    EPISODE_TEXT,
};

bool parts_gather_episodes(struct parts *parts)
{
    parts->has_episodes = true;
    return sql_run_file(parts->database, PAGE_SQL("episodes"));
}

bool chart_has_episodes(const struct parts *parts, const struct chart *chart,
                        const struct result *result)
{
    return parts->has_episodes && chart->kind == CHART_LINES && !chart->ahead &&
           result->parameters.by == BY_QUEUE && words_have(result->report->subject, "queue");
}

bool plot_add_episodes(const struct parts *parts, struct plot *plot, const struct section *section,
                       const char *queue, int series)
{
    const struct database *database = parts->database;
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
