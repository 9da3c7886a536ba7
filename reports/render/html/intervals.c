#include "reports/render/html/intervals.h"

#include "common/calendar.h"

#define INTERVAL_TABLE "stat_interval"

/* Figures by queue are shared out over minutes, and so do belong to their buckets. */
static bool is_of_intervals(const struct report *report)
{
    return report->takes_every && *report->needs && !report_is_fed_by(report, "116.1") &&
           !report_is_fed_by(report, "115.216");
}

bool chart_intervals_ask(const struct parts *parts, const struct report *report,
                         struct vector *results)
{
    return !is_of_intervals(report) ||
           result_ask(results, report, INTERVAL_TABLE, parameters_of(parts->request, 0, BY_QUEUE));
}

bool chart_intervals_gather(const struct parts *parts, int64_t every_seconds)
{
    const struct result *result = result_find(parts->results, NULL, INTERVAL_TABLE,
                                              parameters_of(parts->request, 0, BY_QUEUE));

    return !result || !result->built ||
           page_run(parts->database, PAGE_SQL("intervals"), every_seconds * SECOND_US, 0);
}

bool chart_intervals_read(const struct parts *parts, const struct section *section,
                          const struct result *timeline, struct vector *intervals)
{
    if (timeline->parameters.every_seconds == 0 || !is_of_intervals(timeline->report))
        return true;
    sqlite3_stmt *rows =
        sql_preparef(parts->database,
                     "SELECT start_us, middle_us, end_us FROM temp.html_interval"
                     " WHERE (qmgr, system) = (%Q, %Q) AND instr(%Q || ' ', records || ' ')"
                     " ORDER BY middle_us",
                     section->qmgr, section->system, timeline->report->needs);
    bool sound = rows != NULL;

    while (sound && sqlite3_step(rows) == SQLITE_ROW)
        sound = vector_append(intervals, &(struct interval){sqlite3_column_int64(rows, 0),
                                                            sqlite3_column_int64(rows, 1),
                                                            sqlite3_column_int64(rows, 2)}) ||
                notify_no_memory(parts->database->notifier);
    return sql_finalize(parts->database, rows) && sound;
}

void chart_intervals_fit_point(const struct vector *intervals, struct plot_point *point)
{
    const struct interval *all = intervals->items;
    const int64_t bucket_end_us = point->end_us;
    size_t first = 0;

    for (size_t end = intervals->count; first < end;) {
        size_t half = first + (end - first) / 2;
        if (all[half].middle_us < point->start_us)
            first = half + 1;
        else
            end = half;
    }
    for (size_t i = first; i < intervals->count && all[i].middle_us < bucket_end_us; i++) {
        point->start_us = i == first ? all[i].start_us : least(point->start_us, all[i].start_us);
        point->end_us = i == first ? all[i].end_us : greatest(point->end_us, all[i].end_us);
    }
}
