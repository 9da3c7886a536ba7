/*
 * The hash in a record's key. Databases hold it, so it can never change.
 *
 * It is the NH universal hash on 64-bit words, folded to 64 bits. Two different records collide
 * about once in 2^63, and that matters only if one queue manager wrote both in one microsecond.
 */
#ifndef SMFREAD_STORE_LOAD_RECORD_HASH_H
#define SMFREAD_STORE_LOAD_RECORD_HASH_H

#include "smfread/input/dump.h"

struct record_hasher {
    uint64_t pad[RECORD_LIMIT / 8 + 8]; /* a fixed pseudo-random word for each word of a record */
};

void record_hasher_start(struct record_hasher *hasher);

/* The four bytes that stand for the RDW are left out, so every framing gives the same hash. */
int64_t record_hash(const struct record_hasher *hasher, struct bytes record);

#endif
