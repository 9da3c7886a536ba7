/*
 * When a queue manager's accounting was being recorded, worked out from its 116.1 records.
 * docs/queue-models.md gives the signs. A task's duration is not one: some last microseconds, and
 * some claim hours before their first call. The order of loading makes no difference.
 *
 * Scattered tasks sometimes bunch, and a rate taken only there is far too high. So a run of records
 * counts only if flush windows make up half of it, or it is busy, even, or unlikely to be chance.
 *
 * A long-running task reports a whole interval at the flush. A brief one is seen only if it ends
 * while records are kept. So at the edges of a dump or a sample, the two cover different times:
 *
 *     window starts   first record       flush      last record
 *          |---- head ----|----- whole ------|---- tail ----|
 *
 * A queue that long-running tasks use is covered in head and whole; one that ending tasks use, in
 * whole and tail; one that both use, in whole. A sample with no flush is all tail, unless it is
 * longer than an hour and than any nearby flush window. Then no task was running throughout.
 */
#ifndef REPORTS_MODEL_COVERAGE_RECORDING_H
#define REPORTS_MODEL_COVERAGE_RECORDING_H

#include "common/sql.h"
#include "reports/model/time/series.h"

/* An unbroken recording that has many records. */
struct busy_time {
    struct span records; /* from the first to the last */
    int64_t flushed_us;  /* its last flush, or failing that its start */
};

/* Sets of spans, not clipped to the period. */
struct recording {
    struct vector plain;     /* every flush window and stretch */
    struct vector whole;     /* where tasks of every kind were seen */
    struct vector heads;     /* where only tasks that were still running at a flush were seen */
    struct vector tails;     /* where only tasks that ended were seen */
    struct vector unwritten; /* after a last flush, where running tasks' counts may be to come */
    /* A series: corrections to the share of a minute's counts that enters a rate, in the minutes
     * where a run of records starts (below 0) or ends (1). */
    struct vector edges;
    struct vector busy; /* of struct busy_time */
    /* A recording's true start or end lies some way beyond its first or last record. This is the
     * variance of all those distances in the period, in seconds squared. */
    double edge_variance;
    bool only_tails; /* in the period, no task that was still running can have been seen */
};

/* Free it whether or not this succeeds. */
bool recording_read(const struct database *database, int64_t origin_id, struct span period,
                    struct recording *recording);

void recording_free(struct recording *recording);

#endif
