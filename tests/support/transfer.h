/*
 * Sends records in each of the ways that the reader must undo. Needs nothing of Criterion, so the
 * fuzzers' seeds are made with it too. What is returned lasts until transfer_free.
 */
#ifndef TESTS_SUPPORT_TRANSFER_H
#define TESTS_SUPPORT_TRANSFER_H

#include "common/bytes.h"

enum sent_as {
    AS_RDW,
    AS_BDW,
    AS_LARGE_BDW,
    AS_PREFIX,
    AS_FTP,
    AS_BARE,
    SENT_AS_COUNT
};
enum packed_in {
    IN_GZIP,
    IN_PACK,
    IN_SPACK,
    IN_XMIT,
    PACKED_IN_COUNT
};

/* Each body runs from its flag byte. */
struct records {
    struct bytes *bodies;
    size_t count;
};

void *transfer_alloc(size_t size);
void transfer_free(void);

/* The same seed gives the same numbers, each below `limit`. */
size_t draw(uint64_t *seed, size_t limit);

/* Types 2 and 3 are 14 bytes long whatever `length` is; MQ's get triplets, 126 an extension. */
struct bytes made_up_body(uint64_t *seed, int type, size_t length);

/* A dump header, MQ's records and others of up to `longest` (over 100) bytes, and a trailer. */
struct records made_up_records(uint64_t *seed, size_t count, size_t longest);

/* Records are spanned over blocks of `block` bytes. `ends`, unless NULL, gets where each ends. */
struct bytes send_as(struct records records, enum sent_as framing, size_t block, size_t *ends);

/* With RDWs, from blocks of half a track. */
struct bytes with_rdws(struct records records);

/* The blocks of a data set, which are the records of its RECFM=U copy. */
struct records blocks_of(struct records records, size_t size);

/* A file in a container, as the fixed 80-byte records of a data set where that needs one. */
struct bytes pack_file(struct bytes file, enum packed_in container);

/* A variable-length data set in TERSE or XMIT. */
struct bytes pack_records(struct records records, enum packed_in container);

struct bytes joined(struct bytes first, struct bytes second);

/* A copy in which `removed` bytes at `at` have given way to `added`. */
struct bytes spliced(struct bytes file, size_t at, size_t removed, struct bytes added);

#define BYTES_OF(literal) ((struct bytes){(const uint8_t *)(literal), sizeof(literal) - 1})
#define NO_BYTES BYTES_OF("")

#endif
