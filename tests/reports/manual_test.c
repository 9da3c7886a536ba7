#include "tests/support/query.h"

Test(reports_manual, is_current)
{
    struct outcome difference = run("reports-manual | diff '%s' -", project("docs/reports.md"));

    cr_expect_eq(difference.code, 0, "docs/reports.md is out of date; run 'make docs':\n%.2000s%s",
                 difference.out, difference.err);
}

Test(findings_manual, is_current)
{
    struct outcome difference =
        run("findings-manual >made && sed '1,/^<!-- Made from here on/d' '%s' | diff - made",
            project("docs/findings.md"));

    cr_expect_eq(difference.code, 0, "docs/findings.md is out of date; run 'make docs':\n%.2000s%s",
                 difference.out, difference.err);
}
