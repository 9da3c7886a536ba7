#include "smfread/store/merge/merge_twice.h"

#include "smfread/store/rollup/stored_tasks.h"

#define RECORDS_IN(in_other)                                                                       \
    "SELECT record_id, origin_id, time_us, utc_offset, subtype, hash,"                             \
    "  (origin_id, time_us, hash) IN (SELECT origin_id, time_us, hash FROM twice_orphan),"         \
    "  max(our_kept_us, their_kept_us), minutes_from_us"                                           \
    " FROM twice_row JOIN origin_id_map ON ours = origin_id"                                       \
    " WHERE in_other = " in_other " AND type = 116 AND subtype IN (1, 2)"

bool subtract_records_held_twice(struct store *store)
{
    struct accounting accounting;
    struct rollup *subtractions = &accounting.subtractions;
    bool done = accounting_start(&accounting, store) &&
                stored_tasks_repeat(subtractions, &accounting.readers, "other", RECORDS_IN("1")) &&
                stored_tasks_repeat(subtractions, &accounting.readers, "main", RECORDS_IN("0")) &&
                accounting_write(&accounting);

    accounting_free(&accounting);
    return done;
}
