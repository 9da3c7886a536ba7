/* A bar chart: a name, a value and a bar for each series. It is plain HTML, so long names wrap. */
#include "common/duration.h"
#include "reports/render/html/axis.h"
#include "reports/render/html/html.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

/* Times left range from seconds to years, so they are drawn by their logarithm. */
#define LONGEST_TIME_LEFT (365.0 * 86400)

static bool shows_time_left(const struct plot *plot)
{
    return plot->chart->low && strcmp(plot->unit, "s") == 0;
}

static double length_pct(const struct plot *plot, double most, double value)
{
    double share =
        shows_time_left(plot) ? log(fmax(value, 1)) / log(LONGEST_TIME_LEFT) : value / most;

    return 100 * fmin(fmax(share, 0), 1);
}

static double value_of(const struct plot *plot, int index)
{
    return series_worst_of_all(&plot->series[index], plot->chart->low)->value;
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

    sqlite3_str_appendf(out, "<li>%s<span>", series->anchors);
    series_add_label(series, out);
    sqlite3_str_appendall(out, "</span> <b>");
    add_value(plot, value_of(plot, index), out);
    sqlite3_str_appendf(out, "</b><p><i%s style=\"width:%.1f%%\"></i>",
                        series->is_limit ? " class=\"m\"" : "",
                        length_pct(plot, most, value_of(plot, index)));
    for (int i = 0; i < plot->chart->marks.count; i++)
        sqlite3_str_appendf(out, "<u style=\"left:%.1f%%\"></u>",
                            length_pct(plot, most, strtod(plot->chart->marks.at[i].word, NULL)));
    sqlite3_str_appendall(out, "</p></li>");
}

static void add_scale(const struct plot *plot, double most, sqlite3_str *out)
{
    static const double times_left[] = {60, 3600, 86400, 30 * 86400};
    sqlite3_str *scale = sqlite3_str_new(NULL);
    sqlite3_str *marks = sqlite3_str_new(NULL);

    for (size_t i = 0; shows_time_left(plot) && i < COUNT_OF(times_left); i++) {
        sqlite3_str_appendf(scale, "<span style=\"left:%.1f%%\">",
                            length_pct(plot, most, times_left[i]));
        add_value(plot, times_left[i], scale);
        sqlite3_str_appendall(scale, "</span>");
    }
    for (int i = 0; i < plot->chart->marks.count; i++) {
        sqlite3_str_appendall(marks, "<li><i class=\"m\">|</i> ");
        html_text(marks, plot->chart->marks.at[i].caption);
        sqlite3_str_appendall(marks, "</li>");
    }
    html_wrap(out, "<p class=\"scale\">", scale, "</p>");
    html_wrap(out, "<ul class=\"legend\">", marks, "</ul>");
}

/* A bar with nothing to be measured against could have any length. */
static void add_lone_value(const struct plot *plot, sqlite3_str *out)
{
    sqlite3_str_appendf(out, "<p class=\"lone\">%s<b>", plot->series[0].anchors);
    add_value(plot, value_of(plot, 0), out);
    sqlite3_str_appendall(out, "</b> ");
    series_add_label(&plot->series[0], out);
    sqlite3_str_appendall(out, "</p>");
}

void plot_bars(const struct plot *plot, sqlite3_str *out)
{
    double most = value_axis_for(plot).most;

    if (plot->count == 1 && plot->chart->marks.count == 0 && !shows_time_left(plot)) {
        add_lone_value(plot, out);
        return;
    }
    sqlite3_str_appendall(out, "<ul class=\"bars\">");
    for (int i = 0; i < plot->count; i++)
        draw_bar(plot, i, most, out);
    sqlite3_str_appendall(out, "</ul>");
    add_scale(plot, most, out);
}
