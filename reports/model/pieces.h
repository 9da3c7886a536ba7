/*
 * An hour of a queue's minute rows, added up as far as a timeline's buckets allow. They are kept
 * for the rest of the call, since each grouping of a timeline would otherwise read those rows
 * again.
 */
#ifndef REPORTS_MODEL_PIECES_H
#define REPORTS_MODEL_PIECES_H

#include "common/sql.h"
#include "reports/model/spans.h"
#include "reports/model/tally.h"

struct piece {
    struct span time; /* from its first minute with data to its last */
    struct tally tally;
};

struct piece_store {
    const struct database *database;
    sqlite3_stmt *find;
    sqlite3_stmt *keep;
};

/* Close it whether or not this succeeds. */
bool piece_store_open(struct piece_store *store, const struct database *database);
void piece_store_close(struct piece_store *store);

/* Replaces what is in a vector of pieces. It is left empty where none were kept. */
bool pieces_find(const struct piece_store *store, int64_t queue_id, int64_t hour_us,
                 struct vector *pieces);

bool pieces_keep(const struct piece_store *store, int64_t queue_id, int64_t hour_us,
                 const struct vector *pieces);

#endif
