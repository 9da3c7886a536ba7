/* A line chart, as a picture that needs no script. Its legend carries the script's data. */
#include "common/calendar.h"
#include "reports/render/html/axis.h"
#include "reports/render/html/html.h"
#include "reports/render/html/thinning.h"
#include "reports/render/number.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

/* Series differ in shape as well as in colour, for print and for colour-blind readers. */
static const char *const shapes[SERIES_STYLES] = {"&#9679;", "&#9632;", "&#9670;", "&#9650;",
                                                  "&#9660;"};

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
    struct thinning thinning = thinning_start(plot, index, plot->drawn_steps);

    sqlite3_str_appendall(out, "<path");
    add_class(plot, index, out);
    sqlite3_str_appendall(out, " d=\"");
    while (thinning_next(&thinning)) {
        int x = time_axis_place(plot, point_middle_us(thinning.point));
        int y = value_axis_place(axis, thinning.point->value);
        if (!thinning.starts_a_run)
            sqlite3_str_appendf(out, " %d,%d", x, y);
        else if (thinning.ends_a_run)
            sqlite3_str_appendf(out, "M%d,%dl1-1 1 1-1 1z", x - 1, y);
        else
            sqlite3_str_appendf(out, "M%d,%d", x, y);
    }
    sqlite3_str_appendall(out, "\"/>");
}

/* A limit may have been changed, and it is the last that holds now. */
static const struct plot_point *headline_of(const struct plot *plot, int index)
{
    const struct plot_series *series = &plot->series[index];

    return series->is_limit ? series_point(series, series->points.count - 1)
                            : series_worst_of_all(series, plot->chart->low);
}

static void draw_worst_point(const struct plot *plot, int index, struct value_axis axis,
                             sqlite3_str *out)
{
    const struct plot_point *worst = headline_of(plot, index);

    sqlite3_str_appendf(out, "<text class=\"p s%d\" x=\"%d\" y=\"%d\">%s<title>",
                        index % SERIES_STYLES, time_axis_place(plot, point_middle_us(worst)),
                        value_axis_place(axis, worst->value), shapes[index % SERIES_STYLES]);
    point_add_time(worst, out);
    sqlite3_str_appendall(out, "</title></text>");
}

static void start_name(const char *kind, double value, int y, bool right, sqlite3_str *out)
{
    sqlite3_str_appendf(out, "<text class=\"m%s\" data-%s=\"%.6g\" x=\"%d\" y=\"%d\">",
                        right ? " y" : "", kind, value, right ? PLOT_RIGHT : PLOT_LEFT + 3, y - 3);
}

/* Their names keep to the side away from the worst point. */
static void draw_marks(const struct plot *plot, struct value_axis axis, sqlite3_str *out)
{
    const bool right = time_axis_place(plot, point_middle_us(plot_worst(plot))) < PLOT_WIDTH / 2;

    for (int i = 0; i < plot->chart->marks.count; i++) {
        const struct chart_item *mark = &plot->chart->marks.at[i];
        double value = strtod(mark->word, NULL);
        int y = value_axis_place(axis, value);
        sqlite3_str_appendf(out, "<path class=\"m\" d=\"M%d %dH%d\"/>", PLOT_LEFT, y, PLOT_RIGHT);
        start_name("mark", value, y, right, out);
        html_text(out, mark->caption);
        sqlite3_str_appendall(out, "</text>");
    }
}

/* At the end where the first series is further from it. */
static void draw_limit_name(const struct plot *plot, int index, struct value_axis axis,
                            sqlite3_str *out)
{
    const double value = headline_of(plot, index)->value;
    const struct plot_series *first = &plot->series[0];
    const bool right = fabs(series_point(first, first->points.count - 1)->value - value) >
                       fabs(series_point(first, 0)->value - value);

    start_name("limit", value, value_axis_place(axis, value), right, out);
    series_add_label(&plot->series[index], out);
    sqlite3_str_appendall(out, "</text>");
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
        sqlite3_str_appendf(out, "<g class=\"e s%d\" data-span=\"%lld %lld\"><title>",
                            episode->series % SERIES_STYLES,
                            (long long)(episode->first_us / SECOND_US),
                            (long long)(episode->last_us / SECOND_US));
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

/*
 * What script/charts.js reads: words with blanks between. A number is a point's value, and the
 * point follows the one before and is as long. Before it may come "|" for a gap in the line, and
 * "+N" to pass over N such lengths or "@START,LENGTH,OFFSET" in seconds to start anew.
 */
static void add_points(const struct plot *plot, int index, sqlite3_str *out)
{
    struct thinning thinning = thinning_start(plot, index, plot->zoom_steps);
    char value[NUMBER_TEXT_SIZE];

    for (const struct plot_point *last = NULL; thinning_next(&thinning); last = thinning.point) {
        const struct plot_point *point = thinning.point;
        const int64_t length_us = point->end_us - point->start_us;
        if (last)
            sqlite3_str_appendall(out, thinning.starts_a_run ? " | " : " ");
        if (!last || length_us == 0 || length_us != last->end_us - last->start_us ||
            point->utc_offset_us != last->utc_offset_us ||
            (point->start_us - last->end_us) % length_us != 0)
            sqlite3_str_appendf(out, "@%lld,%lld,%lld ", (long long)(point->start_us / SECOND_US),
                                (long long)(length_us / SECOND_US),
                                (long long)(point->utc_offset_us / SECOND_US));
        else if (point->start_us != last->end_us)
            sqlite3_str_appendf(out, "+%lld ",
                                (long long)((point->start_us - last->end_us) / length_us));
        sqlite3_str_append(out, value, (int)number_text(point->value, PAGE_DIGITS, value));
    }
}

static void add_legend(const struct plot *plot, int episodes, sqlite3_str *out)
{
    sqlite3_str_appendall(out, "<ul class=\"legend\">");
    for (int i = 0; i < plot->count; i++) {
        const struct plot_series *series = &plot->series[i];
        sqlite3_str_appendall(out, "<li data-points=\"");
        add_points(plot, i, out);
        sqlite3_str_appendf(out, "\">%s<i", series->anchors);
        add_class(plot, i, out);
        sqlite3_str_appendf(out, ">%s</i> <span>",
                            series->is_limit ? "- -" : shapes[i % SERIES_STYLES]);
        series_add_label(series, out);
        sqlite3_str_appendall(out, "</span>: <b>");
        html_number(out, headline_of(plot, i)->value);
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
                        "<svg class=\"lines\" viewBox=\"0 0 %d %d\" data-span=\"%lld %lld\""
                        " data-range=\"%.6g %.6g\" data-worst=\"%lld\" role=\"img\" aria-label=\"",
                        PLOT_WIDTH, PLOT_HEIGHT, (long long)(plot->from_us / SECOND_US),
                        (long long)(plot->to_us / SECOND_US), axis.least, axis.most,
                        (long long)(point_middle_us(plot_worst(plot)) / SECOND_US));
    html_text(out, plot->chart->title);
    sqlite3_str_appendall(out, "\">");
    value_axis_draw(axis, out);
    time_axis_draw(plot, out);
    draw_marks(plot, axis, out);
    for (int i = plot->count - 1; i >= 0; i--) {
        draw_series(plot, i, axis, out);
        if (plot->series[i].is_limit)
            draw_limit_name(plot, i, axis, out);
        else
            draw_worst_point(plot, i, axis, out);
    }
    int episodes = draw_episodes(plot, false, out);
    episodes += draw_episodes(plot, true, out);
    sqlite3_str_appendall(out, "</svg>");
    add_legend(plot, episodes, out);
}
