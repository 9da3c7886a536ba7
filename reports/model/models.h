/* The temporary tables that C code builds for reports, by the names that `uses:` gives them. */
#ifndef REPORTS_MODEL_MODELS_H
#define REPORTS_MODEL_MODELS_H

#include "common/sql.h"
#include "reports/request.h"

struct model {
    const char *name;
    const char *uses; /* what must be built first, with blanks between the names */
    bool (*build)(const struct database *database, const struct report_request *request);
    /* Where it is set, whether this call needs queue_flow built first as well. */
    bool (*needs_queue_flow)(const struct report_request *request);
};

/* NULL where there is none of that name. */
const struct model *model_find(const char *name);

/* Adds the sizing formulas to the connection as SQL functions. */
bool model_functions_register(const struct database *database);

#endif
