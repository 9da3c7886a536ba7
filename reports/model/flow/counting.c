#include "reports/model/flow/counting.h"

#include "reports/model/sizing/sizing.h"

void sums_complete(double sum[COMMON_SUMS], const struct counting *counting)
{
    if (isnan(sum[SUM_LARGE_PUTS]) && !isnan(sum[SUM_PUT_BYTES])) {
        bool large = sum[SUM_PUT_BYTES] >= LARGE_MESSAGE_BYTES * sum[SUM_PUTS];
        sum[SUM_LARGE_PUTS] = large ? sum[SUM_PUTS] : 0;
        sum[SUM_LARGE_BYTES] = large ? sum[SUM_PUT_BYTES] : 0;
    }
    if (isnan(sum[SUM_STREAMED_PUTS]) && counting->copies_all)
        sum[SUM_STREAMED_PUTS] = sum[SUM_PUTS];
}

/* A put that was refused would have been copied too. */
static void keep_copies(double sum[COMMON_SUMS], const struct counting *counting)
{
    double share = sum[SUM_PUTS] > 0 ? fmin(1, or_zero(sum[SUM_STREAMED_PUTS]) / sum[SUM_PUTS])
                                     : counting->copies_all;

    for (int i = 0; i < COMMON_SUMS; i++) {
        bool is_copied = direction_of(i) == PUTS && i != SUM_OPENS &&
                         i != SUM_WAITING_GETTER_PUTS && i != SUM_STREAMED_PUTS;
        sum[i] *= is_copied ? share : 0;
    }
}

void sums_recount(double sum[COMMON_SUMS], const struct counting *counting)
{
    if (counting->copies)
        keep_copies(sum, counting);
    if (counting->counted == COUNT_RECORDED)
        return;
    /* A backout can undo a call of the interval before, so it may exceed this one's calls. */
    double kept = sum[SUM_PUTS] - fmin(sum[SUM_PUTS], or_zero(sum[SUM_BACKED_OUT_PUTS]));
    double refused = or_zero(sum[SUM_REFUSED_PUTS]);

    if (counting->counted == COUNT_LARGE) {
        kept *= kept > 0 ? or_zero(sum[SUM_LARGE_PUTS]) / sum[SUM_PUTS] : 0;
        refused *= counting->large_share;
    }
    sum[SUM_PUTS] = kept + refused;
    sum[SUM_GETS] -= fmin(sum[SUM_GETS], or_zero(sum[SUM_BACKED_OUT_GETS]));
}

double level_for(const double *amounts, size_t count, double change)
{
    double level = change > 0 ? INFINITY : -INFINITY;
    size_t moved = count + 1;

    /* Each round shares the change among the amounts that the level before it would move. */
    for (;;) {
        double total = change;
        size_t moving = 0;
        for (size_t i = 0; i < count; i++)
            if (change > 0 ? amounts[i] < level : amounts[i] > level) {
                total += amounts[i];
                moving++;
            }
        if (moving == 0 || moving >= moved)
            return level;
        level = total / (double)moving;
        moved = moving;
    }
}
