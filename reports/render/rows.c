#include "reports/render/rows.h"

#include "reports/render/csv.h"
#include "reports/render/json.h"

bool render_rows(const struct database *database, sqlite3_stmt *statement, struct row_style style,
                 struct sink sink, int64_t *rows)
{
    return style.format == ROWS_CSV ? render_csv(database, statement, style, sink, rows)
                                    : render_json(database, statement, style, sink, rows);
}
