/* The temporary tables that C code builds for reports, by the names that `uses:` gives them. */
#ifndef REPORTS_MODEL_MODELS_H
#define REPORTS_MODEL_MODELS_H

#include "common/sql.h"
#include "reports/request.h"

/* What a table can depend on, besides its period, as a `takes` line names them. */
enum parameter {
    TAKES_EVERY = 1,
    TAKES_BY = 2,
    TAKES_GROWTH = 4,
};

struct model {
    const char *name;
    const char *uses; /* as in a header: all that it reads, with blanks between the names */
    /* In its request, a parameter that neither it nor an input takes has its plain value. */
    bool (*build)(const struct database *database, const struct report_request *request);
    unsigned takes; /* bits of enum parameter */
    /* For some requests it is only a view of queue_flow, and uses that in place of `uses`. */
    bool (*is_queue_flow)(const struct report_request *request);
};

/* NULL where there is none of that name. */
const struct model *model_find(const char *name);

const char *model_uses(const struct model *model, const struct report_request *request);

/* Adds the sizing formulas to the connection as SQL functions. */
bool model_functions_register(const struct database *database);

#endif
