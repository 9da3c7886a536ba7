/* The times when a queue manager's callers spent far longer in MQ than their work usually takes. */
#ifndef REPORTS_MODEL_INCIDENTS_SLOW_SPELL_H
#define REPORTS_MODEL_INCIDENTS_SLOW_SPELL_H

#include "common/sql.h"
#include "reports/request.h"

/*
 * The model slow_spell: a row for each caller and hour that was slow in each such time.
 *
 *   origin_id, start_us, end_us   the spell
 *   identity_id, past_days        the caller, and the earlier days on which it worked at that time
 *   lost_us                       its time in that hour, less what such work usually takes
 *   usual_hour_us                 the start of a usual hour of its own, to set beside the spell
 */
bool slow_spell_build(const struct database *database, const struct report_request *request);

#endif
