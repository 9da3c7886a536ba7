/* The tables through which the findings report reads every family without naming any. */
#ifndef REPORTS_MODEL_FINDINGS_FINDING_TABLES_H
#define REPORTS_MODEL_FINDINGS_FINDING_TABLES_H

#include "common/sql.h"
#include "reports/catalogue/findings.h"
#include "reports/request.h"

/*
 * The model threshold_standard(id, measure, severity, test, value, unit, finding, advice): what the
 * families' headers say. The shared table `threshold` describes those columns. It also has `family`
 * and `is_daily`, as in struct finding.
 */
bool threshold_standard_build(const struct database *database,
                              const struct report_request *request);

/*
 * The model finding_measure, which makes the tables interval_measure and subject_measure. A family
 * has a column for each measure. These have a row for each instead, named in `measure`, with its
 * `value` and `is_count`; and only where that value may cross a threshold. For example:
 *
 *     subject  pool_free  pool_sync_writes          subject  measure           value
 *     pool 1   80         0                   ->    pool 2   pool free         4
 *     pool 2   4          7                         pool 2   pool sync writes  7
 */
bool finding_measure_build(const struct database *database, const struct report_request *request);

/* The same for any list of findings. It refuses a table whose columns do not fit its findings. */
bool finding_measure_gather(const struct database *database, const struct finding_list *list);

/* The model statistics_measure: interval_measure with every value, for reports made for 1.0.0. */
bool statistics_measure_build(const struct database *database,
                              const struct report_request *request);

#endif
