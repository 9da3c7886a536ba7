/* One row of a flow table: its columns, and their values for a cell. */
#ifndef REPORTS_MODEL_FLOW_FLOW_ROW_H
#define REPORTS_MODEL_FLOW_FLOW_ROW_H

#include "reports/model/flow/getter.h"

enum {
    FLOW_SUBJECT_COLUMNS = 5, /* subject_id, system, qmgr, queue, department: the first of a row */
    FLOW_MOST_NUMBERS = 96,
};

/* What the rows of one subject are made from. */
struct flow_rows {
    sqlite3_stmt *insert; /* with the subject's own columns bound */
    unsigned wanted;      /* bits of enum want */
    const struct clock *clock;
    const struct flow *flow;
    struct getter getter;
    const char *subject_note;
    double bound[FLOW_MOST_NUMBERS]; /* the numbers that `insert` holds; NAN at first */
};

/*
 * The columns of a table with these wants, for CREATE TABLE. `figures` leaves out those that say
 * which subject and buckets a row is of. Free it with sqlite3_free; NULL when out of memory.
 */
char *flow_row_columns(unsigned wanted, bool figures);

/* Binds the rest of a row for the first bucket of a cell, which stands for `buckets` like it. */
void flow_row_bind(struct flow_rows *rows, const struct cell *cell, int64_t buckets);

#endif
