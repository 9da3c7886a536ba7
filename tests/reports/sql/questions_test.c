/* The manual's page of questions names every report, with commands that run and real columns. */
#include "tests/support/script.h"

#include <string.h>

Test(questions, commands_run_and_give_the_columns_named)
{
    const char *page = read_text(project("docs/questions.md"));
    int commands = 0;

    script_load("115.215 at=10:00 seconds=60 qpst qpstnbuf=10 qpstcbsl=9");
    write_text("sizes.csv", "structure,size_mib\nA,1\n");
    write_text("apps.csv", "application,queue\nPay,PAY.*\n");
    write_text("defs.txt", "DEFINE QLOCAL(PAY.IN) MAXDEPTH(5000)\n");
    for (const char *at = page; (at = strstr(at, "| `mqcap report ")); commands++) {
        at += strlen("| `mqcap report ");
        sqlite3 *report = report_on(text_of("%.*s", (int)strcspn(at, "`"), at));
        at = strchr(at, '|');
        for (const char *end = strchr(at + 1, '|'); (at = memchr(at, '`', (size_t)(end - at)));) {
            int length = (int)strcspn(at + 1, "`");
            query(report, "SELECT report.\"%.*s\" FROM report", length, at + 1);
            at += length + 2;
            page = at;
        }
        at = page;
    }
    cr_expect_gt(commands, 20);
}

Test(questions, every_report_is_there)
{
    const char *page = read_text(project("docs/questions.md"));
    const char *names = run_ok("cd '%s' && ls *.sql", project("reports/sql/reports"));

    for (const char *name = names; *name; name = strchr(name, '\n') + 1) {
        int length = (int)strcspn(name, ".");
        cr_expect(strstr(page, text_of("mqcap report %.*s", length, name)) ||
                      strstr(page, text_of("`%.*s`", length, name)),
                  "%.*s", length, name);
    }
}
