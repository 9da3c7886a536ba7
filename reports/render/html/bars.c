/* A bar chart: a name, a value and a bar for each series. */
#include "common/duration.h"
#include "reports/render/html/axis.h"
#include "reports/render/html/html.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum {
    ROW_HEIGHT = 26,
    BAR_TOP = 15,
    BAR_HEIGHT = 8,
    FOOT_HEIGHT = 16,
    BAR_WIDTH = PLOT_WIDTH - 2,
};

/* Times left range from seconds to years, so they are drawn by their logarithm. */
#define LONGEST_TIME_LEFT (365.0 * 86400)

static bool shows_time_left(const struct plot *plot)
{
    return plot->chart->low && strcmp(plot->unit, "s") == 0;
}

static int length_of(const struct plot *plot, double most, double value)
{
    double share =
        shows_time_left(plot) ? log(fmax(value, 1)) / log(LONGEST_TIME_LEFT) : value / most;

    return (int)lround(fmin(fmax(share, 0), 1) * BAR_WIDTH);
}

static void add_value(const struct plot *plot, double value, sqlite3_str *out)
{
    char words[DURATION_TEXT_SIZE];

    if (shows_time_left(plot))
        sqlite3_str_appendall(out, duration_text(value, words));
    else
        html_number(out, value);
    sqlite3_str_appendall(out, strcmp(plot->unit, "%") == 0 ? "%" : "");
}

static void draw_bar(const struct plot *plot, int index, double most, sqlite3_str *out)
{
    const struct plot_series *series = &plot->series[index];
    double value = series_worst(series, 0, series->points.count, plot->chart->low)->value;
    int top = index * ROW_HEIGHT;

    sqlite3_str_appendf(out, "<text x=\"0\" y=\"%d\">", top + BAR_TOP - 3);
    series_add_label(series, out);
    sqlite3_str_appendf(out, "</text><text class=\"v\" x=\"%d\" y=\"%d\">", BAR_WIDTH,
                        top + BAR_TOP - 3);
    add_value(plot, value, out);
    sqlite3_str_appendf(out, "</text><rect class=\"track\" y=\"%d\" width=\"%d\" height=\"%d\"/>",
                        top + BAR_TOP, BAR_WIDTH, BAR_HEIGHT);
    sqlite3_str_appendf(out, "<rect y=\"%d\" width=\"%d\" height=\"%d\"><title>", top + BAR_TOP,
                        length_of(plot, most, value), BAR_HEIGHT);
    html_number(out, value);
    sqlite3_str_appendall(out, " ");
    html_unit(out, plot->unit);
    sqlite3_str_appendall(out, "</title></rect>");
}

/* Crosses each bar, and none of the names between them. */
static void draw_rule(const struct plot *plot, int x, const char *style, sqlite3_str *out)
{
    sqlite3_str_appendf(out, "<path class=\"%s\" d=\"", style);
    for (int i = 0; i < plot->count; i++)
        sqlite3_str_appendf(out, "M%d %dv%d", x, i * ROW_HEIGHT + BAR_TOP - 1, BAR_HEIGHT + 3);
    sqlite3_str_appendf(out, "\"/><text class=\"x %s\" x=\"%d\" y=\"%d\">", style,
                        x < BAR_WIDTH - 10 ? x : BAR_WIDTH - 10,
                        plot->count * ROW_HEIGHT + FOOT_HEIGHT - 4);
}

static void draw_rules(const struct plot *plot, double most, sqlite3_str *out)
{
    static const double times_left[] = {60, 3600, 86400, 30 * 86400};

    for (size_t i = 0; shows_time_left(plot) && i < COUNT_OF(times_left); i++) {
        draw_rule(plot, length_of(plot, most, times_left[i]), "a", out);
        add_value(plot, times_left[i], out);
        sqlite3_str_appendall(out, "</text>");
    }
    for (int i = 0; i < plot->chart->marks.count; i++) {
        double value = strtod(plot->chart->marks.at[i].word, NULL);
        draw_rule(plot, length_of(plot, most, value), "m", out);
        add_value(plot, value, out);
        sqlite3_str_appendall(out, "</text>");
    }
}

/* A bar with nothing to be measured against could have any length. */
static void add_lone_value(const struct plot *plot, sqlite3_str *out)
{
    const struct plot_series *series = &plot->series[0];

    sqlite3_str_appendall(out, "<p class=\"lone\"><b>");
    add_value(plot, series_worst(series, 0, series->points.count, plot->chart->low)->value, out);
    sqlite3_str_appendall(out, "</b> ");
    series_add_label(series, out);
    sqlite3_str_appendall(out, "</p>");
}

void plot_bars(const struct plot *plot, sqlite3_str *out)
{
    double most = value_axis_for(plot).most;

    if (plot->count == 1 && plot->chart->marks.count == 0 && !shows_time_left(plot)) {
        add_lone_value(plot, out);
        return;
    }
    sqlite3_str_appendf(out, "<svg class=\"bars\" viewBox=\"0 0 %d %d\" role=\"img\" aria-label=\"",
                        PLOT_WIDTH, plot->count * ROW_HEIGHT + FOOT_HEIGHT);
    html_text(out, plot->chart->title);
    sqlite3_str_appendall(out, "\">");
    for (int i = 0; i < plot->count; i++)
        draw_bar(plot, i, most, out);
    draw_rules(plot, most, out);
    sqlite3_str_appendall(out, "</svg>");
}
