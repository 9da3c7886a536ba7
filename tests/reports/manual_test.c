#include "tests/support/query.h"

Test(reports_manual, is_current)
{
    struct outcome difference = run("reports-manual | diff '%s' -", project("docs/reports.md"));

    cr_expect_eq(difference.code, 0, "docs/reports.md is out of date; run 'make docs':\n%.2000s%s",
                 difference.out, difference.err);
}
