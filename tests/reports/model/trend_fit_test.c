/* The fit of daily peaks, on series whose true line is known. */
#include "reports/model/trend/trend_fit.h"
#include "tests/support/query.h"

#include <math.h>
#include <stdint.h>

enum {
    MOST_DAYS = 400,
    CASES = 1000
};

struct shape {
    int days;
    double growth;      /* over the whole history, from a level of 100 */
    double noise;       /* the standard deviation, as a share of the level */
    double persistence; /* how much of a day's noise the next day keeps */
    double weekend;     /* as a share of a working day */
};

static double uniform(uint64_t *state)
{
    *state = *state * 6364136223846793005U + 1442695040888963407U;
    return ((double)(*state >> 11) + 0.5) / 9007199254740992.0;
}

static double normal(uint64_t *state)
{
    double radius = sqrt(-2 * log(uniform(state)));

    return radius * cos(6.283185307179586 * uniform(state));
}

static struct trend fit(struct trend_point *points, size_t count)
{
    double work[MOST_DAYS];

    return trend_fit(points, count, work);
}

/* Quiet weekends, one day at three times its level, a tenth of the days missing, and one in 20
 * seen only for its quiet hours. */
static struct trend fit_messy(struct shape shape, uint64_t *state)
{
    struct trend_point points[MOST_DAYS];
    size_t count = 0;
    int freak = (int)(uniform(state) * shape.days);
    int monday = (int)(uniform(state) * 7);
    double error = normal(state);

    for (int day = 0; day < shape.days; day++) {
        error = shape.persistence * error +
                sqrt(1 - shape.persistence * shape.persistence) * normal(state);
        double peak = (100 + shape.growth * day / shape.days) * (1 + shape.noise * error);
        peak *= ((day + monday) % 7 >= 5 ? shape.weekend : 1) * (day == freak ? 3 : 1);
        double luck = uniform(state);
        if (luck >= 0.1)
            points[count++] = luck < 0.15 ? (struct trend_point){day, peak / 2, 20000}
                                          : (struct trend_point){day, peak, 86400};
    }
    return fit(points, count);
}

static struct trend fit_plain(int days, double (*peak)(int day))
{
    struct trend_point points[MOST_DAYS];

    for (int day = 0; day < days; day++)
        points[days - 1 - day] = (struct trend_point){day, peak(day), 86400};
    return fit(points, (size_t)days);
}

static double working_week(int day)
{
    return day == 9 ? 5000 : (100 + 2 * day) * (day % 7 >= 5 ? 0.2 : 1);
}

static double one_step(int day)
{
    return (day < 30 ? 100 : 130) + day % 3;
}

static double late_jump(int day)
{
    return 100 + day + (day >= 56 ? 80 : 0);
}

static double weekly_batch(int day)
{
    return day % 7 == 3 ? 1000 + 10 * day : 0;
}

static double constant(int day)
{
    (void)day;
    return 0.1;
}

static double shrinking(int day)
{
    return 500 - 3 * day;
}

Test(trend_fit, weekends_and_a_freak_day_leave_the_line_exact)
{
    struct trend trend = fit_plain(14, working_week);
    struct trend_crossing crossing = trend_crossing(&trend, 200);

    cr_expect_eq(trend.verdict, TREND_GROWING);
    cr_expect_eq(trend.days_used, 9);
    expect_near(trend.slope, 2, 1e-9);
    expect_near(crossing.day, 50, 1e-6);
    expect_near(crossing.latest - crossing.earliest, 0, 1e-6);
}

Test(trend_fit, says_when_the_history_carries_no_line)
{
    cr_expect_eq(fit_plain(13, working_week).verdict, TREND_TOO_SHORT);
    cr_expect_eq(fit_plain(60, one_step).verdict, TREND_STEP);
    cr_expect_eq(fit_plain(60, late_jump).verdict, TREND_LEFT_LINE);
    cr_expect_eq(fit_plain(28, weekly_batch).verdict, TREND_TOO_SPARSE);
}

Test(trend_fit, tells_growing_from_steady_and_falling)
{
    expect_near(fit_plain(70, weekly_batch).slope, 10, 1e-9);
    cr_expect_eq(fit_plain(30, constant).verdict, TREND_STEADY);
    cr_expect_eq(fit_plain(30, shrinking).verdict, TREND_FALLING);
}

/* The table in docs/trend.md is this test's output. The limit is one more history ahead. */
Test(trend_fit, ranges_hold_the_true_day)
{
    static const struct shape shapes[] = {
        {21, 30, 0.03, 0, 0.3},   {45, 30, 0.05, 0, 0.3},    {90, 30, 0.05, 0, 0.3},
        {90, 30, 0.05, 0, 0.75},  {90, 30, 0.10, 0, 0.3},    {365, 30, 0.10, 0, 0.3},
        {90, 30, 0.05, 0.6, 0.3}, {365, 30, 0.10, 0.6, 0.3},
    };
    const char *manual = read_text(project("docs/trend.md"));
    uint64_t state = 1;

    for (const struct shape *shape = shapes; shape < shapes + sizeof shapes / sizeof *shapes;
         shape++) {
        struct shape flat = *shape;
        double forecasts = 0;
        double hits = 0;
        double false_growth = 0;
        double miss = 0;
        flat.growth = 0;
        for (int i = 0; i < CASES; i++) {
            false_growth += fit_messy(flat, &state).verdict == TREND_GROWING;
            struct trend trend = fit_messy(*shape, &state);
            if (trend.verdict != TREND_GROWING)
                continue;
            struct trend_crossing crossing = trend_crossing(&trend, 100 + 2 * shape->growth);
            forecasts++;
            hits += crossing.earliest <= 2 * shape->days && 2 * shape->days <= crossing.latest;
            miss += fabs(crossing.day - 2 * shape->days);
        }
        cr_expect_geq(hits / forecasts, 0.85, "%d days", shape->days);
        cr_expect_leq(false_growth / CASES, 0.02, "%d days", shape->days);
        expect_has(manual,
                   text_of("| %d | %.0f%% | %.0f%% | %.1f | %.0f%% | %.0f%% | %.0f | %.1f%% |",
                           shape->days, 100 * shape->weekend, 100 * shape->noise,
                           shape->persistence, 100 * forecasts / CASES, 100 * hits / forecasts,
                           miss / forecasts, 100 * false_growth / CASES));
    }
}
