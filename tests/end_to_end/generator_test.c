/* mqcap-site: its dumps are what it says they are. */
#include "tests/support/query.h"

Test(generator, a_seed_gives_the_same_bytes_again)
{
    run_ok("mqcap-site demo --weeks 0 --out first && mqcap-site demo --weeks 0 --out again && "
           "diff -r first again");
    run_ok("mqcap-site cics --tasks 50 >1.smf && mqcap-site cics --tasks 50 --seed 2 >2.smf");
    cr_expect_eq(run("cmp -s 1.smf 2.smf").code, 1);
}

Test(generator, records_span_blocks_of_27998_bytes)
{
    run_ok("mqcap-site cics --tasks 300 >cics.smf");
    struct bytes dump = read_bytes(scratch("cics.smf"));
    size_t in_block = 0;
    int first_segments = 0;
    for (size_t at = 0; at < dump.length; at += bytes_u16(dump, at)) {
        cr_assert_gt(bytes_u16(dump, at), 4);
        in_block += bytes_u16(dump, at);
        bool is_cut = bytes_u8(dump, at + 2) == 1;
        first_segments += is_cut;
        cr_assert(is_cut ? in_block == 27994 : in_block <= 27994, "at %zu", at);
        in_block = in_block >= 27990 ? 0 : in_block;
    }
    expect_near(first_segments, (double)dump.length / 27994, 2);
}

Test(generator, the_cics_dump_has_the_benchmarks_shape)
{
    run_ok("mqcap-site cics --tasks 6000 | mqcap load --quiet -");
    sqlite3 *database = open_database("mqcap.db");
    expect_rows(
        database,
        "SELECT count(*), count(DISTINCT qmgr) FROM record WHERE type = 116 AND subtype = 1",
        "6000|2");
    expect_rows(database,
                "SELECT min(queues), max(queues), round(avg(queues), 1)"
                " FROM (SELECT count(*) AS queues FROM wq GROUP BY record_id)",
                "1|3|2.0");
    expect_rows(database,
                "SELECT count(DISTINCT name), count(DISTINCT job), count(DISTINCT transaction_name)"
                " FROM queue JOIN task_identity USING (origin_id)",
                "200|24|36");
    expect_near(query_number(database, "SELECT 6000e6 / (max(time_us) - min(time_us)) FROM record"),
                80, 6);
}

Test(generator, the_estate_has_500_queues_that_are_busy_every_minute)
{
    run_ok("mqcap-site estate --interval 60 | mqcap load --quiet --summary-only -");
    sqlite3 *database = open_database("mqcap.db");
    expect_rows(database, "SELECT count(DISTINCT origin_id), count(DISTINCT name) FROM queue",
                "20|5000");
    expect_rows(database,
                "SELECT count(*) FROM (SELECT 1 FROM queue_minute WHERE puts > 0"
                " GROUP BY queue_id HAVING count(*) >= 1440)",
                "500");
}

Test(generator, the_names_site_has_a_queue_for_each_task)
{
    run_ok("mqcap-site names --tasks 300 | mqcap load --quiet --summary-only -");
    expect_rows(open_database("mqcap.db"), "SELECT count(DISTINCT name) FROM queue", "300");
}

Test(generator, a_wrong_call_or_a_failed_write_is_code_12)
{
    const char *const calls[][2] = {
        {"nowhere", "usage:"},
        {"cics --tasks many", "--tasks takes a number from 1"},
        {"cics --tasks", "a value must follow"},
        {"demo --tasks 5", "--tasks: this site has no such option"},
        {"cics --tasks 50 >&-", "standard output"},
    };
    for (size_t i = 0; i < sizeof calls / sizeof calls[0]; i++) {
        struct outcome outcome = run("mqcap-site %s", calls[i][0]);
        cr_expect_eq(outcome.code, 12, "%s", calls[i][0]);
        expect_has(outcome.err, calls[i][1]);
    }
}
