/*
 * As much of the SMF header as is needed to tell where a record starts and ends.
 * `body` is a record from its flag byte on, without the RDW.
 */
#ifndef SMFREAD_INPUT_HEADER_H
#define SMFREAD_INPUT_HEADER_H

#include "common/bytes.h"

enum {
    WORD_SIZE = 4,    /* an RDW, or any other length word */
    HEADER_SIZE = 14, /* flags, type, time, date and system */
    HEADER_DATE_AT = 6,
    HEADER_SYSTEM_AT = 10,
    HEADER_STAMP_SIZE = 8, /* date and system */
};

/* Whether it has a time, a date and a system id. Enough where a record is expected. */
bool header_believable(struct bytes body);

/* Believable, recent, and with the flags that z/OS sets. Needed to find one among other bytes. */
bool header_typical(struct bytes body);

/* The first offset from `from` at which a date and a system id stand, or bytes.length. */
size_t header_find_stamp(struct bytes bytes, size_t from);

/* The first offset from `from` at which a typical header stands, or bytes.length. */
size_t header_find(struct bytes bytes, size_t from);

bool header_is_mq(struct bytes body);

/* Types 2 and 3, with which the dump program opens and closes its output. */
bool header_opens_dump(struct bytes body);
bool header_closes_dump(struct bytes body);

/* The length of an MQ record's body by its triplets; 0 where they are not all there. */
uint64_t header_mq_length(struct bytes body);

#endif
