/* However a dump arrives, the database is the same. */
#include "tests/support/reading.h"
#include "tests/support/workload.h"

TestSuite(arrivals, .fini = transfer_free);

static struct records workload(void)
{
    write_workload("plain.smf", 1, WHOLE_WORKLOAD);
    return records_in(read_bytes(scratch("plain.smf")));
}

static void expect_same_database(const char *name, const char *model)
{
    expect_same(detail_of(name), detail_of(model));
    expect_same(rollups_of(name), rollups_of(model));
}

/* Between a header and a trailer, each record behind one of another type, and every type there. */
static struct records in_site_dump(struct records mq)
{
    uint64_t seed = 1;
    struct records all = {transfer_alloc((2 * mq.count + 258) * sizeof(struct bytes)), 0};

    all.bodies[all.count++] = made_up_body(&seed, 2, 0);
    for (size_t i = 0; i < mq.count || i < 256; i++) {
        int type = (int)(i % 256);
        if (type != 115 && type != 116)
            all.bodies[all.count++] = made_up_body(&seed, type, 60 + draw(&seed, 2000));
        if (i < mq.count)
            all.bodies[all.count++] = mq.bodies[i];
    }
    all.bodies[all.count++] = made_up_body(&seed, 3, 0);
    return all;
}

Test(arrivals, a_whole_site_dump_in_any_framing_through_a_pipe)
{
    struct records mq = workload();
    struct records all = in_site_dump(mq);

    run_ok("mqcap load --db plain.db plain.smf");
    for (enum sent_as framing = AS_RDW; framing < SENT_AS_COUNT; framing++) {
        struct bytes file = send_as(all, framing, framing == AS_LARGE_BDW ? 262144 : 27998, NULL);
        save_bytes("sent", framing == AS_RDW ? file : pack_file(file, framing % PACKED_IN_COUNT));
        struct outcome outcome = run("cat sent | mqcap load --db %d.db -", framing);
        cr_expect_eq(outcome.code, 0, "%s", outcome.err);
        expect_has(outcome.err, text_of("%zu records stored, 0 duplicates, %zu of other SMF types",
                                        mq.count, all.count - mq.count));
        expect_same_database(text_of("%d.db", framing), "plain.db");
    }
}

Test(arrivals, a_real_dump_as_a_packed_data_set)
{
    const char *path = shared("smf/dumps/TESTCHL.dat");
    struct records records = records_in(read_bytes(path));

    save_bytes("a.trs", pack_records(records, IN_SPACK));
    save_bytes("a.xmi", pack_records(records, IN_XMIT));
    run_ok("mqcap load --db plain.db '%s' && mqcap load --db terse.db a.trs && "
           "gzip <a.xmi | mqcap load --db xmit.db -",
           path);
    expect_same_database("terse.db", "plain.db");
    expect_same_database("xmit.db", "plain.db");
}

Test(arrivals, damage_ends_with_code_4_and_a_sound_copy_fills_the_gap)
{
    struct records records = workload();
    size_t *ends = transfer_alloc(records.count * sizeof *ends);
    struct bytes file = send_as(records, AS_BDW, 27998, ends);

    file = bytes_part(file, 0, file.length - 10);
    save_bytes("damaged", spliced(file, ends[9] + 40, ends[12] - ends[9], NO_BYTES));
    struct outcome outcome = run("mqcap load --db mq.db damaged");
    cr_expect_eq(outcome.code, 4);
    expect_has(outcome.err, text_of("MQC0204W damaged: damage at offset %zu, ", ends[9]));
    expect_has(outcome.err, "MQC0205W damaged: cut off at offset ");
    expect_has(outcome.err, text_of(" %zu records stored", records.count - 5));

    expect_has(run("mqcap load --db mq.db plain.smf").err, " 5 records stored");
    run_ok("mqcap load --db plain.db plain.smf");
    expect_same_database("mq.db", "plain.db");
}

Test(arrivals, a_refused_file_stops_no_other)
{
    workload();
    struct outcome outcome = run("iconv -f IBM1047 -t ISO-8859-1 <plain.smf >text; : >empty; "
                                 "mqcap load --db mq.db text empty plain.smf");

    cr_expect_eq(outcome.code, 8);
    expect_has(outcome.err, "MQC0207E text: ");
    expect_has(outcome.err, "MQC0202E empty: ");
    run_ok("mqcap load --db plain.db plain.smf");
    expect_same_database("mq.db", "plain.db");
}
