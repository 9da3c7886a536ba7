/* The line under a chart or a table: the file and the command that have all its figures. */
#ifndef REPORTS_RENDER_HTML_SOURCE_H
#define REPORTS_RENDER_HTML_SOURCE_H

#include "reports/render/html/parts.h"

/* It says so if there are more `rows` than are `shown`. `section` is NULL at the front. */
bool source_add(const struct parts *parts, const struct result *result,
                const struct section *section, int64_t shown, int64_t rows, sqlite3_str *out);

#endif
