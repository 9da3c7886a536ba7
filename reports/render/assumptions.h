/* What a document's figures assume, and the filters that they passed, in sentences. */
#ifndef REPORTS_RENDER_ASSUMPTIONS_H
#define REPORTS_RENDER_ASSUMPTIONS_H

#include "reports/request.h"

#include <sqlite3.h>

struct markup {
    void (*add_text)(sqlite3_str *out, const char *text); /* for a user's own words */
    const char *before_strong;
    const char *after_strong;
};

void assumptions_add(const struct report_request *request, sqlite3_str *out);

/* The growth and the filters, each after a blank. */
void assumptions_add_scope(const struct report_request *request, struct markup markup,
                           sqlite3_str *out);

#endif
