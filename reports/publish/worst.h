/* The worst incidents and findings of a call, a line each, for the job log. */
#ifndef REPORTS_PUBLISH_WORST_H
#define REPORTS_PUBLISH_WORST_H

#include "reports/reports.h"

/* `incidents` may be NULL. A finding that a listed incident explains is not listed again. */
bool worst_list(const struct result *incidents, const struct result *findings,
                struct report_outcome *outcome);

#endif
