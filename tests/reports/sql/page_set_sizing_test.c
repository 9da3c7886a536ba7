#include "tests/support/queue_script.h"

Test(page_set_sizing, real_dump)
{
    real_dump_load("TESTCHL");

    expect_figures(
        report_on("page-set-sizing"), "page_set = 4",
        "messages_at_peak_rate=8400|needed_pages=8400|needed_mib=32.8125|free_pages=|pool=3");
    expect_figures(report_on("page-set-sizing --maxdepth 5000"), "page_set = 4",
                   "needed_pages=5000");
}

/* A short message takes a page; one of 10,000 bytes a pointer page and three of data. */
static void load_queues(void)
{
    load_busy_hour(
        text_of("%s%s%s%s", queue_moving("TINY", 3000, 0, 11, "nps=4 nbuffpool=2"),
                queue_moving("LONG", 1000, 0, 10000, "nps=4 nbuffpool=2"),
                queue_moving("ELSEWHERE", 500, 0, 3596, "nps=7 nbuffpool=3"),
                queue_moving("SHARED", 9000, 0, 11, "nps=4 cfstrucname=APP1 qsgdisp=2")));
}

Test(page_set_sizing, each_message_takes_whole_pages_and_shared_queues_none)
{
    load_queues();

    expect_rows(report_on("page-set-sizing"),
                "SELECT page_set, pool, queues, messages_at_peak_rate, needed_pages, largest_queue"
                " FROM report",
                "4|2|2|4000|7000|LONG\n7|3|1|500|500|ELSEWHERE");
}

Test(page_set_sizing, mean_size_that_hides_long_messages_gets_a_note)
{
    load_busy_hour(text_of("%s%s", queue_moving("MIXED", 900, 0, 3000, "nps=4 putmaxms=9000"),
                           queue_moving("EVEN", 900, 0, 3000, "nps=5 putmaxms=3500")));

    expect_rows(report_on("page-set-sizing"),
                "SELECT page_set FROM report WHERE note GLOB '*sizes vary*'", "4");
    expect_rows(report_on("outage"), "SELECT queue FROM report WHERE note GLOB '*sizes vary*'",
                "MIXED");
}

/* The size is for the whole backlog, since outage advises a MAXDEPTH that lets it in. */
Test(page_set_sizing, only_the_messages_at_the_peak_rate_are_capped_at_maxdepth)
{
    load_queues();
    write_text("limits.csv", "queue,maxdepth\nLONG,100\n");

    expect_figures(report_on("page-set-sizing --queues limits.csv --outage 2h --growth 10"),
                   "page_set = 4", "messages_at_peak_rate=6700|needed_pages=15400");
}

Test(page_set_sizing, free_pages_are_the_fewest_seen)
{
    load_queues();
    script_load("115.201 at=10:30 seconds=1800 qis1 qis1psno=4 qis1topg=9000 qis1unpg=2500"
                " 115.201 at=11:00 seconds=1800 qis1 qis1psno=4 qis1topg=9000 qis1unpg=8000");

    expect_figures(report_on("page-set-sizing"), "page_set = 4",
                   "free_pages=2500|short_pages=4500");
    expect_rows(report_on("page-set-sizing --every 30m"),
                "SELECT free_pages FROM report WHERE page_set = 4", "2500\n8000");
}

Test(page_set_sizing, transmission_header_can_make_a_message_long)
{
    load_busy_hour(queue_moving("SYSTEM.CLUSTER.TRANSMIT.QUEUE", 100, 0, 3500, "nps=1"));

    expect_figures(report_on("page-set-sizing"), "1", "needed_pages=200");
}

Test(page_set_sizing, no_rate_gives_no_size)
{
    script_load(task_ended("10:00:00", "10:00:05", "wtid", "basename=A validput=9 nps=4"));

    expect_figures(report_on("page-set-sizing"), "note LIKE 'too little time%'",
                   "messages_at_peak_rate=|needed_pages=");
}
