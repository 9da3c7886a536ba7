/* Outages replayed: the tables from which the sizing model and the outage reports are made. */
#ifndef REPORTS_MODEL_OUTAGE_OUTAGE_H
#define REPORTS_MODEL_OUTAGE_OUTAGE_H

#include "common/sql.h"
#include "reports/request.h"

/*
 * The model sizing_replay, with a row for each row of sized_queue. It also makes two stoppages
 * (stoppage.h): queue_stoppage, in which each queue stops alone, and manager_stoppage, in which all
 * those of a queue manager, or all the shared ones of a group, stop together.
 */
bool sizing_replay_build(const struct database *database, const struct report_request *request);

/* The model outage_replay: the stoppage of each subject of by_outage. */
bool outage_replay_build(const struct database *database, const struct report_request *request);

#endif
