/* The table shift_span: the times of --hours and --days, by each queue manager's own clock. */
#ifndef REPORTS_ENGINE_SHIFT_SPAN_H
#define REPORTS_ENGINE_SHIFT_SPAN_H

#include "reports/engine/zone.h"
#include "reports/request.h"

/*
 * A row for each day that is worked, from some days before the origin's period in temp.scope to
 * some days after it. With no shift there is one row, for all time.
 */
bool shift_spans_store(const struct database *database, const struct report_request *request,
                       int64_t origin_id, const struct vector *zones);

#endif
