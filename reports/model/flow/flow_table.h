/*
 * The flow tables: a row for each subject and bucket, with the columns that flow_row.c lists.
 * Rates are a second, and leave out --growth. All of them obey --queue and --app.
 *
 * Each is a view of the table NAME_run, where one row stands for `buckets` idle ones that differ
 * only in their times. Most of a timeline is idle, so that table is quicker to read.
 */
#ifndef REPORTS_MODEL_FLOW_FLOW_TABLE_H
#define REPORTS_MODEL_FLOW_FLOW_TABLE_H

#include "common/sql.h"
#include "reports/request.h"

/* Whole queues; subject_id is the queue_key. Only this one has best_get_rate and extra_wait_us. */
bool queue_flow_build(const struct database *database, const struct report_request *request);

/* As queue_flow, with a bucket for each local day. It has the columns up to the peak of puts. */
bool daily_queue_flow_build(const struct database *database, const struct report_request *request);

/* The subjects that --by asks for. */
bool subject_flow_build(const struct database *database, const struct report_request *request);

bool subjects_are_queues(const struct report_request *request);

/* With --growth, queue_flow_run; without, empty, which saves reading the queues for it. */
bool projected_flow_build(const struct database *database, const struct report_request *request);

bool has_growth(const struct report_request *request);

/* Each application and department on each queue manager or sharing group, with no peaks. */
bool application_flow_build(const struct database *database, const struct report_request *request);

/*
 * Whether the call reads the flows by application anyway, and no application is in two departments.
 * application_flow is then only a view of those flows, and has no table of runs.
 */
bool applications_are_subjects(const struct report_request *request);

/* Each shared queue on each member of its group. */
bool member_flow_build(const struct database *database, const struct report_request *request);

#endif
