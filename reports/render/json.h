/* Rows as JSON. */
#ifndef REPORTS_RENDER_JSON_H
#define REPORTS_RENDER_JSON_H

#include "reports/render/rows.h"

/* As render_rows. */
bool render_json(const struct database *database, sqlite3_stmt *statement, struct row_style style,
                 struct sink sink, int64_t *rows);

#endif
