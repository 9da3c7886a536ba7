/* A few seeds of each trial; `make trials` runs them in full. A trial must also fail bad answers.
 */
#include "tests/support/scratch.h"

#include <criterion/criterion.h>
#include <string.h>

TestSuite(trials, .timeout = TIMEOUT_S);

static void expect_met(const char *trial, const char *seeds)
{
    struct outcome outcome =
        run("mqcap-trial %s --mqcap \"$(command -v mqcap)\" --seeds %s", trial, seeds);
    cr_expect_eq(outcome.code, 0, "%s%s", outcome.out, outcome.err);
}

/* `script` stands in for mqcap. */
static void expect_missed(const char *trial, const char *seeds, const char *script,
                          const char *complaint)
{
    write_text("wrong-mqcap", text_of("#!/bin/sh\n%s\n", script));
    struct outcome outcome =
        run("chmod +x wrong-mqcap && mqcap-trial %s --mqcap wrong-mqcap --seeds %s", trial, seeds);
    cr_expect_eq(outcome.code, 1, "%s%s", outcome.out, outcome.err);
    cr_expect(strstr(outcome.out, complaint), "%s", outcome.out);
}

Test(trials, advised_sizes_are_enough_and_not_too_much)
{
    expect_met("advice", "5-6");
}

Test(trials, advice_for_too_short_an_outage_fails)
{
    expect_missed("advice", "5", "mqcap $(echo \"$*\" | sed 's/--outage [0-9]*m/--outage 5m/')",
                  "REACHED");
}

Test(trials, advice_for_too_long_an_outage_fails)
{
    expect_missed("advice", "5", "mqcap $(echo \"$*\" | sed 's/--outage [0-9]*m/--outage 20h/')",
                  "TOO LARGE");
}

Test(trials, a_planned_year_reaches_no_limit)
{
    expect_met("plan", "1353");
}

Test(trials, a_plan_that_leaves_out_growth_fails)
{
    expect_missed("plan", "1353",
                  "case $1 in report) set -- \"$@\" --growth 0;; esac; mqcap \"$@\"", "REACHED");
}

Test(trials, each_habit_is_found_and_its_twin_is_not)
{
    expect_met("habits", "1-2");
}

Test(trials, blaming_the_twins_fails)
{
    expect_missed("habits", "1", "mqcap \"$@\" | sed 's/BAD/TWIN/g'", "NOT PLANTED");
}

Test(trials, a_stopped_getter_is_the_first_incident)
{
    expect_met("causes", "11 --cause getter-hangs");
}

Test(trials, a_slow_log_is_the_first_incident)
{
    expect_met("causes", "6 --cause slow-log");
}

Test(trials, an_incident_of_another_kind_fails)
{
    expect_missed("causes", "11 --cause getter-hangs", "mqcap \"$@\" | sed s/getter-stopped/burst/",
                  "MISSED");
}

Test(trials, a_healthy_month_end_raises_no_alarm)
{
    expect_met("healthy", "4");
}

Test(trials, calling_more_work_worse_fails)
{
    expect_missed("healthy", "4", "mqcap \"$@\" | sed s/,changed,/,worse,/", "FALSE ALARM");
}
