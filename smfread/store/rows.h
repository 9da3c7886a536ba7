/*
 * Sections on their way to their tables. A statement keeps its parameters from row to row, and most
 * fields are as they were in the row before, so only the changes travel and are bound.
 */
#ifndef SMFREAD_STORE_ROWS_H
#define SMFREAD_STORE_ROWS_H

#include "common/sql.h"
#include "common/vector.h"
#include "smfread/record/value.h"

enum change_kind {
    CHANGE_TABLE, /* what follows is for table `integer` */
    CHANGE_NULL,
    CHANGE_INTEGER,
    CHANGE_REAL,
    CHANGE_TEXT, /* `length` bytes, at offset `integer` among the texts */
    CHANGE_BLOB, /* likewise */
    CHANGE_INSERT,
};

struct change {
    uint16_t kind;
    uint16_t parameter;
    uint32_t length;
    union {
        int64_t integer;
        double real;
    };
};

struct row_stream {
    struct vector changes;
    struct vector texts;
};

enum {
    TABLE_NUMBERS = SECTION_KINDS * LAYOUT_GROUPS
};

/* The record's id is parameter 1; then come its position, its array indexes and its fields. */
static inline size_t key_parameters(const struct layout *layout, const struct field_group *group)
{
    return (layout->repeats ? 2 : 1) + group->dimension_count;
}

struct row_encoder {
    const struct record_parser *parser;
    struct sent_value *sent[TABLE_NUMBERS];
};

/* False when memory has run out. */
bool rows_encode(struct row_encoder *encoder, const struct smf_record *record,
                 struct row_stream *stream);
void row_encoder_free(struct row_encoder *encoder);

struct row_writer {
    const struct database *database;
    const struct layouts *layouts;
    sqlite3_stmt *inserts[TABLE_NUMBERS];
};

/* Every change must come through here, in order. With a `record_id` of 0 nothing is inserted. */
bool rows_write(struct row_writer *writer, const struct row_stream *stream, size_t first,
                size_t end, int64_t record_id);
void row_writer_free(struct row_writer *writer);

#endif
