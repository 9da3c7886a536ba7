/* Input past a limit is refused after little of it has been read, in little memory. */
#include "tests/support/reading.h"

#include <string.h>

TestSuite(limits, .fini = transfer_free, .timeout = TIMEOUT_S);

/* None is MQ's, so that the program takes them as they are. */
static struct records made_up(void)
{
    uint64_t seed = 1;
    struct records records = made_up_records(&seed, 10, 300);

    for (size_t i = 1; i < 9; i++)
        records.bodies[i] = made_up_body(&seed, 30, 200);
    return records;
}

static struct bytes repeated(struct bytes part, size_t times)
{
    uint8_t *all = transfer_alloc(part.length * times);

    for (size_t i = 0; i < times; i++)
        memcpy(all + i * part.length, part.data, part.length);
    return (struct bytes){all, part.length * times};
}

/* A few kilobytes that unpack to `first`, and then a million times `part`. */
static struct bytes bomb(struct bytes first, struct bytes part)
{
    struct bytes inner = pack_file(repeated(pack_file(part, IN_GZIP), 1000), IN_GZIP);
    struct bytes start = pack_file(pack_file(first, IN_GZIP), IN_GZIP);

    return pack_file(joined(start, repeated(inner, 1000)), IN_GZIP);
}

/* Returns how many records were read first. */
static size_t expect_abandoned(struct bytes file, const char *why)
{
    save_bytes("bomb", file);
    struct outcome outcome = run("mqcap inspect bomb");
    const char *records = strstr(outcome.out, "Records");

    cr_expect_eq(outcome.code, 8, "%s", outcome.err);
    expect_has(outcome.err, "MQC0211E bomb: abandoned at offset ");
    expect_has(outcome.err, why);
    return records ? strtoul(records + strlen("Records"), NULL, 10) : 0;
}

Test(limits, containers_go_four_deep)
{
    struct bytes file = with_rdws(made_up());

    for (int depth = 1; depth <= 4; depth++) {
        file = pack_file(file, IN_GZIP);
        assert_read(read_dump(file), made_up(), 0);
    }
    expect_refused(pack_file(file, IN_GZIP), "MQC0211E", "containers more than 4 deep");
}

Test(limits, a_spanned_record_has_an_end)
{
    uint64_t seed = 2;
    struct records records = made_up();

    records.bodies[8] = made_up_body(&seed, 30, RECORD_LIMIT - 4 + 1);
    const struct reading *reading = read_dump(with_rdws(records));
    assert_read(reading, both_of(some_of(records, 0, 8), some_of(records, 9, 10)), 4);
    expect_has(reading->messages, "a spanned record is over 32,767 bytes long");
    for (enum packed_in container = IN_PACK; container < PACKED_IN_COUNT; container++) {
        reading = read_dump(pack_records(records, container));
        assert_read(reading, some_of(records, 0, 8), 8);
        expect_has(reading->messages, "a record is over 32,767 bytes long");
    }
}

Test(limits, damage_before_the_first_record)
{
    struct bytes dump = with_rdws(made_up());
    struct bytes zeros = {transfer_alloc(256 * KIB), 256 * KIB};

    assert_read(read_dump(joined(bytes_part(zeros, 0, 255 * KIB), dump)), made_up(), 4);
    expect_refused(joined(zeros, dump), "MQC0203E", "no SMF record starts in its first 256 KiB");
}

Test(limits, the_lists_of_inspect)
{
    uint64_t seed = 4;
    struct records records = {transfer_alloc(4097 * sizeof(struct bytes)), 4097};

    for (size_t i = 0; i < records.count; i++)
        records.bodies[i] = spliced(made_up_body(&seed, 30, 60), 18, 2,
                                    (struct bytes){(const uint8_t[]){i >> 8, i & 0xFF}, 2});
    struct bytes file = with_rdws(records);
    save_bytes("dump", file);
    const char *out = run_ok("mqcap inspect dump");
    expect_has(out, "Records     4097,");
    expect_has(out, "  30.4095             1              64\n\n  These lists stop at 4096 rows");
}

Test(limits, a_terabyte_of_zeros_behind_sound_records)
{
    struct bytes file = bomb(with_rdws(made_up()), (struct bytes){transfer_alloc(MIB), MIB});

    cr_expect_lt(file.length, 20000);
    cr_expect_eq(expect_abandoned(file, "it unpacks to over 1,000 times its size"), 10);
}

Test(limits, sound_records_without_end)
{
    struct records records = made_up();
    struct bytes dumps = repeated(with_rdws(records), 100);
    struct bytes one = repeated(with_rdws(some_of(records, 1, 2)), 1000);
    size_t length = with_rdws(records).length;
    struct bytes file = bomb(NO_BYTES, dumps);

    cr_expect_lt(expect_abandoned(file, "over 1,000 times its size"),
                 (33 * MIB + 1000 * file.length) / length * records.count);
    expect_abandoned(bomb(NO_BYTES, one), "over 16 MiB of one record repeated");
}

Test(limits, empty_containers_without_end)
{
    expect_abandoned(bomb(NO_BYTES, repeated(pack_file(NO_BYTES, IN_GZIP), 1000)), "1,000 times");
    expect_abandoned(bomb(NO_BYTES, repeated(pack_records(made_up(), IN_XMIT), 10)), "1,000 times");
}

/* Each code names the entry that the two before it made, so the runs grow as Fibonacci's numbers.
 */
static struct bytes doubling_spack(bool variable, unsigned symbol)
{
    uint8_t *file = transfer_alloc(1024);

    memcpy(file, (const uint8_t[]){5, variable, 0, 80, 0x0C}, 5);
    for (unsigned n = 0; n < 200; n += 2) {
        unsigned first = n == 0 ? symbol : 256 + n;
        unsigned second = n == 0 ? symbol : 257 + n;
        memcpy(file + 12 + n / 2 * 3,
               (const uint8_t[]){first >> 4, first << 4 | second >> 8, second}, 3);
    }
    return (struct bytes){file, 1024};
}

Test(limits, a_terse_file_of_one_kilobyte_that_never_ends)
{
    expect_refused(doubling_spack(false, 1), "MQC0203E", "is not an SMF dump inside its TERSE");
    expect_refused(doubling_spack(true, 1), "MQC0210E", "a record is over 32,767 bytes long");
    expect_refused(doubling_spack(true, 257), "MQC0211E", "over 1,000 times its size");
}

Test(limits, a_pipe_without_end_or_records)
{
    struct bytes dump = with_rdws(made_up());

    save_bytes("dump", dump);
    struct outcome outcome = run("cat dump /dev/zero | mqcap inspect -");
    cr_expect_eq(outcome.code, 8);
    expect_has(outcome.err, "64 MiB have passed without a sound record");
    expect_has(run("yes | mqcap inspect -").err, "MQC0203E standard input: is not an SMF dump");
}

/* Each header claims a record that holds the next thousand. */
Test(limits, overlapping_records_do_not_take_quadratic_time)
{
    uint64_t seed = 3;
    struct bytes start = joined(BYTES_OF("\x7F\x01\0\0"), made_up_body(&seed, 2, 0));

    expect_abandoned(joined(with_rdws(made_up()), repeated(start, 100000)), "overlapping starts");
}
