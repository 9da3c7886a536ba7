/* Pool, page set, log and queue history as OpenMetrics text, which promtool can backfill. */
#ifndef REPORTS_EXPORT_OPENMETRICS_H
#define REPORTS_EXPORT_OPENMETRICS_H

#include "reports/engine/engine.h"
#include "reports/render/sink.h"

/* The engine's job gives the period, the filters and the step of the queue history. */
bool openmetrics_write(struct engine *engine, struct sink sink, int64_t *samples);

/* What the job of that engine must have as add_functions. */
bool openmetrics_add_functions(const struct database *database);

#endif
