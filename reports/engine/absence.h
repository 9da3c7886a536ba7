/* Why a report has no rows. */
#ifndef REPORTS_ENGINE_ABSENCE_H
#define REPORTS_ENGINE_ABSENCE_H

#include "reports/engine/engine.h"

enum {
    SHARED_CAUSES = 2 /* the values that absence.shared_cause can have */
};

/* Why there is nothing for any report: the database, the filters or the period. Else "". */
bool absence_of_data(const struct engine *engine, char cause[MESSAGE_LIMIT]);

/* For a period that has some data. */
bool absence_explain(const struct engine *engine, const struct report *report,
                     struct absence *absence);

#endif
