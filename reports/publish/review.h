/* What a batch's results amount to: the worst finding, and why any report is empty. */
#ifndef REPORTS_PUBLISH_REVIEW_H
#define REPORTS_PUBLISH_REVIEW_H

#include "reports/publish/batch.h"

/* The shared table that says whether the records cover enough of the period. */
#define BEST_COVERAGE_TABLE "best_coverage"

/* Once the reports with this step are built: counts the findings, and explains empty reports. */
bool review_results(struct batch *batch, int64_t every_seconds);

/* At the end: warns if nothing was found to report on. `sound` says that no report failed. */
void review_conclude(struct batch *batch, bool sound);

#endif
