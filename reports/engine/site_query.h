/* Running a site's own report, which may read and do nothing else. */
#ifndef REPORTS_ENGINE_SITE_QUERY_H
#define REPORTS_ENGINE_SITE_QUERY_H

#include "common/sql.h"
#include "reports/catalogue/report.h"

/* Copies its rows to a new temporary table. A fault of the report's is named, and harms nothing. */
bool site_query_run(const struct database *database, const struct report *report,
                    const char *table);

#endif
