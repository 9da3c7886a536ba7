/* The builder's fields: finding one by name, and writing a value as MQ would. */
#include "testdata/builder_state.h"

#include "smfread/record/clock.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum {
    EBCDIC_BLANK = 0x40
};

void builder_fail(const char *subject, const char *fault)
{
    fprintf(stderr, "record builder: %s: %s\n", subject, fault);
    abort();
}

/* The slot that holds the name, or the empty one that would. */
static struct name_slot *slot_for(struct builder *builder, enum section_kind kind, const char *name)
{
    size_t hash = kind;

    for (const char *at = name; *at; at++)
        hash = hash * 33 + (unsigned char)*at;
    for (hash = hash * 2654435761U >> 12;; hash++) {
        struct name_slot *slot = &builder->names[hash % NAME_SLOTS];
        if (!slot->field || (slot->kind == kind && strcmp(slot->field->name, name) == 0))
            return slot;
    }
}

/* Code page 1047 holds only the first 256 code points. Steps past the character. */
static uint8_t next_code_point(const char **text)
{
    uint8_t first = (uint8_t) * (*text)++;

    if (first < 0x80)
        return first;
    builder_require((first == 0xC2 || first == 0xC3) && **text, *text - 1, "not in code page 1047");
    return (uint8_t)(first << 6 | (*(*text)++ & 0x3F));
}

void builder_index(struct builder *builder)
{
    const struct codepage *codepage = record_parser_codepage(builder->parser);

    for (unsigned byte = EBCDIC_BLANK; byte < UINT8_MAX; byte++) {
        const char *text = codepage->utf8[byte];
        builder->ebcdic[next_code_point(&text)] = (uint8_t)byte;
    }
    for (enum section_kind kind = 0; kind < SECTION_KINDS; kind++) {
        const struct layout *layout = builder->layouts[kind];
        for (size_t g = 0; g < layout->group_count; g++) {
            const struct field_group *group = &layout->groups[g];
            for (size_t f = 0; f < group->field_count; f++)
                *slot_for(builder, kind, group->fields[f].name) =
                    (struct name_slot){&group->fields[f], group, kind};
        }
    }
}

void put_number(uint8_t *at, size_t length, uint64_t number)
{
    for (; length > 0; number >>= 8)
        at[--length] = (uint8_t)number;
}

void put_text(const struct builder *builder, uint8_t *at, size_t length, const char *text)
{
    size_t used = 0;

    for (const char *rest = text; *rest; used++) {
        builder_require(used < length, text, "too long for its field");
        at[used] = builder->ebcdic[next_code_point(&rest)];
    }
    memset(at + used, EBCDIC_BLANK, length - used);
}

static const struct field *find(struct part part, const char *name, uint8_t **at)
{
    const struct name_slot *slot = slot_for(part.builder, part.kind, name);

    builder_require(slot->field != NULL, name, "no such field in this section");
    builder_require(part.entry < slot->group->entry_count, name, "no such entry");
    *at = part.data + field_offset(slot->field, entry_shift(slot->group, part.entry));
    return slot->field;
}

uint8_t *part_field(struct part part, const char *field)
{
    uint8_t *at = NULL;

    find(part, field, &at);
    return at;
}

void set_number(struct part part, const char *field, int64_t number)
{
    uint8_t *at = NULL;
    const struct field *found = find(part, field, &at);

    builder_require(found->kind != FIELD_TEXT && found->kind != FIELD_BYTES, field, "not a number");
    put_number(at, found->length, (uint64_t)number);
}

void set_duration(struct part part, const char *field, double microseconds)
{
    uint8_t *at = NULL;
    const struct field *found = find(part, field, &at);

    builder_require(found->kind == FIELD_ELAPSED, field, "not a STCK duration; use set_number");
    builder_require(microseconds >= 0, field, "a duration cannot be negative");
    put_number(at, found->length, (uint64_t)fmod(microseconds * STCK_PER_US + 0.5, 0x1p64));
}

void set_clock(struct part part, const char *field, int64_t time_us)
{
    const struct header *header = &part.builder->header;
    uint8_t *at = NULL;
    const struct field *found = find(part, field, &at);
    int64_t ahead = header->leap_seconds;

    if (found->kind == FIELD_LOCAL_CLOCK)
        ahead += header->utc_offset;
    else
        builder_require(found->kind == FIELD_CLOCK, field, "not a clock");
    uint64_t stck = (uint64_t)(time_us + ahead * SECOND_US - STCK_EPOCH_US) * STCK_PER_US;
    put_number(at, found->length, time_us == 0 ? 0 : stck);
}

void set_text(struct part part, const char *field, const char *text)
{
    uint8_t *at = NULL;
    const struct field *found = find(part, field, &at);

    builder_require(found->kind == FIELD_TEXT || found->kind == FIELD_BYTES, field, "not text");
    put_text(part.builder, at, found->length, text);
}

void set_bytes(struct part part, const char *field, const void *data, size_t length)
{
    uint8_t *at = part_field(part, field);
    size_t room = part.builder->layouts[part.kind]->length - (size_t)(at - part.data);

    builder_require(length <= room, field, "the bytes run past the section's end");
    memcpy(at, data, length);
}
