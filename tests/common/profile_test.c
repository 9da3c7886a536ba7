#include "common/profile.h"
#include "tests/support/query.h"

Test(profile, packs_as_its_header_says)
{
    const double amounts[PROFILE_MINUTES] = {[0] = 64, [59] = 3 * ROLLUP_QUANTUM};
    const uint8_t expected[] = {0x08, 0, 0, 0, 0, 0, 0, 0x01, 0x80, 0x01, 0x07};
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
