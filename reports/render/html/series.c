/* What line charts and bar charts both ask of a series. */
#include "reports/render/html/html.h"
#include "reports/render/html/plot.h"

const struct plot_point *series_worst(const struct plot_series *series, size_t first, size_t end,
                                      bool low)
{
    const struct plot_point *worst = series_point(series, first);

    for (size_t i = first + 1; i < end; i++) {
        const struct plot_point *point = series_point(series, i);
        if (low ? point->value < worst->value : point->value > worst->value)
            worst = point;
    }
    return worst;
}

const struct plot_point *series_worst_of_all(const struct plot_series *series, bool low)
{
    return series_worst(series, 0, series->points.count, low);
}

const struct plot_point *plot_worst(const struct plot *plot)
{
    const bool low = plot->chart->low;
    const struct plot_point *worst = series_worst_of_all(&plot->series[0], low);

    for (int i = 1; i < plot->count; i++) {
        const struct plot_point *point = series_worst_of_all(&plot->series[i], low);
        if (!plot->series[i].is_limit &&
            (low ? point->value < worst->value : point->value > worst->value))
            worst = point;
    }
    return worst;
}

void point_add_time(const struct plot_point *point, sqlite3_str *out)
{
    html_time_span(out, point->start_us + point->utc_offset_us,
                   point->end_us + point->utc_offset_us);
}

void series_add_label(const struct plot_series *series, sqlite3_str *out)
{
    if (series->label_is_column)
        html_heading(out, series->label);
    else
        html_text(out, series->label);
}
