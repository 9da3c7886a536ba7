#include "reports/model/trend/recurrence.h"

#include "common/vector.h"

#include <math.h>

enum {
    MOST_ROUNDS = 36, /* back from the last day; older peaks say little of the next one */
};

static const double slack_days = 4; /* the last working day moves about within a month */
static const double least_ratio = 1.15;
static const double least_share = 2.0 / 3; /* of the times that the peak was due */

/* Moves the high days to the front, and returns how many there are. */
static size_t keep_high_days(const struct trend *trend, struct trend_point *days, size_t count,
                             double least_error)
{
    size_t kept = 0;

    for (size_t i = 0; i < count; i++) {
        double level = trend_level(trend, days[i].day);
        if (level > 0 && days[i].peak > fmax(level + least_error, level * least_ratio))
            days[kept++] = days[i];
    }
    return kept;
}

/* The peak that was last seen on this day, if it was there often enough before. */
static struct recurrence ending_on(const struct trend *trend, const struct trend_point *high,
                                   size_t count, struct recurrence tried)
{
    double first_day = trend->last_day - trend->span_days + 1;
    double due_before = fmin(floor((tried.last_day - first_day) / tried.period_days), MOST_ROUNDS);
    double missed_since =
        floor(fmax(0, trend->last_day - slack_days - tried.last_day) / tried.period_days);
    bool was_seen[MOST_ROUNDS + 1] = {false};
    int seen = 0;

    for (size_t i = 0; i < count; i++) {
        double rounds = round((tried.last_day - high[i].day) / tried.period_days);
        double off_days = tried.last_day - rounds * tried.period_days - high[i].day;
        if (rounds < 0 || rounds > MOST_ROUNDS || fabs(off_days) > slack_days)
            continue;
        seen += !was_seen[(int)rounds];
        was_seen[(int)rounds] = true;
        tried.ratio = fmax(tried.ratio, high[i].peak / trend_level(trend, high[i].day));
    }
    bool recurs = seen >= 2 && seen >= least_share * (1 + due_before + missed_since);
    return recurs ? tried : (struct recurrence){0};
}

struct recurrence recurrence_find(const struct trend *trend, struct trend_point *left_out,
                                  size_t count, double least_error)
{
    static const double periods[] = {MONTH_DAYS, 3 * MONTH_DAYS};
    struct recurrence best = {0};

    count = keep_high_days(trend, left_out, count, least_error);
    for (size_t p = 0; p < COUNT_OF(periods) && best.ratio == 0; p++)
        for (size_t i = 0; i < count; i++) {
            if (left_out[i].day < trend->last_day - 2 * periods[p] - slack_days)
                continue;
            struct recurrence found = ending_on(
                trend, left_out, count, (struct recurrence){periods[p], left_out[i].day, 0});
            if (found.ratio > best.ratio ||
                (found.ratio == best.ratio && found.last_day > best.last_day))
                best = found;
        }
    return best;
}

/* The first day, from this one on and still to come, on which the peak is due. */
static double next_due(const struct trend *trend, double day)
{
    struct recurrence peak = trend->recurrence;
    double rounds = ceil((fmax(day, trend->last_day + 1) - peak.last_day) / peak.period_days);

    return floor(peak.last_day + rounds * peak.period_days);
}

struct trend_crossing recurrence_crossing(const struct trend *trend, double limit)
{
    struct trend_crossing usual = trend_crossing(trend, limit);

    if (trend->recurrence.ratio == 0)
        return usual;
    struct trend_crossing peak = trend_crossing(trend, limit / trend->recurrence.ratio);
    return (struct trend_crossing){fmin(usual.day, next_due(trend, peak.day)),
                                   fmin(usual.earliest, next_due(trend, peak.earliest)),
                                   fmin(usual.latest, next_due(trend, peak.latest))};
}
