/* The rows and columns of a result that --sort, --top and --columns choose. */
#ifndef REPORTS_RENDER_CHOICE_H
#define REPORTS_RENDER_CHOICE_H

#include "reports/result.h"

/* All zeros leaves a result as it is. */
struct choice {
    const char *sort;           /* COLUMN, COLUMN:asc or COLUMN:desc; NULL for the report's order */
    int64_t top;                /* 0 for every row */
    struct name_filter columns; /* plain names, or only "all" */
};

static inline bool choice_is_given(const struct choice *choice)
{
    return choice->sort || choice->top > 0 || choice->columns.count > 0;
}

/*
 * Consumes `all`, the rows of a result, and gives the chosen ones. They must not be in runs, unless
 * nothing is chosen. With `brief` and no --columns, it gives the columns for a terminal. NULL after
 * a message, as for an unknown column.
 */
sqlite3_stmt *choice_rows(const struct choice *choice, const struct result *result,
                          sqlite3_stmt *all, bool brief);

#endif
