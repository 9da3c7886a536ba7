/* The pieces of SQLite's documented file format (sqlite.org/fileformat.html) that staging needs. */
#ifndef SMFREAD_STORE_LOAD_STAGING_SQLITE_FORMAT_H
#define SMFREAD_STORE_LOAD_STAGING_SQLITE_FORMAT_H

#include <stddef.h>
#include <stdint.h>
#include <string.h>

/* A row is its header's length, a type for each column, and then the columns' bytes. */
enum serial_type {
    SERIAL_NULL = 0,
    SERIAL_INT48 = 5,
    SERIAL_INT64 = 6,
    SERIAL_REAL = 7,
    SERIAL_ZERO = 8,
    SERIAL_ONE = 9,
    SERIAL_BLOB = 12, /* plus twice its length */
    SERIAL_TEXT = 13, /* likewise */
};

enum {
    INT48_BYTES = 6,
    VARINT_LIMIT = 8
};

static inline uint8_t *put_big_endian(uint8_t *at, uint64_t number, size_t length)
{
    for (size_t i = length; i-- > 0; number >>= 8)
        at[i] = (uint8_t)number;
    return at + length;
}

/* For numbers under 2^56. */
static inline uint8_t *put_varint(uint8_t *at, uint64_t number)
{
    int shift = 0;

    while (number >> shift >= 0x80)
        shift += 7;
    for (; shift > 0; shift -= 7)
        *at++ = (uint8_t)(number >> shift | 0x80);
    *at++ = number & 0x7F;
    return at;
}

/* A row being written: its types and its bytes grow apart, and are joined at the end. */
struct row_encoder {
    uint8_t *type;
    uint8_t *data;
};

static inline void encode_integer(struct row_encoder *encoder, int64_t number)
{
    static const uint8_t lengths[] = {0, 1, 2, 3, 4, INT48_BYTES, 8};
    uint64_t size = number < 0 ? ~(uint64_t)number : (uint64_t)number;

    if (number == 0 || number == 1) {
        *encoder->type++ = (uint8_t)(SERIAL_ZERO + number);
        return;
    }
    int type = 1 + (size >> 7 != 0) + (size >> 15 != 0) + (size >> 23 != 0) + (size >> 31 != 0) +
               (size >> 47 != 0);
    /* All eight bytes are written, which is quicker than choosing; `data` moves on by fewer. */
    uint64_t bits = (uint64_t)number << (64 - 8 * lengths[type]);
    const uint8_t bytes[] = {(uint8_t)(bits >> 56), (uint8_t)(bits >> 48), (uint8_t)(bits >> 40),
                             (uint8_t)(bits >> 32), (uint8_t)(bits >> 24), (uint8_t)(bits >> 16),
                             (uint8_t)(bits >> 8),  (uint8_t)bits};
    memcpy(encoder->data, bytes, sizeof bytes);
    encoder->data += lengths[type];
    *encoder->type++ = (uint8_t)type;
}

/* Whole numbers go as integers, as SQLite itself stores them in a REAL column. */
static inline void encode_real(struct row_encoder *encoder, double number)
{
    uint64_t bits = 0;

    if (number > -0x1p47 && number < 0x1p47 && number == (double)(int64_t)number) {
        encode_integer(encoder, (int64_t)number);
        return;
    }
    memcpy(&bits, &number, sizeof bits);
    *encoder->type++ = SERIAL_REAL;
    for (int half = 32; half >= 0; half -= 32) {
        uint32_t word = (uint32_t)(bits >> half);
        const uint8_t bytes[] = {(uint8_t)(word >> 24), (uint8_t)(word >> 16), (uint8_t)(word >> 8),
                                 (uint8_t)word};
        memcpy(encoder->data, bytes, sizeof bytes);
        encoder->data += sizeof bytes;
    }
}

/* For `length` bytes that the caller has just put at encoder->data. */
static inline void encode_written(struct row_encoder *encoder, enum serial_type kind, size_t length)
{
    encoder->type = put_varint(encoder->type, kind + 2 * length);
    encoder->data += length;
}

/* Joins what was written from `start` on into a row at `row`, which may lie two bytes before. */
static inline size_t encode_finish(const struct row_encoder *encoder, struct row_encoder start,
                                   uint8_t *row)
{
    size_t types = (size_t)(encoder->type - start.type);
    size_t data = (size_t)(encoder->data - start.data);
    size_t header = types + (types < 0x7F ? 1 : 2);

    memmove(put_varint(row, header), start.type, types);
    memmove(row + header, start.data, data);
    return header + data;
}

#endif
