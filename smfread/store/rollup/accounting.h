/*
 * Class 3 records into the roll-ups. A 116.2 needs its task's interval from the 116.1, which may
 * come later or in another dump; until then it stands in the roll-ups on an assumed interval.
 */
#ifndef SMFREAD_STORE_ROLLUP_ACCOUNTING_H
#define SMFREAD_STORE_ROLLUP_ACCOUNTING_H

#include "smfread/store/rollup/rollup.h"

struct accounting {
    struct store *store;
    struct fact_readers readers;
    struct rollup additions;
    struct rollup subtractions;
};

/* Free it even if this fails. */
bool accounting_start(struct accounting *accounting, struct store *store);
void accounting_free(struct accounting *accounting);

/* `bytes` is needed only for a 116.2. */
bool accounting_add(struct accounting *accounting, const struct task_record *record,
                    struct bytes bytes);

/*
 * Gives a record that was added before to a roll-up that subtracts or rebuilds. A 116.2 is taken as
 * an orphan if `is_orphan` says so, or if its 116.1 is not there.
 */
bool accounting_repeat(struct rollup *rollup, const struct task_record *record);

/* Writes everything, and rolls up again each 116.2 whose 116.1 has come. */
bool accounting_write(struct accounting *accounting);

#endif
