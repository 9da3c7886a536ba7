/* Every framing is told with no option, and gives back the records that were sent. */
#include "tests/support/reading.h"

#include <string.h>

TestSuite(framings, .fini = transfer_free);

static const char *const names[SENT_AS_COUNT] = {"rdw", "bdw", "bdw", "prefix", "ftp", "none"};

Test(framings, each_is_detected_and_named)
{
    uint64_t seed = 1;
    struct records records = made_up_records(&seed, 200, 9000);

    for (enum sent_as framing = AS_RDW; framing < SENT_AS_COUNT; framing++) {
        const struct reading *reading = read_dump(send_as(records, framing, 27998, NULL));
        assert_read(reading, records, 0);
        cr_expect_eq(strstr(reading->form.framings, names[framing]), reading->form.framings);
        cr_expect_null(strchr(reading->form.framings, ','), "%s", reading->form.framings);
        cr_expect_str_empty(reading->form.containers);
    }
}

Test(framings, the_real_dumps_in_each)
{
    static const struct {
        const char *name;
        size_t count;
    } dumps[] = {{"TEST115", 4}, {"TEST116", 4}, {"TESTCHL", 319}, {"SMF_MQ1000", 709}};

    for (size_t i = 0; i < 4; i++) {
        struct bytes file = read_bytes(shared(text_of("smf/dumps/%s.dat", dumps[i].name)));
        struct records records = records_in(file);
        cr_assert_eq(records.count, dumps[i].count);
        assert_read(read_dump(file), records, 0);
        for (enum sent_as framing = AS_RDW; framing < SENT_AS_COUNT; framing++) {
            const struct reading *reading = read_dump(send_as(records, framing, 27998, NULL));
            assert_read(reading, records, 0);
            cr_expect_null(strstr(reading->messages, "MQC0212I"));
        }
    }
}

/* So the blocks that the other tests make are those of a real data set. */
Test(framings, our_spanning_is_that_of_zos)
{
    struct bytes file = read_bytes(shared("smf/dumps/SMF_MQ1000.dat"));

    cr_expect(same_bytes(with_rdws(records_in(file)), file));
}

Test(framings, a_record_may_have_any_number_of_segments)
{
    static const size_t blocks[] = {9, 10, 17, 22, 26, 80, 4096, 32760};
    uint64_t seed = 2;
    struct records records = made_up_records(&seed, 12, 3000);

    records.bodies[5] = made_up_body(&seed, 116, RECORD_LIMIT - 4);
    for (size_t i = 0; i < sizeof blocks / sizeof *blocks; i++)
        for (enum sent_as framing = AS_RDW; framing <= AS_LARGE_BDW; framing++)
            assert_read_at(text_of("framing %d, block %zu", framing, blocks[i]),
                           read_dump(send_as(records, framing, blocks[i], NULL)), records, 0);
}

Test(framings, tape_blocks_may_be_longer_than_the_reader_looks_ahead)
{
    uint64_t seed = 3;
    struct records records = made_up_records(&seed, 300, 20000);

    for (size_t block = 65536; block <= 2 << 20; block *= 2)
        assert_read(read_dump(send_as(records, AS_LARGE_BDW, block, NULL)), records, 0);
}

Test(framings, the_longest_record_and_a_lone_one)
{
    uint64_t seed = 4;
    struct bytes bodies[] = {made_up_body(&seed, 115, RECORD_LIMIT - 4),
                             made_up_body(&seed, 116, 100), made_up_body(&seed, 2, 0)};

    for (enum sent_as framing = AS_RDW; framing < SENT_AS_COUNT; framing++)
        for (size_t i = 0; i < 3; i++) {
            struct records lone = {&bodies[i], 1};
            assert_read_at(text_of("framing %d, record %zu", framing, i),
                           read_dump(send_as(lone, framing, 27998, NULL)), lone, 0);
        }
}

Test(framings, a_first_rdw_may_look_like_a_terse_header)
{
    static const size_t lengths[] = {0x200, 0x201, 0x500, 0x501, 0x700, 0x901};
    uint64_t seed = 5;
    struct records records = made_up_records(&seed, 3, 200);

    for (size_t i = 0; i < sizeof lengths / sizeof *lengths; i++) {
        records.bodies[0] = made_up_body(&seed, 116, lengths[i] - 4);
        for (size_t count = 1; count <= 3; count++)
            assert_read(read_dump(with_rdws(some_of(records, 0, count))),
                        some_of(records, 0, count), 0);
    }
}

Test(framings, offsets_are_those_of_the_file)
{
    uint64_t seed = 6;
    struct records records = made_up_records(&seed, 50, 900);
    size_t ends[50];

    for (enum sent_as framing = AS_RDW; framing < SENT_AS_COUNT; framing++) {
        const struct reading *reading = read_dump(send_as(records, framing, 1000, ends));
        assert_read(reading, records, 0);
        for (size_t i = 0; i < records.count; i++)
            cr_assert_eq(reading->offsets[i], i ? ends[i - 1] : 0);
    }
}

Test(framings, ftp_may_end_the_last_record_and_the_file_in_one_mark)
{
    uint64_t seed = 7;
    struct records records = made_up_records(&seed, 9, 300);
    struct bytes file = send_as(records, AS_FTP, 0, NULL);

    assert_read(read_dump(spliced(file, file.length - 4, 4, BYTES_OF("\xFF\x03"))), records, 0);
    assert_read(read_dump(spliced(file, file.length - 4, 4, BYTES_OF("\xFF\x02"))), records, 0);
}

Test(framings, without_lengths_other_types_are_said_once_to_be_a_guess)
{
    uint64_t seed = 8;
    struct records records = made_up_records(&seed, 40, 300);
    const char *messages = read_dump(send_as(records, AS_BARE, 0, NULL))->messages;

    cr_expect_eq(strstr(messages, "MQC0212I dump: has no record lengths"), messages);
    cr_expect_str_eq(strchr(messages, '\n'), "\n");
}

Test(framings, a_named_framing_is_the_only_one_tried)
{
    uint64_t seed = 9;
    struct records records = made_up_records(&seed, 20, 300);

    for (enum sent_as framing = AS_RDW; framing < SENT_AS_COUNT; framing++) {
        struct bytes file = send_as(records, framing, 1000, NULL);
        assert_read(read_piped(file, 4096, names[framing]), records, 0);
        assert_read(read_piped(pack_file(file, IN_GZIP), 4096, names[framing]), records, 0);
    }
    struct bytes prefixed = send_as(records, AS_PREFIX, 0, NULL);
    assert_read(read_piped(prefixed, 4096, "PREFIX"), records, 0);
    const struct reading *wrong = read_piped(prefixed, 4096, "rdw");
    assert_read(wrong, some_of(records, 0, 0), 8);
    expect_has(wrong->messages, "MQC0203E dump: is not SMF with record descriptor words; leave "
                                "out --framing rdw");
    const struct reading *unknown = read_piped(prefixed, 4096, "vbs");
    assert_read(unknown, some_of(records, 0, 0), 12);
    expect_has(unknown->messages, "MQC0213S there is no framing 'vbs'");
}

Test(framings, a_wrong_name_never_gives_a_wrong_mq_record_or_code_0)
{
    uint64_t seed = 10;
    struct records records = made_up_records(&seed, 30, 600);

    for (enum sent_as sent = AS_RDW; sent < SENT_AS_COUNT; sent++)
        for (enum sent_as named = AS_RDW; named < SENT_AS_COUNT; named++) {
            const struct reading *reading =
                read_piped(send_as(records, sent, 1000, NULL), 4096, names[named]);
            const char *where = text_of("%s as %s", names[sent], names[named]);
            if (reading->code == 0)
                assert_read_at(where, reading, records, 0);
            assert_only_sent_mq_records(where, reading, records);
        }
}

Test(framings, dumps_may_be_joined_end_to_end)
{
    uint64_t seed = 11;
    struct records first = made_up_records(&seed, 30, 600);
    struct records second = made_up_records(&seed, 30, 600);

    for (enum sent_as one = AS_RDW; one < SENT_AS_COUNT; one++)
        for (enum sent_as other = AS_RDW; other < SENT_AS_COUNT; other++)
            assert_read_at(text_of("%s and %s", names[one], names[other]),
                           read_dump(joined(send_as(first, one, 1000, NULL),
                                            send_as(second, other, 1000, NULL))),
                           both_of(first, second), 0);
}
