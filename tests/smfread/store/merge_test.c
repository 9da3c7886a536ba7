#include "tests/support/workload.h"

static void load_six_hours(void)
{
    load_clean(6);
}

TestSuite(merge, .init = load_six_hours);

/* The second is shuffled, so that the two give different ids to the same things. */
static void load_two(int first_to, int second_from, const char *first_options,
                     const char *second_options)
{
    write_workload("a.smf", 6, (struct slice){0, first_to, false});
    write_workload("b.smf", 6, (struct slice){second_from, 100, true});
    run_ok("mqcap load --db a.db %s a.smf && mqcap load --db b.db %s b.smf", first_options,
           second_options);
}

Test(merge, gives_what_loading_all_the_dumps_gives)
{
    load_two(50, 50, "", "");
    run_ok("cp b.db before.db && mqcap merge --db new.db a.db b.db && cmp b.db before.db");
    expect_reports_as_clean("new.db", "");
    expect_same(rollups_of("new.db"), rollups_of("clean.db"));
    expect_same(detail_of("new.db"), detail_of("clean.db"));
}

Test(merge, counts_shared_records_once_however_often)
{
    load_two(70, 30, "", "");
    run_ok("mqcap merge --db a.db b.db b.db clean.db");
    expect_reports_as_clean("a.db", "");
    expect_same(rollups_of("a.db"), rollups_of("clean.db"));
    expect_same(detail_of("a.db"), detail_of("clean.db"));
}

Test(merge, needs_the_rows_of_shared_records_on_one_side_only)
{
    load_two(70, 30, "--summary-only", "");
    run_ok("cp a.db summary.db && mqcap merge --db a.db b.db && mqcap merge --db b.db summary.db");
    expect_same(rollups_of("a.db"), rollups_of("clean.db"));
    expect_same(rollups_of("b.db"), rollups_of("clean.db"));
}

Test(merge, joins_a_task_to_its_overflow_record_in_the_other_database)
{
    /* The workload's last record is a 116.2. */
    run_ok("mqcap load --db rest.db all.smf");
    long long offset =
        (long long)query_number(open_database("clean.db"), "SELECT max(source_offset) FROM record");
    run_ok("head -c %lld all.smf | mqcap load --db a.db - &&"
           "tail -c +%lld all.smf | mqcap load --db b.db - && cp b.db c.db && cp b.db d.db",
           offset, offset + 1);
    expect_rows(open_database("d.db"), "SELECT count(*) FROM overflow_orphan", "1");
    run_ok("mqcap merge --db a.db b.db b.db && mqcap merge --db c.db b.db rest.db");
    expect_same(rollups_of("a.db"), rollups_of("clean.db"));
    expect_same(rollups_of("c.db"), rollups_of("clean.db"));
}

static void expect_refused(const char *period)
{
    const char *before = rollups_of("a.db");
    struct outcome outcome = run("mqcap merge --db a.db b.db");

    cr_expect_eq(outcome.code, 8);
    expect_has(outcome.err, "MQC0421E");
    expect_has(outcome.err, period);
    expect_same(rollups_of("a.db"), before);
}

/* The second quarter of the workload runs from 07:00 to 08:30 local time. */
Test(merge, refuses_shared_records_of_which_only_rollups_are_left)
{
    load_two(50, 25, "--summary-only", "--summary-only");
    expect_refused("MQA1 on SYSA from 2025-03-03 07:01:10 to 2025-03-03 08:30:00");
}

Test(merge, refuses_where_the_keys_have_gone_too)
{
    load_two(50, 25, "", "");
    run_ok("mqcap prune --db b.db --keys 1h");
    expect_refused("MQA1 on SYSA from 2025-03-03 07:01:10 to 2025-03-03 08:30:00");
}

/* AUDIT has only 115.216, whose lesser peaks are lost in folding. */
static void expect_hours_as_clean(void)
{
    run_ok("mqcap report --db clean.db --out x --every 1h && mqcap report --db a.db --out y "
           "--every 1h");
    run_ok("test -s x/fill-time.csv && diff -r -x index.html -x capacity.xlsx -x "
           "cfsizer-by-structure.csv -I ,AUDIT, -I ,queue-full, x y >&2");
}

Test(merge, takes_pruned_databases_that_do_not_overlap)
{
    load_two(50, 50, "--summary-only", "");
    run_ok("mqcap prune --db b.db --keys 1h --minutes 1h && mqcap merge --db a.db b.db");
    expect_hours_as_clean();
    cr_expect_eq(run("mqcap load --db a.db b.smf").code, 4);
    expect_hours_as_clean();
}

Test(merge, keeps_the_cut_of_a_database_pruned_of_everything)
{
    run_ok("mqcap prune --db clean.db --all 2h && mqcap merge --db new.db clean.db");
    expect_reports_as_clean("new.db", "");
}

Test(merge, names_what_it_cannot_use_and_takes_the_rest)
{
    struct outcome outcome = run("mqcap merge --db new.db absent.db all.smf new.db clean.db");

    cr_expect_eq(outcome.code, 8);
    expect_has(outcome.err, "MQC0420E not merged: absent.db");
    expect_has(outcome.err, "all.smf is not an mqcap database");
    expect_has(outcome.err, "MQC0422E");
    expect_same(rollups_of("new.db"), rollups_of("clean.db"));
}
