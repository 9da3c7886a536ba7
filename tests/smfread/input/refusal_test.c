/* What cannot be read says why, and how to send it again. */
#include "tests/support/reading.h"

TestSuite(refusal, .fini = transfer_free);

static struct records made_up(void)
{
    uint64_t seed = 1;

    return made_up_records(&seed, 60, 900);
}

static struct bytes filtered(struct bytes file, const char *command)
{
    save_bytes("before", file);
    run_ok("%s <before >after", command);
    return read_bytes(scratch("after"));
}

static void expect_translations_refused(struct bytes file)
{
    static const char *const commands[] = {"iconv -f IBM1047 -t ISO-8859-1",
                                           "iconv -f IBM037 -t UTF-8"};

    for (size_t i = 0; i < 2; i++)
        expect_refused_at(commands[i], filtered(file, commands[i]), "MQC0207E",
                          "was sent in text mode (its EBCDIC has become ASCII), which cannot be "
                          "undone; send it again in binary");
}

Test(refusal, translated_to_ascii)
{
    for (enum sent_as framing = AS_RDW; framing < SENT_AS_COUNT; framing++)
        expect_translations_refused(send_as(made_up(), framing, 27998, NULL));
    expect_translations_refused(pack_records(made_up(), IN_XMIT));
}

static void expect_terse_in_text_mode_refused(struct bytes archive)
{
    struct bytes ascii = filtered(archive, "iconv -f IBM1047 -t ISO-8859-1");
    struct bytes for_unix = ascii;
    struct bytes for_windows = ascii;

    for (size_t at = ascii.length; at > 0; at -= 1024) {
        for_unix = spliced(for_unix, at, 0, BYTES_OF("\n"));
        for_windows = spliced(for_windows, at, 0, BYTES_OF("\r\n"));
    }
    expect_refused(for_unix, "MQC0207E", "each of its records has gained a line end");
    expect_refused(for_windows, "MQC0207E", "was sent in text mode");
    if (archive.data[0] == 5) /* SPACK's mark becomes that of a PDS */
        expect_refused(ascii, "MQC0207E", "its EBCDIC has become ASCII");
}

Test(refusal, terse_in_text_mode)
{
    expect_terse_in_text_mode_refused(pack_records(made_up(), IN_PACK));
    expect_terse_in_text_mode_refused(pack_records(made_up(), IN_SPACK));
}

Test(refusal, real_dumps_translated_to_ascii)
{
    static const char *const names[] = {"TEST115", "TEST116", "TESTCHL", "SMF_MQ1000"};

    for (size_t i = 0; i < 4; i++) {
        struct bytes file = read_bytes(shared(text_of("smf/dumps/%s.dat", names[i])));
        expect_translations_refused(file);
    }
    expect_terse_in_text_mode_refused(read_bytes(shared("transfers/terse/VB.XARGS.SPACK")));
    expect_terse_in_text_mode_refused(read_bytes(shared("transfers/terse/FB.XARGS.PACK")));
}

static struct bytes with_returns(struct bytes file)
{
    for (size_t at = file.length; at-- > 0;)
        if (file.data[at] == '\n')
            file = spliced(file, at, 0, BYTES_OF("\r"));
    return file;
}

/* As a second transfer, between Unix and Windows, leaves it. */
Test(refusal, line_ends_added)
{
    for (enum sent_as framing = AS_RDW; framing < SENT_AS_COUNT; framing++)
        expect_refused_at(text_of("framing %d", framing),
                          with_returns(send_as(made_up(), framing, 27998, NULL)), "MQC0207E",
                          "every 0A in it has become 0D 0A");
    for (enum packed_in container = IN_GZIP; container < PACKED_IN_COUNT; container++)
        expect_refused_at(text_of("container %d", container),
                          with_returns(pack_file(with_rdws(made_up()), container)), "MQC0207E",
                          "every 0A in it has become 0D 0A");
}

Test(refusal, other_archives)
{
    struct bytes dump = with_rdws(made_up());
    /* Stored and not compressed, so that its records can be seen. */
    struct bytes zip = joined(BYTES_OF("PK\3\4\x0A\0\0\0\0\0"), dump);

    expect_refused(zip, "MQC0208E", "is a zip file; unpack it first");
    expect_refused(pack_file(zip, IN_GZIP), "MQC0208E", "is a zip file");
    expect_refused(filtered(dump, "tar cf - before"), "MQC0208E", "is a tar or pax archive");
    expect_refused(filtered(dump, "tar czf - before"), "MQC0208E", "is a tar or pax archive");
    expect_refused(BYTES_OF("BZh91AY&SY"), "MQC0208E", "is a bzip2 file");
    expect_refused(BYTES_OF("\x01\x89\x69\xA5\0\0\0\0\0\0\0\0"), "MQC0208E", "made on a PC");
}

Test(refusal, partitioned_data_sets)
{
    struct bytes xmit = pack_records(made_up(), IN_XMIT);
    /* A control record that gives file 2 the organisation 0200. */
    struct bytes partitioned =
        BYTES_OF("\x14\xE0\xC9\xD5\xD4\xD9\xF0\xF2\0\0\0\2\0\x3C\0\1\0\2\2\0");

    expect_refused(spliced(xmit, xmit.data[0], 0, partitioned), "MQC0209E",
                   "this XMIT file holds a partitioned data set (PDS)");
    expect_refused(spliced(pack_records(made_up(), IN_PACK), 0, 1, BYTES_OF("\7")), "MQC0209E",
                   "this TERSE file holds a partitioned data set (PDS)");
}

Test(refusal, an_enciphered_data_set)
{
    struct bytes xmit = pack_records(made_up(), IN_XMIT);
    /* A control record that names AMSCIPHR as the utility for file 2. */
    struct bytes step = BYTES_OF("\x1A\xE0\xC9\xD5\xD4\xD9\xF0\xF2\0\0\0\2\x10\x28\0\1\0\x08"
                                 "\xC1\xD4\xE2\xC3\xC9\xD7\xC8\xD9");

    expect_refused(spliced(xmit, xmit.data[0], 0, step), "MQC0209E", "an enciphered data set");
}

Test(refusal, nothing_in_it)
{
    struct bytes packed = pack_file(with_rdws(made_up()), IN_GZIP);

    expect_refused(NO_BYTES, "MQC0202E", "is empty; check that the extract found records");
    expect_refused(pack_file(NO_BYTES, IN_GZIP), "MQC0202E", "unpacks to an empty file");
    expect_refused(pack_records((struct records){0}, IN_XMIT), "MQC0202E", "unpacks to an empty");
    expect_refused(bytes_part(packed, 0, 12), "MQC0202E", "cut off before its first record");
}

Test(refusal, not_smf)
{
    uint64_t seed = 2;
    uint8_t *noise = transfer_alloc(MIB);
    struct bytes lines[] = {BYTES_OF("\xC6\xC9\xD9\xE2\xE3\x40\xD3\xC9\xD5\xC5\x40\x40\x40\x40"),
                            BYTES_OF("\xD5\xC5\xE7\xE3")};

    for (size_t at = 0; at < MIB; at++)
        noise[at] = (uint8_t)draw(&seed, 256);
    expect_refused(((struct bytes){noise, MIB}), "MQC0203E", "no SMF record starts in its first");
    expect_refused(BYTES_OF("queue,maxdepth\r\nPAY.IN,5000\r\n"), "MQC0203E", "it holds text");
    expect_refused(BYTES_OF("\0\x12\0\0\x1E"), "MQC0203E", "too short");
    expect_refused(send_as((struct records){lines, 2}, AS_RDW, 800, NULL), "MQC0203E",
                   "its records have no SMF header; send the output of IFASMFDP");
    expect_refused(pack_records((struct records){lines, 2}, IN_XMIT), "MQC0203E",
                   "is not an SMF dump inside its XMIT");
}

Test(refusal, real_records_that_are_not_smf)
{
    expect_refused(read_bytes(shared("transfers/not-smf/ZOS.FCUSTDAT_150.vb.bin")), "MQC0203E",
                   "its records have no SMF header");
}

/* A file that gives nothing must not pass for one that was loaded with a little damage. */
Test(refusal, records_marked_off_in_an_unknown_way)
{
    struct records records = records_in(read_bytes(shared("smf/dumps/SMF_MQ1000.dat")));
    struct bytes with_line_ends = NO_BYTES;
    struct bytes with_halfwords = NO_BYTES;

    for (size_t i = 0; i < 80; i++) {
        struct bytes body = records.bodies[i];
        const uint8_t length[] = {(uint8_t)(body.length >> 8), (uint8_t)body.length};
        with_line_ends = joined(with_line_ends, joined(body, BYTES_OF("\x15")));
        with_halfwords = joined(with_halfwords, joined((struct bytes){length, 2}, body));
    }
    for (int i = 0; i < 2; i++) {
        const struct reading *reading = read_dump(i ? with_halfwords : with_line_ends);
        assert_read(reading, (struct records){0}, 8);
        expect_has(reading->messages, "has SMF headers");
    }
}
