/* The times when a queue did something unusual. The shared table `incident` says what they were. */
#ifndef REPORTS_MODEL_INCIDENTS_QUEUE_SPELL_H
#define REPORTS_MODEL_INCIDENTS_QUEUE_SPELL_H

#include "common/sql.h"
#include "reports/request.h"

/*
 * The model queue_spell: a row for each run of hours in which a queue of watched_queue had unusual
 * waits, depth or puts, refused puts, or took dead letters. Rates are a second.
 *
 *   first_us, last_us          the bounds of those hours
 *   puts, put_bytes, deepest   in them
 *   past_days, has_usual       the earlier days that the usual figures are from; 0 and 1 if they
 *                              are from the hours before
 *   usual_wait_us, usual_deepest, usual_puts
 *   getter                     idle, stopped, slow, likely stopped or likely slow, and with the
 *                              columns from start_us to rise_gets as in struct backlog_shape
 *   is_missed                  1 if the queue is usually served at the time of the rise
 *   surge_start_us, surge_end_us, surge_puts, surge_usual_puts
 *                              when the puts were most above the usual; NULL if they never were
 *   refused_puts, refused_start_us, refused_end_us
 *   unaccepted_hours, longest_us   the hours with a wait that the site does not accept; the longest
 */
bool queue_spell_build(const struct database *database, const struct report_request *request);

#endif
