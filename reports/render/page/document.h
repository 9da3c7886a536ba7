/* Putting the parts of the page in order. */
#ifndef REPORTS_RENDER_PAGE_DOCUMENT_H
#define REPORTS_RENDER_PAGE_DOCUMENT_H

#include "reports/render/output.h"
#include "reports/render/page/parts.h"

bool document_write(const struct parts *parts, struct output *output);

#endif
