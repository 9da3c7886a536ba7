#include "smfread/record/parser.h"

#include <stdlib.h>

static void find_header_fields(struct record_parser *parser)
{
    const struct layout *header = layouts_header(parser->layouts);

    parser->flags = layout_field(header, "smfflg");
    parser->type = layout_field(header, "smfrty");
    parser->time = layout_field(header, "smftme");
    parser->date = layout_field(header, "smfdte");
    parser->system = layout_field(header, "smfsid");
    parser->qmgr = layout_field(header, "smfssi");
    parser->subtype = layout_field(header, "smfsty");
    parser->release = layout_field(header, "smfrel");
    parser->triplets = &header->groups[1];
    parser->triplet_offset = layout_field(header, "triplet_offset");
    parser->triplet_length = layout_field(header, "triplet_length");
    parser->triplet_count = layout_field(header, "triplet_count");
    parser->extended_type = layout_field(layouts_extended_header(parser->layouts), "smfext_rty");
}

static void find_section_fields(struct record_parser *parser)
{
    const struct layout **sections = parser->sections;

    for (enum section_kind kind = 0; kind < SECTION_KINDS; kind++)
        sections[kind] = layouts_get(parser->layouts, kind);
    parser->stck = layout_field(sections[SECTION_QWHS], "qwhsstck");
    parser->sequence = layout_field(sections[SECTION_QWHS], "qwhswseq");
    parser->interval_start = layout_field(sections[SECTION_QWHS], "qwhstime");
    parser->interval_duration = layout_field(sections[SECTION_QWHS], "qwhsdurn");
    parser->full_release = layout_field(sections[SECTION_QWHX], "qwhxrel");
    parser->qsg[SECTION_QWHX] = layout_field(sections[SECTION_QWHX], "qwhxqsg");
    parser->qsg[SECTION_QCCT] = layout_field(sections[SECTION_QCCT], "qcctqsgn");
    parser->qsg[SECTION_QQST] = layout_field(sections[SECTION_QQST], "qqstqsgn");
}

struct record_parser *record_parser_new(const char *codepage, const struct notifier *notifier)
{
    struct record_parser *parser = calloc(1, sizeof *parser);

    if (!parser) {
        notify_no_memory(notifier);
        return NULL;
    }
    parser->layouts = layouts_load(notifier);
    if (!parser->layouts || !codepage_load(&parser->codepage, codepage, notifier)) {
        record_parser_free(parser);
        return NULL;
    }
    find_header_fields(parser);
    find_section_fields(parser);
    return parser;
}

void record_parser_free(struct record_parser *parser)
{
    if (parser)
        layouts_free(parser->layouts);
    free(parser);
}

const struct layouts *record_parser_layouts(const struct record_parser *parser)
{
    return parser->layouts;
}

const struct codepage *record_parser_codepage(const struct record_parser *parser)
{
    return &parser->codepage;
}
