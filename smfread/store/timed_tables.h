/* How to prune and merge each table that grows with time, other than record and the sections. */
#ifndef SMFREAD_STORE_TIMED_TABLES_H
#define SMFREAD_STORE_TIMED_TABLES_H

#include "smfread/store/prune/prune.h"

struct timed_table {
    const char *name;
    const char *time;       /* the column with a row's UTC time */
    enum prune_level level; /* the least that drops it */
    bool by_queue;          /* its key starts with queue_id; otherwise it has an origin_id */
    bool sums;              /* rows with one key are combined; otherwise they are the same row */
    bool shows_coverage;    /* covered time depends on its rows from just before a period */
};

/* The last has no name. */
extern const struct timed_table timed_tables[];

#endif
