#include "reports/model/findings/past_finding.h"

static bool recalls_past(const struct report_request *request)
{
    return request->recalls && request->recalls->past.families;
}

static bool recalls_lately(const struct report_request *request)
{
    return request->recalls && request->recalls->lately.families;
}

const char *past_finding_uses(const struct report_request *request)
{
    if (recalls_past(request) && recalls_lately(request))
        return "threshold_standard raised_finding@past raised_finding@lately";
    if (recalls_past(request))
        return "threshold_standard raised_finding@past";
    return recalls_lately(request) ? "threshold_standard raised_finding@lately" : "";
}

static bool add_days(const struct database *database, const char *table, bool is_daily)
{
    return sql_runf(database,
                    "INSERT INTO past_finding SELECT system, qmgr, subject, f.measure,"
                    " severity_rank, date(iif(is_daily, start, coalesce(at, start))), is_daily"
                    " FROM %s AS f JOIN threshold_standard USING (id) WHERE is_daily = %d",
                    table, is_daily);
}

bool past_finding_build(const struct database *database, const struct report_request *request)
{
    return sql_run(database,
                   "CREATE TEMP TABLE past_finding"
                   " (system, qmgr, subject, measure, severity_rank, day, is_daily);"
                   "CREATE INDEX temp.past_finding_key ON past_finding (subject, measure)") &&
           (!recalls_past(request) || add_days(database, "raised_finding_past", true)) &&
           (!recalls_lately(request) || add_days(database, "raised_finding_lately", false));
}
