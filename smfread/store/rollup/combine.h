/* The SQL functions with which a writer combines packed columns. No table or view uses them. */
#ifndef SMFREAD_STORE_ROLLUP_COMBINE_H
#define SMFREAD_STORE_ROLLUP_COMBINE_H

#include "common/minutes.h"

enum {
    /* An hour keeps this many records as parts of their own. Any more are added to its minutes. */
    LONG_PART_LIMIT = HOUR_MINUTES
};

bool combine_register(const struct database *database);

/* Turns a list into the one that takes it back. Extremes cannot be taken back, and stay. */
void negate_sums(struct measure_list *list, enum measure_subject subject);

/* Adds one minute's sums to an hour's text, unless all are 0. False when memory has run out. */
bool minute_pack(const struct minutes_sum *sum, enum measure_subject subject, int minute,
                 struct vector *text);

#endif
