#include "common/profile.h"

#define HAS_DIFFERENCES (UINT64_C(1) << 63)
#define AMOUNT_LIMIT 9e18
#define UNITS_LIMIT 0x1p62

enum {
    MINUTES_BYTES = 8,
    FIRST_DIGIT = 2 * (MINUTES_BYTES + 1), /* in half bytes */
    MORE_DIGITS = 8
};

/* Counts the amounts in the largest unit that loses nothing, and returns its power of two. */
static int to_units(const double amounts[PROFILE_MINUTES], uint64_t units[PROFILE_MINUTES])
{
    double largest = 0;
    double per_unit = 1 / ROLLUP_QUANTUM;
    uint64_t bits = 0;
    int power = 0;
    int spare = 0;

    for (int minute = 0; minute < PROFILE_MINUTES; minute++)
        largest = amounts[minute] > largest ? amounts[minute] : largest;
    largest = largest < AMOUNT_LIMIT ? largest : AMOUNT_LIMIT;
    for (; largest * per_unit >= UNITS_LIMIT; power++)
        per_unit /= 2;
    for (int minute = 0; minute < PROFILE_MINUTES; minute++) {
        double amount = amounts[minute] < largest ? amounts[minute] : largest;
        bits |= units[minute] = amount > 0 ? (uint64_t)(int64_t)(amount * per_unit) : 0;
    }
    while (bits && !(bits >> spare & 1))
        spare++;
    for (int minute = 0; minute < PROFILE_MINUTES; minute++)
        units[minute] >>= spare;
    return power + spare;
}

static void put_digit(uint8_t *packed, size_t place, uint64_t digit)
{
    packed[place / 2] = (uint8_t)(place % 2 ? packed[place / 2] | digit << 4 : digit);
}

static bool is_empty(const double amounts[PROFILE_MINUTES])
{
    int minute = 0;

    while (minute < PROFILE_MINUTES && amounts[minute] == 0)
        minute++;
    return minute == PROFILE_MINUTES;
}

size_t profile_pack(const double amounts[PROFILE_MINUTES], uint8_t packed[PROFILE_PACKED_LIMIT])
{
    uint64_t units[PROFILE_MINUTES];
    uint64_t present = HAS_DIFFERENCES;
    uint64_t before = 0;
    size_t place = FIRST_DIGIT;

    if (is_empty(amounts))
        return 0;
    packed[MINUTES_BYTES] = (uint8_t)to_units(amounts, units);
    for (int minute = 0; minute < PROFILE_MINUTES; minute++) {
        uint64_t here = units[minute];
        if (!here)
            continue;
        present |= UINT64_C(1) << minute;
        uint64_t code = here >= before ? 2 * (here - before) : 2 * (before - here) - 1;
        for (; code >= MORE_DIGITS; code /= MORE_DIGITS)
            put_digit(packed, place++, code % MORE_DIGITS + MORE_DIGITS);
        put_digit(packed, place++, code);
        before = here;
    }
    for (int byte = 0; byte < MINUTES_BYTES; byte++)
        packed[byte] = (uint8_t)(present >> (56 - 8 * byte));
    return before ? (place + 1) / 2 : 0;
}

static void add_version_1(struct bytes packed, uint64_t present, double amounts[PROFILE_MINUTES])
{
    size_t offset = MINUTES_BYTES;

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

static void add_differences(struct bytes packed, uint64_t present, double amounts[PROFILE_MINUTES])
{
    double unit = ldexp(ROLLUP_QUANTUM, bytes_u8(packed, MINUTES_BYTES));
    size_t place = FIRST_DIGIT;
    uint64_t units = 0;

    for (int minute = 0; minute < PROFILE_MINUTES && present >> minute; minute++) {
        if (!(present >> minute & 1))
            continue;
        uint64_t code = 0;
        unsigned digit = MORE_DIGITS;
        for (int shift = 0; shift < 64 && digit & MORE_DIGITS; shift += 3, place++) {
            digit = (unsigned)bytes_u8(packed, place / 2) >> (place % 2 * 4);
            code |= (uint64_t)(digit % MORE_DIGITS) << shift;
        }
        units += code & 1 ? ~(code >> 1) : code >> 1;
        amounts[minute] += (double)(int64_t)(units & INT64_MAX) * unit;
    }
}

void profile_add(struct bytes packed, double amounts[PROFILE_MINUTES])
{
    uint64_t present = bytes_u64(packed, 0);

    if (present & HAS_DIFFERENCES)
        add_differences(packed, present & ~HAS_DIFFERENCES, amounts);
    else
        add_version_1(packed, present, amounts);
}
