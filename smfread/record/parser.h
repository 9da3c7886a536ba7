/* Inside a record_parser: the fields that taking a record apart reads, looked up once. */
#ifndef SMFREAD_RECORD_PARSER_H
#define SMFREAD_RECORD_PARSER_H

#include "smfread/record/record.h"

struct record_parser {
    struct layouts *layouts;
    struct codepage codepage;
    const struct layout *sections[SECTION_KINDS];
    const struct field_group *triplets;
    const struct field *flags, *type, *time, *date, *system, *qmgr, *subtype, *release;
    const struct field *extended_type;
    const struct field *triplet_offset, *triplet_length, *triplet_count;
    const struct field *stck, *sequence, *interval_start, *interval_duration;
    const struct field *full_release;
    const struct field *qsg[SECTION_KINDS]; /* NULL for a section that does not name the group */
};

#endif
