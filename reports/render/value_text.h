/* One value of a row, as text. */
#ifndef REPORTS_RENDER_VALUE_TEXT_H
#define REPORTS_RENDER_VALUE_TEXT_H

#include "common/sql.h"
#include "reports/render/number.h"

enum value_kind {
    VALUE_UNKNOWN, /* NULL, or infinite; its text is empty */
    VALUE_NUMBER,
    VALUE_TEXT,
};

struct value_text {
    enum value_kind kind;
    const char *text;
    size_t length;
    char number[NUMBER_TEXT_SIZE];
    char *hexadecimal;
};

/* `digits` is as for number_text. The text lasts until the statement's next step, or cell_free. */
void value_text_read(struct value_text *cell, sqlite3_stmt *row, int column, int digits);

void value_text_free(struct value_text *cell);

#endif
