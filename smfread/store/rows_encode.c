#include "smfread/store/rows.h"

#include <stdlib.h>
#include <string.h>

/* What a parameter holds now. It starts as NULL, as SQLite's do. */
struct sent_value {
    enum value_type type;
    int64_t bits; /* of a number; for text or bytes, their length */
};

struct encoding {
    const struct codepage *codepage;
    struct row_stream *stream;
    struct sent_value *sent; /* indexed by parameter */
    uint8_t *kept;           /* FIELD_LENGTH_LIMIT bytes for each parameter */
    struct change *next;
};

static void send_number(struct encoding *encoding, size_t parameter, struct value value)
{
    static const uint16_t kinds[] = {
        [VALUE_NULL] = CHANGE_NULL, [VALUE_INTEGER] = CHANGE_INTEGER, [VALUE_REAL] = CHANGE_REAL};
    struct sent_value *sent = &encoding->sent[parameter];

    if (sent->type == value.type && sent->bits == value.integer)
        return;
    sent->type = value.type;
    sent->bits = value.integer;
    *encoding->next++ = (struct change){kinds[value.type], (uint16_t)parameter, 0, {value.integer}};
}

static bool send_bytes(struct encoding *encoding, size_t parameter, struct value value)
{
    struct sent_value *sent = &encoding->sent[parameter];
    uint8_t *kept = encoding->kept + parameter * FIELD_LENGTH_LIMIT;
    struct vector *texts = &encoding->stream->texts;
    size_t offset = texts->count;
    size_t length = value.length;

    if (sent->type == value.type && sent->bits == value.length &&
        memcmp(kept, value.data, length) == 0)
        return true;
    sent->type = value.type;
    sent->bits = value.length;
    memcpy(kept, value.data, length);

    char *text = vector_reserve(texts, TEXT_SIZE(length));
    if (!text)
        return false;
    if (value.type == VALUE_EBCDIC)
        length = ebcdic_to_text(encoding->codepage, (struct bytes){value.data, length}, text);
    else
        memcpy(text, value.data, length);
    texts->count += length;
    *encoding->next++ = (struct change){value.type == VALUE_EBCDIC ? CHANGE_TEXT : CHANGE_BLOB,
                                        (uint16_t)parameter,
                                        (uint32_t)length,
                                        {(int64_t)offset}};
    return true;
}

static void send_index(struct encoding *encoding, size_t parameter, size_t index)
{
    send_number(encoding, parameter,
                (struct value){.type = VALUE_INTEGER, .integer = (int64_t)index});
}

/* One section, and the table that some of its fields go to. */
struct row_source {
    const struct smf_record *record;
    struct bytes section;
    size_t position;
    const struct layout *layout;
    const struct field_group *group;
    size_t table;
};

static void send_keys(struct encoding *encoding, const struct row_source *source, size_t entry)
{
    const struct field_group *group = source->group;
    size_t parameter = key_parameters(source->layout, group);

    for (size_t dimension = group->dimension_count; dimension-- > 0;) {
        send_index(encoding, parameter--, entry % group->dimensions[dimension].count);
        entry /= group->dimensions[dimension].count;
    }
    if (source->layout->repeats)
        send_index(encoding, parameter, source->position);
}

static bool encode_row(struct row_encoder *encoder, const struct row_source *source, size_t entry,
                       struct row_stream *stream)
{
    const struct field_group *group = source->group;
    size_t first_field = key_parameters(source->layout, group) + 1;
    size_t slots = first_field + group->field_count;
    struct sent_value **sent = &encoder->sent[source->table];
    struct change *first = vector_reserve(&stream->changes, slots + 1);

    if (!*sent)
        *sent = calloc(slots, sizeof **sent + FIELD_LENGTH_LIMIT);
    if (!*sent || !first)
        return false;

    struct encoding encoding = {record_parser_codepage(encoder->parser), stream, *sent,
                                (uint8_t *)(*sent + slots), first};
    size_t shift = entry_shift(group, entry);
    *encoding.next++ = (struct change){.kind = CHANGE_TABLE, .integer = (int64_t)source->table};
    send_keys(&encoding, source, entry);
    for (size_t i = 0; i < group->field_count; i++) {
        struct value value =
            field_decode(&group->fields[i], source->record, source->section, shift);
        if (value.type != VALUE_EBCDIC && value.type != VALUE_BYTES)
            send_number(&encoding, first_field + i, value);
        else if (!send_bytes(&encoding, first_field + i, value))
            return false;
    }
    *encoding.next++ = (struct change){.kind = CHANGE_INSERT};
    stream->changes.count += (size_t)(encoding.next - first);
    return true;
}

static bool encode_group(struct row_encoder *encoder, const struct row_source *source,
                         struct row_stream *stream)
{
    const struct field_group *group = source->group;

    if (!array_is_used(group, source->section))
        return true;
    for (size_t entry = 0; entry < group->entry_count; entry++)
        if (entry_is_used(group, source->section, entry_shift(group, entry)) &&
            !encode_row(encoder, source, entry, stream))
            return false;
    return true;
}

bool rows_encode(struct row_encoder *encoder, const struct smf_record *record,
                 struct row_stream *stream)
{
    for (const struct section_run *run = record->runs; run < record->runs + record->run_count;
         run++) {
        const struct layout *layout =
            layouts_get(record_parser_layouts(encoder->parser), run->kind);
        size_t count = layout->repeats || run->count == 0 ? run->count : 1;

        for (size_t position = 0; position < count; position++)
            for (size_t group = 0; group < layout->group_count; group++) {
                struct row_source source = {record,
                                            record_section(record, run, position),
                                            position,
                                            layout,
                                            &layout->groups[group],
                                            run->kind * (size_t)LAYOUT_GROUPS + group};
                if (!encode_group(encoder, &source, stream))
                    return false;
            }
    }
    return true;
}

void row_encoder_free(struct row_encoder *encoder)
{
    for (size_t table = 0; table < TABLE_NUMBERS; table++)
        free(encoder->sent[table]);
}
