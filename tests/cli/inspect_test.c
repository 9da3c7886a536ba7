#include "common/calendar.h"
#include "tests/support/reading.h"
#include "tests/support/statistics_dump.h"

#include <string.h>

TestSuite(inspect, .fini = transfer_free);

/* Four records an hour from midnight, five hours west of UTC. */
static struct records statistics(const char *system, const char *qmgr, int release, int hours)
{
    struct header header = {.system = system,
                            .qmgr = qmgr,
                            .release = release,
                            .time_us = time_of_date(2024, 3, 1) + 5 * HOUR_US,
                            .utc_offset = -5 * 3600};

    write_statistics_dump("part", header, hours, 300);
    return records_in(read_bytes(scratch("part")));
}

static struct records other_types(void)
{
    uint64_t seed = 1;
    struct records records = {transfer_alloc(3 * sizeof(struct bytes)), 3};

    records.bodies[0] = made_up_body(&seed, 2, 0);
    records.bodies[1] = spliced(made_up_body(&seed, 126, 96), 18, 2, BYTES_OF("\0\x61"));
    records.bodies[2] = made_up_body(&seed, 3, 0);
    return records;
}

Test(inspect, tells_how_a_dump_was_sent_and_what_it_holds)
{
    struct records records = both_of(statistics("SYSB", "MQB1", 930, 3),
                                     both_of(statistics("SYSA", "MQA1", 1000, 2), other_types()));
    struct bytes file = pack_file(pack_file(send_as(records, AS_BDW, 800, NULL), IN_XMIT), IN_GZIP);

    save_bytes("site", file);
    const char *out = run_ok("mkdir empty && cd empty && mqcap inspect ../site");
    expect_has(out, text_of("../site\n"
                            "  Size        %zu bytes\n"
                            "  Container   gzip, XMIT\n"
                            "  Framing     bdw (blocks with descriptor words)\n"
                            "  Records     23, of which MQ wrote 20\n"
                            "  Period      2024-03-01 00:00:00 to 2024-03-01 03:00:00, local time\n"
                            "  Damage      none\n",
                            file.length));
    expect_has(out,
               "  SYSA    MQA1  10.0.0           8  2024-03-01 00:00:00 to 2024-03-01 02:00:00\n"
               "  SYSB    MQB1  9.3.0           12  2024-03-01 00:00:00 to 2024-03-01 03:00:00\n");
    expect_has(out, "  2                   1              18\n"
                    "  3                   1              18\n"
                    "  115.1               5 ");
    expect_has(out, "  115.215             5 ");
    expect_has(out, "  1154.97             1             100\n");
    expect_has(out, " buffer-pools");
    expect_has(out, " page-sets");
    cr_expect_null(strstr(out, "channels"));
    cr_expect_null(strstr(out, "residency"));
    cr_expect_str_empty(run_ok("ls -A empty"));
}

Test(inspect, counts_damage_between_records_and_within_them)
{
    struct records records = statistics("SYSA", "MQA1", 1000, 3);
    size_t ends[12];

    /* The product section is said to lie at offset 0. */
    records.bodies[7] = spliced(records.bodies[7], 24, 4, BYTES_OF("\0\0\0\0"));
    struct bytes file = send_as(records, AS_PREFIX, 0, ends);
    save_bytes("dump", spliced(file, ends[2], 0, BYTES_OF("noise")));
    struct outcome outcome = run("mqcap inspect dump");
    size_t lost = ends[7] - ends[6];

    cr_expect_eq(outcome.code, 4);
    expect_has(outcome.out, "Records     11, of which MQ wrote 11\n");
    expect_has(outcome.out, text_of("Damage      2 places, %zu bytes lost\n", lost + 5));
    expect_has(outcome.err, text_of("damage at offset %zu, 5 bytes lost", ends[2]));
    expect_has(outcome.err,
               text_of("damage at offset %zu, %zu bytes lost: it has no product section",
                       ends[6] + 5, lost));
}

Test(inspect, goes_on_past_a_refused_file_and_reads_a_pipe)
{
    save_bytes("others", send_as(other_types(), AS_RDW, 27998, NULL));
    struct outcome outcome = run(": >empty; gzip <others | mqcap inspect empty - others");

    cr_expect_eq(outcome.code, 8);
    expect_has(outcome.err, "MQC0202E empty: is empty");
    cr_expect_eq(strstr(outcome.out, "standard input\n"), outcome.out);
    expect_has(outcome.out, "\n\nothers\n");
    expect_has(outcome.out, "of which MQ wrote 0\n  Damage      none\n  Feeds       none\n");
    cr_expect_eq(run("mqcap inspect --framing prefix others").code, 8);
    cr_expect_eq(run("mqcap inspect --framing vb others").code, 12);
    cr_expect_eq(run("mqcap inspect").code, 12);
    cr_expect_eq(run("mqcap inspect others >/dev/full").code, 12);
}

Test(inspect, a_name_in_a_record_or_of_a_file_cannot_steer_the_terminal)
{
    struct records records = statistics("SYSA", "MQA1", 1000, 1);

    /* ESC [ and a new line, as the queue manager's name. */
    records.bodies[0] = spliced(records.bodies[0], 14, 4, BYTES_OF("\x27\xAD\x25\xC1"));
    save_bytes("a\033b", send_as(records, AS_RDW, 27998, NULL));
    cr_expect_null(strchr(run_ok("mqcap inspect a?b"), '\033'));
}

/* The counts are those of mqsmfcsv. */
Test(inspect, a_real_dump)
{
    const char *out = run_ok("mqcap inspect '%s'", shared("smf/dumps/TESTCHL.dat"));

    expect_has(out, "Records     319, of which MQ wrote 317\n");
    expect_has(out, "  MPX1    QML1  8.0.0          317  2016-02-27 ");
    expect_has(out, "  116.1             200 ");
    expect_has(out, "  116.10              8 ");
    expect_has(out, " channels");
}
