/* Outages replayed: the tables from which the reports outage and outage-backlog are drawn. */
#ifndef REPORTS_MODEL_OUTAGE_OUTAGE_H
#define REPORTS_MODEL_OUTAGE_OUTAGE_H

#include "reports/model/flow/flow_reader.h"
#include "reports/model/outage/backlog.h"

/*
 * The model outage_replay. For each subject of by_outage it gives what would build up at the worst
 * moment, and the soonest that a limit would be met: for each queue in outage_of_queue, for each
 * page set, pool or structure in outage_of_store, and for all its queues in outage_replay.
 */
bool outage_replay_build(const struct database *database, const struct report_request *request);

/* The model outage_step(subject_id, start_us, end_us, backlog), for those in outage_drawn. */
bool outage_step_build(const struct database *database, const struct report_request *request);

/* Reads a whole queue's flow and gathers its arrivals. Free both whether or not this succeeds. */
bool outage_read_queue(struct flow_reader *reader, int64_t queue_key, int64_t outage_us,
                       struct flow *flow, struct backlog *backlog);

#endif
