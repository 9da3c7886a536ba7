/* Outages replayed: the tables from which the reports outage and outage-backlog are drawn. */
#ifndef REPORTS_MODEL_OUTAGE_OUTAGE_H
#define REPORTS_MODEL_OUTAGE_OUTAGE_H

#include "common/sql.h"
#include "reports/request.h"

/*
 * The model outage_replay. For each subject of by_outage it gives what would build up at the worst
 * moment, and the soonest that a limit would be met: for each queue in outage_of_queue, for each
 * page set, pool or structure in outage_of_store, and for all its queues in outage_replay.
 * outage_course has the growth of the backlog from each start that may be drawn.
 */
bool outage_replay_build(const struct database *database, const struct report_request *request);

#endif
