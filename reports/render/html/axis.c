#include "reports/render/html/axis.h"

#include "common/calendar.h"
#include "reports/render/html/html.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum {
    VALUE_TICKS = 5, /* at most, above the lowest */
    TIME_TICKS = 7,
};

static void widen(struct value_axis *axis, double value)
{
    axis->least = fmin(axis->least, value);
    axis->most = fmax(axis->most, value);
}

struct value_axis value_axis_for(const struct plot *plot)
{
    struct value_axis axis = {0};

    for (int i = 0; i < plot->count; i++) {
        const struct plot_series *series = &plot->series[i];
        widen(&axis, series_worst_of_all(series, true)->value);
        widen(&axis, series_worst_of_all(series, false)->value);
    }
    for (int i = 0; i < plot->chart->marks.count; i++)
        widen(&axis, strtod(plot->chart->marks.at[i].word, NULL));
    if (axis.most - axis.least < 1e-9)
        return (struct value_axis){.least = 0, .most = 1, .step = 1};

    double rough = axis.most / VALUE_TICKS - axis.least / VALUE_TICKS;
    double exponent = floor(log10(rough));
    /* Not every C library gives the nearest number for a negative exponent. */
    double power = exponent < 0 ? 1 / pow(10, -exponent) : pow(10, exponent);
    axis.step = power * (rough <= power ? 1 : rough <= 2 * power ? 2 : rough <= 5 * power ? 5 : 10);
    axis.least = floor(axis.least / axis.step) * axis.step;
    axis.most = ceil(axis.most / axis.step) * axis.step;
    return axis;
}

int value_axis_place(struct value_axis axis, double value)
{
    double share = (value - axis.least) / (axis.most - axis.least);

    return PLOT_BOTTOM - (int)lround(fmin(fmax(share, 0), 1) * (PLOT_BOTTOM - PLOT_TOP));
}

static void add_short_number(sqlite3_str *out, double value, double most)
{
    static const char *const suffixes[] = {"", "k", "M", "G", "T"};
    size_t scale = 0;

    for (; most >= (scale ? 1000 : 10000) && scale + 1 < COUNT_OF(suffixes); scale++) {
        value /= 1000;
        most /= 1000;
    }
    html_number(out, value);
    sqlite3_str_appendall(out, value == 0 ? "" : suffixes[scale]);
}

void value_axis_draw(struct value_axis axis, sqlite3_str *out)
{
    sqlite3_str *grid = sqlite3_str_new(NULL);

    sqlite3_str_appendall(out, "<g class=\"y\">");
    for (int tick = 0; tick <= VALUE_TICKS + 1; tick++) {
        double value = axis.least + tick * axis.step;
        if (value > axis.most + axis.step / 2)
            break;
        int y = value_axis_place(axis, value);
        sqlite3_str_appendf(grid, "M%d %dH%d", PLOT_LEFT, y, PLOT_RIGHT);
        sqlite3_str_appendf(out, "<text x=\"%d\" y=\"%d\">", PLOT_LEFT - 5, y + 4);
        add_short_number(out, fabs(value) < axis.step / 2 ? 0 : value, axis.most);
        sqlite3_str_appendall(out, "</text>");
    }
    html_wrap(out, "</g><path class=\"g\" d=\"", grid, "\"/>");
}

int time_axis_place(const struct plot *plot, int64_t time_us)
{
    double share = (double)(time_us - plot->from_us) / (double)(plot->to_us - plot->from_us);

    return PLOT_LEFT + (int)lround(fmin(fmax(share, 0), 1) * (PLOT_RIGHT - PLOT_LEFT));
}

/* The offset of the first series' last point before the time. */
static int64_t offset_at(const struct plot *plot, int64_t time_us)
{
    const struct plot_series *series = &plot->series[0];
    size_t index = series->points.count - 1;

    while (index > 0 && series_point(series, index)->start_us > time_us)
        index--;
    return series_point(series, index)->utc_offset_us;
}

static int64_t tick_step_us(int64_t span_us)
{
    static const int minutes[] = {1,   2,   5,   10,   15,   30,    60,    120,
                                  180, 360, 720, 1440, 2880, 10080, 20160, 40320};
    int64_t step_us = MINUTE_US;

    for (size_t i = 0; span_us / step_us >= TIME_TICKS; i++)
        step_us = i < COUNT_OF(minutes) ? minutes[i] * MINUTE_US : 2 * step_us;
    return step_us;
}

static void add_tick_label(sqlite3_str *out, int64_t local_us, int64_t span_us)
{
    static const char months[] = "JanFebMarAprMayJunJulAugSepOctNovDec";
    char text[TIME_TEXT_SIZE];

    if (strlen(time_text(local_us, text)) != TIME_TEXT_SIZE - 1)
        return;
    if (time_floor(local_us, DAY_US) != local_us) {
        sqlite3_str_append(out, text + 11, 5);
        return;
    }
    const char *month = months + 3 * (strtol(text + 5, NULL, 10) - 1);
    if (span_us > 360 * DAY_US)
        sqlite3_str_appendf(out, "%.3s %.4s", month, text);
    else
        sqlite3_str_appendf(out, "%ld %.3s", strtol(text + 8, NULL, 10), month);
}

/* Ticks fall on round times of the local clock, so they shift where it does. */
void time_axis_draw(const struct plot *plot, sqlite3_str *out)
{
    int64_t span_us = plot->to_us - plot->from_us;
    int64_t step_us = tick_step_us(span_us);
    int64_t offset_us = offset_at(plot, plot->from_us);
    int64_t local_us = time_floor(plot->from_us + offset_us, step_us);

    sqlite3_str *line = sqlite3_str_new(NULL);
    sqlite3_str_appendf(line, "M%d %dH%d", PLOT_LEFT, PLOT_BOTTOM, PLOT_RIGHT);
    sqlite3_str_appendall(out, "<g class=\"x\">");
    for (; local_us - offset_us <= plot->to_us; local_us += step_us) {
        offset_us = offset_at(plot, local_us - offset_us);
        int64_t time_us = local_us - offset_us;
        if (time_us < plot->from_us || time_us > plot->to_us ||
            offset_at(plot, time_us) != offset_us)
            continue;
        int x = time_axis_place(plot, time_us);
        sqlite3_str_appendf(line, "M%d %dv4", x, PLOT_BOTTOM);
        sqlite3_str_appendf(out, "<text x=\"%d\" y=\"%d\">", x, PLOT_HEIGHT - 4);
        add_tick_label(out, local_us, span_us);
        sqlite3_str_appendall(out, "</text>");
    }
    html_wrap(out, "</g><path class=\"a\" d=\"", line, "\"/>");
}
