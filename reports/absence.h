/* Why a report has no rows. */
#ifndef REPORTS_ABSENCE_H
#define REPORTS_ABSENCE_H

#include "reports/engine.h"

enum absence_cause {
    ABSENT_DATA,    /* the database, the filters or the period leave nothing for any report */
    ABSENT_RECORDS, /* what this report needs is not there */
    ABSENT_ROWS,    /* it is there, and gives no row */
};

struct absence {
    enum absence_cause cause;
    bool off_zos; /* it needs SMF, and no queue manager has any: one of many need not say more */
    char text[MESSAGE_LIMIT]; /* the cause and the remedy, to follow "NAME is empty: " */
};

bool absence_explain(const struct engine *engine, const struct report *report,
                     struct absence *absence);

#endif
