#include "tests/support/queue_script.h"

Test(cfsizer, real_dump)
{
    real_dump_load("TESTCHL");

    expect_figures(report_on("cfsizer"), "queue = 'ELKINSC.CLIENT.TEST'",
                   "small_per_minute_avg=69.0|small_per_minute_peak=140.0|small_avg_bytes=11"
                   "|large_per_minute_avg=0|large_per_minute_peak=0|outage_minutes=60|entry_ratio=1"
                   "|element_ratio=2|messages_held=8400");
}

/* IBM's figures for how many messages of each size a structure of 4 GiB holds. */
Test(cfsizer, estimate_agrees_with_ibms_table_within_two_percent)
{
    static const int table[][3] = {
        {100, 1900000, 2},  {1164, 1900000, 6},  {2048, 1150000, 10}, {4096, 650000, 18},
        {8192, 340000, 34}, {16384, 175000, 66}, {32768, 90000, 130}, {64511, 45000, 254},
    };
    const size_t count = sizeof table / sizeof *table;
    const char *queues = "";

    for (size_t i = 0; i < count; i++)
        queues = text_of("%s wq basename=Q%d opentime=0:00 validput=%d putbytes=%lld", queues,
                         table[i][0], table[i][1], (long long)table[i][0] * table[i][1]);
    load_busy_hour(queues);
    sqlite3 *report = report_on("cfsizer");

    for (size_t i = 0; i < count; i++) {
        const char *row = text_of("queue = 'Q%d'", table[i][0]);
        expect_figures(report, row, text_of("element_ratio=%d|smds_mib=0", table[i][2]));
        expect_near(query_number(report, "SELECT estimated_mib FROM report WHERE %s", row), 4096,
                    0.02 * 4096);
    }
}

/* 18 MiB, and 6,000 x 6 elements of 372 bytes; bodies of 64,512 + 352 bytes take 16 pages. */
Test(cfsizer, large_message_takes_two_elements_and_goes_to_smds)
{
    load_busy_hour(queue_moving("BIG", 6000, 0, 64512, ""));

    expect_figures(
        report_on("cfsizer"), "1",
        "small_per_minute_avg=0|small_per_minute_peak=0.0|small_avg_bytes="
        "|large_per_minute_avg=100.000|large_per_minute_peak=100.000|large_avg_bytes=64512"
        "|element_ratio=2|estimated_mib=30.772|smds_mib=375.00");
}

Test(cfsizer, messages_are_large_or_small_record_by_record)
{
    script_load(text_of(
        "%s%s", task_between("10:00", "11:00", "wtid", queue_moving("A", 60, 0, 100000, "")),
        task_between("11:00", "12:00", "wtid", queue_moving("A", 600, 0, 100, ""))));

    expect_figures(report_on("cfsizer"), "1",
                   "small_per_minute_avg=5.000|large_per_minute_avg=0.500|small_avg_bytes=100");
}

Test(cfsizer, outage_growth_and_maxdepth_set_the_messages_held)
{
    load_busy_hour(queue_moving("A", 6000, 0, 2048, ""));

    expect_figures(report_on("cfsizer"), "1", "messages_held=6000|estimated_mib=39.286");
    expect_figures(report_on("cfsizer --outage 3h --growth 50"), "1",
                   "outage_minutes=180|small_per_minute_avg=150.00|messages_held=27000"
                   "|estimated_mib=113.787");
    expect_figures(
        report_on("cfsizer --maxdepth 1000"), "note LIKE '%capped at MAXDEPTH%'",
        "small_per_minute_peak=100.00|messages_held=1000|estimated_mib=21.5477|recommended_mib=49");
}

Test(cfsizer, total_sizes_one_structure_for_the_queues_named)
{
    load_busy_hour(text_of("%s%s%s%s", queue_moving("PAY.A", 6000, 0, 4096, ""),
                           queue_moving("PAY.B", 3000, 0, 1000, ""),
                           queue_moving("PAY.BIG", 600, 0, 70000, ""),
                           queue_moving("OTHER", 9000, 0, 10, "")));

    /* 6,000 x 18 + 3,000 x 6 + 600 x 2 = 127,200 elements; bodies of 18 pages. */
    expect_figures(report_on("cfsizer --queue 'PAY.*' --by total"), "1",
                   "small_per_minute_avg=150.00|small_per_minute_peak=150.00|small_avg_bytes=3064"
                   "|large_per_minute_avg=10.000|element_ratio=14|messages_held=9600"
                   "|estimated_mib=63.126|smds_mib=42.19");
}

Test(cfsizer, queues_that_peak_at_different_times_need_less_together)
{
    script_load(text_of(
        "%s%s",
        task_between("10:00", "11:00", "wtid", queue_moving("A", 6000, 0, 10, "cfstrucname=APP1")),
        task_between("11:00", "12:00", "wtid",
                     queue_moving("B", 3000, 0, 10, "cfstrucname=APP1"))));

    expect_figures(report_on("cfsizer --by structure"), "1",
                   "structure=APP1|small_per_minute_avg=75.00|small_per_minute_peak=100.00"
                   "|messages_held=6000");
}

Test(cfsizer, no_rate_gives_no_size)
{
    script_load(task_ended("10:00:00", "10:00:05", "wtid", "basename=A validput=9 putbytes=900"));

    expect_figures(
        report_on("cfsizer"), "note LIKE '%no rate%'",
        "small_avg_bytes=100|small_per_minute_peak=|estimated_mib=|smds_mib=|messages_held=");
}

static void load_sharing_group(void)
{
    load_busy_hour(text_of("%s%s", queue_moving("A", 100001, 0, 1200, "cfstrucname=APP1"),
                           queue_moving("B", 30, 0, 70000, "cfstrucname=APP1")));
    script_load("115.2 at=11:00 seconds=3600 qsg=QSGA release=1000 qest qeststr=CSQ_ADMIN");
    write_text("s.csv", "qmgr,setting,value\nQSGA,MEMBERS,8\n");
}

Test(cfsizer, a_directory_has_a_row_of_whole_numbers_for_each_structure)
{
    load_sharing_group();
    run_ok("mqcap report cfsizer --settings s.csv --format csv --out out");
    sqlite3 *report = open_report(read_text(scratch("out/cfsizer-by-structure.csv")));

    /* 1,666.68 and 0.5 a minute. IBM's chart gives 28,700 KB for 8 members. */
    expect_figures(report, "structure = 'APP1'",
                   "small_per_minute_avg=1667|large_per_minute_avg=1|admin_members=");
    expect_figures(report, "structure = 'CSQ_ADMIN'",
                   "qmgr=QSGA|admin_members=8|entry_ratio=1|element_ratio=2|estimated_mib=28.03");
    expect_figures(report_on("cfsizer"), "queue = 'B'", "large_per_minute_avg=0.500");
}

Test(cfsizer, the_pages_forms_can_be_pasted)
{
    load_sharing_group();
    const char *page = run_ok("mqcap report cfsizer --settings s.csv --format html");

    expect_has(page, "which the form asks for<td><span>1667</span>");
    expect_has(page, "those messages (bytes)<td><span>1200</span>");
    expect_has(page, "queue sharing group<td><span>8</span>");
}
