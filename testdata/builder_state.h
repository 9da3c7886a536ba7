/* What the builder's two files share: builder.c makes records, and builder_fields.c sets fields. */
#ifndef TESTDATA_BUILDER_STATE_H
#define TESTDATA_BUILDER_STATE_H

#include "smfread/record/shape.h"
#include "testdata/builder.h"

enum {
    NAME_SLOTS = 4096, /* a power of two, and several times the number of fields */
};

struct name_slot {
    const struct field *field;
    const struct field_group *group;
    enum section_kind kind;
};

/* The sections of one kind, each at its newest length until the record is put together. */
struct pile {
    size_t count;
    size_t length; /* of each, once cut */
    uint8_t data[2 * BUILT_RECORD_LIMIT];
};

struct builder {
    struct record_parser *parser;
    const struct layout *layouts[SECTION_KINDS];
    uint8_t *blanks[SECTION_KINDS]; /* each kind of section as builder_add gives it */
    struct name_slot names[NAME_SLOTS];
    uint8_t ebcdic[256]; /* by Unicode code point */
    struct header header;
    const struct record_shape *shape;
    struct pile piles[SECTION_KINDS];
    uint8_t record[BUILT_RECORD_LIMIT];
};

/* Says what is wrong with what, and aborts. */
_Noreturn void builder_fail(const char *subject, const char *fault);

static inline void builder_require(bool condition, const char *subject, const char *fault)
{
    if (!condition)
        builder_fail(subject, fault);
}

/* Fills `names` and `ebcdic`. */
void builder_index(struct builder *builder);

void put_number(uint8_t *at, size_t length, uint64_t number);
void put_text(const struct builder *builder, uint8_t *at, size_t length, const char *text);

#endif
