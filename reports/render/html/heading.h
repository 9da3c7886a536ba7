/* The start and the end of the page: its title and period, its style and its scripts.
 */
#ifndef REPORTS_RENDER_HTML_HEADING_H
#define REPORTS_RENDER_HTML_HEADING_H

#include "reports/render/html/parts.h"

/* Up to the end of the page's heading. */
bool heading_add(const struct parts *parts, sqlite3_str *out);

/* From the footer on. */
void heading_add_ending(sqlite3_str *out);

#endif
