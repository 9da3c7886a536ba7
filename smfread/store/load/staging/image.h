/* A whole SQLite database built in memory from ready-made rows: tables only, appended in order. */
#ifndef SMFREAD_STORE_LOAD_STAGING_IMAGE_H
#define SMFREAD_STORE_LOAD_STAGING_IMAGE_H

#include "common/bytes.h"
#include "common/vector.h"

enum {
    IMAGE_PAGE_BYTES = 32768,
    IMAGE_ROW_LIMIT = 32000,   /* bytes; a row must fit in a page */
    IMAGE_BYTE_LIMIT = 1 << 25 /* one page must be able to point to them all */
};

/* Start it zeroed. */
struct image_table {
    struct vector leaves;
    size_t cell_count; /* in the last leaf */
    size_t cells_start;
};

struct image {
    struct vector pages; /* they never move */
    struct image_table schema;
    int64_t table_count;
};

void image_start(struct image *image);

/* These two give NULL or false when memory has run out, or past the limits. */

/* Room for a row, to be filled before the next call. Each table's ids must rise. */
uint8_t *image_add_row(struct image *image, struct image_table *table, int64_t rowid,
                       size_t length);

/* Enters a table that has rows in the schema, and leaves `table` empty for the next image. */
bool image_declare(struct image *image, struct image_table *table, const char *name,
                   const char *create_table);

/* Once a table is declared: the bytes of the file, which last until the next image starts. */
void image_finish(struct image *image, uint8_t **data, size_t *length);

void image_table_free(struct image_table *table);
void image_free(struct image *image);

#endif
