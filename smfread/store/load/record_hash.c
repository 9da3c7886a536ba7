#include "smfread/store/load/record_hash.h"

#include "common/vector.h"

#include <string.h>

enum {
    RDW_LENGTH = 4,
    BLOCK_LENGTH = 32
};

struct wide {
    uint64_t high;
    uint64_t low;
};

static inline struct wide multiply(uint64_t a, uint64_t b)
{
#ifdef __SIZEOF_INT128__
    __extension__ unsigned __int128 product = (unsigned __int128)a * b;
    return (struct wide){(uint64_t)(product >> 64), (uint64_t)product};
#else
    uint64_t lower = (a >> 32) * (uint32_t)b + ((uint64_t)(uint32_t)a * (uint32_t)b >> 32);
    uint64_t upper = (b >> 32) * (uint32_t)a + (uint32_t)lower;
    return (struct wide){(a >> 32) * (b >> 32) + (lower >> 32) + (upper >> 32), a * b};
#endif
}

static uint64_t scramble(uint64_t word)
{
    word = (word ^ word >> 30) * UINT64_C(0xBF58476D1CE4E5B9);
    word = (word ^ word >> 27) * UINT64_C(0x94D049BB133111EB);
    return word ^ word >> 31;
}

void record_hasher_start(struct record_hasher *hasher)
{
    for (size_t i = 0; i < COUNT_OF(hasher->pad); i++)
        hasher->pad[i] = scramble((i + 1) * UINT64_C(0x9E3779B97F4A7C15));
}

/* Low byte first, on every machine: for most of them this is a plain load. */
static inline uint64_t word_at(const uint8_t *at)
{
    return (uint64_t)at[7] << 56 | (uint64_t)at[6] << 48 | (uint64_t)at[5] << 40 |
           (uint64_t)at[4] << 32 | (uint64_t)at[3] << 24 | (uint64_t)at[2] << 16 |
           (uint64_t)at[1] << 8 | at[0];
}

/* The halves are summed apart, with no carry between them. */
static inline struct wide add_block(struct wide sum, const uint8_t *block, const uint64_t *pad)
{
    struct wide first = multiply(word_at(block) + pad[0], word_at(block + 8) + pad[1]);
    struct wide second = multiply(word_at(block + 16) + pad[2], word_at(block + 24) + pad[3]);

    return (struct wide){sum.high + first.high + second.high, sum.low + first.low + second.low};
}

int64_t record_hash(const struct record_hasher *hasher, struct bytes record)
{
    struct bytes body = bytes_part(record, RDW_LENGTH, record.length - RDW_LENGTH);
    size_t length = body.length < RECORD_LIMIT ? body.length : RECORD_LIMIT;
    struct wide sum = {body.length, 0};
    uint8_t last[BLOCK_LENGTH] = {0};
    size_t done = 0;

    for (; done + BLOCK_LENGTH <= length; done += BLOCK_LENGTH)
        sum = add_block(sum, body.data + done, hasher->pad + done / 8);
    memcpy(last, body.data + done, length - done);
    sum = add_block(sum, last, hasher->pad + done / 8);

    uint64_t hash = scramble(scramble(sum.high) + sum.low);
    int64_t as_stored = 0;
    memcpy(&as_stored, &hash, sizeof as_stored);
    return as_stored;
}
