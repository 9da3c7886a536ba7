/* The queue managers in a report's scope, with what the queue model must know of each. */
#ifndef REPORTS_MODEL_COVERAGE_ORIGINS_H
#define REPORTS_MODEL_COVERAGE_ORIGINS_H

#include "reports/model/coverage/recording.h"
#include "reports/request.h"

struct origin {
    int64_t id;
    struct span period;
    struct vector off_shift; /* spans: what --hours and --days leave out, in and near the period */
    int64_t minutes_from_us; /* the minute roll-ups before this have been pruned */
    struct vector zones;
    struct recording recording;
    struct vector open_spans; /* when ended tasks had the queues of one subject open */
    int64_t open_spans_subject;
};

/* Fills a vector of them. Free it whether or not this succeeds. */
bool origins_read(const struct database *database, struct vector *origins);

/* The id must be one in scope. */
struct origin *origins_find(const struct vector *origins, int64_t id);

void origins_free(struct vector *origins);

static inline bool origin_is_off_shift(const struct origin *origin, struct span time)
{
    return origin->off_shift.count && spans_overlap(&origin->off_shift, time) > 0;
}

/* The model covered_span: a row for each unbroken time in which class 3 accounting was on. */
bool covered_span_build(const struct database *database, const struct report_request *request);

#endif
