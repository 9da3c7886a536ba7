/*
 * Where each column of a table goes, so that the table fits. Each step is taken only if it is
 * needed:
 * 1. Headings are folded at their underscores, and empty columns are dropped.
 * 2. Prose goes under its row.
 * 3. Times lose their seconds, and `system` is dropped where `qmgr` implies it.
 * 4. A column that is the same on every row is given once, above the table.
 * 5. The report's `spare` columns are left out, and named under the table.
 * 6. The last columns go on further lines of each row.
 */
#ifndef REPORTS_RENDER_TERMINAL_LAYOUT_H
#define REPORTS_RENDER_TERMINAL_LAYOUT_H

#include "reports/render/terminal/terminal.h"

enum {
    GUTTER = 2,
    ROW_INDENT = 4,     /* of all but a row's first line */
    MINUTE_LENGTH = 16, /* of YYYY-MM-DD HH:MM */
};

enum placement {
    IN_LINE,
    UNDER_ROW,
    ABOVE_TABLE,
    LEFT_OUT,
    UNUSED,
};

struct column {
    const char *heading;
    const char *unwritten; /* of the heading */
    char first[WORD_SIZE]; /* its text in the first row */
    int whole;             /* the widest part before a decimal point */
    int fraction;          /* the widest part from the point on */
    int text;              /* the widest text */
    int width;
    int line; /* of its row, from 0 */
    bool has_blanks;
    bool has_other_text; /* than times */
    bool varies;
    bool to_the_minute;
    enum placement placement;
};

struct layout {
    struct column *columns; /* one for each of the rows' columns, all zeros at first */
    int count;
    int lines; /* that each row takes, besides prose */
};

/* Reads the rows, and resets them. */
bool layout_fit(struct layout *layout, const struct terminal_rows *shown);

#endif
