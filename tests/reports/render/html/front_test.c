/* The first screen, the table of queues, the links and the commands. */
#include "reports/catalogue/findings.h"
#include "tests/support/reporting.h"
#include "tests/support/tasks.h"

#include <stdlib.h>

static const char *part_of(const char *page, const char *start, const char *end)
{
    const char *from = strstr(page, start);

    cr_assert(from, "the page has no %s", start);
    return text_of("%.*s", (int)(strstr(from, end) - from), from);
}

/* From 8:00 to 10:00 on that day, SHOP puts `puts` an hour to ORDERS and STOCK gets them. */
static const char *morning(int day, int puts, int free_buffers)
{
    const char *script = "";

    for (int hour = 24 * day + 8; hour < 24 * day + 10; hour++) {
        const char *from = text_of("%d:00", hour);
        const char *to = text_of("%d:00", hour + 1);
        script = text_of(
            "%s %s %s 115.215 at=%s seconds=3600 qpst qpstpool=1 qpstnbuf=1000 qpstcbsl=%d", script,
            task_between(from, to, "wtid wtidatyp=2 wtidccn=SHOP",
                         queue_moving("ORDERS", puts, 0, 100, "")),
            task_between(from, to, "wtid wtidatyp=2 wtidccn=STOCK",
                         queue_moving("ORDERS", 0, puts, 100, "")),
            to, free_buffers);
    }
    return script;
}

Test(page_front, a_queue_has_its_figures_and_both_ends_in_one_row)
{
    script_load(morning(0, 7200, 900));
    write_text("queues.csv", "queue,maxdepth\nORDERS,1200\nSPARE,7\n");

    const char *queues = part_of(run_ok("mqcap report --format html --queues queues.csv"),
                                 "<section id=\"queues\"", "</section>");
    expect_has(queues, "<td class=t>ORDERS<td class=t>MQA1<td>2<td>2<td>");
    expect_has(queues, "<td>1,200<td class=t>10 minutes<td class=t>SHOP<td class=t>STOCK");
    expect_has(queues, "t worst fills in<th");
    expect_has(queues, "SPARE (not seen)");
}

Test(page_front, the_first_screen_says_what_to_raise_and_what_is_missing)
{
    script_load(morning(0, 7200, 900));

    const char *page = run_ok("mqcap report --format html --maxdepth 1200");
    expect_has(page, "<title>mqcap: MQ capacity report, 2025-03-03</title>");
    expect_has(part_of(page, "What to do first", "</div>"),
               "Raise the depth limit of ORDERS from 1,200 to ");
    expect_has(part_of(page, "Is data missing?", "</div>"), "<b>No.</b>");

    const char *lack = part_of(run_ok("mqcap report --format html --from '2025-03-03 06:00'"
                                      " --to '2025-03-03 10:00'"),
                               "Is data missing?", "</div>");
    expect_has(lack, "Statistics for MQA1 cover only 50% of the 4 hours from 2025-03-03 06:00");
    expect_has(lack, "No queue's depth limit is known");
}

Test(page_front, queue_statistics_do_not_hide_a_lack_of_accounting)
{
    script_load(
        text_of("%s 115.216 at=12:00 seconds=14400 qqst qqstqnam=ORDERS", morning(0, 7200, 900)));

    const char *page = run_ok("mqcap report --format html");
    expect_has(part_of(page, "Is data missing?", "</div>"),
               "CPU and callers for MQA1 cover only 50% of ");
    expect_has(page, "<td class=t>4 hours (100%)<td class=t>2 hours (50%)");
}

Test(page_front, a_shift_keeps_its_queues_and_does_not_pass_for_healthy)
{
    script_load(morning(0, 7200, 900));

    const char *page = run_ok("mqcap report --format html --hours 08:00-09:00");
    expect_has(part_of(page, "What happened", "</div>"), "This was not judged");
    expect_has(part_of(page, "<section id=\"queues\"", "</section>"),
               "<td class=t>ORDERS<td class=t>MQA1<td>2<td>");
}

/* The day before is in the database too, so a command without the period gives other figures. */
static void expect_commands_give_the_files(const char *options, int at_least)
{
    script_load(morning(0, 900, 10));
    script_write("night", morning(1, 7200, 500));
    run_ok("mv mqcap.db \"it's & mine.db\"");
    run_ok("mqcap run --db \"it's & mine.db\" --out out %s night", options);

    const char *count = run_ok(
        "grep -o 'href=\"\\(outage\\|fill-time\\|plan\\|buffer-pools\\)[^\"]*\">[^<]*</a><details>"
        "<summary>Command</summary><code>[^<]*' out/index.html | sort -u |"
        " sed 's/href=\"\\([^\"]*\\).*<code>\\(.*\\)/\\2 | cmp - out\\/\\1/; s/&amp;/\\&/g' "
        ">commands &&"
        " sh -e commands >&2 && wc -l <commands");
    cr_expect_geq(strtol(count, NULL, 10), at_least);
}

Test(page_front, a_pasted_command_gives_the_same_figures)
{
    expect_commands_give_the_files(
        "--growth 30 --outage 2h --peak 15m --maxdepth 1200 --queue 'ORD*' --every 1h", 6);
}

Test(page_front, so_it_does_where_run_took_one_end_of_the_period_from_its_input)
{
    expect_commands_give_the_files("--from '2025-03-04 09:00' --every 1h", 4);
}

Test(page_front, every_link_has_its_target_once)
{
    script_load(text_of("%s 115.1 at=10:00 seconds=3600 qjst qjstract=5", morning(0, 7200, 10)));

    const char *page = run_ok("mqcap report --format html --maxdepth 1200");
    cr_expect_geq(count_of(page, "href=\"#e"), 3);
    for (const char *link = page; (link = strstr(link + 1, "href=\"#"));) {
        const char *name = text_of("%.*s", (int)strcspn(link + 7, "\""), link + 7);
        cr_expect_eq(count_of(page, text_of(" id=\"%s\"", name)), 1, "%s", name);
    }
}

Test(page_front, evidence_names_a_report_and_its_columns)
{
    struct finding_list list;
    struct catalogue catalogue;
    char word[WORD_SIZE];

    cr_assert(finding_list_read(&list, listener()) && catalogue_open(&catalogue, NULL, listener()));
    for (size_t i = 0; i < list.findings.count; i++) {
        const struct finding *finding = finding_at(&list, i);
        const char *rest = finding->evidence;
        if (!rest)
            continue;
        words_next(&rest, word);
        const struct report *report = catalogue_find(&catalogue, word);
        cr_assert(report, "%s: %s", finding->id, word);
        while (words_next(&rest, word))
            cr_expect(report_column(report, word), "%s: %s", finding->id, word);
    }
    catalogue_close(&catalogue);
    finding_list_free(&list);
}
