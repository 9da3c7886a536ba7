/* The field tables, built from the embedded copybooks. */
#ifndef SMFREAD_RECORD_LAYOUT_H
#define SMFREAD_RECORD_LAYOUT_H

#include "common/notify.h"

#include <stddef.h>
#include <stdint.h>

enum section_kind {
    SECTION_QWHS,
    SECTION_QWHX,
    SECTION_QWHC,
    SECTION_QSST,
    SECTION_QJST,
    SECTION_QMST,
    SECTION_QIST,
    SECTION_QPST,
    SECTION_QLST,
    SECTION_Q5ST,
    SECTION_QEST,
    SECTION_QTST,
    SECTION_QESD,
    SECTION_QSPH,
    SECTION_QSGM,
    SECTION_QSRS,
    SECTION_QIS1,
    SECTION_QQST,
    SECTION_QCCT,
    SECTION_QCT_DSP,
    SECTION_QCT_ADP,
    SECTION_QCT_SSL,
    SECTION_QCT_DNS,
    SECTION_QMAC,
    SECTION_WTID,
    SECTION_WTAS,
    SECTION_WQ,
    SECTION_QCST,
    SECTION_KINDS
};

enum field_kind {
    FIELD_UINT,
    FIELD_INT,
    FIELD_FLAGS,
    FIELD_TEXT,
    FIELD_BYTES,
    FIELD_CLOCK,       /* a STCK moment */
    FIELD_LOCAL_CLOCK, /* likewise, but in local time */
    FIELD_ELAPSED,     /* a STCK duration */
    FIELD_INTERVAL,    /* a duration whose unit depends on the record */
};

enum {
    FIELD_NAME_SIZE = 32,
    FIELD_LENGTH_LIMIT = 64, /* bytes */
    ARRAY_DIMENSIONS = 2,
    ARRAY_PARTS = 4,
    LAYOUT_GROUPS = 6,
};

struct field {
    enum field_kind kind;
    uint16_t offset; /* from the section's start; in an array, of the first entry's field */
    uint16_t length;
    uint16_t stride;       /* bytes from one entry's field to the next; 0 outside an array */
    uint16_t group_stride; /* that of its group's last dimension, which is mostly the same */
    bool has_no_value;
    uint64_t no_value;          /* the bytes, as a number, that mean "no value" */
    char name[FIELD_NAME_SIZE]; /* its column */
    const char *unit;           /* as stored; "" for none */
    const char *meaning;
};

struct dimension {
    char name[FIELD_NAME_SIZE]; /* the column that numbers its entries, from 0 */
    uint16_t count;
    uint16_t stride; /* bytes */
    const char *meaning;
};

/* One OCCURS. Several that run over the same things, as WTAS's latches do, make one table. */
struct array_part {
    uint16_t offset;
    uint16_t stride;
};

/* The stored fields of one table: a section's own, or those of one of its arrays. */
struct field_group {
    char table[FIELD_NAME_SIZE];
    const char *title;
    size_t dimension_count; /* 0 for the section's own fields */
    struct dimension dimensions[ARRAY_DIMENSIONS];
    size_t entry_count; /* over all dimensions; 1 for the section's own fields */
    size_t part_count;
    struct array_part parts[ARRAY_PARTS];
    size_t field_count;
    struct field *fields;
};

/* Bytes that say what a section is, and are not stored. Their length is 0 where it has none. */
struct mark {
    uint16_t offset;
    uint16_t length;
    uint64_t value;
};

struct layout {
    const char *name; /* lower case */
    const char *title;
    size_t length; /* bytes, in the newest release */
    bool repeats;  /* a record can hold several; their rows are numbered by `position` */
    size_t group_count;
    struct field_group *groups; /* the section's own fields first */
    struct mark id;
    struct mark own_length;
    struct mark eyecatcher;
    char *text; /* holds the name, titles, units and meanings */
};

struct layouts;

struct layouts *layouts_load(const struct notifier *notifier);
void layouts_free(struct layouts *layouts);

const struct layout *layouts_get(const struct layouts *layouts, enum section_kind kind);

/* The SMF header with its triplets, and the extended header. Neither has a table. */
const struct layout *layouts_header(const struct layouts *layouts);
const struct layout *layouts_extended_header(const struct layouts *layouts);

/* Looks in arrays too. NULL if there is no such stored field. */
const struct field *layout_field(const struct layout *layout, const char *name);

/* The `shift` of an array's entry. Entries count from 0; the last dimension runs fastest. */
static inline size_t entry_shift(const struct field_group *group, size_t entry)
{
    return entry * group->parts[0].stride;
}

/* Where a field lies in its section. `shift` is 0, or for an array's field an entry_shift. */
static inline size_t field_offset(const struct field *field, size_t shift)
{
    if (field->stride != field->group_stride)
        shift = shift / field->group_stride * field->stride;
    return field->offset + shift;
}

#endif
