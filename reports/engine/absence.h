/* Why a report has no rows. */
#ifndef REPORTS_ENGINE_ABSENCE_H
#define REPORTS_ENGINE_ABSENCE_H

#include "reports/engine/engine.h"

enum absence_cause {
    ABSENT_DATA,    /* the database, the filters or the period leave nothing for any report */
    ABSENT_RECORDS, /* what this report needs is not there */
    ABSENT_ROWS,    /* it is there, and gives no row */
};

enum {
    SHARED_CAUSES = 2 /* the values that shared_cause can have */
};

struct absence {
    enum absence_cause cause;
    const char *shared_cause; /* if not NULL, a constant that can be said once for many reports */
    char text[MESSAGE_LIMIT]; /* the cause and the remedy, to follow "NAME is empty: " */
};

bool absence_explain(const struct engine *engine, const struct report *report,
                     struct absence *absence);

#endif
