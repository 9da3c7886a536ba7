/* The sheet that lists every report: with a link to it, or with why it has no sheet. */
#include "reports/render/xlsx/sheets.h"

static const struct {
    const char *heading;
    double width;
} columns[] = {{"sheet", 24}, {"report", 42}, {"rows", 11}, {"note", 70}};

static void write_entry(struct book *book, struct sheet_cell cell, const struct table *table)
{
    char link[2 * WORD_SIZE];

    if (table->sheet) {
        sqlite3_snprintf(sizeof link, link, "internal:'%s'!A1", table->sheet->name);
        book_check(book, worksheet_write_url_opt(cell.sheet, cell.row, cell.column, link,
                                                 book_format(book, LOOK_LINK, SHAPE_TEXT),
                                                 table->name, NULL));
    } else {
        cell_put_text(book, cell, table->name, LOOK_PLAIN);
    }
    cell.column++;
    cell_put_text(book, cell, table->result.report->title, LOOK_PROSE);
    cell.column++;
    if (table->result.built)
        book_check(book,
                   worksheet_write_number(cell.sheet, cell.row, cell.column, (double)table->rows,
                                          book_format(book, LOOK_PLAIN, SHAPE_WHOLE)));
    cell.column++;
    if (table->absence)
        cell_put_text(book, cell, table->absence, table->result.built ? LOOK_PROSE : LOOK_CRITICAL);
    else
        cell_put_text(book, cell,
                      table->shown_rows < table->rows ? "the sheet has only the first rows" : "",
                      LOOK_PROSE);
}

void contents_write(struct sheets *sheets, lxw_worksheet *sheet)
{
    struct book *book = &sheets->book;
    struct sheet_cell cell = {sheet, 0, 0};

    worksheet_set_landscape(sheet);
    worksheet_fit_to_pages(sheet, 1, 0);
    cell_put_text(book, cell, "Contents", LOOK_TITLE);
    for (cell.row++; cell.column < COUNT_OF(columns); cell.column++) {
        book_check(book, worksheet_set_column(sheet, cell.column, cell.column,
                                              columns[cell.column].width, NULL));
        cell_put_text(book, cell, columns[cell.column].heading,
                      cell.column == 2 ? LOOK_NUMBER_HEADING : LOOK_HEADING);
    }
    worksheet_freeze_panes(sheet, ++cell.row, 0);
    for (size_t i = 0; i < sheets->tables.count; i++, cell.row++)
        write_entry(book, (struct sheet_cell){sheet, cell.row, 0}, vector_at(&sheets->tables, i));
}
