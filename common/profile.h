/*
 * An hour's amounts, minute by minute, packed for the *_profile columns of the hourly roll-ups.
 * With it an hourly row gives the same peaks as the sixty rows that it stands for.
 *
 * Packed form: 8 bytes, big-endian, in which bit m (from the lowest) says that minute m has an
 * amount; then those amounts in order. Each is a base-128 number n, low digits first, with the top
 * bit set on all digits but the last. An even n means n / 2; an odd n means (n - 1) / 2 quanta.
 * An hour with nothing in it is NULL.
 */
#ifndef COMMON_PROFILE_H
#define COMMON_PROFILE_H

#include "common/bytes.h"

enum {
    PROFILE_MINUTES = 60,
    PROFILE_PACKED_LIMIT = 8 + PROFILE_MINUTES * 10, /* bytes */
};

/* Roll-ups hold multiples of this, so their sums are exact in whatever order they are taken. */
#define ROLLUP_QUANTUM (1.0 / 16777216)

/* Returns the packed length, 0 when every amount is 0. */
size_t profile_pack(const double amounts[PROFILE_MINUTES], uint8_t packed[PROFILE_PACKED_LIMIT]);

/* Adds the packed amounts to `amounts`. */
void profile_add(struct bytes packed, double amounts[PROFILE_MINUTES]);

#endif
