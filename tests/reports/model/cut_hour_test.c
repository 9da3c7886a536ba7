#include "tests/support/workload.h"

/* The period and the step both cut hours, so the minutes are read. */
Test(cut_hour, a_timeline_in_a_directory_is_the_one_asked_for_alone)
{
    static const char *const names[] = {"queues", "residency", "chargeback"};
    const char *options = "--every 10m --from '2025-03-03 05:47' --to '2025-03-03 08:11'";

    write_workload("work.smf", 3, WHOLE_WORKLOAD);
    write_text("apps.csv", "application,queue\nPay,PAY.*\n");
    run_ok("mqcap load --apps apps.csv work.smf && mqcap report --out out %s", options);

    for (size_t i = 0; i < sizeof names / sizeof *names; i++) {
        const char *alone = run_ok("mqcap report --format csv %s %s", names[i], options);
        expect_has(alone, "2025-03-03 08:10:00");
        expect_same(read_text(scratch(text_of("out/%s-timeline.csv", names[i]))), alone);
    }
}
