/* The check of make lint that keeps the parts of the source apart. */
#include "tests/support/query.h"

static bool is_allowed(const char *path, const char *line)
{
    write_text("line", line);
    struct outcome outcome =
        run("mkdir -p $(dirname %s) && cp line %s && awk -f '%s' '%s' %s", path, path,
            project("tools/check-includes.awk"), project("tools/allowed-includes.txt"), path);

    cr_assert_str_empty(outcome.err);
    cr_assert_eq(outcome.code != 0, outcome.out[0] != '\0');
    return outcome.code == 0;
}

Test(includes, a_part_includes_only_the_parts_below_it)
{
    cr_expect(is_allowed("cli/a.c", "#include \"smfread/survey.h\"\n"));
    cr_expect_not(is_allowed("reports/model/a.c", "#include \"smfread/survey.h\"\n"));
    cr_expect_not(is_allowed("common/a.h", "#include \"cli/call.h\"\n"));
    cr_expect_not(is_allowed("smfread/input/a.c", "#include \"smfread/store/store.h\"\n"));
}

Test(includes, posix_stays_in_the_platform_layer)
{
    const char *call = "    int descriptor = fileno(stdin);\n";

    cr_expect(is_allowed("common/a.c", "#include <stdio.h>\n"));
    cr_expect(is_allowed("common/platform/a_posix.c", "#include <unistd.h>\n"));
    cr_expect(is_allowed("common/platform/a_posix.c", call));
    cr_expect_not(is_allowed("common/a.c", "#  include <unistd.h>\n"));
    cr_expect_not(is_allowed("common/a.c", call));
}
