/* The sheets of the workbook. */
#ifndef REPORTS_RENDER_XLSX_SHEETS_H
#define REPORTS_RENDER_XLSX_SHEETS_H

#include "reports/render/format.h"
#include "reports/render/xlsx/cells.h"

#define WORKBOOK_SQL(name) "reports/render/xlsx/sql/" name ".sql"

enum {
    TABLE_TOP_ROWS = 3, /* the title, what it is about, and the headings */
    TABLE_ROW_LIMIT = LXW_ROW_MAX - TABLE_TOP_ROWS,
};

/* A summary or a timeline, as the workbook has it. */
struct table {
    char name[2 * WORD_SIZE];
    struct result result;
    int64_t rows;
    int64_t shown_rows;
    const char *absence;  /* why it has no rows here; NULL if it has some */
    lxw_worksheet *sheet; /* NULL if it has none */
};

struct sheets {
    struct book book;
    const struct document_job *job;
    struct vector tables; /* struct table, in the order of their sheets */
};

/* A report's summary, or NULL where it was not asked for. */
const struct table *sheets_table(const struct sheets *sheets, const char *report);

bool table_write(struct sheets *sheets, const struct table *table);

/* `figures` gets the numbers behind the charts. */
bool summary_write(struct sheets *sheets, lxw_worksheet *sheet, lxw_worksheet *figures);

/* Draws the headline reports side by side, from this cell down. `rows` gets the rows taken. */
bool charts_write(struct sheets *sheets, struct sheet_cell corner, lxw_worksheet *figures,
                  lxw_row_t *rows);

void contents_write(struct sheets *sheets, lxw_worksheet *sheet);

#endif
