/* The findings that come from the queue, planning and event reports, from both sides of each. */
#include "tests/support/feeds.h"
#include "tests/support/script.h"

/* One task's even use of its queues from 10:00 to 11:00. */
static void load_hour(const char *header, const char *queues)
{
    script_load(text_of("116.1 at=11:00 %s wtid wtidatyp=2 wtas wtasstrt=1:00 wtasints=10:00"
                        " wtasinte=11:00 %s",
                        header, queues));
}

static const char *queue(const char *name, int puts, int gets, const char *more)
{
    return text_of(" wq objname=%s basename=%s qtype=1 nps=1 opentime=1:00 putn=%d validput=%d"
                   " putbytes=%d getn=%d validget=%d getdval=%d %s",
                   name, name, puts, puts, 100 * puts, gets, gets, gets, more);
}

static sqlite3 *findings(const char *options)
{
    return report_on(text_of("findings %s", options));
}

Test(queue_findings, queue_that_fills_within_the_outage)
{
    load_hour("", text_of("%s%s", queue("FILLS", 7200, 7200, "maxqdpth=101"),
                          queue("LASTS", 7200, 7200, "maxqdpth=100")));

    expect_figures(findings("--maxdepth 7300"), "1",
                   "subject=FILLS|id=queue-fills|severity=warning|value=3599.5|threshold=3600");
    expect_rows(findings("--maxdepth 7300 --outage 59m"), "SELECT count(*) FROM report", "0");
    expect_rows(findings("--maxdepth 7300 --growth 1"), "SELECT subject FROM report",
                "FILLS\nLASTS");
    expect_rows(findings("--maxdepth 7300 --growth 1 --queue 'L*'"), "SELECT subject FROM report",
                "LASTS");
    expect_rows(findings(""), "SELECT count(*) FROM report", "0");
}

Test(queue_findings, real_queue_fills_in_35_minutes)
{
    real_dump_load("TESTCHL");

    expect_figures(findings("--maxdepth 5000"), "severity <> 'info'",
                   "subject=ELKINSC.CLIENT.TEST|id=queue-fills|value=2100.0");
}

Test(queue_findings, depth_against_a_defined_maxdepth)
{
    load_hour("", text_of("%s%s%s%s", queue("A", 0, 1, "maxqdpth=799"),
                          queue("B", 0, 1, "maxqdpth=800"), queue("C", 0, 1, "maxqdpth=999"),
                          queue("D", 0, 1, "maxqdpth=1000")));
    write_text("limits.csv", "queue,maxdepth\n*,1000\n");

    expect_rows(findings("--queues limits.csv"), "SELECT subject, id, severity FROM report",
                "D|queue-at-maxdepth|critical\nC|queue-deep|warning\nB|queue-deep|warning");
    write_text("ours.csv", "id,queue,value\nqueue-deep,A,79\nqueue-deep,C,off\n");
    expect_rows(findings("--queues limits.csv --thresholds ours.csv"), "SELECT subject FROM report",
                "D\nB\nA");
    expect_rows(findings("--maxdepth 1000"), "SELECT count(*) FROM report", "0");
}

Test(queue_findings, advice_gives_the_maxdepth_that_lasts_the_outage)
{
    load_hour("", queue("FILLS", 7200, 7200, "maxqdpth=100"));

    expect_has(query(findings("--maxdepth 500 --outage 2h"), "SELECT advice FROM report"),
               "reach MAXDEPTH 500 in 3.3 minutes. To last 2 hours it needs 14,500; with the "
               "margin, set MAXDEPTH(18125).");
}

Test(queue_findings, depth_events_make_one_finding_of_each_kind)
{
    const int64_t ten = 1740996000;

    write_text("events.json", text_of("%s%s%s%s%s", depth_event("QM1", "A", 2224, ten, 80, 1, 1, 1),
                                      depth_event("QM1", "A", 2053, ten + 60, 100, 1, 1, 1),
                                      depth_event("QM1", "B", 2224, ten, 80, 1, 1, 1),
                                      depth_event("QM1", "B", 2224, ten + 600, 80, 1, 1, 1),
                                      depth_event("QM1", "C", 2225, ten, 80, 1, 1, 1)));
    run_ok("mqcap load --events events.json");

    expect_rows(findings(""), "SELECT subject, id, severity, value, at FROM report",
                "A|queue-full-event|critical|1|2025-03-03 10:01:00\n"
                "B|queue-high-event|warning|2|2025-03-03 10:00:00");
}

static const char *page_set(int number, int pages, int expand)
{
    return text_of("qis1 qis1psno=%d qis1topg=%d qis1unpg=%d qis1expm=%d ", number, pages, pages,
                   expand);
}

/* Two short messages a second take 7,200 pages in an hour. */
Test(queue_findings, page_set_that_fills_first_and_cannot_expand)
{
    load_hour("", text_of("%s%s%s", queue("SMALL", 7200, 0, "nps=1"),
                          queue("ROOMY", 7200, 0, "nps=2"), queue("GROWS", 7200, 0, "nps=3")));
    script_load(text_of("115.201 at=11:00 seconds=3600 %s%s%s", page_set(1, 7000, 0),
                        page_set(2, 7400, 0), page_set(3, 7000, 2)));

    expect_figures(findings(""), "1", "subject=SMALL|id=outage-storage-fills|value=3500.0");
}

Test(queue_findings, unused_queues_need_a_day_of_watching)
{
    write_text("limits.csv", "qmgr,queue,maxdepth\nMQA1,IDLE,9\nMQA1,BUSY,999999\n");
    script_load(text_of("116.1 at=23:00 wtid wtas wtasstrt=0:00 wtasints=0:00 wtasinte=23:00 %s",
                        queue("BUSY", 1, 1, "")));
    expect_rows(findings("--queues limits.csv"), "SELECT count(*) FROM report", "0");
    script_load(text_of("116.1 at=24:00 wtid wtas wtasstrt=0:00 wtasints=23:00 wtasinte=24:00 %s",
                        queue("BUSY", 1, 1, "")));
    expect_figures(findings("--queues limits.csv"), "1", "id=queues-unused|severity=info|value=1");
}

Test(queue_findings, no_unused_queue_is_not_blamed_on_missing_definitions)
{
    load_hour("", queue("BUSY", 1, 1, ""));
    write_text("limits.csv", "queue,maxdepth\nBUSY,9\n");

    expect_has(run("mqcap report unused-queues").err, "none of its input");
    expect_has(run("mqcap report unused-queues --queues limits.csv").err, "show nothing");
}

static const char *altered(const char *name, int64_t second, int before, int after)
{
    return text_of("%s%s", configuration_event("MQA1", name, 2368, second, "Before Change", before),
                   configuration_event("MQA1", name, 2368, second, "After Change", after));
}

Test(queue_findings, depth_is_judged_by_the_maxdepth_of_its_time)
{
    const int64_t noon = 1741003200;

    load_hour("", text_of("%s%s%s", queue("RAISED", 0, 1, "maxqdpth=5000"),
                          queue("LOWERED", 0, 1, "maxqdpth=4000"),
                          queue("AT.ONCE", 0, 1, "maxqdpth=5000")));
    write_text("events.json", text_of("%s%s%s", altered("RAISED", noon, 5000, 50000),
                                      altered("LOWERED", noon, 50000, 1000),
                                      altered("AT.ONCE", noon - 5400, 5000, 50000)));
    run_ok("mqcap load --events events.json");

    expect_rows(
        findings(""), "SELECT subject, id, value || '', at, note FROM report",
        "AT.ONCE|queue-at-maxdepth|100|2025-03-03 10:59:00|MAXDEPTH has since become 50,000\n"
        "RAISED|queue-at-maxdepth|100|2025-03-03 10:59:00|MAXDEPTH has since become 50,000");
}
