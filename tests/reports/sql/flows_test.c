/* The report flows, and the page's picture of it. */
#include "tests/support/queue_script.h"
#include "tests/support/reporting.h"

static const char *job_moving(const char *qmgr, const char *job, const char *queue, int puts,
                              int gets, const char *more)
{
    return task_between("10:00", "11:00", text_of("qmgr=%s wtid wtidatyp=2 wtidccn=%s", qmgr, job),
                        queue_moving(queue, puts, gets, 10, more));
}

static const char *channel_moving(const char *qmgr, const char *channel, const char *queues)
{
    return task_between(
        "10:00", "11:00",
        text_of("qmgr=%s wtid wtidatyp=6 wtidccn=%sCHIN wtidchl=%s", qmgr, qmgr, channel),
        text_of("%s%s", queues, queue_moving("SYSTEM.CHANNEL.SYNCQ", 9, 9, 10, "")));
}

/*
 * SHOP puts 400 messages to a remote queue on MQA1. The channel A.TO.B takes them to MQB1, where
 * LEDGER gets 300 from one queue and STOCK 100 from another. AUDIT's 5 are never got.
 */
static void load_route(void)
{
    const char *received = text_of("%s%s", queue_moving("LEDGER.IN", 300, 0, 10, ""),
                                   queue_moving("STOCK.IN", 100, 0, 10, ""));

    script_load(text_of("%s%s%s%s%s%s",
                        job_moving("MQA1", "SHOP", "TO.B", 400, 0, "objname=ORDERS qtype=6"),
                        channel_moving("MQA1", "A.TO.B", queue_moving("TO.B", 0, 400, 10, "")),
                        channel_moving("MQB1", "A.TO.B", received),
                        job_moving("MQB1", "LEDGER", "LEDGER.IN", 0, 300, ""),
                        job_moving("MQB1", "STOCK", "STOCK.IN", 0, 100, ""),
                        job_moving("MQB1", "AUDIT", "AUDIT.IN", 5, 0, "")));
    write_text("apps.csv", "application,job\nShop,SHOP\nLedger,LEDGER\nStock,STOCK\n");
}

static const char *picture_of(const char *options)
{
    const char *page = run_ok("mqcap report flows --format html %s", options);
    const char *start = strstr(page, "<details id=\"dependencies\"");

    return start ? text_of("%.*s", (int)(strstr(start, "</figure>") - start), start) : "";
}

Test(flows, a_remote_queue_and_a_channel_are_followed)
{
    load_route();
    sqlite3 *report = report_on("flows --apps apps.csv");

    expect_figures(report, "job = 'SHOP'",
                   "queue=TO.B|role=put|application=Shop|messages=400|bytes=4000|"
                   "opened_as=ORDERS|feeds=Ledger; Stock");
    expect_figures(report, "queue = 'TO.B' AND role = 'get' AND note LIKE '%only by name%'",
                   "channel=A.TO.B|messages=400|other_end=MQB1");
    expect_figures(report, "job = 'AUDIT'", "messages=5|feeds=");
    expect_figures(report_on("flows --apps apps.csv --app Shop"), "1", "feeds=Ledger; Stock");
    expect_figures(report_on("flows --qmgr MQA1"), "job = 'SHOP'", "feeds=channel A.TO.B");
    expect_figures(report_on("flows --from '2025-03-03 10:45' --queue STOCK.IN"), "role = 'get'",
                   "messages=25");
}

Test(flows, the_real_ims_task_put_through_two_aliases)
{
    real_dump_load("TEST116");

    expect_figures(report_on("flows"), "1",
                   "queue=SYSTEM.CLUSTER.TRANSMIT.QUEUE|role=put|job=PRDC|messages=2|bytes=1067|"
                   "opened_as=ENT.LGR.AUDITTLG.OUTPUT; ENT.LGR.FBE.OUTPUT");
}

Test(flows, the_picture_counts_each_message_once_from_end_to_end)
{
    load_route();
    const char *picture = picture_of("--apps apps.csv");

    cr_expect_eq(count_of(picture, "<path"), 2, "%s", picture);
    expect_has(picture, "<title>Shop to Ledger: 300 put to TO.B</title>");
    expect_has(picture, "<title>Shop to Stock: 100 put to TO.B</title>");
    cr_expect_eq(count_of(picture, ">Shop</text>"), 1);

    picture = picture_of("--apps apps.csv --app Stock");
    cr_expect_eq(count_of(picture, "<path"), 1, "%s", picture);
    expect_has(picture_of("--apps apps.csv --queue STOCK.IN"), "channel A.TO.B to Stock: 100 ");
    cr_expect_str_eq(picture_of("--queue AUDIT.IN"), "");
}

Test(flows, the_picture_has_the_busiest_links_and_names_stay_text)
{
    const char *script = job_moving("MQA1", "SELF", "OWN", 9000, 9000, "");

    for (int n = 1; n <= 30; n++)
        script = text_of("%s%s%s", script,
                         job_moving("MQA1", text_of("P%d", n), text_of("Q%d", n), n, 0, ""),
                         job_moving("MQA1", text_of("G%d", n), text_of("Q%d", n), 0, n, ""));
    script_load(script);
    write_text("apps.csv", "application,job\n<script>&,P30\n"
                           "Zahlungsverkehr und Überweisungen Österreich und Schweiz,G30\n");
    const char *picture = picture_of("--apps apps.csv");

    cr_expect_eq(count_of(picture, "<path"), 24);
    expect_has(picture, "Only 24 of 31 are");
    cr_expect_eq(count_of(picture, ">job P7<") - count_of(picture, ">job P6<"), 1);
    cr_expect_eq(count_of(picture, "<script") + count_of(picture, "SELF"), 0);
    expect_has(picture, ">&lt;script&gt;&amp;</text>");
    expect_has(picture, ">Zahlungsverkehr und Überweisungen Österreich und&hellip;<title>");
    expect_has(picture_of("--queue OWN"), "<path class=\"within\"");
}
