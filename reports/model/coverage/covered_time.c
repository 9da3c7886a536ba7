#include "reports/model/coverage/covered_time.h"

#include "reports/model/flow/cells.h"

#include <assert.h>

#define NEGLIGIBLE_SHARE 0.02
#define TOLERANCE 0.05
#define RARE_DEVIATIONS 3.5 /* which about one sample in fifty exceeds */

/* Which kinds of task did a queue's work. A kind that did next to none of it is left out. */
struct task_kinds {
    bool long_running; /* they outlive an accounting interval */
    bool lasting;      /* they had the queue open for a minute or more */
    bool brief;
    double brief_share;
    int64_t open_us; /* how long those that were not brief had it open, on average */
};

/* A direction with no messages follows the other; a queue with none at all is taken as brief. */
static struct task_kinds kinds_of(const struct tally *all, enum direction direction)
{
    bool by_puts = direction == PUTS ? all->sum[SUM_PUTS] > 0 : all->sum[SUM_GETS] == 0;
    double messages = all->sum[by_puts ? SUM_PUTS : SUM_GETS];
    double long_running = all->sum[by_puts ? SUM_LONG_PUTS : SUM_LONG_GETS];
    double lasting = all->sum[by_puts ? SUM_LASTING_PUTS : SUM_LASTING_GETS];
    double negligible = NEGLIGIBLE_SHARE * messages;
    double slow_puts = all->sum[SUM_LONG_PUTS] + all->sum[SUM_LASTING_PUTS];
    double open_s = slow_puts >= 1 ? all->sum[SUM_PUT_SPREAD_S] / slow_puts : 0;
    double brief = messages - long_running - lasting;

    return (struct task_kinds){long_running > negligible, lasting > negligible, brief >= negligible,
                               messages > 0 ? brief / messages : 1,
                               (int64_t)(fmin(open_s, seconds_of(DAY_US)) * (double)SECOND_US)};
}

/* Counts are kept by the minute, so a minute that is partly in doubt has to go altogether. */
static bool remove_minutes(struct vector *covered, const struct vector *doubtful)
{
    struct vector minutes = NO_SPANS;
    bool done = true;

    for (size_t i = 0; done && i < doubtful->count; i++) {
        const struct span *span = vector_at(doubtful, i);
        done = spans_push(&minutes,
                          (struct span){time_floor(span->start_us, MINUTE_US),
                                        time_floor(span->end_us + MINUTE_US - 1, MINUTE_US)});
    }
    spans_tidy(&minutes);
    done = done && spans_remove(covered, &minutes);
    vector_free(&minutes);
    return done;
}

static bool find_by_kinds(const struct origin *origin, struct task_kinds kinds,
                          struct vector *covered)
{
    const struct recording *recording = &origin->recording;

    if (!spans_add(covered, &recording->whole) ||
        (!kinds.brief && !spans_add(covered, &origin->open_spans)))
        return false;
    if (!kinds.long_running)
        return spans_add(covered, &recording->tails);
    if (!kinds.brief && !kinds.lasting)
        return spans_add(covered, &recording->heads) &&
               spans_remove(covered, &recording->unwritten);
    return remove_minutes(covered, &recording->heads) &&
           remove_minutes(covered, &recording->unwritten) &&
           (!kinds.brief || remove_minutes(covered, &recording->tails));
}

/*
 * Where tasks that overlap run across the edge of a recording, only some of them are seen there:
 * not those that ended before its first record, nor those that outlived its last.
 */
static bool find_ramps(const struct origin *origin, struct task_kinds kinds, struct vector *ramps)
{
    const struct recording *recording = &origin->recording;
    const struct span *open = origin->open_spans.items;
    bool done = true;

    for (size_t i = 0; done && i < recording->busy.count; i++) {
        const struct busy_time *time = vector_at(&recording->busy, i);
        struct span busy = time->records;
        struct span last = {greatest(busy.end_us - kinds.open_us, time->flushed_us), busy.end_us};
        for (size_t j = spans_find(&origin->open_spans, busy.start_us + MINUTE_US);
             done && j < origin->open_spans.count && open[j].start_us < busy.end_us; j++) {
            if (open[j].end_us - open[j].start_us <= kinds.open_us + MINUTE_US)
                continue; /* one task */
            done = spans_push(ramps, (struct span){open[j].start_us, busy.start_us}) &&
                   (open[j].end_us <= last.start_us ||
                    last.end_us - last.start_us <= SAME_TIME_US || spans_push(ramps, last));
        }
    }
    return done;
}

static bool has_uncovered_counts(const struct vector *covered, const struct vector *counts,
                                 int64_t minute_us)
{
    return series_at(counts, minute_us) > 0 && !spans_overlap(covered, span_of_minute(minute_us));
}

/* Whether a span's first, partial minute has more counts than the next minute's rate explains. */
static bool is_crowded(const struct vector *counts, struct span span)
{
    int64_t minute_us = time_floor(span.start_us, MINUTE_US);
    double share = (double)(minute_us + MINUTE_US - span.start_us) / (double)MINUTE_US;
    double next = series_at(counts, minute_us + MINUTE_US);

    return span.end_us >= minute_us + 2 * MINUTE_US && next > 0 &&
           series_at(counts, minute_us) > (share + NEGLIGIBLE_SHARE) * next;
}

/* Finds the minutes at an edge of covered time whose counts may belong to either side of it. */
static bool find_crossings(const struct vector *covered, const struct vector *counts, bool is_even,
                           struct vector *minutes)
{
    bool done = true;

    for (size_t i = 0; done && i < covered->count; i++) {
        const struct span *span = vector_at(covered, i);
        int64_t first_us = time_floor(span->start_us, MINUTE_US);
        int64_t last_us = time_floor(span->end_us - 1, MINUTE_US);
        if (span->start_us - first_us > SAME_TIME_US &&
            (has_uncovered_counts(covered, counts, first_us - MINUTE_US) ||
             (is_even && is_crowded(counts, *span))))
            done = spans_push(minutes, span_of_minute(first_us));
        if (last_us + MINUTE_US - span->end_us > SAME_TIME_US &&
            has_uncovered_counts(covered, counts, last_us + MINUTE_US))
            done = done && spans_push(minutes, span_of_minute(last_us));
    }
    return done;
}

static bool find_covered(const struct origin *origin, struct task_kinds kinds,
                         const struct vector *counts, struct vector *covered)
{
    struct vector ramps = NO_SPANS;
    struct vector crossings = NO_SPANS;
    bool done = find_by_kinds(origin, kinds, covered);

    if (kinds.lasting)
        done = done && find_ramps(origin, kinds, &ramps) && remove_minutes(covered, &ramps);
    if (kinds.lasting || kinds.long_running)
        done = done &&
               find_crossings(covered, counts, !kinds.brief && !kinds.lasting, &crossings) &&
               remove_minutes(covered, &crossings);
    vector_free(&ramps);
    vector_free(&crossings);
    spans_clip(covered, origin->period);
    return done && spans_remove(covered, &origin->off_shift);
}

/* The share of a minute's counts that enters the rate. */
static double weight_of(const struct origin *origin, struct task_kinds kinds,
                        const struct vector *covered, int64_t minute_us, bool follows_data)
{
    double touched = spans_overlap(covered, span_of_minute(minute_us)) > 0;
    double edge = kinds.brief ? series_at(&origin->recording.edges, minute_us) : 0;

    /* If the minute before has counts, they are the first record's, and are left out already. */
    if ((edge < 0 && follows_data) || (edge > 0 && kinds.long_running))
        return touched;
    return fmax(0, fmin(1, touched + edge * (edge < 0 ? kinds.brief_share : 1)));
}

/* Minutes from this one up to the time returned have one weight. */
static int64_t next_change_of_weight(const struct origin *origin, const struct vector *covered,
                                     int64_t minute_us)
{
    const struct vector *edges = &origin->recording.edges;
    size_t at = series_find(edges, minute_us);

    return least(spans_next_edge(covered, minute_us),
                 at < edges->count ? ((struct point *)vector_at(edges, at))->time_us : INT64_MAX);
}

bool covered_time_counts(const struct origin *origin, const struct tally *all,
                         enum direction direction, const struct vector *counts,
                         struct covered_counts *seen)
{
    const struct point *points = counts->items;
    struct task_kinds kinds = kinds_of(all, direction);

    assert(!seen->covered.count && !seen->counts.count);
    bool done = find_covered(origin, kinds, counts, &seen->covered);
    for (size_t i = 0, alike = 0; done && i < counts->count; i += alike) {
        int64_t minute_us = points[i].time_us;
        bool follows_data = i > 0 && points[i - 1].time_us == minute_us - MINUTE_US;
        alike = series_minutes_before(counts, i,
                                      next_change_of_weight(origin, &seen->covered, minute_us));
        done = series_append(&seen->counts, &points[i], alike,
                             weight_of(origin, kinds, &seen->covered, minute_us, follows_data));
    }
    return done;
}

unsigned covered_time_doubts(const struct origin *origin, const struct tally *all,
                             enum direction direction, const struct vector *covered)
{
    const struct recording *recording = &origin->recording;
    unsigned doubts = recording->only_tails ? DOUBT_RUNNING_TASKS : 0;

    if (recording->edge_variance > 0 && kinds_of(all, direction).brief &&
        RARE_DEVIATIONS * sqrt(recording->edge_variance) >
            TOLERANCE * seconds_of(spans_overlap(covered, origin->period)))
        doubts |= DOUBT_FEW_TASKS;
    return doubts;
}
