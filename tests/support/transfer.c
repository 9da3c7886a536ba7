/* Writers of the framings and containers, from their descriptions and apart from the reader. */
#include "tests/support/transfer.h"

#include "common/vector.h"

#include <stdlib.h>
#include <string.h>

#define ZLIB_CONST
#include <zlib.h>

enum {
    CARD = 80,
    TERSE_MARK = 257
};

static struct vector allocations = {.item_size = sizeof(void *)};

static void *keep(void *memory)
{
    void **slot = vector_push(&allocations);

    if (!slot || !memory)
        abort();
    return *slot = memory;
}

void *transfer_alloc(size_t size)
{
    return keep(calloc(size + 1, 1));
}

void transfer_free(void)
{
    for (size_t i = 0; i < allocations.count; i++)
        free(*(void **)vector_at(&allocations, i));
    vector_free(&allocations);
}

static void put(struct vector *out, struct bytes bytes)
{
    if (bytes.length > 0)
        memcpy(vector_extend(out, bytes.length), bytes.data, bytes.length);
}

static void set(uint8_t *at, uint64_t number, size_t size)
{
    for (; size > 0; number >>= 8)
        at[--size] = (uint8_t)number;
}

static void put_number(struct vector *out, uint64_t number, size_t size)
{
    set(vector_extend(out, size), number, size);
}

static struct bytes done(struct vector *out)
{
    return out->count ? (struct bytes){keep(out->items), out->count} : NO_BYTES;
}

size_t draw(uint64_t *seed, size_t limit)
{
    *seed = *seed * 6364136223846793005U + 1442695040888963407U;
    return (size_t)(*seed >> 33) % limit;
}

struct bytes made_up_body(uint64_t *seed, int type, size_t length)
{
    length = type <= 3 ? 14 : length;
    uint8_t *body = transfer_alloc(length);

    for (size_t at = 0; at < length; at++)
        body[at] = draw(seed, 2) ? 0 : (uint8_t)draw(seed, 256);
    body[0] = type <= 3 ? 0x1E : type == 126 ? 0x7E : 0x5E;
    body[1] = (uint8_t)type;
    set(body + 2, draw(seed, 8640000), 4);
    set(body + 6, 0x0125062F, 4);
    set(body + 10, 0xE2E8E2C1, 4); /* SYSA */
    if (type == 115 || type == 116) {
        set(body + 24, 36, 4);
        set(body + 28, length - 32, 2);
        set(body + 30, 1, 2);
    } else if (type == 126) {
        set(body + 20, 0x002001, 3);
        set(body + 48, 1154, 2);
    }
    return (struct bytes){body, length};
}

struct records made_up_records(uint64_t *seed, size_t count, size_t longest)
{
    static const int types[] = {115, 116, 116, 116, 30, 70, 126, 255};
    struct records records = {transfer_alloc(count * sizeof(struct bytes)), count};

    for (size_t i = 0; i < count; i++) {
        int type = i == 0 ? 2 : i == count - 1 ? 3 : types[draw(seed, COUNT_OF(types))];
        records.bodies[i] = made_up_body(seed, type, 60 + draw(seed, longest - 59));
    }
    return records;
}

struct blocks {
    enum sent_as framing;
    size_t size;
    size_t used; /* of the open block, its word included; 0 if none is open */
    size_t word_at;
};

static void put_segments(struct vector *out, struct bytes body, struct blocks *blocks)
{
    for (size_t at = 0; at < body.length;) {
        if (blocks->used == 0 || blocks->used + 5 > blocks->size) {
            blocks->used = 4;
            blocks->word_at = out->count;
            if (blocks->framing != AS_RDW)
                put_number(out, 0, 4);
        }
        size_t room = blocks->size - blocks->used - 4;
        size_t length = body.length - at < room ? body.length - at : room;
        bool last = at + length == body.length;
        put_number(out, (length + 4) << 16 | (at > 0 ? 0x200U : 0) | (last ? 0 : 0x100U), 4);
        put(out, bytes_part(body, at, length));
        at += length;
        blocks->used += length + 4;
        if (blocks->framing != AS_RDW)
            set(vector_at(out, blocks->word_at),
                blocks->framing == AS_BDW ? blocks->used << 16 : blocks->used | 0x80000000U, 4);
    }
}

static void put_escaped(struct vector *out, struct bytes body)
{
    for (size_t at = 0; at < body.length; at++)
        put_number(out, body.data[at] * 0x101U, body.data[at] == 0xFF ? 2 : 1);
    put_number(out, 0xFF01, 2);
}

struct bytes send_as(struct records records, enum sent_as framing, size_t block, size_t *ends)
{
    struct vector out = VECTOR_OF(uint8_t);
    struct blocks blocks = {framing, block, 0, 0};

    for (size_t i = 0; i < records.count; i++) {
        struct bytes body = records.bodies[i];
        if (framing == AS_PREFIX)
            put_number(&out, body.length, 4);
        if (framing <= AS_LARGE_BDW)
            put_segments(&out, body, &blocks);
        else if (framing == AS_FTP)
            put_escaped(&out, body);
        else
            put(&out, body);
        if (ends)
            ends[i] = out.count;
    }
    if (framing == AS_FTP)
        put_number(&out, 0xFF02, 2);
    return done(&out);
}

static struct bytes gzip(struct bytes file)
{
    z_stream zlib = {.next_in = file.data, .avail_in = (uInt)file.length};

    deflateInit2(&zlib, 6, Z_DEFLATED, 16 + MAX_WBITS, 8, Z_DEFAULT_STRATEGY);
    zlib.avail_out = (uInt)deflateBound(&zlib, file.length);
    uint8_t *packed = zlib.next_out = transfer_alloc(zlib.avail_out);
    deflate(&zlib, Z_FINISH);
    deflateEnd(&zlib);
    return (struct bytes){packed, zlib.total_out};
}

static void put_code(struct vector *out, unsigned code)
{
    if (out->count % 3 == 0) {
        put_number(out, code << 4, 2);
        return;
    }
    *(uint8_t *)vector_at(out, out->count - 1) |= (uint8_t)(code >> 8);
    put_number(out, code, 1);
}

/* Symbols alone are sound in either method. The real archives try the dictionaries. */
static struct bytes terse(struct records records, enum packed_in container, bool fixed)
{
    struct vector out = VECTOR_OF(uint8_t);

    put_number(&out, container == IN_PACK ? 2 : 5, 1);
    put_number(&out, fixed ? CARD : 0x017FFB, 3);
    put_number(&out, 0x0C006D5E00000000, 8);
    for (size_t i = 0; i < records.count; i++) {
        if (i > 0)
            put_code(&out, TERSE_MARK);
        for (size_t at = 0; at < records.bodies[i].length; at++)
            put_code(&out, records.bodies[i].data[at] + 1U);
    }
    put_code(&out, 0);
    while (out.count % 1024 != 0)
        put_number(&out, 0xA7, 1);
    return done(&out);
}

static void put_transmitted(struct vector *out, struct bytes record, unsigned flags)
{
    for (size_t at = 0; at < record.length; at += 253) {
        size_t length = record.length - at < 253 ? record.length - at : 253;
        put_number(out, length + 2, 1);
        put_number(out, flags | (at ? 0 : 0x80U) | (at + length < record.length ? 0 : 0x40U), 1);
        put(out, bytes_part(record, at, length));
    }
}

#define INMR0 "\xC9\xD5\xD4\xD9\xF0"
#define FIXED_80 "\0\x42\0\1\0\1\x50\0\x49\0\1\0\2\x90\0"
#define SPANNED "\0\x49\0\1\0\2\x58\2"

/* A message, and then the data set. */
static struct bytes xmit(struct records records, bool fixed)
{
    struct vector out = VECTOR_OF(uint8_t);

    put_transmitted(&out, BYTES_OF(INMR0 "\xF1\x10\x2F\0\1\0\1\2"), 0x20);
    put_transmitted(&out, BYTES_OF(INMR0 "\xF2\0\0\0\1\0\x28\0\0"), 0x20);
    put_transmitted(&out,
                    fixed ? BYTES_OF(INMR0 "\xF2\0\0\0\2" FIXED_80)
                          : BYTES_OF(INMR0 "\xF2\0\0\0\2" SPANNED),
                    0x20);
    put_transmitted(&out, BYTES_OF(INMR0 "\xF3"), 0x20);
    put_transmitted(&out, BYTES_OF("\xC8\xC5\xD3\xD3\xD6"), 0);
    put_transmitted(&out, BYTES_OF(INMR0 "\xF3"), 0x20);
    for (size_t i = 0; i < records.count; i++)
        put_transmitted(&out, records.bodies[i], 0);
    put_transmitted(&out, BYTES_OF(INMR0 "\xF6"), 0x20);
    while (out.count % CARD != 0)
        put_number(&out, 0x40, 1);
    return done(&out);
}

struct bytes pack_file(struct bytes file, enum packed_in container)
{
    static const uint8_t zeros[CARD];

    if (container == IN_GZIP)
        return gzip(file);
    struct bytes cards = joined(file, (struct bytes){zeros, (CARD - file.length % CARD) % CARD});
    struct records all = {&cards, 1};
    return container == IN_XMIT ? xmit(all, true) : terse(all, container, true);
}

struct bytes pack_records(struct records records, enum packed_in container)
{
    return container == IN_XMIT ? xmit(records, false) : terse(records, container, false);
}

struct bytes with_rdws(struct records records)
{
    return send_as(records, AS_RDW, 27998, NULL);
}

struct bytes joined(struct bytes first, struct bytes second)
{
    return spliced(first, first.length, 0, second);
}

struct bytes spliced(struct bytes file, size_t at, size_t removed, struct bytes added)
{
    struct vector out = VECTOR_OF(uint8_t);

    put(&out, bytes_part(file, 0, at));
    put(&out, added);
    put(&out, bytes_part(file, at + removed, file.length - at - removed));
    return done(&out);
}

struct records blocks_of(struct records records, size_t size)
{
    struct bytes file = send_as(records, AS_BDW, size, NULL);
    struct records blocks = {transfer_alloc(file.length * sizeof(struct bytes)), 0};

    for (size_t at = 0; at < file.length; at += bytes_u16(file, at))
        blocks.bodies[blocks.count++] = bytes_part(file, at, bytes_u16(file, at));
    return blocks;
}
