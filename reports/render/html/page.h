/* The page: one HTML file that needs no other. */
#ifndef REPORTS_RENDER_HTML_PAGE_H
#define REPORTS_RENDER_HTML_PAGE_H

#include "reports/render/format.h"

extern const struct document_kind page_document;

#endif
