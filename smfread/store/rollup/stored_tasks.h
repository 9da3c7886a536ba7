/* Class 3 records read back from their stored rows, to be rolled up again. */
#ifndef SMFREAD_STORE_ROLLUP_STORED_TASKS_H
#define SMFREAD_STORE_ROLLUP_STORED_TASKS_H

#include "smfread/store/rollup/accounting.h"

/*
 * Gives each of some records in `schema` to accounting_repeat. `records_sql` selects them, as:
 * record_id, our origin_id, time_us, utc_offset, subtype, hash, whether it was added as an orphan,
 * and the origin's kept_from_us and minutes_from_us.
 */
bool stored_tasks_repeat(struct rollup *rollup, const struct fact_readers *readers,
                         const char *schema, const char *records_sql);

#endif
