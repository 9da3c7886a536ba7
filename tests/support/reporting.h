/* Running the report engine on a database made with INSERTs. Faults fail the test. */
#ifndef TESTS_SUPPORT_REPORTING_H
#define TESTS_SUPPORT_REPORTING_H

#include "reports/reports.h"
#include "tests/support/query.h"

#include <string.h>

/* A new database of ours in the test's folder, with the statements run on it. */
struct database *database_with(const char *statements);

/* Saves NAME.sql among the site's reports, in the test's folder. */
void site_report(const char *name, const char *text);

/* A job with the usual settings and the site's reports. `names` has blanks between them. */
struct report_job job_for(const struct database *opened, const char *names);

/* What reports_write gives. It must succeed, unless `succeeded` is there to be told. */
const char *written_by(const struct report_job *job, bool *succeeded);

/* "YYYY-MM-DD HH:MM:SS", or less of it, as microseconds. */
long long microseconds_at(const char *time);

/* How many times the part is in the text. */
int count_of(const char *text, const char *part);

#endif
