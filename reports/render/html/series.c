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

void series_add_label(const struct plot_series *series, sqlite3_str *out)
{
    if (series->label_is_column)
        html_heading(out, series->label);
    else
        html_text(out, series->label);
}
