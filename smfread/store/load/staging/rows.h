/*
 * Sections on their way to their tables. Binding each of a task's 370 fields would take most of a
 * load's time. So the reading thread writes rows in SQLite's own format, the writing thread gathers
 * them in an image of a database, and INSERT ... SELECT moves them across without unpacking them.
 */
#ifndef SMFREAD_STORE_LOAD_STAGING_ROWS_H
#define SMFREAD_STORE_LOAD_STAGING_ROWS_H

#include "common/sql.h"
#include "smfread/record/record.h"
#include "smfread/store/load/staging/image.h"

enum {
    TABLE_NUMBERS = SECTION_KINDS * LAYOUT_GROUPS
};

/* In a run of encoded rows each has this before it. */
struct row_label {
    uint16_t table;
    uint16_t length;
    uint16_t id_at; /* where the record's id is still to be put; 0 if it is the row's own id */
};

/* Appends the record's rows to a vector of bytes. False when memory has run out. `short_rows` is
 * what catalog_allows_short_rows says. */
bool rows_encode(const struct record_parser *parser, const struct smf_record *record,
                 bool short_rows, struct vector *rows);

struct staging {
    const struct database *database;
    const struct layouts *layouts;
    struct image image;
    struct image_table tables[TABLE_NUMBERS];
    int64_t rows;
    int attached; /* images, which SQLite holds on to until the transaction ends */
};

void staging_start(struct staging *staging, const struct database *database,
                   const struct layouts *layouts);

bool staging_add(struct staging *staging, struct bytes rows, int64_t record_id);

/* How much waits for a transfer. It must stay well under IMAGE_BYTE_LIMIT. */
size_t staging_bytes(const struct staging *staging);

/* Inserts all that was added. */
bool staging_transfer(struct staging *staging);

/* Whether the next transfer must be this transaction's last. */
bool staging_must_commit(const struct staging *staging);

/* To be called when that transaction has ended. */
bool staging_release(struct staging *staging);

void staging_free(struct staging *staging);

#endif
