/* What line charts and bar charts both ask of a series. */
#include "reports/render/page/html.h"
#include "reports/render/page/plot.h"

const struct point *series_worst(const struct series *series, size_t first, size_t end, bool low)
{
    const struct point *worst = series_point(series, first);

    for (size_t i = first + 1; i < end; i++) {
        const struct point *point = series_point(series, i);
        if (low ? point->value < worst->value : point->value > worst->value)
            worst = point;
    }
    return worst;
}

void series_add_label(const struct series *series, sqlite3_str *out)
{
    if (series->label_is_column)
        html_heading(out, series->label);
    else
        html_text(out, series->label);
}
