/* The page in chromium, with scripts on and off. browser.js says what each step does. */
#include "tests/support/reporting.h"
#include "tests/support/tasks.h"

#define LONG_NAME "W23456789.W23456789.W23456789.W23456789.W2345678"
#define HOSTILE_NAME "</script><img/src/onerror/>'\"\\"

/* What the steps print. */
static const char *browse(const char *steps)
{
    need_program("chromium", "chromium");
    need_program("node", "nodejs");
    write_text("steps", steps);
    return run_ok("node '%s' <steps", project("tests/reports/render/html/browser.js"));
}

static const char *shop(const char *queue, int puts, int gets)
{
    return task_between("8:00", "9:00", "wtid wtidatyp=2 wtidccn=SHOP",
                        queue_moving(queue, puts, gets, 100, ""));
}

/*
 * A day of quarter hours. Pool 2 of MQA1 has 3% free from 02:00 to 02:15, and otherwise 50% and a
 * tenth more in each quarter. MQB1 has nine pools with 10% free. Queue Qn gets n puts a second.
 */
static void make_page(void)
{
    const char *script = "115.215 at=24:00 seconds=86400 qmgr=MQB1";

    for (int pool = 1; pool <= 9; pool++)
        script = text_of("%s qpst qpstpool=%d qpstnbuf=1000 qpstcbsl=100", script, pool);
    for (int quarter = 1; quarter <= 96; quarter++)
        script =
            text_of("%s 115.215 at=%d:%02d seconds=900 qpst qpstpool=2 qpstnbuf=1000 qpstcbsl=%d",
                    script, quarter / 4, quarter % 4 * 15, quarter == 9 ? 30 : 500 + quarter);
    for (int n = 2; n <= 12; n++)
        script = text_of("%s %s", script, shop(text_of("Q%d", n), 3600 * n, 0));
    script_load(text_of("%s %s %s", script, shop(LONG_NAME, 3600, 3600),
                        shop(HOSTILE_NAME, 360000, 360000)));
    run_ok("mqcap report --format html --out .");
}

Test(browser, a_chart_gives_the_interval_by_keyboard_mouse_and_touch_and_zooms)
{
    make_page();

    /* The middle of the plot, which is 48 pixels from the left and 14 from the right, is noon. */
    cr_expect_str_eq(
        browse("screen 1280x800\n open index.html\n show .qmgr\n"
               "focus .live\n text .readout > :not(small)\n"
               "key ArrowRight\n text .readout > :not(small)\n"
               "key End\n key +\n key +\n key +\n key +\n key +\n"
               "hover 0.3 .canvas\n text .readout > b\n"
               "key Escape\n press 0.05 .canvas\n hover 0.3 .canvas\n release 0.3 .canvas\n"
               "hover 0.99 .canvas\n value document.querySelector('.readout b')"
               ".innerText.slice(11, 13) < '07'\n"
               "screen 390x780\n open index.html\n show .qmgr\n"
               "tap 0.02 .canvas\n text .readout > :not(small)\n"),
        "2025-03-03 02:00 to 02:15|\u25cf pool 2: 3%\n"
        "2025-03-03 02:15 to 02:30|\u25cf pool 2: 51%\n"
        "2025-03-03 23:45 to 00:00\n"
        "true\n"
        "2025-03-03 00:00 to 00:15|\u25cf pool 2: 50.1%\n");
}

Test(browser, queues_are_searched_and_sorted_and_names_stay_text)
{
    make_page();

    cr_expect_str_eq(browse("screen 1280x800\n open index.html\n count #queues tbody tr\n"
                            "click #queues th:nth-child(4)\n click #queues th:nth-child(4)\n"
                            "text #queues tr:nth-child(-n+3) td:first-child\n"
                            "focus #queues input\n type q1 shop\n"
                            "text #queues td:first-child, #queues output\n"
                            "click .qmgr .folded > :nth-child(2) > summary\n"
                            "show details[open] .charts\n focus details[open] .live\n"
                            "text .readout div:first-of-type span\n count img\n"),
                     "8\n" LONG_NAME "|Q2|Q3\n"
                     "3 of 13 match.|Q10|Q11|Q12\n" HOSTILE_NAME "\n0\n");
}

Test(browser, with_scripts_off_links_lead_to_evidence_and_a_phone_cuts_nothing)
{
    make_page();

    cr_expect_str_eq(
        browse(
            "scripts off\n screen 390x780\n open index.html\n count .live, input\n"
            "value document.querySelector('#summary').getBoundingClientRect().bottom < 780\n"
            "count .finding.critical\n click h2 .badge.warning\n count .finding\n"
            "count .kind-pool-free-low\n"
            "click .kind-pool-free-low:not(:has(~ .kind-pool-free-low)) "
            "a\n"
            "count tr:has(:target)\n value "
            "document.querySelector(':target').parentNode.firstChild.data\n"
            "click #queues summary\n count #queues tbody tr\n"
            "value [...document.querySelectorAll('td, figure')]"
            ".filter((e) => e.checkVisibility() && e.getBoundingClientRect().right > 390).length\n"
            "click #summary .badge.critical\n click .finding a\n text li:has(> :target)\n"),
        "0\ntrue\n1\n9\n9\n1\n9 \n13\n0\n\u25cf pool 2: 3%\n");
}

/* Printing gives only the text that is laid out and visible, that of the charts included. */
Test(browser, print_starts_with_the_summary_and_says_what_it_leaves_out)
{
    static const char *const in_order[] = {
        "MQ capacity report, 2025-03-03",
        "What happened",
        "What to do first",
        "Is data missing?",
        "Buffer pool almost full",
        "Find a queue",
        "5 more rows (not printed)",
        "Free buffers by pool",
        "5%: applications wait",
        "pool 2: 3%",
        "Tables (not printed)",
    };

    need_program("pdftotext", "poppler-utils");
    make_page();
    browse("open index.html\n show .qmgr\n click #queues th:nth-child(4)\n"
           "click #queues th:nth-child(4)\n pdf page.pdf\n");

    const char *shown = run_ok("pdftotext -raw page.pdf - | tr '\\n' ' '");
    const char *rest = shown;
    for (size_t i = 0; i < COUNT_OF(in_order); i++) {
        rest = strstr(rest, in_order[i]);
        cr_assert(rest, "'%s' is missing or out of order in: %s", in_order[i], shown);
    }
    expect_has(run_ok("pdftotext -raw page.pdf - | tr -d ' \\n'"), LONG_NAME "MQA1");
}

/* Ten pools are short of buffers, so each has a finding and a row of the plan. */
Test(browser, print_has_all_warnings_and_the_whole_plan)
{
    need_program("pdftotext", "poppler-utils");
    make_page();
    browse("scripts off\n open index.html\n pdf page.pdf\n");

    const char *shown = run_ok("pdftotext -raw page.pdf - | tr -d ' \\n'");
    const char *findings = strstr(shown, "Whatneedsattention");
    cr_assert(findings);
    cr_expect_eq(count_of(findings, "At15%free,MQstarts"), 9, "%s", findings);
    const char *plan = strstr(shown, "Whattoset,andbywhen");
    cr_assert(plan && plan < findings);
    plan = text_of("%.*s", (int)(findings - plan), plan);
    cr_expect_eq(count_of(plan, "ALTERBUFFPOOL"), 10, "%s", plan);
    cr_expect_eq(count_of(plan, "notprinted"), 0, "%s", plan);
}
