/*
 * The model past_finding(system, qmgr, subject, measure, severity_rank, day, is_daily): a day
 * before the period on which a finding was raised. Where is_daily is 0, several days were judged as
 * a whole, and `day` is the worst of them.
 */
#ifndef REPORTS_MODEL_FINDINGS_PAST_FINDING_H
#define REPORTS_MODEL_FINDINGS_PAST_FINDING_H

#include "common/sql.h"
#include "reports/request.h"

/* It uses only the times for which the request has something to recall. */
const char *past_finding_uses(const struct report_request *request);

bool past_finding_build(const struct database *database, const struct report_request *request);

#endif
