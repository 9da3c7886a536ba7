#include "smfread/store/load/record_hash.h"

#include "tests/support/query.h"

/* Worked out from the definition with big integers. Databases hold these: they must not change. */
Test(record_hash, is_the_same_in_every_release_and_on_every_machine)
{
    static struct record_hasher hasher;
    static uint8_t record[RECORD_LIMIT];

    record_hasher_start(&hasher);
    for (size_t i = 0; i < sizeof record; i++)
        record[i] = (uint8_t)(i * 7);
    cr_expect_eq(record_hash(&hasher, (struct bytes){record, 36}), INT64_C(6556886145347580747));
    cr_expect_eq(record_hash(&hasher, (struct bytes){record, 101}), INT64_C(-1804544986204090962));
    cr_expect_eq(record_hash(&hasher, (struct bytes){record, RECORD_LIMIT}),
                 INT64_C(-42167442906423774));
}
