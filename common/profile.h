/*
 * An hour's amounts, minute by minute, packed for the *_profile columns of the hourly roll-ups.
 * With it an hourly row gives the same peaks as the sixty rows that it stands for.
 *
 * Packed form: 8 bytes, big-endian, in which bit m (from the lowest) says that minute m has an
 * amount. An hour with nothing in it is NULL. What follows depends on the top bit.
 *
 * Top bit set: a byte s, which makes the unit 2^s quanta; then each amount's difference d from the
 * one before, in that unit. It is written as 2d, or as -2d - 1 if d is negative, in base 8, low
 * digits first. A digit takes half a byte, the low half first, with 8 added if more digits follow.
 * The minutes of a long task differ by one quantum at most, so each takes half a byte.
 *
 * Top bit clear, as in database version 1: each amount is a base-128 number n, low digits first,
 * with 128 added if more digits follow. An even n means n / 2; an odd n means (n - 1) / 2 quanta.
 */
#ifndef COMMON_PROFILE_H
#define COMMON_PROFILE_H

#include "common/bytes.h"
#include "common/measures.h"

enum {
    PROFILE_MINUTES = 60,
    PROFILE_PACKED_LIMIT = 9 + PROFILE_MINUTES * 11, /* bytes */
};

/* Returns the packed length, 0 when every amount is 0. */
size_t profile_pack(const double amounts[PROFILE_MINUTES], uint8_t packed[PROFILE_PACKED_LIMIT]);

/* Adds the packed amounts to `amounts`. */
void profile_add(struct bytes packed, double amounts[PROFILE_MINUTES]);

#endif
