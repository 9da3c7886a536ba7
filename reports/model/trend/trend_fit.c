/*
 * Fits daily peaks in three steps: leave out part-covered days and quiet days of the week, leave
 * out freak days by a line that they cannot pull, and fit the rest by least squares. High days that
 * recur, such as month end, are then measured against the line.
 */
#include "reports/model/trend/trend_fit.h"

#include "reports/model/trend/recurrence.h"

#include <math.h>
#include <stdlib.h>

enum {
    WEEK = 7,
    FEWEST_DAYS = 14,
    FEWEST_BUSY_DAYS = 8,
    RECENT_DAYS = 3, /* so many freaks in a row at the end are a change, not freaks */
};

static const double whole_day_share = 0.8;  /* of the usual day's covered time */
static const double freak_deviations = 4;   /* standard deviations from the line */
static const double growth_margins = 1.75;  /* about three standard errors */
static const double step_error_share = 0.5; /* of the line's squared error */
static const double most_correlation = 0.9; /* between one day's error and the next's */

struct series {
    struct trend_point *points; /* in order of day */
    size_t count;
    double *work;
    double freak_error; /* a day further than this from the line is a freak */
};

static int compare_numbers(const void *left, const void *right)
{
    double a = *(const double *)left;
    double b = *(const double *)right;

    return (a > b) - (a < b);
}

static int compare_days(const void *left, const void *right)
{
    return compare_numbers(&((const struct trend_point *)left)->day,
                           &((const struct trend_point *)right)->day);
}

/* The lower of two middle values, so that one freak high of two is not taken. */
static double median(double *values, size_t count)
{
    if (count == 0)
        return 0;
    qsort(values, count, sizeof *values, compare_numbers);
    return values[(count - 1) / 2];
}

static int weekday(const struct trend_point *point)
{
    return (int)(point->day - WEEK * floor(point->day / WEEK));
}

/* The points that are left out gather after the series, where recurring peaks are looked for. */
static void keep(struct series *series, size_t index, size_t *kept)
{
    struct trend_point point = series->points[index];

    series->points[index] = series->points[*kept];
    series->points[(*kept)++] = point;
}

static void keep_whole_days(struct series *series)
{
    size_t kept = 0;

    for (size_t i = 0; i < series->count; i++)
        series->work[i] = series->points[i].seconds;
    double least = whole_day_share * median(series->work, series->count);
    for (size_t i = 0; i < series->count; i++)
        if (series->points[i].seconds >= least)
            keep(series, i, &kept);
    series->count = kept;
}

/* The median slope between points half the series apart. */
static double resistant_slope(const struct series *series)
{
    size_t apart = (series->count + 1) / 2;

    for (size_t i = 0; i + apart < series->count; i++) {
        const struct trend_point *from = &series->points[i];
        const struct trend_point *to = from + apart;
        series->work[i] = (to->peak - from->peak) / (to->day - from->day);
    }
    return median(series->work, series->count - apart);
}

/* The median slope between days that are the same whole number of weeks apart. */
static double weekly_slope(const struct series *series)
{
    const struct trend_point *points = series->points;
    size_t weeks = series->count / WEEK / 2;
    double apart = (double)(weeks * WEEK);
    size_t count = 0;

    for (size_t from = 0, to = 0; from < series->count; from++) {
        while (to + 1 < series->count && points[to].day < points[from].day + apart)
            to++;
        if (points[to].day == points[from].day + apart)
            series->work[count++] = (points[to].peak - points[from].peak) / apart;
    }
    return median(series->work, count);
}

/* A weekday's usual peak, as it would be on the middle day. */
static double weekday_level(const struct series *series, int day_of_week, double slope)
{
    double middle_day = series->points[series->count / 2].day;
    size_t count = 0;

    for (size_t i = 0; i < series->count; i++) {
        const struct trend_point *point = &series->points[i];
        if (weekday(point) == day_of_week)
            series->work[count++] = point->peak - slope * (point->day - middle_day);
    }
    return median(series->work, count);
}

/* A weekday is busy from this share of the busiest one's level: noise must not pass for a quiet
 * day. */
static double busy_share(const struct series *series)
{
    for (size_t i = 1; i < series->count; i++) {
        double higher = fmax(series->points[i].peak, series->points[i - 1].peak);
        double change = fabs(series->points[i].peak - series->points[i - 1].peak);
        series->work[i - 1] = higher > 0 ? change / higher : 0;
    }
    return fmin(fmax(1 - 2 * median(series->work, series->count - 1), 0.7), 0.9);
}

static void keep_busy_weekdays(struct series *series)
{
    double levels[WEEK];
    double share = busy_share(series);
    double slope = weekly_slope(series);
    double busiest = 0;
    size_t kept = 0;

    for (int day = 0; day < WEEK; day++) {
        levels[day] = weekday_level(series, day, slope);
        busiest = fmax(busiest, levels[day]);
    }
    for (size_t i = 0; i < series->count; i++)
        if (levels[weekday(&series->points[i])] >= share * busiest)
            keep(series, i, &kept);
    series->count = kept;
}

/* Returns how many days in a row at the end were freaks on the same side. */
static size_t drop_freak_days(struct series *series)
{
    struct trend_point *points = series->points;
    double slope = resistant_slope(series);
    double first_day = points[0].day;

    for (size_t i = 0; i < series->count; i++)
        series->work[i] = points[i].peak - slope * (points[i].day - first_day);
    double base = median(series->work, series->count);
    for (size_t i = 0; i < series->count; i++)
        series->work[i] = fabs(series->work[i] - base);
    /* 1.4826 makes a standard deviation of a median one; few points understate it. */
    double deviation =
        1.4826 * (1 + 5 / (double)series->count) * median(series->work, series->count);
    double middle = base + slope * (points[series->count / 2].day - first_day);
    series->freak_error = fmax(freak_deviations * deviation, 0.02 * fabs(middle));

    size_t kept = 0;
    size_t in_a_row = 0;
    double last_error = 0;
    for (size_t i = 0; i < series->count; i++) {
        double error = points[i].peak - base - slope * (points[i].day - first_day);
        if (fabs(error) <= series->freak_error) {
            keep(series, i, &kept);
            in_a_row = 0;
        } else {
            in_a_row = error * last_error > 0 ? in_a_row + 1 : 1;
        }
        last_error = error;
    }
    series->count = kept;
    return in_a_row;
}

/* Student's t for a 90% range, by its expansion about the normal value. */
static double t_quantile(double freedom)
{
    return 1.6449 + 1.524 / freedom + 1.42 / (freedom * freedom) + 1 / pow(freedom, 3);
}

/* Returns the sum of the squared errors. */
static double fit_line(const struct series *series, struct trend *trend)
{
    const struct trend_point *points = series->points;
    double count = (double)series->count;
    double spread = 0;
    double together = 0;

    for (size_t i = 0; i < series->count; i++) {
        trend->middle_day += points[i].day;
        trend->middle_level += points[i].peak - points[0].peak;
    }
    trend->middle_day /= count;
    trend->middle_level = points[0].peak + trend->middle_level / count;
    for (size_t i = 0; i < series->count; i++) {
        double from_middle = points[i].day - trend->middle_day;
        spread += from_middle * from_middle;
        together += from_middle * (points[i].peak - trend->middle_level);
    }
    trend->slope = together / spread;

    double squares = 0;
    double neighbours = 0;
    double before = 0;
    for (size_t i = 0; i < series->count; i++) {
        double error = points[i].peak - trend_level(trend, points[i].day);
        squares += error * error;
        neighbours += error * before;
        before = error;
    }
    /* Errors that run on from day to day are worth fewer days. A fit hides 2/n and more of that. */
    double correlation = squares > 0 ? neighbours / squares : 0;
    correlation = fmin(fmax(correlation + (2 + 4 * correlation) / count, 0), most_correlation);
    double worth = (1 - correlation) / (1 + correlation);
    double margin = t_quantile(fmax(count * worth - 2, 3)) * sqrt(squares / (count - 2) / worth);
    trend->level_margin = margin / sqrt(count);
    trend->slope_margin = margin / sqrt(spread);
    return squares;
}

/* The least sum of squared errors that two levels, one after the other, can leave. */
static double step_error(const struct series *series, double mean)
{
    double squares = 0;
    double before = 0;
    double best = 0;

    for (size_t i = 0; i < series->count; i++) {
        double from_mean = series->points[i].peak - mean;
        double left = (double)(i + 1);
        double right = (double)series->count - left;
        squares += from_mean * from_mean;
        before += from_mean;
        if (right > 0)
            best = fmax(best, before * before * (1 / left + 1 / right));
    }
    return squares - best;
}

struct trend trend_fit(struct trend_point *points, size_t count, double *work)
{
    struct series series = {points, count, NULL, 0};
    struct trend trend = {.verdict = TREND_TOO_SHORT};

    if (count == 0)
        return trend;
    series.work = work;
    qsort(points, count, sizeof *points, compare_days);
    trend.last_day = points[count - 1].day;
    trend.span_days = trend.last_day - points[0].day + 1;
    keep_whole_days(&series);
    trend.days = series.count;
    if (series.count < FEWEST_DAYS)
        return trend;

    keep_busy_weekdays(&series);
    size_t last_freaks = series.count < FEWEST_BUSY_DAYS ? 0 : drop_freak_days(&series);
    trend.days_used = series.count;
    if (last_freaks >= RECENT_DAYS || series.count < FEWEST_BUSY_DAYS) {
        trend.verdict = last_freaks >= RECENT_DAYS ? TREND_LEFT_LINE : TREND_TOO_SPARSE;
        return trend;
    }
    double line_error = fit_line(&series, &trend);
    if (step_error(&series, trend.middle_level) < step_error_share * line_error)
        trend.verdict = TREND_STEP;
    else if (fabs(trend.slope) <= growth_margins * trend.slope_margin)
        trend.verdict = TREND_STEADY;
    else
        trend.verdict = trend.slope > 0 ? TREND_GROWING : TREND_FALLING;
    if (trend.verdict != TREND_STEP)
        trend.recurrence = recurrence_find(&trend, points + series.count, count - series.count,
                                           series.freak_error);
    return trend;
}

double trend_level(const struct trend *trend, double day)
{
    return trend->middle_level + trend->slope * (day - trend->middle_day);
}

/* The range is the days on which the limit lies inside the line's own range (Fieller's method). */
struct trend_crossing trend_crossing(const struct trend *trend, double limit)
{
    double rise = limit - trend->middle_level;
    double slope_square = trend->slope_margin * trend->slope_margin;
    double sure = trend->slope * trend->slope - slope_square;
    double centre = trend->middle_day + rise * trend->slope / sure;
    double reach =
        sqrt(rise * rise * slope_square + trend->level_margin * trend->level_margin * sure) / sure;

    return (struct trend_crossing){trend->middle_day + rise / trend->slope, centre - reach,
                                   centre + reach};
}
