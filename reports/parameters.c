#include "reports/parameters.h"

struct parameters parameters_of(const struct report_request *request, int64_t every_seconds,
                                enum subject_kind by)
{
    return (struct parameters){
        .every_seconds = every_seconds, .by = by, .growth_pct = request->growth_pct};
}

struct parameters parameters_for(const struct report *report, struct parameters asked)
{
    if (!report->takes_every)
        asked.every_seconds = 0;
    if (!report->takes_by)
        asked.by = BY_QUEUE;
    return asked;
}

bool parameters_equal(struct parameters a, struct parameters b)
{
    return a.period == b.period && a.queues == b.queues && a.every_seconds == b.every_seconds &&
           a.by == b.by && a.growth_pct == b.growth_pct;
}

struct report_request parameters_apply(struct parameters parameters, struct report_request request)
{
    if (parameters.period == PERIOD_HISTORY) {
        request.from.kind = BOUND_NONE;
        request.last_seconds = request.history_seconds;
    }
    if (parameters.queues)
        request.queues = *parameters.queues;
    request.every_seconds = parameters.every_seconds;
    request.by = parameters.by;
    request.growth_pct = parameters.growth_pct;
    return request;
}
