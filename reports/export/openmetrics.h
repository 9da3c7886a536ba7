/* Pool, page set, log and queue history as OpenMetrics text, which promtool can backfill. */
#ifndef REPORTS_EXPORT_OPENMETRICS_H
#define REPORTS_EXPORT_OPENMETRICS_H

#include "reports/engine/engine.h"

/* The engine's job gives the period, the filters and the step of the queue history. */
bool openmetrics_write(struct engine *engine, struct sink sink, int64_t *samples);

#endif
