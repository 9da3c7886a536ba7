/* The reports that there are: those built in, and a site's own. */
#ifndef REPORTS_CATALOGUE_CATALOGUE_H
#define REPORTS_CATALOGUE_CATALOGUE_H

#include "reports/catalogue/report.h"

struct catalogue {
    struct vector reports; /* struct report, by rank and then by name */
};

/*
 * `site_directory` may be NULL. A broken file in it is named and left out; a directory that
 * cannot be read is a failure. Close the catalogue either way.
 */
bool catalogue_open(struct catalogue *catalogue, const char *site_directory,
                    const struct notifier *notifier);

void catalogue_close(struct catalogue *catalogue);

static inline size_t catalogue_count(const struct catalogue *catalogue)
{
    return catalogue->reports.count;
}

static inline const struct report *catalogue_at(const struct catalogue *catalogue, size_t index)
{
    return vector_at(&catalogue->reports, index);
}

/* Ignores case. NULL, with no message, where there is none of that name. */
const struct report *catalogue_find(const struct catalogue *catalogue, const char *name);

#endif
