/*
 * A line chart. Time is cut into steps, and of a series' points in one step only the worst is
 * drawn, at its own time: thinning can hide a good moment but never a bad one.
 */
#include "common/calendar.h"
#include "reports/render/html/axis.h"
#include "reports/render/html/html.h"

#include <stdlib.h>
#include <string.h>

/* Series differ in shape as well as in colour, for print and for colour-blind readers. */
static const char *const shapes[SERIES_STYLES] = {"&#9679;", "&#9632;", "&#9670;", "&#9650;",
                                                  "&#9660;"};

static int64_t middle_of(const struct plot_point *point)
{
    return point->start_us + (point->end_us - point->start_us) / 2;
}

static int64_t step_us_of(const struct plot *plot)
{
    return ((plot->to_us - plot->from_us - 1) / plot->steps / plot->grain_us + 1) * plot->grain_us;
}

static int64_t step_of(const struct plot *plot, const struct plot_point *point)
{
    return (middle_of(point) - plot->from_us) / step_us_of(plot);
}

int64_t plot_thinning_us(const struct plot *plot)
{
    for (int i = 0; i < plot->count; i++)
        for (size_t at = 1; at < plot->series[i].points.count; at++)
            if (step_of(plot, series_point(&plot->series[i], at - 1)) ==
                step_of(plot, series_point(&plot->series[i], at)))
                return step_us_of(plot);
    return 0;
}

/* A gap shorter than a step is thinned away with the rest. A limit holds through any gap. */
static bool starts_a_run(const struct plot *plot, const struct plot_series *series, size_t index)
{
    const struct plot_point *point = series_point(series, index);

    return index == 0 ||
           (point->after_gap && !series->is_limit &&
            point->start_us - series_point(series, index - 1)->end_us >= step_us_of(plot));
}

static void add_class(const struct plot *plot, int index, sqlite3_str *out)
{
    if (plot->series[index].is_limit)
        sqlite3_str_appendall(out, " class=\"m\"");
    else
        sqlite3_str_appendf(out, " class=\"s%d\"", index % SERIES_STYLES);
}

/* A run of one point is drawn as a dot. */
static void draw_series(const struct plot *plot, int index, struct value_axis axis,
                        sqlite3_str *out)
{
    const struct plot_series *series = &plot->series[index];
    const size_t count = series->points.count;

    sqlite3_str_appendall(out, "<path");
    add_class(plot, index, out);
    sqlite3_str_appendall(out, " d=\"");
    for (size_t first = 0, end = 1; first < count; first = end++) {
        int64_t step = step_of(plot, series_point(series, first));
        while (end < count && step_of(plot, series_point(series, end)) == step)
            end++;
        const struct plot_point *worst = series_worst(series, first, end, plot->chart->low);
        int x = time_axis_place(plot, middle_of(worst));
        int y = value_axis_place(axis, worst->value);
        if (!starts_a_run(plot, series, first))
            sqlite3_str_appendf(out, " %d,%d", x, y);
        else if (end == count || starts_a_run(plot, series, end))
            sqlite3_str_appendf(out, "M%d,%dl1-1 1 1-1 1z", x - 1, y);
        else
            sqlite3_str_appendf(out, "M%d,%d", x, y);
    }
    sqlite3_str_appendall(out, "\"/>");
}

static const struct plot_point *worst_of(const struct plot *plot, int index)
{
    const struct plot_series *series = &plot->series[index];

    return series_worst(series, 0, series->points.count, plot->chart->low);
}

static void draw_worst_point(const struct plot *plot, int index, struct value_axis axis,
                             sqlite3_str *out)
{
    const struct plot_point *worst = worst_of(plot, index);

    sqlite3_str_appendf(out, "<text class=\"p s%d\" x=\"%d\" y=\"%d\">%s</text>",
                        index % SERIES_STYLES, time_axis_place(plot, middle_of(worst)),
                        value_axis_place(axis, worst->value), shapes[index % SERIES_STYLES]);
}

/* Their captions keep to the side away from the worst point. */
static void draw_marks(const struct plot *plot, struct value_axis axis, sqlite3_str *out)
{
    const bool right = time_axis_place(plot, middle_of(worst_of(plot, 0))) < PLOT_WIDTH / 2;

    for (int i = 0; i < plot->chart->marks.count; i++) {
        const struct chart_item *mark = &plot->chart->marks.at[i];
        int y = value_axis_place(axis, strtod(mark->word, NULL));
        sqlite3_str_appendf(out, "<path class=\"m\" d=\"M%d %dH%d\"/>", PLOT_LEFT, y, PLOT_RIGHT);
        sqlite3_str_appendf(out, "<text class=\"m%s\" x=\"%d\" y=\"%d\">", right ? " y" : "",
                            right ? PLOT_RIGHT : PLOT_LEFT + 3, y - 3);
        html_text(out, mark->caption);
        sqlite3_str_appendall(out, "</text>");
    }
}

static bool is_on_axis(const struct plot *plot, const struct episode *episode)
{
    return episode->last_us >= plot->from_us && episode->first_us <= plot->to_us;
}

/* A band for its length and a letter above it. Full goes on top, where two meet. */
static int draw_episodes(const struct plot *plot, bool filled, sqlite3_str *out)
{
    int drawn = 0;

    for (size_t i = 0; i < plot->episodes.count; i++) {
        const struct episode *episode = vector_at(&plot->episodes, i);
        if (episode->filled != filled || !is_on_axis(plot, episode))
            continue;
        int left = time_axis_place(plot, episode->first_us) - 1;
        int right = time_axis_place(plot, episode->last_us) + 1;
        sqlite3_str_appendf(out, "<g class=\"e s%d\"><title>", episode->series % SERIES_STYLES);
        html_text(out, episode->text);
        sqlite3_str_appendf(out,
                            "</title><path d=\"M%d %dH%dV%dH%dz\"/>"
                            "<text x=\"%d\" y=\"%d\">%c</text></g>",
                            left, PLOT_TOP - 2, right, PLOT_BOTTOM, left, (left + right) / 2,
                            PLOT_TOP - 4, filled ? 'F' : 'H');
        drawn++;
    }
    return drawn;
}

/* Where each series has got to, as the hover bands are drawn from left to right. */
struct sweep {
    size_t first[SERIES_LIMIT];
    size_t end[SERIES_LIMIT];
    const struct plot_point *earliest; /* in the band; NULL where it is empty */
    const struct plot_point *latest;
};

static void sweep_to(const struct plot *plot, struct sweep *sweep, int64_t end_us)
{
    sweep->earliest = sweep->latest = NULL;
    for (int i = 0; i < plot->count; i++) {
        const struct plot_series *series = &plot->series[i];
        sweep->first[i] = sweep->end[i];
        for (; sweep->end[i] < series->points.count; sweep->end[i]++) {
            const struct plot_point *point = series_point(series, sweep->end[i]);
            if (middle_of(point) >= end_us)
                break;
            if (!sweep->earliest || point->start_us < sweep->earliest->start_us)
                sweep->earliest = point;
            if (!sweep->latest || point->end_us > sweep->latest->end_us)
                sweep->latest = point;
        }
    }
}

static void add_hover_text(const struct plot *plot, const struct sweep *sweep, sqlite3_str *out)
{
    int64_t start_us = sweep->earliest->start_us + sweep->earliest->utc_offset_us;
    int64_t end_us = sweep->latest->end_us + sweep->latest->utc_offset_us;
    char text[TIME_TEXT_SIZE] = "";

    sqlite3_str_appendf(out, "%.16s", time_text(start_us, text));
    if (end_us - start_us >= DAY_US)
        sqlite3_str_appendf(out, " to %.16s", time_text(end_us, text));
    else if (end_us != start_us)
        sqlite3_str_appendf(out, " to %.5s", time_text(end_us, text) + 11);
    for (int i = 0; i < plot->count; i++) {
        const struct plot_series *series = &plot->series[i];
        if (sweep->first[i] == sweep->end[i])
            continue;
        sqlite3_str_appendall(out, "\n");
        series_add_label(series, out);
        sqlite3_str_appendall(out, ": ");
        html_number(out,
                    series_worst(series, sweep->first[i], sweep->end[i], plot->chart->low)->value);
    }
}

static void draw_hover_bands(const struct plot *plot, sqlite3_str *out)
{
    const int64_t band_us = step_us_of(plot) * (plot->steps / plot->hover_steps);
    struct sweep sweep = {.earliest = NULL};

    for (int64_t start_us = plot->from_us; start_us <= plot->to_us; start_us += band_us) {
        sweep_to(plot, &sweep, start_us + band_us);
        if (!sweep.earliest)
            continue;
        int left = time_axis_place(plot, least(start_us, sweep.earliest->start_us));
        int right = time_axis_place(plot, greatest(start_us + band_us, sweep.latest->end_us));
        sqlite3_str_appendf(out, "<rect x=\"%d\" width=\"%d\" height=\"%d\"><title>", left,
                            right > left ? right - left : 1, PLOT_BOTTOM);
        add_hover_text(plot, &sweep, out);
        sqlite3_str_appendall(out, "</title></rect>");
    }
}

static void add_legend(const struct plot *plot, int episodes, sqlite3_str *out)
{
    sqlite3_str_appendall(out, "<ul class=\"legend\">");
    for (int i = 0; i < plot->count; i++) {
        const struct plot_series *series = &plot->series[i];
        sqlite3_str_appendall(out, "<li><i");
        add_class(plot, i, out);
        sqlite3_str_appendf(out, ">%s</i> ", series->is_limit ? "- -" : shapes[i % SERIES_STYLES]);
        series_add_label(series, out);
        sqlite3_str_appendall(out, ": <b>");
        /* A limit may have been changed, and it is the last that holds now. */
        html_number(out, series->is_limit ? series_point(series, series->points.count - 1)->value
                                          : worst_of(plot, i)->value);
        sqlite3_str_appendf(out, "%s</b></li>", strcmp(plot->unit, "%") == 0 ? "%" : "");
    }
    if (episodes > 0)
        sqlite3_str_appendall(out, "<li><b>F</b> Queue Full, <b>H</b> Depth High</li>");
    sqlite3_str_appendall(out, "</ul>");
}

void plot_lines(const struct plot *plot, sqlite3_str *out)
{
    struct value_axis axis = value_axis_for(plot);

    sqlite3_str_appendf(out,
                        "<svg class=\"lines\" viewBox=\"0 0 %d %d\" role=\"img\" aria-label=\"",
                        PLOT_WIDTH, PLOT_HEIGHT);
    html_text(out, plot->chart->title);
    sqlite3_str_appendall(out, "\">");
    value_axis_draw(axis, out);
    time_axis_draw(plot, out);
    draw_marks(plot, axis, out);
    for (int i = plot->count - 1; i >= 0; i--) {
        draw_series(plot, i, axis, out);
        if (!plot->series[i].is_limit)
            draw_worst_point(plot, i, axis, out);
    }
    draw_hover_bands(plot, out);
    int episodes = draw_episodes(plot, false, out);
    episodes += draw_episodes(plot, true, out);
    sqlite3_str_appendall(out, "</svg>");
    add_legend(plot, episodes, out);
}
