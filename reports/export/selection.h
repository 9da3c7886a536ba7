/*
 * The rows of a table or view that lie in a period and pass the filters. Its columns say how its
 * rows are tied to a queue manager, a time and a queue, so a site's own views obey as ours do.
 */
#ifndef REPORTS_EXPORT_SELECTION_H
#define REPORTS_EXPORT_SELECTION_H

#include "reports/export/relations.h"
#include "reports/request.h"

/* Needs a started engine. Refuses a period or filter that none of the relations could obey. */
bool selection_prepare(const struct database *database, const struct vector *relations,
                       const struct report_request *request);

/* A SELECT of all its columns; free it with sqlite3_free. NULL once it has said why. */
char *selection_query(const struct database *database, const struct relation *relation,
                      const struct report_request *request);

/* Whether each export of a period repeats all its rows, as it does the names that ids stand for. */
bool selection_repeats(const struct database *database, const struct relation *relation,
                       const struct report_request *request, bool *repeats);

#endif
