/* Whether two sources counted the same puts in the time that both cover. */
#ifndef REPORTS_MODEL_FLOW_COMPARISON_H
#define REPORTS_MODEL_FLOW_COMPARISON_H

#include "reports/model/coverage/covered_counts.h"
#include "reports/model/coverage/origins.h"
#include "reports/model/flow/cells.h"

struct disagreement {
    double share; /* the puts of `other` over those of `better`; 0 if they agree */
    enum source better;
    enum source other;
};

/*
 * That share, over those of `intervals` that lie in the period and the shift, and that `other`
 * covers. It is 0 unless the difference is more than the edges of intervals could explain.
 */
double disagreeing_share(const struct vector *intervals, const struct origin *origin,
                         const struct vector *counts, const struct covered_counts *other);

static inline void disagreement_raise(struct disagreement *worst, struct disagreement more)
{
    if (more.share > 0 && (worst->share == 0 || fabs(log(more.share)) > fabs(log(worst->share))))
        *worst = more;
}

#endif
