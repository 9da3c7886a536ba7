/* From a result's rows to each queue manager's charts. */
#include "common/calendar.h"
#include "common/duration.h"
#include "reports/render/html/evidence.h"
#include "reports/render/html/html.h"
#include "reports/render/html/intervals.h"
#include "reports/render/html/source.h"
#include "reports/render/html/thinning.h"

#include <math.h>
#include <stdio.h>
#include <string.h>

enum {
    ROW_START = CHOSEN_COLUMNS,
    ROW_END,
    ROW_OFFSET,
    ROW_SECONDS,
    ROW_UNIT,
    ROW_SAYING,
    ROW_LIMIT_NAME,
    ROW_RESOLUTION,
    ROW_BUCKETS,
    ROW_VALUES,
};

struct figure {
    const struct parts *parts;
    const struct result *result;
    struct section_cursor cursor;
    struct plot plot;
    char subject[LABEL_SIZE]; /* where the figure is of one subject */
    char unit[LABEL_SIZE];
    char saying[2 * LABEL_SIZE];
    struct vector intervals; /* of the section's statistics, where the chart is made from them */
    struct evidence evidence;
    double resolution_seconds; /* the coarsest, where the rows give it */
    int subjects_shown;
    int subjects;
};

static int value_count(const struct chart *chart)
{
    return chart->columns.count + chart->limits.count;
}

static const struct chart_item *value_item(const struct chart *chart, int index)
{
    return index < chart->columns.count ? &chart->columns.at[index]
                                        : &chart->limits.at[index - chart->columns.count];
}

/* Times are in seconds here, and in UTC. */
static sqlite3_stmt *select_points(const struct chart *chart, int number,
                                   const struct result *result)
{
    const char *offset = result_has_column(result, "utc_offset") ? "t.utc_offset" : "NULL";
    const char *start = chart->kind == CHART_LINES ? "t.start" : "0";
    const char *end =
        chart->kind == CHART_LINES && result_has_column(result, "end") ? "t.\"end\"" : start;
    sqlite3_str *columns = sqlite3_str_new(NULL);
    char order[16];

    sqlite3_str_appendf(
        columns, ", unixepoch(%s) + coalesce(unixepoch('00:00' || %s) - unixepoch('00:00'), 0)",
        start, offset);
    sqlite3_str_appendf(columns, ", unixepoch(%s) - unixepoch(%s)", end, start);
    sqlite3_str_appendf(columns, ", unixepoch('00:00') - unixepoch('00:00' || %s), %s, %s", offset,
                        result_has_column(result, "seconds") ? "t.seconds" : "NULL",
                        result_has_column(result, "unit") ? "t.unit" : "NULL");
    sqlite3_str_appendf(columns, chart->say ? ", t.\"%w\"" : ", NULL", chart->say);
    sqlite3_str_appendf(columns, chart->named ? ", t.\"%w\"" : ", NULL", chart->named);
    sqlite3_str_appendall(columns, result_has_column(result, "resolution_seconds")
                                       ? ", t.resolution_seconds"
                                       : ", NULL");
    sqlite3_str_appendall(columns, result->in_runs ? ", t." RUN_COLUMN : ", 1");
    for (int i = 0; i < value_count(chart); i++)
        sqlite3_str_appendf(columns, ", t.\"%w\"", value_item(chart, i)->word);
    snprintf(order, sizeof order, "%d", ROW_START + 1);
    sqlite3_stmt *rows = chosen_rows(result, number, sqlite3_str_value(columns), order);
    sqlite3_free(sqlite3_str_finish(columns));
    return rows;
}

/* How far the series of one subject have been read. */
struct trail {
    struct plot_series *series[2 * CHART_ITEM_LIMIT];
    bool broken[2 * CHART_ITEM_LIMIT]; /* by a row with no value */
    int64_t reach_us;                  /* no gap lies before this */
};

static struct plot_series *add_series(struct figure *figure, int value)
{
    struct plot *plot = &figure->plot;
    const struct chart_item *item = value_item(plot->chart, value);
    const char *subject = sql_text(figure->cursor.rows, CHOSEN_SUBJECT);
    const char *limit_name = sql_text(figure->cursor.rows, ROW_LIMIT_NAME);
    const bool is_limit = value >= plot->chart->columns.count;
    const char *caption = is_limit && *limit_name ? limit_name : item->caption;

    if (plot->count == SERIES_LIMIT)
        return NULL;
    struct plot_series *series = &plot->series[plot->count++];
    bool of_subject = value_count(plot->chart) == 1 && *subject;
    *series = (struct plot_series){.label_is_column = !of_subject && !*caption,
                                   .is_limit = is_limit,
                                   .points = VECTOR_OF(struct plot_point)};
    snprintf(series->label, sizeof series->label, "%s",
             of_subject ? subject
             : *caption ? caption
                        : item->word);
    if (!is_limit)
        series->anchors = evidence_claim(&figure->evidence, subject, plot->chart);
    return series;
}

static bool has_number(sqlite3_stmt *row, int column)
{
    int type = sqlite3_column_type(row, column);

    return (type == SQLITE_INTEGER || type == SQLITE_FLOAT) &&
           isfinite(sqlite3_column_double(row, column));
}

/*
 * An interval goes whole into the bucket of its midpoint, and may leave those beside it empty.
 * They are no gap: a row can reach just under half of its covered time past each side.
 */
static bool take_bucket(struct figure *figure, struct trail *trail, int64_t later_us)
{
    sqlite3_stmt *row = figure->cursor.rows;
    struct plot_point point = {.start_us =
                                   sqlite3_column_int64(row, ROW_START) * SECOND_US + later_us,
                               .utc_offset_us = sqlite3_column_int64(row, ROW_OFFSET) * SECOND_US};
    int64_t length_us = greatest(sqlite3_column_int64(row, ROW_END), 0) * SECOND_US;
    double covered_s = fmin(fmax(sqlite3_column_double(row, ROW_SECONDS), 0), 86400);
    int64_t overhang_us = (int64_t)(0.499 * covered_s * SECOND_US);
    bool after_gap = length_us > 0 && point.start_us - overhang_us > trail->reach_us + SECOND_US;

    point.end_us = point.start_us + length_us;
    trail->reach_us = point.end_us + overhang_us;
    chart_intervals_fit_point(&figure->intervals, &point);
    figure->resolution_seconds =
        fmax(figure->resolution_seconds, sqlite3_column_double(row, ROW_RESOLUTION));
    for (int i = 0; has_number(row, ROW_START) && i < value_count(figure->plot.chart); i++) {
        point.after_gap = after_gap || trail->broken[i];
        trail->broken[i] = !has_number(row, ROW_VALUES + i);
        if (trail->broken[i] || (!trail->series[i] && !(trail->series[i] = add_series(figure, i))))
            continue;
        point.value = sqlite3_column_double(row, ROW_VALUES + i);
        struct plot_point *place = vector_push(&trail->series[i]->points);
        if (!place)
            return notify_no_memory(figure->result->database->notifier);
        *place = point;
    }
    return true;
}

static bool take_row(struct figure *figure, struct trail *trail)
{
    const int64_t every_us = figure->result->parameters.every_seconds * SECOND_US;
    const int64_t buckets = sqlite3_column_int64(figure->cursor.rows, ROW_BUCKETS);

    for (int64_t bucket = 0; bucket < buckets; bucket++)
        if (!take_bucket(figure, trail, bucket * every_us))
            return false;
    return true;
}

static bool take_subject(struct figure *figure)
{
    struct section_cursor *cursor = &figure->cursor;
    const int place = sqlite3_column_int(cursor->rows, CHOSEN_PLACE);
    const int first_series = figure->plot.count;
    struct trail trail = {.reach_us = 0};

    snprintf(figure->subject, sizeof figure->subject, "%s", sql_text(cursor->rows, CHOSEN_SUBJECT));
    if (*sql_text(cursor->rows, ROW_UNIT))
        snprintf(figure->unit, sizeof figure->unit, "%s", sql_text(cursor->rows, ROW_UNIT));
    snprintf(figure->saying, sizeof figure->saying, "%s", sql_text(cursor->rows, ROW_SAYING));
    figure->subjects = sqlite3_column_int(cursor->rows, CHOSEN_SUBJECTS);
    figure->subjects_shown++;
    for (; cursor_within(cursor) && sqlite3_column_int(cursor->rows, CHOSEN_PLACE) == place;
         cursor_step(cursor))
        if (!take_row(figure, &trail))
            return false;
    return !chart_has_episodes(figure->parts, figure->plot.chart, figure->result) ||
           figure->plot.count == first_series ||
           plot_add_episodes(figure->parts, &figure->plot, &cursor->section, figure->subject,
                             first_series);
}

/* Moves a series that is not a limit to the front. False if there is no such series. */
static bool put_data_first(struct plot *plot)
{
    for (int i = 0; i < plot->count; i++)
        if (!plot->series[i].is_limit) {
            const struct plot_series data = plot->series[i];
            plot->series[i] = plot->series[0];
            plot->series[0] = data;
            return true;
        }
    return false;
}

/* Returns whether the points are at more than one time. */
static bool span_points(struct plot *plot)
{
    int64_t latest_start_us = INT64_MIN;

    plot->from_us = INT64_MAX;
    plot->to_us = INT64_MIN;
    for (int i = 0; i < plot->count; i++) {
        const struct plot_series *series = &plot->series[i];
        const struct plot_point *last = series_point(series, series->points.count - 1);
        plot->from_us = least(plot->from_us, series_point(series, 0)->start_us);
        plot->to_us = greatest(plot->to_us, last->end_us);
        latest_start_us = greatest(latest_start_us, last->start_us);
    }
    return latest_start_us > plot->from_us;
}

/* A queue manager's timelines share its whole period, so that what each lacks shows as a gap. */
static bool span_period(struct figure *figure)
{
    struct plot *plot = &figure->plot;
    const struct section *section = &figure->cursor.section;
    const int64_t every_us = figure->result->parameters.every_seconds * SECOND_US;
    sqlite3_stmt *period =
        sql_preparef(figure->result->database,
                     "SELECT min(max(first_us, from_us)), max(min(last_us, to_us))"
                     " FROM temp.scope JOIN temp.extent USING (origin_id)"
                     " WHERE %Q IN (qmgr, qsg) AND %Q IN (system, '') AND first_us < to_us AND "
                     "last_us >= from_us",
                     section->qmgr, section->system);

    if (period && sqlite3_step(period) == SQLITE_ROW && has_number(period, 0)) {
        int64_t earlier_us = greatest(plot->from_us - sqlite3_column_int64(period, 0), 0);
        plot->from_us -= time_floor(earlier_us, every_us);
        plot->to_us = greatest(plot->to_us, sqlite3_column_int64(period, 1));
    }
    return period && sql_finalize(figure->result->database, period);
}

/* What time one point stands for. Records that are longer than the step set it themselves. */
static void add_steps(const struct figure *figure, sqlite3_str *out)
{
    const struct plot *plot = &figure->plot;
    const struct plot_point *worst = plot_worst(plot);
    const double step_s = fmax((double)figure->result->parameters.every_seconds,
                               (double)(worst->end_us - worst->start_us) / SECOND_US);
    const int64_t thinned_us = thinning_step_us(plot, plot->zoom_steps);
    char words[DURATION_TEXT_SIZE];

    if (figure->result->parameters.every_seconds > 0)
        sqlite3_str_appendf(out, "<span>steps of %s</span>", duration_text(step_s, words));
    if (step_s > 0 && figure->resolution_seconds >= 2 * step_s)
        sqlite3_str_appendf(out, "<span>shared out from records of up to %s</span>",
                            duration_text(figure->resolution_seconds, words));
    if (thinned_us > 0)
        sqlite3_str_appendf(out, "<span>the %s of each %s</span>",
                            plot->chart->low ? "lowest" : "highest",
                            duration_text((double)thinned_us / SECOND_US, words));
}

static void add_when(const struct plot *plot, bool as_lines, sqlite3_str *out)
{
    const struct plot_point *worst = plot_worst(plot);
    char start[TIME_TEXT_SIZE];

    if (as_lines && (plot->chart->ahead || (worst->value == 0 && !plot->chart->low))) {
        if (plot->to_us - plot->from_us <= DAY_US)
            sqlite3_str_appendf(out, "<span>%.10s</span>",
                                time_text(plot->from_us + worst->utc_offset_us, start));
        return;
    }
    sqlite3_str_appendf(out, "<span>%s",
                        !as_lines          ? ""
                        : plot->chart->low ? "lowest "
                                           : "highest ");
    point_add_time(worst, out);
    sqlite3_str_appendall(out, "</span>");
}

static void add_caption(const struct figure *figure, bool as_lines, sqlite3_str *out)
{
    const struct plot *plot = &figure->plot;

    sqlite3_str_appendall(out, "<figcaption><b>");
    html_text(out, plot->chart->title);
    if (value_count(plot->chart) > 1 && *figure->subject) {
        sqlite3_str_appendall(out, ": ");
        html_text(out, figure->subject);
    }
    sqlite3_str_appendall(out, "</b>");
    if (*plot->unit && (as_lines || !plot->chart->low || strcmp(plot->unit, "s") != 0)) {
        sqlite3_str_appendall(out, "<span class=\"unit\">");
        html_unit(out, plot->unit);
        sqlite3_str_appendall(out, "</span>");
    }
    if (as_lines)
        add_steps(figure, out);
    if (value_count(plot->chart) == 1 && figure->subjects_shown < figure->subjects)
        sqlite3_str_appendf(out, "<span>top %d of %,d</span>", figure->subjects_shown,
                            figure->subjects);
    if (plot->chart->kind == CHART_LINES)
        add_when(plot, as_lines, out);
    if (*figure->saying) {
        sqlite3_str_appendall(out, "<p>");
        html_text(out, figure->saying);
        sqlite3_str_appendall(out, "</p>");
    }
    sqlite3_str_appendall(out, "</figcaption>");
}

static enum slot slot_of(const struct chart *chart)
{
    if (chart->ahead)
        return SLOT_AHEAD_CHART;
    return words_have(chart->report->subject, "queue") ? SLOT_QUEUE_CHART : SLOT_CHART;
}

/* A chart of nothing but zeros is the last to be left open. */
static int weight_of(const struct figure *figure)
{
    const bool is_blank = !figure->plot.chart->low && plot_worst(&figure->plot)->value == 0;

    return is_blank && figure->evidence.weight == 0 ? -1 : figure->evidence.weight;
}

/* Data from one moment makes no line, and is shown as bars. */
static bool add_figure(struct figure *figure)
{
    bool as_lines = span_points(&figure->plot) && figure->plot.chart->kind == CHART_LINES;

    if (as_lines && figure->result->parameters.every_seconds > 0 && !span_period(figure))
        return false;
    figure->plot.unit = figure->unit;
    sqlite3_str *out = sqlite3_str_new(NULL);
    sqlite3_str_appendall(out, "<figure>");
    add_caption(figure, as_lines, out);
    if (as_lines)
        plot_lines(&figure->plot, out);
    else
        plot_bars(&figure->plot, out);
    bool sound = source_add(figure->parts, figure->result, &figure->cursor.section, 0, 0, out);
    sqlite3_str_appendall(out, "</figure>\n");
    return parts_add_weighed(figure->parts, slot_of(figure->plot.chart), &figure->cursor.section,
                             figure->result->report, weight_of(figure), out) &&
           sound;
}

/* One column is drawn for several subjects together; several columns, for one subject. */
static bool add_next_figure(struct figure *figure)
{
    struct plot *plot = &figure->plot;
    const struct section *section = &figure->cursor.section;
    bool sound = evidence_open(&figure->evidence, figure->parts, section, figure->result) &&
                 chart_intervals_read(figure->parts, section, figure->result, &figure->intervals);

    figure->subjects_shown = 0;
    figure->resolution_seconds = 0;
    do
        sound = sound && take_subject(figure);
    while (sound && value_count(plot->chart) == 1 && cursor_within(&figure->cursor));
    sound = sound && (!put_data_first(plot) || add_figure(figure));
    for (; plot->count > 0; plot->count--) {
        vector_free(&plot->series[plot->count - 1].points);
        sqlite3_free(plot->series[plot->count - 1].anchors);
    }
    vector_free(&plot->episodes);
    vector_free(&figure->intervals);
    return evidence_close(&figure->evidence) && sound;
}

bool parts_add_plots(const struct parts *parts, const struct chart *chart, int number,
                     const struct result *result)
{
    const struct report_column *column = report_column(chart->report, chart->columns.at[0].word);
    struct figure figure = {
        .parts = parts,
        .result = result,
        .cursor = cursor_open(select_points(chart, number, result)),
        .intervals = VECTOR_OF(struct interval),
        .plot = {.chart = chart,
                 .episodes = VECTOR_OF(struct episode),
                 .grain_us = greatest(result->parameters.every_seconds, 60) * SECOND_US,
                 .drawn_steps = parts->drawn_steps,
                 .zoom_steps = parts->zoom_steps}};
    bool sound = true;

    snprintf(figure.unit, sizeof figure.unit, "%s", column ? column->unit : "");
    while (sound && cursor_enter(&figure.cursor))
        sound = add_next_figure(&figure);
    return cursor_close(&figure.cursor, result->database) && sound;
}
