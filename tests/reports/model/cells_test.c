/* Runs of idle buckets give what the same buckets give one by one. */
#include "reports/model/flow/cells.h"
#include "tests/support/query.h"

enum {
    BUCKETS = 12
};

/* A letter a bucket: `b` has one put, `i` is idle, `-` goes on with an idle run, a blank has none.
 */
static struct vector cells_of(const char *buckets, const struct clock *clock)
{
    struct vector cells = NO_CELLS;
    struct cell *cell = NULL;

    for (int64_t time_us = 0; *buckets; buckets++, time_us += HOUR_US) {
        if (*buckets == ' ')
            continue;
        if (*buckets == '-' && cell) {
            cell->buckets++;
            cell->slot.time.end_us = cell->covered.end_us = time_us + HOUR_US;
            continue;
        }
        cr_assert((cell = cells_at(&cells, clock, time_us)) != NULL);
        cell->covered = cell->slot.time;
        cell->sources = 1U << SOURCE_ACCOUNTING;
        cell->members_seen = 1;
        cell->total[SUM_PUTS] = *buckets == 'b';
        if (*buckets == 'b')
            cell->active = cell->slot.time;
    }
    return cells;
}

static void expect_sum(const char *const rows[2], const struct clock *clock)
{
    struct vector sum = cells_of(rows[0], clock);
    struct vector more = cells_of(rows[1], clock);

    cr_assert(cells_absorb(&sum, &more));
    cells_join_runs(&sum, clock);
    cr_assert(cells_split_runs(&sum));
    for (int i = 0; i < BUCKETS; i++) {
        const struct cell *cell = cells_find(&sum, i * HOUR_US);
        int members = (rows[0][i] != ' ') + (rows[1][i] != ' ');
        int puts = (rows[0][i] == 'b') + (rows[1][i] == 'b');
        bool right = cell ? cell->members_seen == members && cell->total[SUM_PUTS] == puts &&
                                cell->buckets == 1 && cell->slot.bucket_us == i * HOUR_US &&
                                cell->covered.start_us == i * HOUR_US &&
                                cell->covered.end_us == (i + 1) * HOUR_US
                          : members == 0;
        cr_assert(right, "'%s' and '%s', bucket %d", rows[0], rows[1], i);
    }
    vector_free(&sum);
}

Test(cells, runs_are_cut_wherever_the_other_side_changes)
{
    static const char *const rows[] = {
        "i-----------", "bbbbbbbbbbbb", "i---b i-- bi", "  i-----    ",
        "b          b", "iiii-- i---b", "            ", "     i------",
    };
    struct zone zone = {-ALWAYS_US, 0};
    const struct vector zones = {&zone, 1, 1, sizeof zone};
    const struct clock clock = {&zones, HOUR_US, 5 * MINUTE_US, false};

    for (size_t i = 0; i < COUNT_OF(rows); i++)
        for (size_t j = 0; j < COUNT_OF(rows); j++)
            expect_sum((const char *const[]){rows[i], rows[j]}, &clock);
}
