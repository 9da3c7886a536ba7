#include "smfread/record/value.h"

#include "smfread/record/clock.h"

#include <string.h>

static const struct value null = {.type = VALUE_NULL};

static struct value integer(int64_t number)
{
    return (struct value){.type = VALUE_INTEGER, .integer = number};
}

static struct value real(double number)
{
    return (struct value){.type = VALUE_REAL, .real = number};
}

static struct value run_of(enum value_type type, struct bytes bytes)
{
    if (bytes.length == 0)
        return null;
    return (struct value){.type = type, .length = (uint32_t)bytes.length, .data = bytes.data};
}

static bool all_zero(const uint8_t *data, size_t length)
{
    return length == 0 || (data[0] == 0 && memcmp(data, data + 1, length - 1) == 0);
}

static int64_t with_sign(uint64_t raw, size_t length)
{
    uint64_t sign = UINT64_C(1) << (8 * length - 1);

    return raw & sign ? -(int64_t)(~raw & (sign - 1)) - 1 : (int64_t)raw;
}

struct value field_decode(const struct field *field, const struct smf_record *record,
                          struct bytes section, size_t shift)
{
    struct bytes bytes = bytes_part(section, field_offset(field, shift), field->length);

    if (bytes.length == 0)
        return null;
    if (field->kind == FIELD_TEXT)
        return run_of(VALUE_EBCDIC, ebcdic_trim(bytes));
    if (field->kind == FIELD_BYTES)
        return all_zero(bytes.data, bytes.length) ? null : run_of(VALUE_BYTES, bytes);

    uint64_t raw = number_at(bytes, 0, bytes.length);
    if (field->has_no_value && raw == field->no_value)
        return null;
    switch (field->kind) {
    case FIELD_INT:
        return integer(with_sign(raw, bytes.length));
    case FIELD_ELAPSED:
        return real((double)raw / STCK_PER_US);
    case FIELD_CLOCK:
        return raw ? integer(stck_to_us(raw) - record->leap_seconds * SECOND_US) : null;
    case FIELD_LOCAL_CLOCK:
        return raw ? integer(clock_interval_start(record, raw)) : null;
    case FIELD_INTERVAL:
        return record->interval_us > 0 ? real(record->interval_us) : null;
    default:
        return raw <= INT64_MAX ? integer((int64_t)raw) : real((double)raw);
    }
}

/* A section may end before the stretch does. */
static bool stretch_is_used(struct bytes section, size_t offset, size_t length)
{
    if (offset >= section.length)
        return false;
    size_t left = section.length - offset;
    return !all_zero(section.data + offset, length < left ? length : left);
}

bool entry_is_used(const struct field_group *group, struct bytes section, size_t shift)
{
    const struct array_part *parts = group->parts;

    if (group->part_count == 0 || stretch_is_used(section, parts->offset + shift, parts->stride))
        return true;
    for (size_t i = 1; i < group->part_count; i++) {
        size_t offset = parts[i].offset + shift / parts->stride * parts[i].stride;
        if (stretch_is_used(section, offset, parts[i].stride))
            return true;
    }
    return false;
}

bool array_is_used(const struct field_group *group, struct bytes section)
{
    for (size_t i = 0; i < group->part_count; i++)
        if (stretch_is_used(section, group->parts[i].offset,
                            group->entry_count * group->parts[i].stride))
            return true;
    return group->part_count == 0;
}
