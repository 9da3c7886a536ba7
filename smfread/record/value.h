/* A field's value, as the database holds it. */
#ifndef SMFREAD_RECORD_VALUE_H
#define SMFREAD_RECORD_VALUE_H

#include "smfread/record/record.h"

#include <string.h>

enum value_type {
    VALUE_NULL,
    VALUE_INTEGER,
    VALUE_REAL,   /* durations in microseconds, and counts past the range of an integer */
    VALUE_EBCDIC, /* text, trimmed and not empty, still to go through ebcdic_to_text */
    VALUE_BYTES,
};

struct value {
    enum value_type type;
    uint32_t length; /* of text or bytes */
    union {
        int64_t integer;
        double real;
        const uint8_t *data; /* in the record */
    };
};

/* A number of 1, 2, 4 or 8 bytes. */
static inline uint64_t number_at(struct bytes bytes, size_t offset, size_t length)
{
    if (length == 4)
        return bytes_u32(bytes, offset);
    if (length == 8)
        return bytes_u64(bytes, offset);
    return length == 2 ? bytes_u16(bytes, offset) : bytes_u8(bytes, offset);
}

/* The bytes of a number as they stand, or 0 where the field is beyond the section. */
static inline uint64_t field_raw(const struct field *field, struct bytes section, size_t shift)
{
    return number_at(section, field_offset(field, shift), field->length);
}

/* A quick test for the commonest case: true only where field_decode would give the number 0. */
static inline bool field_is_plain_zero(const struct field *field, struct bytes section,
                                       size_t shift)
{
    const unsigned plain = 1U << FIELD_UINT | 1U << FIELD_INT | 1U << FIELD_ELAPSED;
    size_t offset = field->offset;

    return shift == 0 && (plain >> field->kind & 1) && !field->has_no_value && field->length >= 4 &&
           offset + field->length <= section.length &&
           memcmp(section.data + offset, "\0\0\0", 4) == 0 &&
           memcmp(section.data + offset + field->length - 4, "\0\0\0", 4) == 0;
}

/* `shift` is 0, or for an array's entry its distance in bytes from the first entry. */
struct value field_decode(const struct field *field, const struct smf_record *record,
                          struct bytes section, size_t shift);

/* Whether an array's entry is in the section and holds anything. */
bool entry_is_used(const struct field_group *group, struct bytes section, size_t shift);

/* Whether any entry does. Most arrays are all zeros, and this is far quicker than asking each. */
bool array_is_used(const struct field_group *group, struct bytes section);

#endif
