/* Writing the reports that a call asks for: the part that report and run share. */
#ifndef CLI_REPORTING_H
#define CLI_REPORTING_H

#include "cli/call.h"
#include "reports/reports.h"
#include "smfread/feeds/feeds.h"

/* Fills in what the options say. `directory` is NULL for standard output, here and below. */
bool reporting_plan(const struct call *call, const char *directory, struct report_job *job);

/* Opens the database, lends it the tables and writes the job's reports. */
void reporting_write(const struct call *call, const char *directory, struct report_job job,
                     const struct site_tables *tables);

/* Refuses a named report that cannot obey the filters. Where none is named, tells of all such. */
bool reporting_check_filters(const struct call *call, const struct report_job *job);

#endif
