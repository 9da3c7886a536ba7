#include "common/profile.h"
#include "tests/support/query.h"

Test(profile, reads_the_form_of_version_1)
{
    const uint8_t packed[] = {0x08, 0, 0, 0, 0, 0, 0, 0x01, 0x80, 0x01, 0x07};
    const double expected[PROFILE_MINUTES] = {[0] = 64, [59] = 3 * ROLLUP_QUANTUM};
    double amounts[PROFILE_MINUTES] = {0};

    profile_add((struct bytes){packed, sizeof packed}, amounts);
    cr_expect_arr_eq(amounts, expected, sizeof expected);
}

/* In units of 2^23 quanta the amounts are 5, 5 and 4, so the codes are 10 (2 and 1), 0 and 1. */
Test(profile, packs_as_its_header_says)
{
    const double amounts[PROFILE_MINUTES] = {[0] = 2.5, [1] = 2.5, [59] = 2};
    const uint8_t expected[] = {0x88, 0, 0, 0, 0, 0, 0, 0x03, 23, 0x1A, 0x10};
    uint8_t packed[PROFILE_PACKED_LIMIT];

    cr_assert_eq(profile_pack(amounts, packed), sizeof expected);
    cr_expect_arr_eq(packed, expected, sizeof expected);
}

Test(profile, comes_back_exactly)
{
    double amounts[PROFILE_MINUTES] = {0};
    double unpacked[PROFILE_MINUTES] = {0};
    uint8_t packed[PROFILE_PACKED_LIMIT];

    cr_expect_eq(profile_pack(amounts, packed), 0);
    for (int minute = 0; minute < PROFILE_MINUTES; minute++)
        amounts[minute] = minute * 1e6 + (minute % 3) * ROLLUP_QUANTUM;
    profile_add((struct bytes){packed, profile_pack(amounts, packed)}, unpacked);
    for (int minute = 0; minute < PROFILE_MINUTES; minute++)
        cr_expect_eq(unpacked[minute], amounts[minute]);
}
