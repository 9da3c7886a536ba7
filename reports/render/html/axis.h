/* The axes of a line chart: where a value or a time is drawn, and the ticks that say so. */
#ifndef REPORTS_RENDER_HTML_AXIS_H
#define REPORTS_RENDER_HTML_AXIS_H

#include "reports/render/html/plot.h"

enum {
    PLOT_HEIGHT = 190,
    PLOT_LEFT = 42,
    PLOT_RIGHT = PLOT_WIDTH - 14,
    PLOT_TOP = 14,
    PLOT_BOTTOM = PLOT_HEIGHT - 20,
};

struct value_axis {
    double least;
    double most;
    double step;
};

/* Round numbers that hold zero, every point and every mark. */
struct value_axis value_axis_for(const struct plot *plot);

int value_axis_place(struct value_axis axis, double value);
void value_axis_draw(struct value_axis axis, sqlite3_str *out);

int time_axis_place(const struct plot *plot, int64_t time_us);
void time_axis_draw(const struct plot *plot, sqlite3_str *out);

#endif
