/* The made-up site's page as chromium shows it, with scripts off. */
#include "tests/support/reporting.h"

static void print_page(void)
{
    run_ok("mkdir -p profile/Default");
    write_text("profile/Default/Preferences",
               "{\"profile\": {\"default_content_setting_values\": {\"javascript\": 2}}}");
    run_ok("chromium --headless --disable-gpu --disable-quic --no-first-run"
           " --disable-background-networking --disable-component-update --disable-sync"
           " --user-data-dir=\"$PWD/profile\" $(test \"$(id -u)\" != 0 || echo --no-sandbox)"
           " --print-to-pdf=page.pdf \"file://$PWD/out/index.html\"");
}

/* Printing gives only the text that is laid out and visible, that of the charts included. */
Test(browser, shows_the_findings_first_and_then_each_chart)
{
    static const char *const in_order[] = {
        "What needs attention",
        "Buffer pool all but full",
        "STATEMENT.PRINT",
        "How far the data can be trusted",
        "Free buffers by pool",
        "15%: writing to disk starts",
        "5%: applications wait",
        "Waits for a log buffer",
        "Gets from pool and from disk",
        "Page set use",
        "Longest wait on the queue",
        "Mean wait, by application",
        "Get rate",
        "Mean size of the messages got",
        "Queues that fill soonest",
        "Backlog in an outage",
        "Buffer pool headroom",
        "Arrival rate of messages under 63 KB",
        "Element ratio",
    };

    need_program("chromium", "chromium");
    need_program("pdftotext", "poppler-utils");
    run_ok("mqcap-site demo --weeks 0 --out site && mqcap load --queues site/queues.csv"
           " --apps site/apps.csv site/recent.smf &&"
           "mqcap report --qmgr MQP1 --from 2026-10-28 --format html --out out");
    print_page();

    const char *shown = run_ok("pdftotext -raw page.pdf - | tr '\\n' ' '");
    const char *rest = shown;
    for (size_t i = 0; i < COUNT_OF(in_order); i++) {
        rest = strstr(rest, in_order[i]);
        cr_assert(rest, "'%s' is missing or out of order in: %s", in_order[i], shown);
    }
    expect_has(shown,
               query(open_report(read_text(scratch("site/true-pools.csv"))),
                     "SELECT printf('pool 2: %%.4g%%%%', 100.0 * lowest_free / buffers) FROM report"
                     " WHERE qmgr = 'MQP1' AND pool = 2"));
    cr_expect_eq(count_of(shown, "getmains"), 0, "a folded table is not printed");
    cr_expect_eq(count_of(shown, "<"), 0, "no markup shows as text");
}
