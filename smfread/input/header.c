/* Recognising an SMF header. */
#include "smfread/input/header.h"

#include <string.h>

enum {
    FLAG_SUBTYPE = 0x40,
    FLAGS_OF_ZOS = 0x1E,
    TYPE_AT = 1,
    TIME_AT = 2,
    THIS_CENTURY = 1,
    HUNDREDTHS_A_DAY = 8640000,
    TRIPLETS_AT = 24,
    TRIPLET_SIZE = 8,
};

/* Packed decimal, 0cyydddF. */
static bool is_date(uint32_t packed)
{
    if ((packed & 0xFE00000FU) != 0x0F)
        return false;
    for (int shift = 4; shift < 24; shift += 4)
        if ((packed >> shift & 0xF) > 9)
            return false;
    uint32_t day = packed >> 4 & 0xFFF;
    return day >= 0x001 && day <= 0x366;
}

/* Printable EBCDIC that starts with no blank. Four ASCII capitals are a text-mode transfer's. */
static bool is_system(const uint8_t *id)
{
    bool ascii = true;

    for (int at = 0; at < 4; at++) {
        if (id[at] < 0x40 || id[at] == 0xFF)
            return false;
        ascii = ascii && id[at] > 0x40 && id[at] <= 0x5A;
    }
    return id[0] != 0x40 && !ascii;
}

static bool is_stamp(struct bytes bytes, size_t at)
{
    return bytes_has(bytes, at, HEADER_STAMP_SIZE) && is_date(bytes_u32(bytes, at)) &&
           is_system(bytes.data + at + 4);
}

bool header_believable(struct bytes body)
{
    return is_stamp(body, HEADER_DATE_AT) && bytes_u32(body, TIME_AT) < HUNDREDTHS_A_DAY;
}

/* Only dates from 2000 on: any small number that ends in hex F looks like a date of the 1900s. */
bool header_typical(struct bytes body)
{
    return header_believable(body) && body.data[HEADER_DATE_AT] == THIS_CENTURY &&
           ((body.data[0] & FLAGS_OF_ZOS) == FLAGS_OF_ZOS || header_is_mq(body));
}

/* Whether any of eight bytes ends in the F that closes a packed date. */
static bool has_sign_digit(const uint8_t *data)
{
    const uint64_t ones = UINT64_C(0x0101010101010101);
    uint64_t word = 0;

    memcpy(&word, data, sizeof word);
    return (((word & ones * 0x0F) + ones) & ones * 0x10) != 0;
}

size_t header_find_stamp(struct bytes bytes, size_t from)
{
    enum {
        SIGN_AT = 3,
        STRIDE = 8
    };

    for (size_t at = from; at + HEADER_STAMP_SIZE <= bytes.length;) {
        while (at + SIGN_AT + STRIDE <= bytes.length && !has_sign_digit(bytes.data + at + SIGN_AT))
            at += STRIDE;
        for (size_t end = at + STRIDE; at < end; at++)
            if ((bytes_u8(bytes, at + SIGN_AT) & 0x0F) == 0x0F && is_stamp(bytes, at))
                return at;
    }
    return bytes.length;
}

size_t header_find(struct bytes bytes, size_t from)
{
    size_t stamp = header_find_stamp(bytes, from + HEADER_DATE_AT);

    for (; stamp < bytes.length; stamp = header_find_stamp(bytes, stamp + 1))
        if (header_typical(bytes_part(bytes, stamp - HEADER_DATE_AT, HEADER_SIZE)))
            return stamp - HEADER_DATE_AT;
    return bytes.length;
}

static bool has_subtype(struct bytes body)
{
    return (bytes_u8(body, 0) & FLAG_SUBTYPE) != 0;
}

bool header_is_mq(struct bytes body)
{
    return has_subtype(body) && (bytes_u8(body, TYPE_AT) == 115 || bytes_u8(body, TYPE_AT) == 116);
}

bool header_opens_dump(struct bytes body)
{
    return !has_subtype(body) && bytes_u8(body, TYPE_AT) == 2;
}

bool header_closes_dump(struct bytes body)
{
    return !has_subtype(body) && bytes_u8(body, TYPE_AT) == 3;
}

uint64_t header_mq_length(struct bytes body)
{
    uint64_t first = UINT64_MAX; /* these two count from the RDW, as triplets do */
    uint64_t end = 0;

    for (size_t at = TRIPLETS_AT; WORD_SIZE + at + TRIPLET_SIZE <= first; at += TRIPLET_SIZE) {
        if (!bytes_has(body, at, TRIPLET_SIZE))
            return 0;
        uint64_t offset = bytes_u32(body, at);
        uint64_t count = bytes_u16(body, at + 6);
        uint64_t section_end = offset + bytes_u16(body, at + 4) * count;
        if (offset == 0 || count == 0)
            continue;
        first = offset < first ? offset : first;
        end = section_end > end ? section_end : end;
    }
    return end > WORD_SIZE + TRIPLETS_AT ? end - WORD_SIZE : 0;
}
