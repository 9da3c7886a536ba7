/* Rows as CSV. */
#ifndef REPORTS_RENDER_CSV_H
#define REPORTS_RENDER_CSV_H

#include "reports/render/rows.h"

/* As render_rows. */
bool render_csv(const struct database *database, sqlite3_stmt *statement, struct row_style style,
                struct sink sink, int64_t *rows);

#endif
