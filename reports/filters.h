/* Which filters a report can obey. One that cannot is never written as if it had. */
#ifndef REPORTS_FILTERS_H
#define REPORTS_FILTERS_H

#include "reports/catalogue/catalogue.h"
#include "reports/request.h"

/* The first option of the request that the report cannot obey, such as "--job"; else NULL. */
const char *filter_unmet(const struct report *report, const struct report_request *request);

/* The names of the reports that obey them all, or else of those that do not. Returns `names`. */
char *filter_takers(const struct catalogue *catalogue, const struct report_request *request,
                    bool obey, char names[MESSAGE_LIMIT]);

#endif
