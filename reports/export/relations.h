/* The tables and views that there are to export, a site's own included. */
#ifndef REPORTS_EXPORT_RELATIONS_H
#define REPORTS_EXPORT_RELATIONS_H

#include "common/sql.h"
#include "common/vector.h"

struct relation {
    char *name;
    char *meaning; /* from the dictionary, or empty */
    bool is_view;
    const char *schema;
};

/* Fills a vector of struct relation: the views, then the tables, each by name. Call it before a
 * report makes tables of its own. */
bool relations_read(const struct database *database, struct vector *relations);

void relations_free(struct vector *relations);

#endif
