/* The lists in docs/messages/ against the ids in the source. */
#include "tests/support/query.h"

#define ID "MQC[0-9]\\{4\\}[IWES]"

/* Each a sorted list in the test's folder. */
static void list_ids(void)
{
    run_ok("(cd %s && grep -rho '\"" ID
           "\"' cli common reports smfread) | tr -d '\"' | sort -u >sent",
           project(""));
    run_ok("sed -n 's/^| \\(" ID "\\) |.*/\\1/p' %s/*.md | sort >listed", project("docs/messages"));
    expect_has(read_text(scratch("sent")), "MQC0001S\n");
}

TestSuite(messages, .init = list_ids);

Test(messages, every_id_that_is_sent_is_listed)
{
    const char *unlisted = run_ok("sort -u listed | comm -23 sent -");

    cr_expect_str_empty(unlisted, "not in docs/messages/:\n%s", unlisted);
}

Test(messages, every_id_in_the_manual_is_sent)
{
    const char *unsent =
        run_ok("grep -rho '" ID "' %s %s --include='*.md' | sort -u | comm -13 sent -",
               project("docs"), project("README.md"));

    cr_expect_str_empty(unsent, "not in the source:\n%s", unsent);
}

Test(messages, no_number_has_two_meanings)
{
    const char *twice = run_ok("cut -c 1-7 listed | uniq -d; cut -c 1-7 sent | uniq -d");

    cr_expect_str_empty(twice, "listed twice, or sent with two letters:\n%s", twice);
}

Test(messages, each_has_a_cause_and_a_remedy)
{
    const char *lacking =
        run_ok("sed 's/\\\\|//g' %s/*.md |"
               " awk -F '|' '/^\\| MQC/ && (NF != 5 || $3 !~ /[a-z]/ || $4 !~ /[a-z]/)'",
               project("docs/messages"));

    cr_expect_str_empty(lacking, "%s", lacking);
}

Test(messages, the_index_leads_to_every_list)
{
    const char *unlinked = run_ok("cd %s; for page in messages/*.md; do"
                                  " grep -qF \"($page)\" messages.md || echo $page; done",
                                  project("docs"));

    cr_expect_str_empty(unlinked, "not in docs/messages.md:\n%s", unlinked);
}
