/* The findings that come from the queue, planning and event reports, from both sides of each. */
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
    return text_of(" wq objname=%s basename=%s qtype=1 opentime=1:00 putn=%d validput=%d"
                   " putbytes=%d getn=%d validget=%d getdval=%d %s",
                   name, name, puts, puts, 100 * puts, gets, gets, gets, more);
}

static sqlite3 *findings(const char *options)
{
    return report_on(text_of("findings %s", options));
}

Test(queue_findings, queue_that_fills_within_the_outage)
{
    load_hour("", text_of("%s%s", queue("FILLS", 7200, 0, "maxqdpth=100"),
                          queue("LASTS", 7200, 0, "maxqdpth=99")));

    expect_figures(findings("--maxdepth 7300"), "1",
                   "subject=FILLS|id=queue-fills|severity=warning|value=3600|threshold=3600");
    expect_rows(findings("--maxdepth 7300 --outage 59m"), "SELECT count(*) FROM report", "0");
    expect_rows(findings("--maxdepth 7300 --growth 1"), "SELECT subject FROM report", "FILLS\nLASTS");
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
    load_hour("", text_of("%s%s%s%s", queue("A", 0, 1, "maxqdpth=799"), queue("B", 0, 1, "maxqdpth=800"),
                          queue("C", 0, 1, "maxqdpth=999"), queue("D", 0, 1, "maxqdpth=1000")));
    write_text("limits.csv", "queue,maxdepth\n*,1000\n");

    expect_rows(findings("--queues limits.csv"), "SELECT subject, id, severity FROM report",
                "D|queue-at-maxdepth|critical\nC|queue-deep|warning\nB|queue-deep|warning");
    expect_rows(findings("--maxdepth 1000"), "SELECT count(*) FROM report", "0");
}
