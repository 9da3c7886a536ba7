#include "tests/support/workload.h"

static const char *reports_of(const char *database)
{
    return run_ok(
        "for name in residency fill-time cfsizer queues page-set-sizing; do"
        " for every in '' '--every 7m'; do"
        " mqcap report --db %s --format csv --maxdepth 5000 $name $every || exit; done; done",
        database);
}

Test(load_order, does_not_show_in_the_queue_reports)
{
    write_workload("whole.smf", 3, WHOLE_WORKLOAD);
    write_workload("early.smf", 3, (struct slice){0, 61, true});
    write_workload("late.smf", 3, (struct slice){37, 100, true});
    run_ok("mqcap load --db whole.db whole.smf && mqcap load --db parts.db late.smf"
           " && mqcap load --db parts.db --summary-only early.smf");
    const char *expected = reports_of("whole.db");

    expect_has(expected, "REPLY.MODEL");
    expect_same(reports_of("parts.db"), expected);
}
