/*
 * When a queue manager's accounting was being recorded, worked out from its 116.1 records.
 * docs/queue-models.md gives the reasons for each rule.
 */
#ifndef REPORTS_MODEL_RECORDING_H
#define REPORTS_MODEL_RECORDING_H

#include "common/sql.h"
#include "reports/model/series.h"

/* Sets of spans, not clipped to the period. */
struct recording {
    struct vector plain;     /* every flush window and stretch */
    struct vector whole;     /* where tasks of every kind were seen */
    struct vector heads;     /* where only tasks that were still running at a flush were seen */
    struct vector tails;     /* where only tasks that ended were seen */
    struct vector unwritten; /* after a last flush, where running tasks' counts may be to come */
    /* A series. What to add to the weight of a minute's counts where a run of records starts or
     * ends in it: a run's first record tells of work done before the run. */
    struct vector edges;
};

/* Which kinds of task did a queue's work. A kind that did next to none of it is left out. */
struct task_kinds {
    bool long_running; /* they outlive an accounting interval */
    bool lasting;      /* they had the queue open for a minute or more */
    bool brief;
};

/* Free it whether or not this succeeds. */
bool recording_read(const struct database *database, int64_t origin_id, struct span period,
                    struct recording *recording);

/*
 * The time in which all of a queue's work was seen. `open_spans` are the times when ended tasks
 * had it open. False when out of memory.
 */
bool recording_covers(const struct recording *recording, struct task_kinds kinds,
                      const struct vector *open_spans, struct vector *covered);

void recording_free(struct recording *recording);

#endif
