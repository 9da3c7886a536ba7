#include "reports/render/html/thinning.h"

struct thinning thinning_start(const struct plot *plot, int series, int steps)
{
    const int64_t grains = (plot->to_us - plot->from_us - 1) / steps / plot->grain_us + 1;

    return (struct thinning){
        .plot = plot, .series = &plot->series[series], .step_us = grains * plot->grain_us};
}

static int64_t step_of(const struct thinning *thinning, size_t index)
{
    return (point_middle_us(series_point(thinning->series, index)) - thinning->plot->from_us) /
           thinning->step_us;
}

/* A gap shorter than a step is thinned away with the rest. A limit holds through any gap. */
static bool starts_a_run(const struct thinning *thinning, size_t index)
{
    const struct plot_series *series = thinning->series;
    const struct plot_point *point = series_point(series, index);

    return index == 0 ||
           (point->after_gap && !series->is_limit &&
            point->start_us - series_point(series, index - 1)->end_us >= thinning->step_us);
}

bool thinning_next(struct thinning *thinning)
{
    const size_t count = thinning->series->points.count;
    const size_t first = thinning->next;
    size_t end = first + 1;

    if (first == count)
        return false;
    while (end < count && step_of(thinning, end) == step_of(thinning, first))
        end++;
    thinning->point = series_worst(thinning->series, first, end, thinning->plot->chart->low);
    thinning->starts_a_run = starts_a_run(thinning, first);
    thinning->ends_a_run = end == count || starts_a_run(thinning, end);
    thinning->next = end;
    return true;
}

int64_t thinning_step_us(const struct plot *plot, int steps)
{
    for (int i = 0; i < plot->count; i++) {
        struct thinning thinning = thinning_start(plot, i, steps);
        for (size_t kept = 1; thinning_next(&thinning); kept++)
            if (thinning.next > kept)
                return thinning.step_us;
    }
    return 0;
}
