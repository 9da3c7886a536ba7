/*
 * A flush is the records that all running tasks write at the end of an accounting interval. Its
 * window is that interval, worked out from the start times that the records give.
 */
#ifndef REPORTS_MODEL_COVERAGE_FLUSHES_H
#define REPORTS_MODEL_COVERAGE_FLUSHES_H

#include "common/sql.h"
#include "reports/model/time/spans.h"

/* The loader spreads no count further back than this. */
#define LONGEST_WINDOW_US (25 * HOUR_US)

/* Taken as the accounting interval where a single flush cannot show its length. */
#define USUAL_LONGEST_INTERVAL_US HOUR_US

struct flush {
    struct span window;
    int64_t tasks; /* that were still running */
};

/* Adds the flushes that fall within `bounds` to a vector of them, in time order. */
bool flushes_read(const struct database *database, int64_t origin_id, struct span bounds,
                  struct vector *flushes);

#endif
