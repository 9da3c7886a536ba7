/* The page's picture of which applications depend on which. */
#ifndef REPORTS_RENDER_HTML_DEPENDENCIES_H
#define REPORTS_RENDER_HTML_DEPENDENCIES_H

#include "reports/render/html/parts.h"

/* Asks for the picture's table, if the report is the one that has the picture. */
bool dependencies_ask(const struct parts *parts, const struct report *report,
                      struct vector *results);

/* Adds the picture, if its table was built and has a link. */
bool parts_add_dependencies(const struct parts *parts, const struct vector *results);

#endif
