/*
 * Builds MQ SMF records by setting fields by name, so that no layout is written twice.
 *
 *     struct builder *builder = builder_new();
 *     builder_begin(builder, &(struct header){115, 215, .time_us = end, .interval_us = 60e6});
 *     struct part pool = builder_add(builder, SECTION_QPST);
 *     set_number(pool, "qpstnbuf", 50000);
 *     builder_write(builder, file);
 *
 * A wrong name, kind or size is a fault in the calling program: it is named, and the program
 * aborts. A builder allocates nothing after builder_new, and finds names by hashing.
 */
#ifndef TESTDATA_BUILDER_H
#define TESTDATA_BUILDER_H

#include "smfread/record/record.h"

#include <stdio.h>

enum {
    BUILT_RECORD_LIMIT = 32756 /* bytes, with the RDW */
};

struct header {
    int type;
    int subtype;         /* an unknown one gets only a product section */
    const char *system;  /* NULL for SYSA */
    const char *qmgr;    /* NULL for MQA1 */
    const char *qsg;     /* NULL for none; it goes into QWHX, QCCT and QQST */
    int release;         /* 800, 930, 1000; 0 for 1000. QWHX needs 1000, and an interval 710. */
    int64_t time_us;     /* UTC */
    int32_t utc_offset;  /* seconds */
    int leap_seconds;    /* added to every clock */
    double interval_us;  /* written in the subtype's unit, where it has an interval */
    bool in_clock_units; /* for 115.216, which may use either unit */
    uint32_t sequence;
};

struct builder;

/* One section of the record in hand, or one entry of its arrays. It lasts until builder_begin. */
struct part {
    struct builder *builder;
    enum section_kind kind;
    uint8_t *data;
    size_t entry;
};

struct builder *builder_new(void);
void builder_free(struct builder *builder);
const struct layouts *builder_layouts(const struct builder *builder);

void builder_begin(struct builder *builder, const struct header *header);

/*
 * Adds a section of the newest length, in any order. It has its id, length and eyecatcher, "no
 * value" where a field has such a mark, and zeros elsewhere. For QWHS, QWHC and QWHX it returns the
 * one that builder_begin made.
 */
struct part builder_add(struct builder *builder, enum section_kind kind);

/* Whether the record has room for one more section of this kind. */
bool builder_has_room(const struct builder *builder, enum section_kind kind);

/* Shortens this record's sections of a kind, as an older release would. Add one first. */
void builder_cut(struct builder *builder, enum section_kind kind, size_t length);
void builder_cut_before(struct builder *builder, enum section_kind kind, const char *field);

/* The record, with its RDW. The bytes are the builder's, and last until it next finishes one. */
struct bytes builder_finish(struct builder *builder);

/* Finishes the record and appends it. False if it cannot be written. */
bool builder_write(struct builder *builder, FILE *file);

/*
 * Entries count from 0, with the last dimension running fastest: entry_of(log, copy * 2 + kind) in
 * qjst_io, and entry_of(queue, verb * 20 + request) in wq_cf.
 */
static inline struct part entry_of(struct part section, size_t entry)
{
    section.entry = entry;
    return section;
}

/* A count, code or flags; for a clock or a duration, its raw bits. Excess high bits are dropped. */
void set_number(struct part part, const char *field, int64_t number);

void set_duration(struct part part, const char *field, double microseconds);

/* UTC; 0 for no time. */
void set_clock(struct part part, const char *field, int64_t time_us);

/* UTF-8, written in code page 1047 and padded with blanks. A field of bytes can take text too. */
void set_text(struct part part, const char *field, const char *text);

/* From the field's start. It may run on into the next fields, as WTAS's 16-byte correlator does. */
void set_bytes(struct part part, const char *field, const void *data, size_t length);

/* Where a field lies in the part, to read or write it directly. */
uint8_t *part_field(struct part part, const char *field);

#endif
