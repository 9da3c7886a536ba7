/* One SMF record taken apart: who wrote it and when, and where its sections lie. */
#ifndef SMFREAD_RECORD_RECORD_H
#define SMFREAD_RECORD_RECORD_H

#include "smfread/record/ebcdic.h"
#include "smfread/record/layout.h"

enum {
    SMF_STATISTICS = 115,
    SMF_ACCOUNTING = 116,
    SECTION_RUN_LIMIT = 16,
};

/* The sections that one triplet names: `count` of them, end to end, all inside the record. */
struct section_run {
    enum section_kind kind;
    size_t offset;
    size_t length; /* of each */
    size_t count;
};

struct smf_record {
    struct bytes bytes;
    int type;    /* the real one, where the header is extended */
    int subtype; /* -1 for none */

    /* The rest is set only for MQ's records. */
    char system[TEXT_SIZE(4)];
    char qmgr[TEXT_SIZE(4)];
    char qsg[TEXT_SIZE(4)];     /* "" where this record does not name the sharing group */
    char release[TEXT_SIZE(6)]; /* such as 8.0.0 */

    int64_t local_us; /* the header's time */

    /* 115.5, 115.6 and 115.7 have no STCK. Their time_us is local, and their offset unknown. */
    bool has_utc;
    int64_t time_us;      /* UTC; the end of the interval, if it has one */
    int32_t utc_offset;   /* seconds: local time less UTC */
    int32_t leap_seconds; /* by which STCK is ahead of UTC; taken off every clock */
    int64_t residue_us;   /* header time less STCK less utc_offset */
    double interval_us;   /* 0 for none */
    uint32_t sequence;    /* QWHSWSEQ; 0 for none */

    size_t run_count;
    struct section_run runs[SECTION_RUN_LIMIT];
};

enum record_status {
    RECORD_MQ,      /* of any subtype; an unknown one has only its product section */
    RECORD_OTHER,   /* another SMF type */
    RECORD_DAMAGED, /* `cause` says how */
};

/* What parsing needs, made once. It does not change, so threads can share it. */
struct record_parser;

/* `codepage` as for codepage_load. */
struct record_parser *record_parser_new(const char *codepage, const struct notifier *notifier);
void record_parser_free(struct record_parser *parser);
const struct layouts *record_parser_layouts(const struct record_parser *parser);
const struct codepage *record_parser_codepage(const struct record_parser *parser);

/* `bytes` starts with four bytes that stand for the RDW and are not read. `cause` is a constant. */
enum record_status record_parse(const struct record_parser *parser, struct bytes bytes,
                                struct smf_record *record, const char **cause);

/* NULL where the record has no such section. */
const struct section_run *record_find(const struct smf_record *record, enum section_kind kind);

static inline struct bytes record_section(const struct smf_record *record,
                                          const struct section_run *run, size_t index)
{
    return bytes_part(record->bytes, run->offset + index * run->length, run->length);
}

#endif
