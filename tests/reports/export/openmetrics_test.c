#include "common/calendar.h"
#include "tests/support/query.h"
#include "tests/support/statistics_dump.h"

#include <stdlib.h>

#define ZOS "platform=\"ZOS\",source=\"smf\""

/* 2024-03-01 00:00 UTC is second 1709251200. The later dump is loaded first. */
static void load_statistics(const char *qmgr)
{
    struct header header = {.qmgr = qmgr, .time_us = time_of_date(2024, 3, 1), .utc_offset = 3600};

    write_statistics_dump("early", header, 1, 300);
    header.time_us += HOUR_US;
    write_statistics_dump("late", header, 1, 125);
    run_ok("mqcap load late early");
}

Test(openmetrics, samples_stand_at_each_intervals_end_in_time_order)
{
    load_statistics("MQA1");
    const char *text = run_ok("mqcap export --format openmetrics");
    const char *origin = "qmgr=\"MQA1\",system=\"SYSA\"," ZOS;
    const char *series = text_of("ibmmq_bufferpool_buffers_free_lowest_percent{%s,bufferpool=\"1\","
                                 "location=\"Below\",pageclass=\"4KB\"}",
                                 origin);

    expect_has(text,
               text_of(".\n%s 30 1709254800.000\n%s 12.5 1709258400.000\n# TYPE", series, series));
    expect_has(text, text_of("ibmmq_pageset_pages_unused{%s,pageset=\"4\",bufferpool=\"1\"} 7000 ",
                             origin));
    /* 900 intervals of 4,096 bytes in 3,600 s */
    expect_has(text,
               text_of("ibmmq_log_logged_bytes_per_second{%s} 1024 1709254800.000\n", origin));
    cr_expect_null(strstr(text, "bufferpool=\"2\""));
    cr_expect_str_eq(text + strlen(text) - 7, "\n# EOF\n");
    cr_expect_null(strstr(run_ok("mqcap export --format openmetrics --last 1h"), "1709254800"));
}

Test(openmetrics, queue_counts_add_up_to_the_records)
{
    run_ok("mqcap-site cics --tasks 400 | mqcap load -");
    const char *sum =
        run_ok("mqcap export --format openmetrics --every 1m |"
               " awk '/^ibmmq_queue_mqput_mqput1_count/ { n += $2 } END { print n }'");

    expect_near(strtod(sum, NULL),
                query_number(open_database("mqcap.db"), "SELECT sum(validput) FROM wq"), 0.01);
}

Test(openmetrics, queue_statistics_leave_out_what_a_partial_record_lacks)
{
    struct builder *builder = builder_new();

    builder_begin(builder, &(struct header){115, 216, .time_us = time_of_date(2024, 3, 1),
                                            .interval_us = 60e6});
    for (int partial = 0; partial <= 1; partial++) {
        struct part queue = builder_add(builder, SECTION_QQST);
        set_text(queue, "qqstqnam", partial ? "PART" : "WHOLE");
        set_number(queue, "qqstflag", partial ? 0xC0000000 : 0);
        set_number(queue, "qqstdpth", partial ? 0 : 41);
        set_number(queue, "qqstmage", partial ? 0 : 17);
    }
    struct bytes record = builder_finish(builder);
    save_bytes("dump", record);
    builder_free(builder);

    cr_expect_str_eq(
        run_ok("mqcap load dump && mqcap export --format openmetrics |"
               " sed -nE 's/^ibmmq_queue_(depth|oldest_message_age).*queue=/\\1 /p'"),
        "depth \"WHOLE\"} 41 1709251200.000\noldest_message_age \"WHOLE\"} 17 1709251200.000\n");
}

Test(openmetrics, the_manual_names_every_metric)
{
    const char *missing =
        run_ok("sed -n 's/^-- column: [a-z]*_\\([a-z0-9_]*\\) .*/\\1/p' %s/*.sql >names && test -s "
               "names &&"
               " while read name; do grep -q \"\\`$name\\`\" %s || echo $name; done <names",
               project("reports/export/history"), project("docs/export.md"));

    cr_expect_str_empty(missing, "not in docs/export.md:\n%s", missing);
}

Test(openmetrics, promtool_gives_every_sample_back)
{
    need_program("promtool", "prometheus");
    load_statistics("Q\"\\\xC3\xA9");
    run_ok("mqcap-site history --days 1 | mqcap load --summary-only -");
    run_ok("mqcap export --format openmetrics --every 6h --out out && mkdir -p blocks/wal &&"
           " promtool tsdb create-blocks-from openmetrics --max-block-duration=8760h "
           "out/history.om blocks");

    const char *tally = "{ n++; values += $(NF - 1) } END { printf \"%d %.9g\", n, values }";
    const char *written = run_ok("grep -v '^#' out/history.om | awk '%s'", tally);
    cr_expect_gt(strtol(written, NULL, 10), 1000);
    cr_expect_str_eq(run_ok("promtool tsdb dump blocks >dumped && awk '%s' dumped", tally),
                     written);
    expect_has(read_text(scratch("dumped")), "qmgr=\"Q\\\"\\\\\xC3\xA9\"");
}
