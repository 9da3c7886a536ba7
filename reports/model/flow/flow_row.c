#include "reports/model/flow/flow_row.h"

#include "reports/model/flow/flow_words.h"
#include "reports/model/statement.h"

#include <assert.h>
#include <string.h>

/* clang-format off */

/*
 * Each column's name and value; docs/writing-reports.md says what they mean. Times are UTC
 * microseconds, offsets are seconds, and rates are a second. The sums that every source can give
 * come between PLACE and LEVELS.
 */
#define BOUNDS(X)                                                                                  \
    X(bucket, cell->slot.bucket_us)     /* 0 in a summary */                                       \
    X(first_us, extent.start_us)        /* the bounds of the data in it */                         \
    X(last_us, extent.end_us)                                                                      \
    X(buckets, buckets)                 /* how many like buckets the row stands for */
#define PLACE(X)                                                                                   \
    X(utc_offset, zones_offset_at(rows->clock->zones, zoned.end_us - 1))                           \
    X(first_offset, zones_offset_at(rows->clock->zones, zoned.start_us))                           \
    X(seconds, cell->seconds)           /* covered time */                                         \
    X(idle, cell_is_idle(cell))         /* nothing touched the subject */                          \
    X(members_seen, cell->members_seen)                                                            \
    X(members_known, cell->members_known > 0 ? (double)cell->members_known : NAN)
#define LEVELS(X)                                                                                  \
    X(skipped_messages, cell->sources & 1U << SOURCE_ACCOUNTING ? tally->sum[SUM_SKIPPED] : NAN)   \
    X(deepest, tally->deepest.value)                                                               \
    X(deepest_us, time_of(tally->deepest))                                                         \
    X(deepest_offset, offset_at(rows, time_of(tally->deepest)))                                    \
    X(max_put_bytes, tally->max_put_bytes)                                                         \
    X(max_get_bytes, tally->max_get_bytes)                                                         \
    X(mean_max_get_bytes, mean_of(tally, SUM_MAX_GET_BYTES, SUM_GET_SECTIONS))                     \
    X(timed_gets, tally->sum[SUM_TIMED_GETS]) /* the gets whose waits are known */                 \
    X(avg_wait_us, mean_of(tally, SUM_WAIT_US, SUM_TIMED_GETS))                                    \
    X(min_wait_us, tally->min_wait_us)                                                             \
    X(max_wait_us, tally->max_wait_us.value)                                                       \
    X(max_wait_at_us, time_of(tally->max_wait_us))                                                 \
    X(max_wait_offset, offset_at(rows, time_of(tally->max_wait_us)))                               \
    X(mean_min_wait_us, mean_of(tally, SUM_MIN_WAIT_US, SUM_TIMED_SECTIONS))                       \
    X(mean_max_wait_us, mean_of(tally, SUM_MAX_WAIT_US, SUM_TIMED_SECTIONS))                       \
    X(oldest_us, cell->stated.oldest_us)      /* the greatest age that statistics saw */           \
    X(estimated_waits, cell->estimated_waits) /* the mean wait is MQ's own estimate */             \
    X(apportioned, cell->apportioned)         /* some figures are shares of an hour's */           \
    X(demand, demand_of(cell))                                                                     \
    X(refused_puts, later_sum(cell, SUM_REFUSED_PUTS))                                             \
    X(backed_out_puts, later_sum(cell, SUM_BACKED_OUT_PUTS))                                       \
    X(backed_out_gets, later_sum(cell, SUM_BACKED_OUT_GETS))                                       \
    X(expired_messages, later_sum(cell, SUM_EXPIRED))                                              \
    X(left_waiting, cell->left_waiting)                                                            \
    X(put_rate, put_rate)
#define PUT_PEAK(X)                                                                                \
    X(peak_put_rate, puts.rate)                                                                    \
    X(peak_put_us, puts.time_us)        /* the start of its window */                              \
    X(peak_put_offset, offset_at(rows, puts.time_us))                                              \
    X(demand_rate, demand_rate)         /* with refused puts, and without those backed out */      \
    X(peak_demand_rate, demand.rate)                                                               \
    X(peak_demand_us, demand.time_us)                                                              \
    X(peak_demand_offset, offset_at(rows, demand.time_us))
#define OTHER_PEAKS(X)                                                                             \
    X(minute_put_rate, minute.rate)                                                                \
    X(minute_demand_rate, is_plain ? minute.rate                                                   \
                                   : peak_of(rows, cell, MINUTE_DEMAND, demand.rate).rate)         \
    X(get_rate, get_rate)                                                                          \
    X(peak_get_rate, gets.rate)                                                                    \
    X(peak_get_us, gets.time_us)                                                                   \
    X(resolution_seconds, cell_resolution_s(cell))                                                 \
    X(large_puts, or_zero(cell->total[SUM_LARGE_PUTS])) /* too long to be kept whole in a CF */    \
    X(large_bytes, or_zero(cell->total[SUM_LARGE_BYTES]))                                          \
    X(mixed_sections, or_zero(cell->total[SUM_MIXED_SECTIONS]))                                    \
    X(large_rate, large_rate)                                                                      \
    X(peak_large_rate, peak_of(rows, cell, WINDOW_LARGE_PUTS, large_rate).rate)                    \
    X(peak_small_rate, peak_of(rows, cell, WINDOW_SMALL_PUTS, demand_rate - large_rate).rate)      \
    X(best_get_rate, rows->getter.rate) /* these three are known only with WANT_GETTER */          \
    X(extra_wait_us, cell->extra_wait_us)                                                          \
    X(getter_was_limit, rows->getter.was_limit)

/* clang-format on */

#define LEAST_RATE 1e-9 /* a second; less is what rounding leaves of a difference */

#define NAME(name, value) ", " #name
#define SUM_NAME(constant, name) ", " #name
#define VALUE(name, value) (double)(value),

enum text {
    TEXT_SOURCE,
    TEXT_PUT_NOTE,
    TEXT_GET_NOTE,
    TEXT_SAMPLE_NOTE,
    TEXT_DEMAND_NOTE,
    TEXT_DRAIN_NOTE,
    TEXTS,
    FIRST_TEXT = FLOW_SUBJECT_COLUMNS + 1, /* parameters count from 1 */
    FIRST_NUMBER = FIRST_TEXT + TEXTS,
};

struct peak {
    double rate;
    double time_us;
};

char *flow_row_columns(unsigned wanted, bool figures)
{
    return sqlite3_mprintf(
        "%s" PLACE(NAME) EACH_COMMON_SUM(SUM_NAME) LEVELS(NAME) "%s%s",
        figures ? ""
                : "subject_id INTEGER, system TEXT, qmgr TEXT, queue TEXT, department TEXT,"
                  " source TEXT, put_note TEXT, get_note TEXT, sample_note TEXT,"
                  " demand_note TEXT, drain_note TEXT,"
                  " bucket INTEGER, first_us, last_us, buckets INTEGER",
        wanted & WANT_PUT_PEAK ? PUT_PEAK(NAME) : "",
        wanted & WANT_OTHER_PEAKS ? OTHER_PEAKS(NAME) : "");
}

/* Covered time, and any minutes with data that lie clear of it. */
static struct span extent_of(const struct cell *cell)
{
    struct span extent = cell->covered;

    if (extent.start_us >= extent.end_us)
        return cell->active;
    if (!cell_is_idle(cell) && cell->active.start_us + MINUTE_US <= extent.start_us)
        extent.start_us = cell->active.start_us;
    if (!cell_is_idle(cell) && cell->active.end_us - MINUTE_US > extent.end_us)
        extent.end_us = cell->active.end_us;
    return extent;
}

static double time_of(struct extreme extreme)
{
    return isnan(extreme.value) ? NAN : (double)extreme.time_us;
}

static double offset_at(const struct flow_rows *rows, double time_us)
{
    return isnan(time_us) ? NAN : (double)zones_offset_at(rows->clock->zones, (int64_t)time_us);
}

static double mean_of(const struct tally *tally, enum sum total, enum sum count)
{
    return tally->sum[count] > 0 ? tally->sum[total] / tally->sum[count] : NAN;
}

static double demand_of(const struct cell *cell)
{
    double sum[COMMON_SUMS];

    memcpy(sum, cell->total, sizeof sum);
    sums_recount(sum, &(struct counting){.counted = COUNT_NET});
    return sum[SUM_PUTS];
}

/* A zero is not known to be one where a source lacks the sum. */
static double later_sum(const struct cell *cell, enum sum sum)
{
    bool is_lacking = cell->doubts & DOUBT_LATER_SUMS ||
                      (sum == SUM_BACKED_OUT_PUTS && cell->sources == 1U << SOURCE_ACCOUNTING);

    return is_lacking && cell->total[sum] == 0 ? NAN : cell->total[sum];
}

/* A peak is never below the mean, and has no time where no window was busier than that. */
static struct peak peak_of(const struct flow_rows *rows, const struct cell *cell, enum curve curve,
                           double mean)
{
    const struct vector *rates = flow_curve(rows->flow, curve);
    struct peak peak = {0, NAN};

    if (isnan(mean))
        return (struct peak){NAN, NAN};
    for (size_t i = series_find(rates, cell->slot.time.start_us); i < rates->count; i++) {
        const struct point *point = vector_at(rates, i);
        if (point->time_us >= cell->slot.time.end_us)
            break;
        if (point->amount * ALL_BUT > peak.rate && point->amount > LEAST_RATE)
            peak = (struct peak){point->amount, (double)point->time_us};
    }
    return (struct peak){max_known(peak.rate, mean),
                         peak.rate >= mean * ALL_BUT ? peak.time_us : NAN};
}

/* Most numbers are those of the row before, and are bound already. Returns the next index. */
static size_t bind_changed(struct flow_rows *rows, size_t index, const double *numbers,
                           size_t count)
{
    assert(index + count <= FLOW_MOST_NUMBERS);
    for (size_t i = 0; i < count; i++, index++)
        if (!are_same(rows->bound[index], numbers[i])) {
            rows->bound[index] = numbers[i];
            bind_numbers(rows->insert, FIRST_NUMBER + (int)index, &numbers[i], 1);
        }
    return index;
}

static void bind_texts(const struct flow_rows *rows, const struct cell *cell)
{
    char texts[TEXTS][FLOW_WORDS_SIZE];

    name_sources(cell, texts[TEXT_SOURCE]);
    explain_rate(cell, PUTS, rows->clock, rows->subject_note, texts[TEXT_PUT_NOTE]);
    explain_rate(cell, GETS, rows->clock, rows->subject_note, texts[TEXT_GET_NOTE]);
    explain_sample(cell, texts[TEXT_SAMPLE_NOTE]);
    explain_demand(cell, &rows->flow->details, rows->clock, texts[TEXT_DEMAND_NOTE]);
    explain_drain(cell, texts[TEXT_DRAIN_NOTE]);
    add_note(texts[TEXT_PUT_NOTE], texts[TEXT_DEMAND_NOTE]);
    for (int i = 0; i < TEXTS; i++)
        sqlite3_bind_text(rows->insert, FIRST_TEXT + i, texts[i][0] ? texts[i] : NULL, -1,
                          SQLITE_TRANSIENT);
}

void flow_row_bind(struct flow_rows *rows, const struct cell *cell, int64_t buckets)
{
    const struct tally *tally = &cell->accounted;
    struct span extent = extent_of(cell);
    struct span zoned = rows->clock->every_us ? cell->slot.time : extent;
    double put_rate = cell_rate(cell, PUTS);
    double get_rate = cell_rate(cell, GETS);
    double large_rate =
        isnan(put_rate) ? NAN : min_known(cell->large_rate, cell_net_rate(cell, PUTS));
    struct peak puts = peak_of(rows, cell, WINDOW_PUTS, put_rate);
    struct peak minute = peak_of(rows, cell, MINUTE_PUTS, puts.rate);
    double demand_rate = cell_net_rate(cell, PUTS);
    bool is_plain = !rows->flow->curves[WINDOW_DEMAND].count && are_same(demand_rate, put_rate);
    struct peak demand = is_plain ? puts : peak_of(rows, cell, WINDOW_DEMAND, demand_rate);
    struct peak gets = peak_of(rows, cell, WINDOW_GETS, get_rate);
    const double place[] = {BOUNDS(VALUE) PLACE(VALUE)};
    const double levels[] = {LEVELS(VALUE)};
    const double put_peak[] = {PUT_PEAK(VALUE)};
    const double other_peaks[] = {OTHER_PEAKS(VALUE)};

    assert(cell->buckets == 1);
    bind_texts(rows, cell);
    size_t next = bind_changed(rows, 0, place, COUNT_OF(place));
    next = bind_changed(rows, next, cell->total, FIRST_LATER_SUM);
    next = bind_changed(rows, next, levels, COUNT_OF(levels));
    if (rows->wanted & WANT_PUT_PEAK)
        next = bind_changed(rows, next, put_peak, COUNT_OF(put_peak));
    if (rows->wanted & WANT_OTHER_PEAKS)
        bind_changed(rows, next, other_peaks, COUNT_OF(other_peaks));
}
