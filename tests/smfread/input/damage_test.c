/* After damage the reader loses only what was damaged, and says where and how much. */
#include "tests/support/reading.h"

#include <string.h>

TestSuite(damage, .fini = transfer_free);

enum {
    COUNT = 100
};

struct sent {
    struct records records;
    struct bytes file;
    size_t ends[COUNT];
};

/* MQ's records only, so that every framing knows where each ends. */
static struct sent mq_dump(enum sent_as framing, size_t block)
{
    uint64_t seed = 1;
    struct sent sent = {.records = made_up_records(&seed, COUNT, 200)};

    for (size_t i = 1; i < COUNT - 1; i++)
        sent.records.bodies[i] = made_up_body(&seed, 116, 500);
    sent.file = send_as(sent.records, framing, block, sent.ends);
    return sent;
}

static struct records without(struct records records, size_t from, size_t to)
{
    return both_of(some_of(records, 0, from), some_of(records, to, records.count));
}

static struct bytes zeros(size_t length)
{
    return (struct bytes){transfer_alloc(length), length};
}

static void expect_one_place(const struct reading *reading, size_t offset, size_t lost)
{
    expect_has(reading->messages,
               text_of("MQC0204W dump: damage at offset %zu, %zu bytes lost: ", offset, lost));
    cr_expect_eq(reading->progress.damaged_places, 1, "%s", reading->messages);
    cr_expect_eq(reading->progress.bytes_lost, lost);
}

Test(damage, a_spoilt_start_loses_that_record_alone)
{
    for (enum sent_as framing = AS_RDW; framing < SENT_AS_COUNT; framing++) {
        struct sent sent = mq_dump(framing, 27998);
        const struct reading *reading = read_dump(spliced(sent.file, sent.ends[9], 20, zeros(20)));
        assert_read(reading, without(sent.records, 10, 11), 4);
        expect_one_place(reading, sent.ends[9], sent.ends[10] - sent.ends[9]);
    }
}

Test(damage, bytes_between_records_lose_none)
{
    for (enum sent_as framing = AS_RDW; framing < SENT_AS_COUNT; framing++) {
        struct sent sent = mq_dump(framing, 27998);
        const struct reading *reading = read_dump(spliced(sent.file, sent.ends[9], 0, zeros(MIB)));
        assert_read(reading, sent.records, 4);
        expect_one_place(reading, sent.ends[9], MIB);
    }
}

Test(damage, a_short_record_does_not_swallow_the_next)
{
    for (enum sent_as framing = AS_RDW; framing < SENT_AS_COUNT; framing++) {
        struct sent sent = mq_dump(framing, 27998);
        const struct reading *reading =
            read_dump(spliced(sent.file, sent.ends[10] - 100, 100, NO_BYTES));
        assert_read(reading, without(sent.records, 10, 11), 4);
        expect_one_place(reading, sent.ends[9], sent.ends[10] - sent.ends[9] - 100);
    }
}

/* Record 10 then ends just where record 12 starts. */
Test(damage, nor_when_it_is_short_by_just_the_length_of_the_next)
{
    uint64_t seed = 2;

    for (enum sent_as framing = AS_RDW; framing < SENT_AS_COUNT; framing++)
        for (size_t length = 100; length <= 400; length += 300) {
            struct sent sent = mq_dump(framing, 27998);
            sent.records.bodies[11] = made_up_body(&seed, 115, length);
            sent.file = send_as(sent.records, framing, 27998, sent.ends);
            size_t gone = sent.ends[11] - sent.ends[10];
            assert_read(read_dump(spliced(sent.file, sent.ends[10] - gone, gone, NO_BYTES)),
                        without(sent.records, 10, 11), 4);
        }
}

Test(damage, ftp_marks_do_not_vouch_for_a_record_that_has_grown)
{
    struct sent sent = mq_dump(AS_FTP, 0);

    assert_read(read_dump(spliced(sent.file, sent.ends[10] - 2, 0, zeros(2))),
                without(sent.records, 10, 11), 4);
}

Test(damage, a_lost_segment_loses_its_record)
{
    struct sent sent = mq_dump(AS_RDW, 200);
    size_t segments = 0;

    for (size_t at = sent.ends[9]; at < sent.ends[10]; at += bytes_u16(sent.file, at)) {
        size_t length = bytes_u16(sent.file, at);
        const struct reading *reading = read_dump(spliced(sent.file, at, length, NO_BYTES));
        assert_read(reading, without(sent.records, 10, 11), 4);
        expect_one_place(reading, sent.ends[9], sent.ends[10] - sent.ends[9] - length);
        segments++;
    }
    cr_expect_geq(segments, 3);
}

Test(damage, a_block_shows_that_a_whole_record_is_missing)
{
    struct sent sent = mq_dump(AS_BDW, 27998);
    const struct reading *reading =
        read_dump(spliced(sent.file, sent.ends[9], sent.ends[10] - sent.ends[9], NO_BYTES));

    assert_read(reading, without(sent.records, 10, 11), 4);
    expect_has(reading->messages, "a block is not as long as it says");
}

Test(damage, the_start_of_the_file_may_be_gone)
{
    for (enum sent_as framing = AS_RDW; framing < SENT_AS_COUNT; framing++) {
        struct sent sent = mq_dump(framing, 27998);
        const struct reading *reading =
            read_dump(spliced(sent.file, 0, sent.ends[9] - 77, NO_BYTES));
        assert_read(reading, without(sent.records, 0, 10), 4);
        expect_one_place(reading, 0, 77);
    }
}

Test(damage, a_cut_is_told_from_other_damage)
{
    for (enum sent_as framing = AS_RDW; framing < SENT_AS_COUNT; framing++) {
        struct sent sent = mq_dump(framing, 27998);
        struct bytes cut = bytes_part(sent.file, 0, sent.ends[9] + 77);
        const struct reading *reading = read_dump(cut);
        assert_read(reading, some_of(sent.records, 0, 10), 4);
        expect_has(reading->messages,
                   text_of("MQC0205W dump: cut off at offset %zu, 77 bytes lost", sent.ends[9]));
        expect_has(read_dump(pack_file(cut, IN_GZIP))->messages,
                   text_of("cut off at offset %zu of the unpacked data, 77 bytes", sent.ends[9]));
    }
}

/* A transfer that was started again, and appended. */
Test(damage, a_cut_dump_may_be_followed_by_a_whole_one)
{
    for (enum sent_as framing = AS_RDW; framing < SENT_AS_COUNT; framing++) {
        struct sent sent = mq_dump(framing, 2000);
        for (size_t cut = sent.ends[9] + 1; cut < sent.ends[10]; cut++)
            assert_read_at(text_of("framing %d, %zu bytes short", framing, sent.ends[10] - cut),
                           read_dump(joined(bytes_part(sent.file, 0, cut),
                                            bytes_part(sent.file, 0, sent.ends[12]))),
                           both_of(some_of(sent.records, 0, 10), some_of(sent.records, 0, 13)), 4);
    }
}

Test(damage, many_places_make_eleven_messages)
{
    struct sent sent = mq_dump(AS_PREFIX, 0);
    size_t lines = 0;

    for (size_t i = 10; i < 90; i += 2)
        sent.file = spliced(sent.file, sent.ends[i], 4, zeros(4));
    const struct reading *reading = read_dump(sent.file);
    for (const char *at = reading->messages; (at = strchr(at, '\n')); at++)
        lines++;
    cr_expect_eq(lines, 11);
    cr_expect_eq(reading->records.count, COUNT - 40);
    expect_has(reading->messages,
               text_of("MQC0206W dump: 30 more damaged places, the last at offset %zu; %d bytes "
                       "lost in all",
                       sent.ends[88], 40 * 504));
}

Test(damage, a_record_is_found_though_its_header_is_parted_between_segments)
{
    uint64_t seed = 3;

    for (enum sent_as framing = AS_RDW; framing <= AS_LARGE_BDW; framing++)
        for (size_t kept = 1; kept < 14; kept++) {
            struct sent sent = mq_dump(framing, 1000);
            /* The first block has room for just so much of record 2. */
            sent.records.bodies[1] = made_up_body(&seed, 116, 1000 - 4 - 18 - 4 - 4 - kept);
            sent.file = send_as(sent.records, framing, 1000, sent.ends);
            const struct reading *reading =
                read_dump(spliced(sent.file, sent.ends[0], 4, zeros(4)));
            assert_read(reading, without(sent.records, 1, 2), 4);
        }
}

static struct bytes overwritten(struct bytes body, size_t at, struct bytes with)
{
    return spliced(body, at, with.length, with);
}

Test(damage, counts_and_names_are_not_taken_for_a_header_or_a_length)
{
    struct sent sent = mq_dump(AS_BARE, 0);
    struct bytes *bodies = sent.records.bodies;

    /* Flags, the counts 5 and 31, and the name MQA1. */
    bodies[5] = overwritten(bodies[5], 100, BYTES_OF("\xFF\0\0\0\0\5\0\0\0\x1F\xD4\xD8\xC1\xF1"));
    bodies[10] = overwritten(bodies[10], 496, BYTES_OF("\0\0\0\x40"));
    sent.file = send_as(sent.records, AS_BARE, 0, sent.ends);
    assert_read(read_dump(sent.file), sent.records, 0);
    assert_read(read_dump(spliced(sent.file, sent.ends[9], 20, zeros(20))),
                without(sent.records, 10, 11), 4);
}

Test(damage, nor_damage_for_a_terse_file)
{
    struct sent sent = mq_dump(AS_RDW, 27998);
    struct bytes junk = BYTES_OF("\5\0\0\x50\0\0\0\0\0\0\0\0\0\0");

    assert_read(read_dump(spliced(sent.file, sent.ends[9], 0, junk)), sent.records, 4);
}

Test(damage, a_missing_trailer_is_pointed_out)
{
    struct sent sent = mq_dump(AS_RDW, 27998);
    const struct reading *reading = read_dump(bytes_part(sent.file, 0, sent.ends[9]));

    assert_read(reading, some_of(sent.records, 0, 10), 0);
    expect_has(reading->messages, "MQC0215I dump: has a dump header but no trailer");
    cr_expect_str_empty(read_dump(sent.file)->messages);
    cr_expect_str_empty(read_dump(with_rdws(some_of(sent.records, 1, 10)))->messages);
}
