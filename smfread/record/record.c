/* Taking a record apart. Each step returns NULL, or how the record is damaged. */
#include "smfread/record/record.h"

#include "smfread/record/clock.h"
#include "smfread/record/parser.h"
#include "smfread/record/value.h"

#include <string.h>

enum {
    HAS_SUBTYPE = 0x40,
    HAS_EXTENDED_HEADER = 0x20,
    EXTENDED_TYPE = 126,
};

static bool has_field(struct bytes section, const struct field *field)
{
    return bytes_has(section, field->offset, field->length);
}

static size_t read_text(const struct record_parser *parser, const struct field *field,
                        struct bytes section, char *text)
{
    return ebcdic_to_text(&parser->codepage, bytes_part(section, field->offset, field->length),
                          text);
}

static uint64_t read_mark(const struct mark *mark, struct bytes section)
{
    return number_at(section, mark->offset, mark->length);
}

static struct section_run read_triplet(const struct record_parser *parser, struct bytes bytes,
                                       size_t number)
{
    size_t shift = entry_shift(parser->triplets, number);

    return (struct section_run){.offset = (size_t)field_raw(parser->triplet_offset, bytes, shift),
                                .length = (size_t)field_raw(parser->triplet_length, bytes, shift),
                                .count = (size_t)field_raw(parser->triplet_count, bytes, shift)};
}

static size_t triplet_end(const struct record_parser *parser, size_t number)
{
    return parser->triplets->parts[0].offset + entry_shift(parser->triplets, number + 1);
}

static const char *check_bounds(const struct record_parser *parser, struct bytes bytes,
                                const struct section_run *run, size_t number)
{
    if (run->offset < triplet_end(parser, number))
        return "a triplet points into the record's header";
    if (!bytes_has(bytes, run->offset, run->length * run->count))
        return "a triplet points past the record's end";
    return NULL;
}

static const char *add_sections(const struct record_parser *parser, struct smf_record *record,
                                const struct section_run *run)
{
    const struct layout *layout = parser->sections[run->kind];

    if (run->length == 0)
        return "a triplet gives its sections no length";
    if (run->count > 1 && !layout->repeats)
        return "a triplet counts several of a section that comes once";
    for (size_t i = 0; layout->eyecatcher.length > 0 && i < run->count; i++)
        if (read_mark(&layout->eyecatcher, record_section(record, run, i)) !=
            layout->eyecatcher.value)
            return "a section lacks the eyecatcher that its triplet calls for";
    record->runs[record->run_count++] = *run;
    return NULL;
}

/* The count of sections in QWHS is not always right, so the table ends where a section begins. */
static const char *read_triplets(const struct record_parser *parser, struct smf_record *record,
                                 const struct record_shape *shape, size_t table_end)
{
    for (size_t i = 1; i < SHAPE_TRIPLETS && triplet_end(parser, i) <= table_end; i++) {
        struct section_run run = read_triplet(parser, record->bytes, i);
        if (run.offset == 0 || run.count == 0)
            continue;
        run.kind = shape->sections[i];
        const char *fault = check_bounds(parser, record->bytes, &run, i);
        if (!fault && run.kind != SECTION_QWHS)
            fault = add_sections(parser, record, &run);
        if (fault)
            return fault;
        if (run.offset < table_end)
            table_end = run.offset;
    }
    return NULL;
}

/* Takes the header that `*rest` begins with, if it is of that kind. Each gives its own length. */
static const char *take_header(const struct record_parser *parser, struct smf_record *record,
                               enum section_kind kind, struct section_run *rest)
{
    const struct layout *layout = parser->sections[kind];
    struct bytes bytes = record_section(record, rest, 0);
    size_t length = (size_t)read_mark(&layout->own_length, bytes);

    if (read_mark(&layout->id, bytes) != layout->id.value)
        return NULL;
    if (length <= layout->id.offset || length > rest->length)
        return "a header in the product section has an impossible length";
    record->runs[record->run_count++] = (struct section_run){kind, rest->offset, length, 1};
    rest->offset += length;
    rest->length -= length;
    return NULL;
}

static const char *read_standard_header(const struct record_parser *parser,
                                        struct smf_record *record, enum timing timing,
                                        struct section_run *rest)
{
    const char *fault = take_header(parser, record, SECTION_QWHS, rest);

    if (fault)
        return fault;
    if (record->run_count == 0)
        return "the product section does not begin with MQ's standard header";
    struct bytes qwhs = record_section(record, &record->runs[0], 0);
    if (!clock_read_stck(record, field_raw(parser->stck, qwhs, 0)))
        return "its header time and its STCK are further apart than any time zone";
    record->sequence = (uint32_t)field_raw(parser->sequence, qwhs, 0);
    if (timing != TIMING_MOMENT)
        clock_read_interval(record, timing, field_raw(parser->interval_start, qwhs, 0),
                            field_raw(parser->interval_duration, qwhs, 0));
    return NULL;
}

/* The flag in QWHS that announces QWHX is often junk, so what is there decides. */
static const char *read_product(const struct record_parser *parser, struct smf_record *record,
                                const struct record_shape *shape, struct section_run rest)
{
    const char *fault = NULL;
    uint64_t first_length =
        read_mark(&parser->sections[SECTION_QWHS]->own_length, record_section(record, &rest, 0));

    if (shape ? shape->timing != TIMING_NONE : first_length > QWHS_STAND_IN_LENGTH) {
        fault = read_standard_header(parser, record, shape ? shape->timing : TIMING_EITHER, &rest);
    } else if (rest.length >= QWHS_STAND_IN_LENGTH) {
        rest.offset += QWHS_STAND_IN_LENGTH;
        rest.length -= QWHS_STAND_IN_LENGTH;
    }
    if (!fault)
        fault = take_header(parser, record, SECTION_QWHC, &rest);
    return fault ? fault : take_header(parser, record, SECTION_QWHX, &rest);
}

/* 930 becomes 9.3.0, and 100000 becomes 10.0.0. Anything else stays as it is. */
static void add_points(char *release, size_t length)
{
    char digits[6];
    size_t width = length / 3;

    if (length != 3 && length != sizeof digits)
        return;
    for (size_t i = 0; i < length; i++) {
        if (release[i] < '0' || release[i] > '9')
            return;
        digits[i] = release[i];
    }
    for (const char *part = digits; part < digits + length; part += width) {
        if (width == 2 && part[0] != '0')
            *release++ = part[0];
        *release++ = part[width - 1];
        *release++ = '.';
    }
    release[-1] = '\0';
}

static void read_names(const struct record_parser *parser, struct smf_record *record)
{
    size_t release_length = 0;

    read_text(parser, parser->system, record->bytes, record->system);
    read_text(parser, parser->qmgr, record->bytes, record->qmgr);
    for (const struct section_run *run = record->runs; run < record->runs + record->run_count;
         run++) {
        if (run->kind == SECTION_QWHX)
            release_length = read_text(parser, parser->full_release, record_section(record, run, 0),
                                       record->release);
        for (size_t i = 0; parser->qsg[run->kind] && !record->qsg[0] && i < run->count; i++)
            read_text(parser, parser->qsg[run->kind], record_section(record, run, i), record->qsg);
    }
    if (release_length == 0)
        release_length = read_text(parser, parser->release, record->bytes, record->release);
    add_points(record->release, release_length);
}

static const char *read_mq_record(const struct record_parser *parser, struct smf_record *record)
{
    struct bytes bytes = record->bytes;

    if (bytes.length < triplet_end(parser, 0))
        return "it is too short for an MQ record's header";
    record->subtype = (int)field_raw(parser->subtype, bytes, 0);
    if (!clock_read_header(record, (uint32_t)field_raw(parser->date, bytes, 0),
                           (uint32_t)field_raw(parser->time, bytes, 0)))
        return "its header has an impossible date or time";
    record->time_us = record->local_us;

    const struct record_shape *shape = record_shape_find(record->type, record->subtype);
    struct section_run product = read_triplet(parser, bytes, 0);
    if (product.offset == 0 || product.count == 0)
        return "it has no product section";
    const char *fault = check_bounds(parser, bytes, &product, 0);
    if (!fault)
        fault = read_product(parser, record, shape, product);
    if (!fault && shape)
        fault = read_triplets(parser, record, shape, product.offset);
    if (!fault)
        read_names(parser, record);
    return fault;
}

enum record_status record_parse(const struct record_parser *parser, struct bytes bytes,
                                struct smf_record *record, const char **cause)
{
    uint64_t flags = field_raw(parser->flags, bytes, 0);

    memset(record, 0, offsetof(struct smf_record, runs));
    record->bytes = bytes;
    record->type = (int)field_raw(parser->type, bytes, 0);
    record->subtype = -1;
    if (record->type == SMF_STATISTICS || record->type == SMF_ACCOUNTING) {
        *cause = read_mq_record(parser, record);
        return *cause ? RECORD_DAMAGED : RECORD_MQ;
    }
    *cause = has_field(bytes, parser->system) ? NULL : "it is too short for an SMF header";
    if (flags & HAS_SUBTYPE && has_field(bytes, parser->subtype))
        record->subtype = (int)field_raw(parser->subtype, bytes, 0);
    if (record->type == EXTENDED_TYPE && flags & HAS_EXTENDED_HEADER &&
        has_field(bytes, parser->extended_type))
        record->type = (int)field_raw(parser->extended_type, bytes, 0);
    return *cause ? RECORD_DAMAGED : RECORD_OTHER;
}

const struct section_run *record_find(const struct smf_record *record, enum section_kind kind)
{
    for (size_t i = 0; i < record->run_count; i++)
        if (record->runs[i].kind == kind)
            return &record->runs[i];
    return NULL;
}
