/* gzip, TERSE and XMIT: alone, inside one another and joined. */
#include "tests/support/reading.h"

#include <string.h>

TestSuite(containers, .fini = transfer_free);

static const char *const kinds[PACKED_IN_COUNT] = {"gzip", "TERSE PACK", "TERSE SPACK", "XMIT"};

static struct records made_up(uint64_t seed, size_t count)
{
    return made_up_records(&seed, count, 900);
}

Test(containers, real_terse_archives_unpack_to_their_data_sets)
{
    static const char *const archives[] = {
        "FB.XARGS.PACK",        "FB.XARGS.SPACK",       "VB.A.TXT.PACK",
        "VB.AAA.TXT.PACK",      "VB.AAA.TXT.SPACK",     "VB.ALICE29.TXT.PACK",
        "VB.ALICE29.TXT.SPACK", "VB.ALPHABET.TXT.PACK", "VB.ALPHABET.TXT.SPACK",
        "VB.XARGS.PACK",        "VB.XARGS.SPACK"};

    for (size_t i = 0; i < sizeof archives / sizeof *archives; i++) {
        const char *path = shared(text_of("transfers/terse/%s", archives[i]));
        struct bytes expected =
            read_bytes(text_of("%.*s.expected", (int)(strrchr(path, '.') - path), path));
        struct bytes archive = read_bytes(path);
        struct bytes rest;
        cr_expect(same_bytes(unpacked(archive, &rest), expected), "%s", path);
        cr_expect_eq(rest.length, 0, "%s", path);
        unpacked(joined(archive, archive), &rest);
        cr_expect_eq(rest.length, archive.length, "%s, joined to itself", path);
    }
}

Test(containers, the_real_bad_archive_and_pds_are_refused)
{
    expect_refused(read_bytes(shared("transfers/terse/VB.A.TXT.SPACK")), "MQC0210E",
                   "TERSE SPACK data: it ends before any data; pack it again");
    expect_refused(read_bytes(shared("transfers/xmit/test_pds_msg.xmi")), "MQC0209E",
                   "this XMIT file holds a partitioned data set (PDS); send the sequential");
}

/* It holds a job of 33 cards, in one record that starts at the file's first // */
Test(containers, the_real_xmit_file_gives_its_cards)
{
    struct bytes file = read_bytes(shared("transfers/xmit/test_seq.xmi"));
    struct bytes rest;
    struct bytes cards = unpacked(file, &rest);
    size_t start = 0;

    while (bytes_u16(file, start) != 0x6161)
        start++;
    cr_assert_eq(cards.length, 33 * 80);
    for (size_t at = 0; at < cards.length; at++)
        cr_assert_eq(cards.data[at], file.data[start + at + at / 253 * 2]);
    cr_expect_eq(rest.length, 0);
}

/* The codes for a, b, a mark, and then entries that were made of those. */
Test(containers, terse_entries_stand_for_runs)
{
    struct bytes rest;

    /* PACK: 4095 is "ab", 4094 "b|", and 259 three blanks from the start. */
    cr_expect(same_bytes(unpacked(BYTES_OF("\2\1\0\x50\x0C\0\0\0\0\0\0\0"
                                           "\x08\x20\x83\x10\x1F\xFF\xFF\xE1\x03\0\0"),
                                  &rest),
                         BYTES_OF("\0\6\0\0\x81\x82\0\7\0\0\x81\x82\x82\0\7\0\0\x40\x40\x40")));
    /* SPACK: 258 is "ab", 259 "b|", and 261 those two together. */
    cr_expect(same_bytes(unpacked(BYTES_OF("\5\1\0\x50\x0C\0\0\0\0\0\0\0"
                                           "\x08\x20\x83\x10\x11\x02\x10\x31\x05\0\0"),
                                  &rest),
                         BYTES_OF("\0\6\0\0\x81\x82\0\7\0\0\x81\x82\x82\0\7\0\0\x81\x82\x82")));
}

Test(containers, terse_and_xmit_hold_records_without_their_rdws)
{
    uint64_t seed = 1;
    struct records records = made_up(1, 40);

    records.bodies[7] = made_up_body(&seed, 116, RECORD_LIMIT - 4);
    for (enum packed_in container = IN_PACK; container < PACKED_IN_COUNT; container++) {
        const struct reading *reading = read_dump(pack_records(records, container));
        assert_read(reading, records, 0);
        cr_expect_str_eq(reading->form.containers, kinds[container]);
    }
}

Test(containers, or_the_blocks_of_a_recfm_u_copy)
{
    struct records records = made_up(2, 40);

    for (enum packed_in container = IN_PACK; container < PACKED_IN_COUNT; container++)
        assert_read(read_dump(pack_records(blocks_of(records, 2000), container)), records, 0);
}

static const enum sent_as by_record[] = {AS_PREFIX, AS_RDW, AS_FTP};

Test(containers, a_recfm_u_copy_may_be_sent_record_by_record)
{
    static const size_t sizes[] = {0x1FF, 2000, 27998};
    struct records records = made_up(3, 400);

    for (size_t i = 0; i < 9; i++) {
        struct bytes file =
            send_as(blocks_of(records, sizes[i / 3]), by_record[i % 3], 1 << 24, NULL);
        const struct reading *reading = read_piped(file, 777, NULL);
        assert_read(reading, records, 0);
        cr_expect_str_eq(reading->form.containers, "RECFM=U records");
        assert_read(read_dump(pack_file(joined(file, file), IN_GZIP)), both_of(records, records),
                    0);
    }
}

/* The bytes that are taken out lie within one block, and so touch few records. */
Test(containers, such_a_copy_loses_only_what_was_damaged)
{
    struct records records = made_up(4, 400);

    for (size_t i = 0; i < 3; i++) {
        struct bytes file = send_as(blocks_of(records, 2000), by_record[i], 1 << 24, NULL);
        const struct reading *reading = read_dump(spliced(file, 50500, 300, NO_BYTES));
        cr_expect_eq(reading->code, 4, "%s", reading->messages);
        cr_expect_geq(reading->records.count, records.count - 3);
        assert_only_sent_mq_records(HERE("a gap"), reading, records);
        cr_expect_eq(read_dump(bytes_part(file, 0, 50500))->code, 4);
    }
}

Test(containers, any_may_be_inside_any_other)
{
    struct records records = made_up(3, 20);

    for (enum packed_in inner = IN_GZIP; inner < PACKED_IN_COUNT; inner++)
        for (enum packed_in outer = IN_GZIP; outer < PACKED_IN_COUNT; outer++) {
            struct bytes file = inner == IN_GZIP ? pack_file(with_rdws(records), inner)
                                                 : pack_records(records, inner);
            const struct reading *reading = read_piped(pack_file(file, outer), 7, NULL);
            assert_read(reading, records, 0);
            if (inner != outer)
                cr_expect_str_eq(reading->form.containers,
                                 text_of("%s, %s", kinds[outer], kinds[inner]));
        }
}

Test(containers, gzip_members_may_part_anywhere_or_be_empty)
{
    struct records records = made_up(4, 20);
    struct bytes plain = with_rdws(records);
    struct bytes file = pack_file(NO_BYTES, IN_GZIP);

    for (size_t at = 0, step = 1; at < plain.length; at += step, step *= 2) {
        size_t length = plain.length - at < step ? plain.length - at : step;
        file = joined(file, pack_file(bytes_part(plain, at, length), IN_GZIP));
    }
    assert_read(read_piped(file, 1, NULL), records, 0);
    assert_read(read_dump(joined(file, BYTES_OF("\0\0\0\0\0\0\0"))), records, 0);
}

/* PACKED_IN_COUNT is no container. */
static struct bytes shipped(struct records records, enum packed_in container)
{
    if (container == PACKED_IN_COUNT)
        return with_rdws(records);
    return container == IN_GZIP ? pack_file(with_rdws(records), container)
                                : pack_records(records, container);
}

Test(containers, unlike_files_may_be_joined_end_to_end)
{
    struct records first = made_up(5, 10);
    struct records second = made_up(6, 10);

    for (enum packed_in one = IN_GZIP; one <= PACKED_IN_COUNT; one++)
        for (enum packed_in other = IN_GZIP; other <= PACKED_IN_COUNT; other++)
            assert_read_at(text_of("containers %d and %d", one, other),
                           read_dump(joined(shipped(first, one), shipped(second, other))),
                           both_of(first, second), 0);
}

Test(containers, what_follows_one_must_be_a_dump)
{
    struct records records = made_up(7, 10);
    struct bytes file = shipped(records, IN_GZIP);
    const struct reading *reading = read_dump(joined(file, BYTES_OF("226 Transfer complete\n")));

    assert_read(reading, records, 8);
    expect_has(reading->messages,
               text_of("MQC0210E dump: abandoned at offset %zu: what follows the end of the gzip",
                       file.length));
}

Test(containers, a_failed_checksum_taints_all_since_the_last_sound_one)
{
    struct records records = made_up(8, 10);
    struct bytes member = shipped(records, IN_GZIP);
    struct bytes spoilt = spliced(member, member.length - 8, 4, BYTES_OF("\0\0\0\0"));
    const struct reading *reading = read_dump(joined(member, spoilt));

    cr_expect_eq(reading->status, DUMP_ABANDONED);
    cr_expect(reading->progress.tainted);
    cr_expect_eq(reading->progress.sound_offset, with_rdws(records).length);
    expect_has(reading->messages, "MQC0214E");
}

Test(containers, a_broken_terse_or_xmit_file_keeps_the_records_before)
{
    struct records records = made_up(9, 10);
    struct bytes terse = pack_records(records, IN_SPACK);
    struct bytes xmit = pack_records(records, IN_XMIT);
    /* Past the header and the 15 codes of the first record, 4095 is not yet defined. */
    const struct reading *reading = read_dump(spliced(terse, 12 + 30, 3, BYTES_OF("\xFF\xFF\xFF")));

    assert_read(reading, some_of(records, 0, 1), 8);
    expect_has(reading->messages, "MQC0210E dump: abandoned at offset 43 of the TERSE SPACK data: "
                                  "a code is not in the dictionary");

    size_t at = 0;
    while (!same_bytes(bytes_part(xmit, at, 14), records.bodies[0]))
        at++;
    reading = read_dump(spliced(xmit, at + 15, 1, BYTES_OF("\0")));
    assert_read(reading, some_of(records, 0, 1), 8);
    expect_has(reading->messages,
               text_of("offset %zu of the XMIT data: a segment is out of place", at + 14));
}

Test(containers, a_fault_inside_gzip_is_laid_to_a_checksum_that_fails_later)
{
    struct bytes terse = pack_records(made_up(10, 1000), IN_SPACK);
    struct bytes file = pack_file(spliced(terse, 12 + 30, 3, BYTES_OF("\xFF\xFF\xFF")), IN_GZIP);
    const struct reading *reading = read_dump(file);

    cr_expect_not(reading->progress.tainted);
    expect_has(reading->messages, "MQC0210E dump: abandoned at offset 43 of the TERSE SPACK data");
    reading = read_dump(spliced(file, file.length - 8, 4, BYTES_OF("\0\0\0\0")));
    cr_expect(reading->progress.tainted);
    cr_expect_eq(reading->progress.sound_offset, 0);
    expect_has(reading->messages, "MQC0214E");
}
