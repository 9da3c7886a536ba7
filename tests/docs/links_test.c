#include "tests/support/query.h"

static const char *broken_links_in(const char *folder)
{
    return run_ok("cd '%s' && awk -f '%s' README.md $(find docs -name '*.md' | sort)", folder,
                  project("tests/docs/links.awk"));
}

Test(links, every_one_in_the_manual_leads_somewhere)
{
    const char *broken = broken_links_in(project(""));

    cr_expect_str_empty(broken, "%s", broken);
}

Test(links, a_missing_page_or_heading_is_found)
{
    run_ok("mkdir docs");
    write_text("README.md", "# The top\n[a](docs/a.md#the---db-option) ![b](docs/b.png)\n");
    write_text("docs/a.md", "## The `--db` option\n[up](../README.md#the-top) [in](#the-top)\n"
                            "[far](https://example.org/) `[code](x)` [lost](README.md)\n");
    cr_expect_str_eq(broken_links_in(scratch("")),
                     "README.md:2: docs/b.png\ndocs/a.md:2: #the-top\ndocs/a.md:3: README.md\n");
}
