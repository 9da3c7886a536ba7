/* One value of a row, as text. */
#ifndef REPORTS_RENDER_CELL_H
#define REPORTS_RENDER_CELL_H

#include "reports/render/number.h"

#include <sqlite3.h>

enum cell_kind {
    CELL_UNKNOWN, /* NULL, or infinite; its text is empty */
    CELL_NUMBER,
    CELL_TEXT,
};

struct cell {
    enum cell_kind kind;
    const char *text;
    size_t length;
    char number[NUMBER_TEXT_SIZE];
    char *hexadecimal;
};

/* `digits` is as for number_text. The text lasts until the statement's next step, or cell_free. */
void cell_read(struct cell *cell, sqlite3_stmt *row, int column, int digits);

void cell_free(struct cell *cell);

/* The column with this name, or -1. */
int column_named(sqlite3_stmt *statement, const char *name);

#endif
