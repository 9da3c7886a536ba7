#include "smfread/store/load/staging/image.h"

#include "smfread/store/load/staging/sqlite_format.h"

enum {
    FILE_HEADER_BYTES = 100,
    INTERIOR_PAGE = 5,
    INTERIOR_HEADER_BYTES = 12,
    LEAF_PAGE = 13,
    LEAF_HEADER_BYTES = 8,
    CELL_POINTER_BYTES = 2,
    SMALLEST_CELL = 4,
    PAGE_LIMIT = IMAGE_BYTE_LIMIT / IMAGE_PAGE_BYTES,
};

struct leaf {
    size_t page; /* from 1 */
    int64_t last_rowid;
};

void image_start(struct image *image)
{
    *image = (struct image){.pages = VECTOR_OF(uint8_t[IMAGE_PAGE_BYTES])};
}

static uint8_t *page_at(const struct image *image, size_t page)
{
    return vector_at(&image->pages, page - 1);
}

/* Returns its number, or 0. Page 1 is kept for the file's header and the root of the schema. */
static size_t add_page(struct image *image)
{
    bool room = image->pages.count < PAGE_LIMIT &&
                (image->pages.items || vector_reserve(&image->pages, PAGE_LIMIT));

    return room && vector_extend(&image->pages, image->pages.count ? 1 : 2) ? image->pages.count
                                                                            : 0;
}

static void put_page_header(uint8_t *header, uint8_t kind, size_t cell_count, size_t cells_start)
{
    header[0] = kind;
    put_big_endian(header + 3, cell_count, 2);
    put_big_endian(header + 5, cells_start, 2);
}

static bool add_leaf(struct image *image, struct image_table *table)
{
    size_t page = add_page(image);

    table->leaves.item_size = sizeof(struct leaf);
    struct leaf *leaf = page ? vector_push(&table->leaves) : NULL;
    if (!leaf)
        return false;
    leaf->page = page;
    table->cell_count = 0;
    table->cells_start = IMAGE_PAGE_BYTES;
    return true;
}

/* Cells fill a page from its end, and the pointers to them from its start. */
uint8_t *image_add_row(struct image *image, struct image_table *table, int64_t rowid, size_t length)
{
    uint8_t lead[2 * VARINT_LIMIT];
    size_t lead_length = (size_t)(put_varint(put_varint(lead, length), (uint64_t)rowid) - lead);
    size_t size = lead_length + length < SMALLEST_CELL ? SMALLEST_CELL : lead_length + length;
    size_t pointers_end = LEAF_HEADER_BYTES + (table->cell_count + 1) * CELL_POINTER_BYTES;
    bool fits = table->leaves.count && pointers_end + size <= table->cells_start;

    if (length > IMAGE_ROW_LIMIT || (!fits && !add_leaf(image, table)))
        return NULL;
    struct leaf *leaf = vector_at(&table->leaves, table->leaves.count - 1);
    uint8_t *page = page_at(image, leaf->page);
    leaf->last_rowid = rowid;
    table->cells_start -= size;
    put_big_endian(page + LEAF_HEADER_BYTES + table->cell_count++ * CELL_POINTER_BYTES,
                   table->cells_start, CELL_POINTER_BYTES);
    put_page_header(page, LEAF_PAGE, table->cell_count, table->cells_start);
    memcpy(page + table->cells_start, lead, lead_length);
    return page + table->cells_start + lead_length;
}

/* Each leaf but the last has a cell with its greatest id; the header points to the last. */
static void put_root(uint8_t *page, size_t header_at, const struct image_table *table)
{
    const struct leaf *leaves = table->leaves.items;
    size_t cell_count = table->leaves.count - 1;
    size_t cells_start = IMAGE_PAGE_BYTES;

    for (size_t i = 0; i < cell_count; i++) {
        uint8_t cell[4 + VARINT_LIMIT];
        uint8_t *end =
            put_varint(put_big_endian(cell, leaves[i].page, 4), (uint64_t)leaves[i].last_rowid);
        cells_start -= (size_t)(end - cell);
        memcpy(page + cells_start, cell, (size_t)(end - cell));
        put_big_endian(page + header_at + INTERIOR_HEADER_BYTES + i * CELL_POINTER_BYTES,
                       cells_start, CELL_POINTER_BYTES);
    }
    put_page_header(page + header_at, INTERIOR_PAGE, cell_count, cells_start);
    put_big_endian(page + header_at + 8, leaves[cell_count].page, 4);
}

static void encode_text(struct row_encoder *encoder, const char *text)
{
    size_t length = strlen(text);

    memcpy(encoder->data, text, length); /* NOLINT(bugprone-not-null-terminated-result) */
    encode_written(encoder, SERIAL_TEXT, length);
}

bool image_declare(struct image *image, struct image_table *table, const char *name,
                   const char *create_table)
{
    enum {
        TYPES_ROOM = 32,
        OTHER_COLUMNS_ROOM = 32
    };
    uint8_t row[IMAGE_ROW_LIMIT];
    size_t root = ((const struct leaf *)table->leaves.items)->page;

    if (table->leaves.count > 1) {
        root = add_page(image);
        if (root)
            put_root(page_at(image, root), 0, table);
    }
    table->leaves.count = 0;
    if (!root ||
        TYPES_ROOM + OTHER_COLUMNS_ROOM + 2 * strlen(name) + strlen(create_table) > sizeof row)
        return false;

    const struct row_encoder start = {row + 2, row + TYPES_ROOM};
    struct row_encoder encoder = start;
    encode_text(&encoder, "table");
    encode_text(&encoder, name);
    encode_text(&encoder, name);
    encode_integer(&encoder, (int64_t)root);
    encode_text(&encoder, create_table);
    size_t length = encode_finish(&encoder, start, row);
    uint8_t *place = image_add_row(image, &image->schema, ++image->table_count, length);
    if (place)
        memcpy(place, row, length);
    return place != NULL;
}

void image_finish(struct image *image, uint8_t **data, size_t *length)
{
    /* Then the page size, two format versions, reserved bytes, and three fixed fractions. */
    static const uint8_t opening[] = "SQLite format 3\0\x80\0\1\1\0\x40\x20\x20";
    enum {
        SCHEMA_FORMAT_AT = 44,
        ENCODING_AT = 56,
        UTF_8 = 1
    };
    uint8_t *first = page_at(image, 1);

    _Static_assert(IMAGE_PAGE_BYTES == 0x8000, "the page size is in the header");
    memcpy(first, opening, sizeof opening);
    put_big_endian(first + SCHEMA_FORMAT_AT, 4, 4);
    put_big_endian(first + ENCODING_AT, UTF_8, 4);
    put_root(first, FILE_HEADER_BYTES, &image->schema);
    *data = first;
    *length = image->pages.count * IMAGE_PAGE_BYTES;
    image->pages.count = 0;
    image->schema.leaves.count = 0;
    image->table_count = 0;
}

void image_table_free(struct image_table *table)
{
    vector_free(&table->leaves);
}

void image_free(struct image *image)
{
    vector_free(&image->pages);
    image_table_free(&image->schema);
}
