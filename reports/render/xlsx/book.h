/* A workbook that is being written. Each sheet's rows must be written from top to bottom. */
#ifndef REPORTS_RENDER_XLSX_BOOK_H
#define REPORTS_RENDER_XLSX_BOOK_H

#include "common/sql.h"
#include "common/vector.h"
#include "reports/render/sink.h"

#include <xlsxwriter.h>

enum {
    ACCENT_COLOUR = 0x1F4E79,
    RULE_COLOUR = 0xD0D7DE,
};

enum look {
    LOOK_PLAIN,
    LOOK_PROSE, /* wrapped */
    LOOK_CODE,  /* wrapped, in letters of one width */
    LOOK_TITLE,
    LOOK_SECTION,
    LOOK_REMARK,
    LOOK_HEADING,
    LOOK_NUMBER_HEADING,
    LOOK_LINK,
    LOOK_OK,
    LOOK_WARNING,
    LOOK_CRITICAL,
    LOOKS,
};

/* How a cell's value is shown. SHAPE_WHOLE + N has N decimals. */
enum shape {
    SHAPE_TEXT,
    SHAPE_DAY,
    SHAPE_TIME,
    SHAPE_LABEL, /* a number that names something, and has no separators */
    SHAPE_WHOLE,
    SHAPES = SHAPE_WHOLE + 10,
};

struct book {
    const struct database *database;
    lxw_workbook *workbook;
    char *path;           /* of the temporary file in which the library puts it together */
    char *folder;         /* of that file */
    struct vector sheets; /* lxw_worksheet * */
    lxw_format *formats[LOOKS][SHAPES];
    lxw_error error; /* the first; book_close reports it */
};

struct sheet_cell {
    lxw_worksheet *sheet;
    lxw_row_t row;
    lxw_col_t column;
};

/* Close the book either way. */
bool book_open(struct book *book, const struct database *database);

/* Gives the file to the sink if it is `complete`. True if all of it has been written. */
bool book_close(struct book *book, bool complete, struct sink sink);

/* The name is cut or numbered if Excel needs that. NULL after a message. */
lxw_worksheet *book_add_sheet(struct book *book, const char *name);

/* Keeps a failure of the library's for book_close. */
void book_check(struct book *book, lxw_error error);

lxw_format *book_format(struct book *book, enum look look, enum shape shape);

/* LOOK_CRITICAL for "critical", and so on; LOOK_PLAIN for any other word. */
enum look look_of_severity(const char *word);

#endif
