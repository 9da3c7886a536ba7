#include "common/profile.h"

/* Past this a count of quanta would not fit in 63 bits, and the fraction is dropped. */
#define FRACTION_LIMIT 5e11
#define AMOUNT_LIMIT 9e18

static uint64_t amount_code(double amount)
{
    uint64_t whole = (uint64_t)(amount < AMOUNT_LIMIT ? amount : AMOUNT_LIMIT);

    if ((double)whole == amount || amount > FRACTION_LIMIT)
        return whole * 2;
    return (uint64_t)(amount / ROLLUP_QUANTUM) * 2 + 1;
}

size_t profile_pack(const double amounts[PROFILE_MINUTES], uint8_t packed[PROFILE_PACKED_LIMIT])
{
    uint64_t present = 0;
    size_t length = 8;

    for (int minute = 0; minute < PROFILE_MINUTES; minute++) {
        if (!(amounts[minute] > 0))
            continue;
        present |= UINT64_C(1) << minute;
        uint64_t code = amount_code(amounts[minute]);
        for (; code >= 0x80; code >>= 7)
            packed[length++] = (uint8_t)(code | 0x80);
        packed[length++] = (uint8_t)code;
    }
    for (int byte = 0; byte < 8; byte++)
        packed[byte] = (uint8_t)(present >> (56 - 8 * byte));
    return present ? length : 0;
}

void profile_add(struct bytes packed, double amounts[PROFILE_MINUTES])
{
    uint64_t present = bytes_u64(packed, 0);
    size_t offset = 8;

    for (int minute = 0; minute < PROFILE_MINUTES && present >> minute; minute++) {
        if (!(present >> minute & 1))
            continue;
        uint64_t code = 0;
        uint8_t digit = 0x80;
        for (int shift = 0; shift < 64 && digit & 0x80; shift += 7) {
            digit = bytes_u8(packed, offset++);
            code |= (uint64_t)(digit & 0x7F) << shift;
        }
        amounts[minute] += (double)(code >> 1) * (code & 1 ? ROLLUP_QUANTUM : 1);
    }
}
