#include "reports/parameters.h"

#include "common/calendar.h"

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
    return a.period == b.period && a.drawn_queues == b.drawn_queues &&
           a.every_seconds == b.every_seconds && a.by == b.by && a.growth_pct == b.growth_pct &&
           a.is_unfiltered == b.is_unfiltered && a.is_aside == b.is_aside;
}

/* Five weeks, as in usual_period.sql, and an hour in case the clocks changed. */
#define USUAL_REACH_US (35 * DAY_US + HOUR_US)

static void move_earlier(struct report_request *request)
{
    if (request->against.kind == AGAINST_NAMED) {
        request->from = request->against.from;
        request->to = request->against.to;
    } else if (request->from.kind != BOUND_NONE) {
        request->from.time_us -= USUAL_REACH_US;
    } else if (request->last_seconds > 0) {
        request->last_seconds += USUAL_REACH_US / SECOND_US;
    }
}

static void move_to_recall(struct report_request *request, struct recall recall)
{
    request->from = recall.from;
    request->to = recall.to;
    request->families = recall.families;
    request->queues = recall.queues;
    request->qmgrs = recall.qmgrs;
}

struct report_request parameters_apply(struct parameters parameters, struct report_request request)
{
    if (parameters.period == PERIOD_HISTORY) {
        request.from.kind = BOUND_NONE;
        request.last_seconds = request.history_seconds;
    }
    if (parameters.period == PERIOD_EARLIER)
        move_earlier(&request);
    if (parameters.period == PERIOD_PAST && request.recalls)
        move_to_recall(&request, request.recalls->past);
    if (parameters.period == PERIOD_LATELY && request.recalls)
        move_to_recall(&request, request.recalls->lately);
    if (parameters.is_unfiltered)
        request.systems.count = request.qmgrs.count = 0;
    if (parameters.period != PERIOD_ASKED || parameters.is_unfiltered)
        request.has_flows_by_app[0] = request.has_flows_by_app[1] = false;
    request.drawn_queues = parameters.drawn_queues;
    request.every_seconds = parameters.every_seconds;
    request.by = parameters.by;
    request.growth_pct = parameters.growth_pct;
    return request;
}
