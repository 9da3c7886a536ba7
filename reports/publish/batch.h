/* The reports of one call, taken through their passes, and what came of them. */
#ifndef REPORTS_PUBLISH_BATCH_H
#define REPORTS_PUBLISH_BATCH_H

#include "reports/engine/absence.h"
#include "reports/render/output.h"

struct batch {
    struct engine engine;
    struct vector reports; /* const struct report *, each once */
    struct report_outcome *outcome;
    const char *causes_told[SHARED_CAUSES];
    bool any_rows;
    bool any_failed;
    bool judged;
    bool told_of_no_data;
};

/* False stops the batch. */
typedef bool result_handler(void *context, const struct result *result);

enum round {
    EVERY_REPORT, /* each with as much of the pass as it takes; the empty ones are explained */
    THOSE_WITH_TIMELINES,
    THOSE_IT_FITS,
};

/* The batch must stay where it is. Finish it even if it did not start. */
bool batch_start(struct batch *batch, const struct report_job *job, struct report_outcome *outcome);

/* A report that fails has been named, and does not stop the others. */
bool batch_run(struct batch *batch, struct pass pass, enum round round, result_handler *handle,
               void *context);

/* `sound` says that nothing has stopped it. True if, besides, no report failed. */
bool batch_finish(struct batch *batch, bool sound);

static inline const struct report *batch_report(const struct batch *batch, size_t index)
{
    return *(const struct report **)vector_at(&batch->reports, index);
}

/* Writes a result as the job's format asks, which must not be HTML. */
bool batch_render(const struct batch *batch, const struct result *result, struct sink sink);

#endif
