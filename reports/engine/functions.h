/* The SQL functions that reports may call. docs/writing-reports.md describes them. */
#ifndef REPORTS_ENGINE_FUNCTIONS_H
#define REPORTS_ENGINE_FUNCTIONS_H

#include "common/sql.h"
#include "reports/request.h"

/* They read `request` whenever they are called, so remove them before it goes. */
bool functions_register(const struct database *database, struct report_request *request);
void functions_remove(const struct database *database);

#endif
