/* The reports of one call: their results, the documents made of them, and what came of it all. */
#ifndef REPORTS_PUBLISH_BATCH_H
#define REPORTS_PUBLISH_BATCH_H

#include "reports/engine/absence.h"
#include "reports/publish/recall.h"
#include "reports/reports.h"

struct batch {
    const struct report_job *job;
    struct engine engine;
    struct vector reports; /* const struct report *, each once */
    struct vector results; /* struct result */
    struct recall_store recall;
    struct document_job document_job;
    void *documents[FORMATS]; /* those that are open */
    struct report_outcome *outcome;
    const char *causes_told[SHARED_CAUSES];
    struct data_doubt doubt;
    const char *unmatched; /* a filter that matches nothing in the database, or NULL */
    bool is_unattended;    /* the exit code may be all that anyone sees */
    bool any_rows;
    bool told_of_no_data;
};

/* The batch must stay where it is. Finish it even if it did not start. */
bool batch_start(struct batch *batch, const struct report_job *job, struct report_outcome *outcome);

static inline const struct report *batch_report(const struct batch *batch, size_t index)
{
    return *(const struct report **)vector_at(&batch->reports, index);
}

/* Asks for a report with as much of this step and grouping as it takes. NULL after a message. */
const struct result *batch_ask(struct batch *batch, const struct report *report,
                               int64_t every_seconds, enum subject_kind by);

/* Adds what a format's document needs. `extension` is as in struct document_job. */
bool batch_open_document(struct batch *batch, enum report_format format, const char *extension);

/*
 * Builds each report with this step, and all else that was asked for, and gives each result to
 * `receiver`, which may be NULL. It says why any of those reports is empty, and does so before
 * after_summaries. One that fails does not stop the others.
 */
bool batch_run(struct batch *batch, int64_t every_seconds, const struct result_receiver *receiver);

/* Writes a result in the job's format, which must be no document's. */
bool batch_render(const struct batch *batch, const struct result *result, struct sink sink);

bool batch_write_document(const struct batch *batch, enum report_format format, struct sink sink);

/* `sound` says that nothing has stopped it. True if, besides, no report failed. */
bool batch_finish(struct batch *batch, bool sound);

#endif
