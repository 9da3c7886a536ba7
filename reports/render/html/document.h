/* Putting the parts of the page in order. */
#ifndef REPORTS_RENDER_HTML_DOCUMENT_H
#define REPORTS_RENDER_HTML_DOCUMENT_H

#include "reports/render/html/parts.h"
#include "reports/render/output.h"

bool document_write(const struct parts *parts, struct output *output);

#endif
