/* How each column combines when a row is added to one that has the same key. */
#ifndef SMFREAD_STORE_ROLLUP_SUMMED_TABLES_H
#define SMFREAD_STORE_ROLLUP_SUMMED_TABLES_H

#include "common/measures.h"

/* SQL, in which @ is the column's name, and # before a name makes it the arriving value. */
struct combining {
    const char *add;
    const char *subtract; /* NULL where a subtraction leaves the column alone */
};

struct summed_column {
    const char *name;
    const struct combining *combining;
};

struct summed_table {
    const char *name;
    const struct summed_column *columns;  /* other than keys and measures; the last has no name */
    const struct measure_table *measures; /* whose measures it has as columns, or NULL */
};

/* NULL for a table in which rows with one key are the same row. */
const struct summed_table *summed_table_named(const char *name);

/* NULL for a column of the key. */
const struct combining *summed_column_combining(const struct summed_table *table,
                                                const char *column);

#endif
