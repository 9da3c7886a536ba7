/* The names in a call's filters, set beside those that the database has. */
#ifndef REPORTS_ENGINE_FILTER_NAMES_H
#define REPORTS_ENGINE_FILTER_NAMES_H

#include "common/sql.h"
#include "common/vector.h"
#include "reports/request.h"

#define NO_QUEUE_NAMES VECTOR_OF(char *)

/*
 * Tells of each name that matches nothing, with the nearest that there is. `unmatched` gets an
 * option, such as "--queue", none of whose names matches; else NULL.
 */
bool filter_names_check(const struct database *database, const struct report_request *request,
                        const char **unmatched);

/*
 * Fills `queues` with the names of --queue, and the base queues of those that are only aliases or
 * remote queues. It needs temp.scope. Free `queues` whether or not this succeeds.
 */
bool filter_names_widen(const struct database *database, const struct report_request *request,
                        struct vector *queues);

void filter_names_free(struct vector *queues);

#endif
