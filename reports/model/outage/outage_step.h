/* The backlog step by step through the worst outages, for drawing. */
#ifndef REPORTS_MODEL_OUTAGE_OUTAGE_STEP_H
#define REPORTS_MODEL_OUTAGE_OUTAGE_STEP_H

#include "common/sql.h"
#include "reports/model/time/series.h"
#include "reports/request.h"

/*
 * Binds the backlog at the end of each step of an outage, as an array of doubles. Few of these are
 * drawn, but to keep them all costs less than to read the queues of those few again.
 */
void outage_course_bind(sqlite3_stmt *insert, int parameter, const struct vector *arrivals,
                        struct span outage);

/* The model outage_step: a row for each step of the subjects in outage_drawn. */
bool outage_step_build(const struct database *database, const struct report_request *request);

#endif
