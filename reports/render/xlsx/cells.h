/* Values in cells: numbers as numbers, times as times, and text that is never a formula. */
#ifndef REPORTS_RENDER_XLSX_CELLS_H
#define REPORTS_RENDER_XLSX_CELLS_H

#include "reports/render/xlsx/book.h"

/* The text as a workbook can hold it. Free it with sqlite3_free. NULL if there is no memory. */
char *cell_safe_text(const char *text);

void cell_put_text(struct book *book, struct sheet_cell cell, const char *text, enum look look);

/* Joins the cells from this one to the column `last`. */
void cell_put_wide_text(struct book *book, struct sheet_cell cell, lxw_col_t last, const char *text,
                        enum look look);

/* Makes the row as high as this many lines. Not every spreadsheet would fit it to its text. */
void cell_set_lines(struct book *book, struct sheet_cell cell, int lines);

/* About how many lines the text takes in a column of this many characters. */
int text_lines(const char *text, double width);

/* The decimals that show about this many significant digits; none for a whole number. */
int decimals_for(double value, int digits);

/* How a column's values are written. */
struct cell_style {
    enum look look;
    enum shape numbers; /* one that would show too few digits gets more decimals */
    bool has_times;     /* if not, text that looks like a time stays text */
};

/* The value is the CSV file's. Returns about how many characters wide it is shown. */
int cell_put_value(struct book *book, struct sheet_cell cell, sqlite3_stmt *row, int column,
                   struct cell_style style);

#endif
