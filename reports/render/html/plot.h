/* What one chart shows, and drawing it. */
#ifndef REPORTS_RENDER_HTML_PLOT_H
#define REPORTS_RENDER_HTML_PLOT_H

#include "reports/render/html/chart.h"

#include <sqlite3.h>

enum {
    PLOT_WIDTH = 420, /* SVG units, about a pixel each */
    SERIES_LIMIT = 12,
    SERIES_STYLES = 5, /* as page.css has them */
    LABEL_SIZE = 128,
};

struct plot_point {
    int64_t start_us; /* UTC */
    int64_t end_us;
    int64_t utc_offset_us;
    double value;
    bool after_gap;
};

struct plot_series {
    char label[LABEL_SIZE];
    bool label_is_column;
    bool is_limit;
    char *anchors;        /* of the findings whose evidence it is, as markup; or NULL */
    struct vector points; /* in time order, at least one */
};

struct episode {
    int64_t first_us;
    int64_t last_us;
    int series;
    bool filled; /* else it only passed its high mark */
    char text[2 * LABEL_SIZE];
};

struct plot {
    const struct chart *chart;
    const char *unit;
    struct plot_series series[SERIES_LIMIT]; /* the first is no limit */
    int count;
    struct vector episodes;
    int64_t from_us; /* the time axis */
    int64_t to_us;
    int64_t grain_us; /* a step is a whole number of these */
    int drawn_steps;  /* in the picture, a series has one point for each of this many steps */
    int zoom_steps;   /* likewise in the script's data */
};

/* Each adds the picture, and its legend if it needs one. Bars show each series' worst point. */
void plot_lines(const struct plot *plot, sqlite3_str *out);
void plot_bars(const struct plot *plot, sqlite3_str *out);

/* The worst point of any series that is not a limit. */
const struct plot_point *plot_worst(const struct plot *plot);

static inline const struct plot_point *series_point(const struct plot_series *series, size_t index)
{
    return vector_at(&series->points, index);
}

/* The worst of the points from `first` up to `end`; the earliest on a tie. */
const struct plot_point *series_worst(const struct plot_series *series, size_t first, size_t end,
                                      bool low);

const struct plot_point *series_worst_of_all(const struct plot_series *series, bool low);

void point_add_time(const struct plot_point *point, sqlite3_str *out);
void series_add_label(const struct plot_series *series, sqlite3_str *out);

#endif
