/* Why a report has no rows. */
#ifndef REPORTS_ENGINE_ABSENCE_H
#define REPORTS_ENGINE_ABSENCE_H

#include "reports/engine/engine.h"

enum {
    SHARED_CAUSES = 2 /* the values that absence.shared_cause can have */
};

bool absence_explain(const struct engine *engine, const struct report *report,
                     struct absence *absence);

#endif
