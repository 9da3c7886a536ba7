/* Sections to rows in SQLite's format, with the columns in the order that the catalog gives. */
#include "smfread/store/load/staging/rows.h"

#include "smfread/record/value.h"
#include "smfread/store/load/staging/sqlite_format.h"
#include "smfread/store/schema/catalog.h"

/* One section, and the table that some of its fields go to. */
struct row_source {
    const struct codepage *codepage;
    const struct smf_record *record;
    struct bytes section;
    size_t position;
    const struct layout *layout;
    const struct field_group *group;
    size_t table;
    bool may_be_short;
};

static void encode_keys(struct row_encoder *encoder, const struct row_source *source, size_t entry)
{
    const struct field_group *group = source->group;

    if (is_keyed_by_record(source->layout, group)) {
        *encoder->type++ = SERIAL_NULL;
        return;
    }
    *encoder->type++ = SERIAL_INT48;
    encoder->data = put_big_endian(encoder->data, 0, INT48_BYTES);
    if (source->layout->repeats)
        encode_integer(encoder, (int64_t)source->position);
    for (size_t i = 0, inside = group->entry_count; i < group->dimension_count; i++) {
        inside /= group->dimensions[i].count;
        encode_integer(encoder, (int64_t)(entry / inside % group->dimensions[i].count));
    }
}

static inline void encode_value(struct row_encoder *encoder, const struct codepage *codepage,
                                struct value value)
{
    if (value.type == VALUE_INTEGER) {
        encode_integer(encoder, value.integer);
    } else if (value.type == VALUE_REAL) {
        encode_real(encoder, value.real);
    } else if (value.type == VALUE_EBCDIC) {
        struct bytes ebcdic = {value.data, value.length};
        encode_written(encoder, SERIAL_TEXT,
                       ebcdic_to_text(codepage, ebcdic, (char *)encoder->data));
    } else if (value.type == VALUE_BYTES) {
        memcpy(encoder->data, value.data, value.length);
        encode_written(encoder, SERIAL_BLOB, value.length);
    } else {
        *encoder->type++ = SERIAL_NULL;
    }
}

static struct row_encoder encode_fields(struct row_encoder encoder, const struct row_source *source,
                                        size_t shift)
{
    const struct bytes section = source->section;
    const struct field *field = source->group->fields; /* NULL where there are none */

    for (size_t left = source->group->field_count; left > 0; left--, field++) {
        /* Most fields are counts and times that are zero. */
        if (field_is_plain_zero(field, section, shift))
            *encoder.type++ = SERIAL_ZERO;
        else
            encode_value(&encoder, source->codepage,
                         field_decode(field, source->record, section, shift));
    }
    return encoder;
}

static bool encode_row(const struct row_source *source, size_t entry, struct vector *rows)
{
    size_t columns = 2 + ARRAY_DIMENSIONS + source->group->field_count;
    size_t types_room = 2 + 2 * columns;
    struct row_label label = {.table = (uint16_t)source->table};
    uint8_t *place =
        vector_reserve(rows, sizeof label + types_room + columns * TEXT_SIZE(FIELD_LENGTH_LIMIT));

    if (!place)
        return false;
    uint8_t *row = place + sizeof label;
    const struct row_encoder start = {row + 2, row + types_room};
    struct row_encoder encoder = start;
    encode_keys(&encoder, source, entry);
    const uint8_t *keys_end = encoder.type;
    encoder = encode_fields(encoder, source, entry_shift(source->group, entry));
    /* The type of a text can take two bytes, but only its first is 128 or more. */
    while (source->may_be_short && encoder.type - keys_end > 1 && encoder.type[-1] == SERIAL_ZERO &&
           encoder.type[-2] < 0x80)
        encoder.type--;
    label.length = (uint16_t)encode_finish(&encoder, start, row);
    if (!is_keyed_by_record(source->layout, source->group))
        label.id_at = (uint16_t)(label.length - (encoder.data - start.data));
    memcpy(place, &label, sizeof label);
    rows->count += sizeof label + label.length;
    return true;
}

static bool encode_group(const struct row_source *source, struct vector *rows)
{
    const struct field_group *group = source->group;

    if (!array_is_used(group, source->section))
        return true;
    for (size_t entry = 0; entry < group->entry_count; entry++)
        if (entry_is_used(group, source->section, entry_shift(group, entry)) &&
            !encode_row(source, entry, rows))
            return false;
    return true;
}

bool rows_encode(const struct record_parser *parser, const struct smf_record *record,
                 bool short_rows, struct vector *rows)
{
    struct row_source source = {.codepage = record_parser_codepage(parser), .record = record};

    for (const struct section_run *run = record->runs; run < record->runs + record->run_count;
         run++) {
        source.layout = layouts_get(record_parser_layouts(parser), run->kind);
        size_t count = source.layout->repeats || run->count == 0 ? run->count : 1;

        for (source.position = 0; source.position < count; source.position++) {
            source.section = record_section(record, run, source.position);
            for (size_t group = 0; group < source.layout->group_count; group++) {
                source.group = &source.layout->groups[group];
                source.table = run->kind * (size_t)LAYOUT_GROUPS + group;
                source.may_be_short = short_rows && is_bulk_table(source.layout, source.group);
                if (!encode_group(&source, rows))
                    return false;
            }
        }
    }
    return true;
}
