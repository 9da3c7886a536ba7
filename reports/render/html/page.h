/* The page: one self-contained HTML file. It takes what it can from results made for others. */
#ifndef REPORTS_RENDER_HTML_PAGE_H
#define REPORTS_RENDER_HTML_PAGE_H

#include "reports/render/html/parts.h"

struct page {
    struct parts parts;
    int64_t every_seconds; /* of its timelines */
    struct vector unseen;  /* const struct report *: those whose summary has not come */
    struct vector charts;
};

/*
 * `reports` holds const struct report *. `extension` is that of their files beside the page, or
 * NULL. Close the page either way.
 */
bool page_open(struct page *page, struct engine *engine, const struct vector *reports,
               const char *extension);

bool page_take(struct page *page, const struct result *result);

/* Runs whatever passes its charts still need, then writes. */
bool page_write(struct page *page, struct sink sink);

void page_close(struct page *page);

#endif
