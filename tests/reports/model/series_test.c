/* Series and their rates, against the same sums worked out minute by minute. */
#include "reports/model/coverage/covered_counts.h"
#include "tests/support/query.h"
#include "tests/support/transfer.h"

enum {
    MINUTES = 200,
    CASES = 200
};

/* Adds to `amounts` what it puts in the series. One minute in `spacing` has something. */
static struct vector random_series(uint64_t *state, unsigned spacing, double weight,
                                   double amounts[MINUTES])
{
    struct vector series = NO_SERIES;

    for (int minute = 0; minute < MINUTES; minute++) {
        double amount = draw(state, spacing) ? 0 : 1 + (double)draw(state, 50);
        amounts[minute] += amount * weight;
        cr_assert(series_put(&series, minute * MINUTE_US, amount));
    }
    return series;
}

static void expect_series(const struct vector *series, const double amounts[MINUTES])
{
    const struct point *points = series->items;
    size_t next = 0;
    bool same = true;

    for (int minute = 0; same && minute < MINUTES; minute++)
        if (amounts[minute] != 0)
            same = next < series->count && points[next].time_us == minute * MINUTE_US &&
                   points[next++].amount == amounts[minute];
    cr_assert(same && next == series->count, "they differ near point %zu", next);
}

Test(series, a_sum_has_every_minute_of_both_in_order)
{
    for (uint64_t seed = 0; seed < CASES; seed++) {
        uint64_t state = seed;
        double amounts[MINUTES] = {0};
        struct vector sum = random_series(&state, 1 + seed % 7 * 40, 1, amounts);
        struct vector more = random_series(&state, 1 + seed % 5 * 3, 2, amounts);
        cr_assert(series_add(&sum, &more, 2));
        expect_series(&sum, amounts);
        vector_free(&sum);
        vector_free(&more);
    }
}

Test(series, spreading_gives_part_minutes_their_part)
{
    struct vector series = NO_SERIES;

    /* One a second, from 0:30 to 3:15 and from 2:00 to 5:00. */
    cr_assert(series_spread(&series, (struct span){30 * SECOND_US, 195 * SECOND_US}, 165));
    cr_assert(series_spread(&series, (struct span){120 * SECOND_US, 300 * SECOND_US}, 180));
    expect_series(&series, (const double[MINUTES]){30, 60, 120, 75, 60});
    vector_free(&series);
}

Test(series, rates_are_those_of_each_window_alone)
{
    struct zone zones[] = {{-ALWAYS_US, 0}, {93 * MINUTE_US, 3600}};
    const struct vector zone_list = {zones, 2, 2, sizeof *zones};

    for (uint64_t seed = 0; seed < CASES; seed++) {
        uint64_t state = seed;
        double amounts[MINUTES] = {0};
        double expected[MINUTES] = {0};
        int64_t peak_us = (int64_t)(1 + seed % 6) * MINUTE_US;
        struct clock clock = {&zone_list, (int64_t)(seed % 4) * 10 * MINUTE_US, peak_us, false};
        struct covered_counts seen = {NO_SPANS, random_series(&state, 1 + seed % 9, 1, amounts)};
        struct vector rates = NO_SERIES;
        for (int64_t end_us = 0; end_us < MINUTES * MINUTE_US;) {
            int64_t start_us = end_us + (2 + (int64_t)draw(&state, 400)) * SECOND_US;
            end_us = start_us + (1 + (int64_t)draw(&state, 4000)) * SECOND_US;
            cr_assert(spans_push(&seen.covered, (struct span){start_us, end_us}));
        }
        for (int minute = 0; minute < MINUTES; minute++) {
            struct span window = clock_window(&clock, minute * MINUTE_US);
            int64_t covered_us = spans_overlap(&seen.covered, window);
            if (window.start_us == minute * MINUTE_US && 2 * covered_us >= peak_us)
                expected[minute] = series_within(&seen.counts, window) / seconds_of(covered_us);
        }
        cr_assert(covered_counts_add_rates(&seen, &clock, &rates));
        expect_series(&rates, expected);
        covered_counts_free(&seen);
        vector_free(&rates);
    }
}
