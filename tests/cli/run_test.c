/* The main job: its period, its log and its exit codes. */
#include "common/calendar.h"
#include "tests/support/query.h"
#include "tests/support/statistics_dump.h"

#include <string.h>

/* Two hours from local midnight on a day in March 2024, five hours west of UTC. */
static void write_night(const char *name, int day, int lowest_free)
{
    struct header header = {.time_us = time_of_date(2024, 3, day) + 5 * HOUR_US,
                            .utc_offset = -5 * 3600};

    write_statistics_dump(name, header, 2, lowest_free);
}

static const char *pool_in(const char *csv)
{
    return query(open_report(csv), "SELECT start, \"end\", lowest_free_pct FROM report");
}

static const char *pool_in_folder(void)
{
    return pool_in(read_text(scratch("mqcap-reports/buffer-pools.csv")));
}

Test(run, reports_on_its_own_dumps_unless_told_otherwise)
{
    write_night("first", 1, 300);
    write_night("second", 2, 500);
    write_night("third", 3, 400);
    run_ok("mqcap load first third && mqcap run second");
    cr_expect_str_eq(pool_in_folder(), "2024-03-02 00:00:00|2024-03-02 02:00:00|50");
    run_ok("mqcap run --from 2024-03-01 second");
    cr_expect_str_eq(pool_in_folder(), "2024-03-01 00:00:00|2024-03-02 02:00:00|30");
    run_ok("mqcap run --last 1h second");
    cr_expect_str_eq(pool_in_folder(), "2024-03-03 01:00:00|2024-03-03 02:00:00|40.1");
}

Test(run, a_period_is_local_unless_it_is_said_to_be_utc)
{
    write_night("night", 1, 300);
    run_ok("mqcap load night");
    cr_expect_str_eq(pool_in(run_ok("mqcap report buffer-pools --from '2024-03-01 01:00'")),
                     "2024-03-01 01:00:00|2024-03-01 02:00:00|30.1");
    cr_expect_str_eq(pool_in(run_ok("mqcap report buffer-pools --to 2024-03-01T06:00Z")),
                     "2024-03-01 00:00:00|2024-03-01 01:00:00|30");
    cr_expect_str_eq(pool_in(run_ok("mqcap report buffer-pools --utc --from 2024-03-01T06:00")),
                     "2024-03-01 06:00:00|2024-03-01 07:00:00|30.1");
}

Test(run, filters_repeat_or_take_a_list)
{
    for (int n = 1; n <= 3; n++)
        write_statistics_dump(
            text_of("%d.smf", n),
            (struct header){.qmgr = text_of("QM%d", n), .time_us = DAY_US * 20000}, 1,
            100 * n + 200);
    run_ok("mqcap load ?.smf");
    const char *repeated = run_ok("mqcap --qmgr qm1 report --qmgr='*3' buffer-pools");
    expect_rows(open_report(repeated), "SELECT qmgr FROM report", "QM1\nQM3");
    cr_expect_str_eq(run_ok("mqcap report buffer-pools --qmgr 'QM1, QM3'"), repeated);
}

Test(run, old_data_never_passes_for_a_refused_dump)
{
    write_night("night", 1, 300);
    write_text("notes.txt", "This is no dump at all.\n");
    run_ok("mqcap load night");

    struct outcome outcome = run("mqcap run --last 7d notes.txt missing");
    cr_expect_eq(outcome.code, 8);
    expect_has(outcome.err, "MQC0133W");
    cr_expect_str_empty(run_ok("ls mqcap-reports"));

    cr_expect_eq(run("mqcap run notes.txt night").code, 8);
    expect_has(pool_in_folder(), "|30");
}

Test(run, an_unusable_folder_stops_it_before_the_load)
{
    write_night("night", 1, 300);

    struct outcome outcome = run("mqcap run --out night/reports night");
    cr_expect_eq(outcome.code, 12);
    expect_has(outcome.err, "MQC0114S night/reports cannot be the output folder: Not a directory");
    cr_expect_eq(run("mqcap run --reports missing --out a/b night").code, 12);
    cr_expect_str_eq(run_ok("ls"), "night\n");
    run_ok("mqcap run --out a/b/ night && test -s a/b/index.html");
}

Test(run, a_refused_table_is_named_first_and_costs_no_dump)
{
    write_night("night", 1, 300);
    write_text("limits.csv", "queue,maxdepth\nPAY.IN,many\n");

    struct outcome outcome = run("mqcap run --queues limits.csv night");
    cr_expect_eq(outcome.code, 8);
    cr_expect_lt(strstr(outcome.err, "limits.csv"), strstr(outcome.err, "8 records stored"));
    expect_has(outcome.err, "limits.csv");
    expect_has(pool_in_folder(), "|30");

    outcome = run("mqcap report buffer-pools --queues limits.csv");
    cr_expect_eq(outcome.code, 8);
    cr_expect_str_empty(outcome.out);
}

Test(run, definitions_hold_from_the_start_of_their_dumps)
{
    write_night("night", 1, 300);
    write_text("limits.csv", "queue,maxdepth\nPAY.IN,5000\n");
    run_ok("mqcap load --queues limits.csv night");
    expect_rows(open_database("mqcap.db"),
                "SELECT datetime(valid_from_us / 1000000, 'unixepoch') FROM queue_definition",
                "2024-03-01 05:00:00");
}

Test(run, a_job_log_has_only_the_closing_counts)
{
    write_night("night", 1, 300);

    const char *log = run("mqcap load night - <night").err;
    expect_has(log, "MQC0120I 8 records stored, 8 duplicates, 0 of other SMF types");
    expect_has(log, "\nMQC0100I mqcap load ended with return code 0\n");
    cr_expect_null(strchr(log, '\r'));
    cr_expect_str_empty(run("mqcap run --quiet night").err);
    cr_expect_str_empty(run("mqcap report buffer-pools").err);
}

Test(run, fail_on_ends_with_6_from_that_severity_up)
{
    write_night("healthy", 1, 500);
    write_night("short", 2, 100);
    write_night("empty", 3, 20);
    cr_expect_eq(run("mqcap run --fail-on warning healthy").code, 0);
    cr_expect_eq(run("mqcap run short").code, 0);
    cr_expect_eq(run("mqcap run --fail-on critical short").code, 0);
    cr_expect_eq(run("mqcap run --fail-on warning short").code, 6);
    cr_expect_eq(run("mqcap run --fail-on warning empty").code, 6);
    cr_expect_eq(run("mqcap run --fail-on warning empty missing").code, 8);

    struct outcome outcome = run("mqcap report log --fail-on critical --quiet");
    cr_expect_eq(outcome.code, 6);
    expect_has(outcome.err, "MQC0132W");
}

Test(run, a_report_that_cannot_be_written_is_severe)
{
    write_night("night", 1, 300);
    run_ok("mqcap load night && mkfifo pipe");
    cr_expect_eq(run("exec 3<>pipe 4>pipe 3<&-; mqcap report log >&4").code, 12);
    cr_expect_eq(run("mqcap report log --from 2024-03-02").code, 4);
}

Test(run, goes_on_without_thresholds_that_have_an_error)
{
    write_night("short", 1, 100);
    write_text("ours.csv", "id,value\npool-free-low,1\npool-lwo,1\n");
    cr_expect_eq(run("mqcap run --thresholds ours.csv short").code, 8);
    expect_has(read_text(scratch("mqcap-reports/findings.csv")), "pool-free-low");
}

Test(run, a_sites_report_may_come_from_any_editor)
{
    write_night("night", 1, 300);
    run_ok("mqcap load night && mkdir ours");
    write_text("ours/pools.sql", "\xEF\xBB\xBF--\xC2\xA0title: Ours\r-- a comment\r"
                                 "SELECT\xC2\xA0max(qpstnbuf) AS n FROM qpst\r\x1A");
    cr_expect_str_eq(run_ok("mqcap report --reports ours pools"), "n\n1000\n");
    expect_has(run_ok("mqcap report --reports ours pools --help"), "pools: Ours\n");
    write_text("ours/pools.sql", "SELECT 'Caf\xE9' AS n");
    expect_has(run("mqcap report --reports ours pools").err, "save it as UTF-8");
}

Test(run, a_filter_that_empties_a_report_is_not_taken_for_a_missing_trace)
{
    run_ok("mqcap-site cics --tasks 20 | mqcap load - && mqcap report cpu");

    struct outcome outcome = run("mqcap report cpu --queue NONE");
    cr_expect_eq(outcome.code, 4);
    expect_has(outcome.err, "--queue NONE matches no queue");
    cr_expect_null(strstr(outcome.err, "START TRACE"));
}

Test(run, a_database_that_cannot_be_used_says_why)
{
    write_night("first", 1, 300);
    run_ok("mqcap load --db mq.db first");
    expect_has(run("mqcap load --db nowhere/mq.db first").err, "No such file or directory");
    expect_has(run("mqcap load --db . first").err, "Is a directory");
    expect_has(run("head -c 50000 mq.db >cut.db; mqcap report --db cut.db log").err, "restore it");
    expect_has(run("mqcap load mq.db").err, "it is a database");
    cr_expect_null(strstr(run("mqcap merge absent.db first").err, "--db"));
}

Test(run, a_dump_without_mq_records_is_pointed_out)
{
    static const char header[] = "\0\x12\0\0\x1E\2\0\0\0\1\1\x24\6\x1F\xE2\xE8\xE2\xC1";

    write_bytes("bare", header, sizeof header - 1);
    struct outcome outcome = run("mqcap load bare");
    cr_expect_eq(outcome.code, 0);
    expect_has(outcome.err, "MQC0125I");
    write_night("first", 1, 300);
    cr_expect_null(strstr(run("mqcap load bare first").err, "MQC0125I"));
}

Test(run, files_may_have_any_name)
{
    static const char *const names[] = {"Jos\xC3\xA9", "a b\nc", "%20?mode=ro#x",
                                        ":memory:", "\"$;*"};

    for (int i = 0; i < 5; i++) {
        write_night(names[i], i + 1, 300);
        run_ok("n='%s'; mqcap run --db \"$n.db\" --out \"$n.d\" \"$n\" && test -s \"$n.db\""
               " && test -s \"$n.d/index.html\" && mqcap merge \"$n.db\"",
               names[i]);
    }
    expect_rows(open_database("mqcap.db"), "SELECT count(*) FROM record WHERE subtype = 215", "10");
}

Test(run, measured_figures_do_not_pass_for_grown_ones)
{
    run_ok("mqcap-site cics --tasks 20 | mqcap load -");
    expect_has(run("mqcap report queues --growth 30").err,
               "MQC0617I queues shows what was measured");
    cr_expect_str_empty(run("mqcap report fill-time --growth 30").err);
    cr_expect_str_empty(run("mqcap report queues").err);
}
