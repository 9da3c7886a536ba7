/*
 * Time is cut into steps, and of a series' points in one step only the worst is kept, with its own
 * time. So thinning can hide a good moment but never a bad one.
 */
#ifndef REPORTS_RENDER_HTML_THINNING_H
#define REPORTS_RENDER_HTML_THINNING_H

#include "reports/render/html/plot.h"

struct thinning {
    const struct plot *plot;
    const struct plot_series *series;
    int64_t step_us;
    size_t next;

    /* What thinning_next found. A run is a stretch of line with no gap. */
    const struct plot_point *point;
    bool starts_a_run;
    bool ends_a_run;
};

struct thinning thinning_start(const struct plot *plot, int series, int steps);

/* False at the end. */
bool thinning_next(struct thinning *thinning);

/* The length of a step, if any series loses points to so few steps; else 0. */
int64_t thinning_step_us(const struct plot *plot, int steps);

static inline int64_t point_middle_us(const struct plot_point *point)
{
    return point->start_us + (point->end_us - point->start_us) / 2;
}

#endif
