/* The builder's records: header, product section, and the sections behind their triplets. */
#include "testdata/builder_state.h"

#include "common/vector.h"
#include "smfread/record/clock.h"
#include "smfread/record/parser.h"

#include <stdlib.h>
#include <string.h>
#include <time.h>

enum {
    FIRST_WITH_INTERVAL = 710, /* releases */
    FIRST_WITH_QWHX = 1000,
    HEADER_FLAGS = 0x5E,
    QWHX_FOLLOWS = 0x40,
};

static const enum section_kind product_sections[] = {SECTION_QWHS, SECTION_QWHC, SECTION_QWHX};
static const uint8_t qwhs_stand_in[QWHS_STAND_IN_LENGTH] = {0x00, 0x01, 0x01, 0x80};
static const struct record_shape unknown_shape = {.timing = TIMING_MICROSECONDS};

static void give_up(void *context, const char *id, const char *text)
{
    (void)context;
    builder_fail(id, text);
}

static void put_mark(uint8_t *section, const struct mark *mark, uint64_t value)
{
    put_number(section + mark->offset, mark->length, value);
}

static uint8_t *blank_section(const struct layout *layout)
{
    uint8_t *section = calloc(1, layout->length);
    const struct field_group *own = &layout->groups[0];

    builder_require(section != NULL, layout->name, "out of memory");
    put_mark(section, &layout->id, layout->id.value);
    put_mark(section, &layout->eyecatcher, layout->eyecatcher.value);
    for (size_t i = 0; i < own->field_count; i++) {
        const struct field *field = &own->fields[i];
        if (field->has_no_value)
            put_number(section + field->offset, field->length, field->no_value);
    }
    return section;
}

struct builder *builder_new(void)
{
    static const struct notifier notifier = {give_up, NULL};
    struct builder *builder = calloc(1, sizeof *builder);

    builder_require(builder != NULL, "start", "out of memory");
    builder->parser = record_parser_new(NULL, &notifier);
    for (enum section_kind kind = 0; kind < SECTION_KINDS; kind++) {
        builder->layouts[kind] = layouts_get(builder_layouts(builder), kind);
        builder->blanks[kind] = blank_section(builder->layouts[kind]);
    }
    builder_index(builder);
    return builder;
}

void builder_free(struct builder *builder)
{
    if (!builder)
        return;
    for (enum section_kind kind = 0; kind < SECTION_KINDS; kind++)
        free(builder->blanks[kind]);
    record_parser_free(builder->parser);
    free(builder);
}

const struct layouts *builder_layouts(const struct builder *builder)
{
    return record_parser_layouts(builder->parser);
}

static struct part pile_on(struct builder *builder, enum section_kind kind)
{
    const struct layout *layout = builder->layouts[kind];
    struct pile *pile = &builder->piles[kind];

    builder_require(pile->count == 0 || layout->repeats, layout->name, "a record has only one");
    builder_require((pile->count + 1) * layout->length <= sizeof pile->data, layout->name,
                    "too many for a record");
    struct part part = {builder, kind, pile->data + pile->count++ * layout->length, 0};
    memcpy(part.data, builder->blanks[kind], layout->length);
    if (builder->header.qsg && builder->parser->qsg[kind])
        set_text(part, builder->parser->qsg[kind]->name, builder->header.qsg);
    return part;
}

static void add_standard_header(struct builder *builder)
{
    const struct header *header = &builder->header;
    enum timing timing = builder->shape->timing;
    struct part qwhs = pile_on(builder, SECTION_QWHS);

    set_text(qwhs, "qwhsssid", header->qmgr);
    set_clock(qwhs, "qwhsstck", header->time_us);
    set_number(qwhs, "qwhswseq", header->sequence);
    set_number(qwhs, "qwhsflag1", header->release >= FIRST_WITH_QWHX ? QWHX_FOLLOWS : 0);
    if (timing == TIMING_MOMENT || header->release < FIRST_WITH_INTERVAL) {
        builder_cut_before(builder, SECTION_QWHS, "qwhstime");
        return;
    }
    bool in_clock_units =
        timing == TIMING_CLOCK_UNITS || (timing == TIMING_EITHER && header->in_clock_units);
    set_clock(qwhs, "qwhstime", header->time_us - (int64_t)header->interval_us);
    set_number(qwhs, "qwhsdurn",
               (int64_t)(header->interval_us * (in_clock_units ? STCK_PER_US : 1)));
}

void builder_begin(struct builder *builder, const struct header *header)
{
    const struct record_shape *shape = record_shape_find(header->type, header->subtype);

    builder->shape = shape ? shape : &unknown_shape;
    builder->header = *header;
    builder->header.system = header->system ? header->system : "SYSA";
    builder->header.qmgr = header->qmgr ? header->qmgr : "MQA1";
    builder->header.release = header->release ? header->release : FIRST_WITH_QWHX;
    for (enum section_kind kind = 0; kind < SECTION_KINDS; kind++) {
        builder->piles[kind].count = 0;
        builder->piles[kind].length = builder->layouts[kind]->length;
    }
    if (builder->shape->timing != TIMING_NONE)
        add_standard_header(builder);
    if (builder->shape->timing == TIMING_MOMENT)
        pile_on(builder, SECTION_QWHC);

    int release = builder->header.release;
    if (release >= FIRST_WITH_QWHX) {
        char digits[16];
        snprintf(digits, sizeof digits, "%d0%d0%d", release / 100, release / 10 % 10, release % 10);
        set_text(pile_on(builder, SECTION_QWHX), "qwhxrel", digits);
    }
}

struct part builder_add(struct builder *builder, enum section_kind kind)
{
    const char *name = builder->layouts[kind]->name;
    size_t triplet = 1;

    if (kind == SECTION_QWHS || kind == SECTION_QWHC || kind == SECTION_QWHX) {
        builder_require(builder->piles[kind].count == 1, name, "this record has none");
        return (struct part){builder, kind, builder->piles[kind].data, 0};
    }
    while (triplet < SHAPE_TRIPLETS && builder->shape->sections[triplet] != kind)
        triplet++;
    builder_require(triplet < SHAPE_TRIPLETS, name, "this subtype has no such section");
    return pile_on(builder, kind);
}

void builder_cut(struct builder *builder, enum section_kind kind, size_t length)
{
    builder_require(length <= builder->layouts[kind]->length, builder->layouts[kind]->name,
                    "a cut cannot lengthen a section");
    builder->piles[kind].length = length;
}

void builder_cut_before(struct builder *builder, enum section_kind kind, const char *field)
{
    struct part first = {builder, kind, builder->piles[kind].data, 0};

    builder_cut(builder, kind, (size_t)(part_field(first, field) - first.data));
}

static size_t triplet_count(const struct builder *builder)
{
    size_t count = SHAPE_TRIPLETS;

    while (count > 1 && builder->shape->sections[count - 1] == SECTION_QWHS)
        count--;
    return count;
}

static size_t header_length(const struct builder *builder)
{
    const struct field_group *triplets = builder->parser->triplets;

    return triplets->parts[0].offset + entry_shift(triplets, triplet_count(builder));
}

static size_t record_length(const struct builder *builder)
{
    size_t length = header_length(builder);

    for (enum section_kind kind = 0; kind < SECTION_KINDS; kind++)
        length += builder->piles[kind].count * builder->piles[kind].length;
    return length + (builder->shape->timing == TIMING_NONE ? sizeof qwhs_stand_in : 0);
}

bool builder_has_room(const struct builder *builder, enum section_kind kind)
{
    return record_length(builder) + builder->piles[kind].length <= BUILT_RECORD_LIMIT;
}

static void put_field(struct builder *builder, const struct field *field, size_t shift,
                      uint64_t number)
{
    put_number(builder->record + field_offset(field, shift), field->length, number);
}

static void put_name(struct builder *builder, const struct field *field, const char *text)
{
    put_text(builder, builder->record + field->offset, field->length, text);
}

static uint64_t packed_date(int64_t local_us)
{
    time_t seconds = (time_t)(time_floor(local_us, SECOND_US) / SECOND_US);
    struct tm parts = {0};
    uint64_t packed = 0xF;

    gmtime_r(&seconds, &parts);
    for (int number = parts.tm_year * 1000 + parts.tm_yday + 1, shift = 4; number > 0;
         number /= 10, shift += 4)
        packed |= (uint64_t)(number % 10) << shift;
    return packed;
}

static void put_header(struct builder *builder, size_t length)
{
    const struct record_parser *fields = builder->parser;
    const struct header *header = &builder->header;
    int64_t local_us = header->time_us + header->utc_offset * SECOND_US;
    char release[16] = "946"; /* what MQ 10 says */

    if (header->release < FIRST_WITH_QWHX)
        snprintf(release, sizeof release, "%d", header->release);
    memset(builder->record, 0, header_length(builder));
    put_field(builder, layout_field(layouts_header(fields->layouts), "smflen"), 0, length);
    put_field(builder, fields->flags, 0, HEADER_FLAGS);
    put_field(builder, fields->type, 0, (uint64_t)header->type);
    put_field(builder, fields->subtype, 0, (uint64_t)header->subtype);
    put_field(builder, fields->date, 0, packed_date(local_us));
    put_field(builder, fields->time, 0,
              (uint64_t)((local_us - time_floor(local_us, DAY_US)) / (SECOND_US / 100)));
    put_name(builder, fields->system, header->system);
    put_name(builder, fields->qmgr, header->qmgr);
    put_name(builder, fields->release, release);
}

static void put_triplet(struct builder *builder, size_t number, struct section_run run)
{
    const struct record_parser *fields = builder->parser;
    size_t shift = entry_shift(fields->triplets, number);

    put_field(builder, fields->triplet_offset, shift, run.offset);
    put_field(builder, fields->triplet_length, shift, run.length);
    put_field(builder, fields->triplet_count, shift, run.count);
}

/* Returns the offset that follows them. */
static size_t put_sections(struct builder *builder, enum section_kind kind, size_t offset)
{
    const struct layout *layout = builder->layouts[kind];
    struct pile *pile = &builder->piles[kind];

    for (size_t i = 0; i < pile->count; i++, offset += pile->length) {
        uint8_t *section = pile->data + i * layout->length;
        put_mark(section, &layout->own_length, pile->length);
        memcpy(builder->record + offset, section, pile->length);
    }
    return offset;
}

static size_t put_product(struct builder *builder, size_t start)
{
    size_t end = start;

    if (builder->shape->timing == TIMING_NONE) {
        memcpy(builder->record + start, qwhs_stand_in, sizeof qwhs_stand_in);
        end += sizeof qwhs_stand_in;
    } else {
        set_number(builder_add(builder, SECTION_QWHS), "qwhsnsda", (int64_t)triplet_count(builder));
    }
    for (size_t i = 0; i < COUNT_OF(product_sections); i++)
        end = put_sections(builder, product_sections[i], end);
    put_triplet(builder, 0, (struct section_run){SECTION_QWHS, start, end - start, 1});
    return end;
}

/* MQ puts the product section last, except where it has no QWHS. */
struct bytes builder_finish(struct builder *builder)
{
    size_t length = record_length(builder);
    size_t offset = header_length(builder);
    bool product_first = builder->shape->timing == TIMING_NONE;

    builder_require(length <= BUILT_RECORD_LIMIT, "the record", "too long; see builder_has_room");
    put_header(builder, length);
    if (product_first)
        offset = put_product(builder, offset);
    for (size_t i = 1; i < SHAPE_TRIPLETS; i++) {
        enum section_kind kind = builder->shape->sections[i];
        const struct pile *pile = &builder->piles[kind];
        if (kind == SECTION_QWHS || pile->count == 0)
            continue;
        put_triplet(builder, i, (struct section_run){kind, offset, pile->length, pile->count});
        offset = put_sections(builder, kind, offset);
    }
    if (!product_first)
        put_product(builder, offset);
    return (struct bytes){builder->record, length};
}

bool builder_write(struct builder *builder, FILE *file)
{
    struct bytes record = builder_finish(builder);

    return fwrite(record.data, 1, record.length, file) == record.length;
}
