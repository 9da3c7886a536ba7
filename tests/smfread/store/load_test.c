#include "tests/support/workload.h"

#include "testdata/builder.h"

#include <unistd.h>

static void expect_as_clean(const char *database)
{
    expect_same(rollups_of(database), rollups_of("clean.db"));
    expect_same(detail_of(database), detail_of("clean.db"));
}

Test(load, stores_a_record_once)
{
    int records = write_workload("all.smf", 1, WHOLE_WORKLOAD);

    run_ok("mqcap load --db clean.db all.smf");
    run_ok("gzip <all.smf >all.gz && cat all.smf all.smf | mqcap load --db twice.db - all.gz");
    cr_expect_eq(query_number(open_database("twice.db"), "SELECT count(*) FROM record"), records);
    expect_as_clean("twice.db");
}

Test(load, keeps_records_that_differ_in_any_one_byte)
{
    struct builder *builder = builder_new();
    FILE *file = fopen(scratch("alike.smf"), "wb");
    enum {
        FIRST_BYTE = 8,
        LENGTH = 2344
    };

    for (int byte = FIRST_BYTE; byte < LENGTH; byte++) {
        builder_begin(builder, &(struct header){116, 1, .time_us = WORKLOAD_START_US});
        builder_add(builder, SECTION_WTID);
        builder_add(builder, SECTION_WTAS).data[byte] ^= 0x80;
        builder_write(builder, file);
    }
    fclose(file);
    builder_free(builder);
    run_ok("mqcap load --summary-only --db mq.db alike.smf");
    cr_expect_eq(query_number(open_database("mq.db"), "SELECT sum(records) FROM record_minute"),
                 LENGTH - FIRST_BYTE);
}

Test(load, order_and_overlap_make_no_difference)
{
    load_clean(2);
    write_workload("late.smf", 2, (struct slice){55, 100, true});
    write_workload("early.smf", 2, (struct slice){0, 40, true});
    write_workload("middle.smf", 2, (struct slice){30, 70, true});
    run_ok("for part in late early middle; do mqcap load --db mixed.db $part.smf || exit; done");
    expect_reports_as_clean("mixed.db", "");
    expect_as_clean("mixed.db");
}

Test(load, summary_only_keeps_every_report_and_no_task)
{
    load_clean(2);
    run_ok("mqcap load --summary-only --db summary.db all.smf all.smf");
    expect_reports_as_clean("summary.db", "");
    expect_same(rollups_of("summary.db"), rollups_of("clean.db"));
    expect_rows(open_database("summary.db"),
                "SELECT count(*), (SELECT count(*) FROM wq) FROM record WHERE type = 116", "0|0");
}

/* Changes the checksum, which is the last but one word of a member. */
static void spoil_gzip(const char *name, const char *sound)
{
    struct bytes packed = read_bytes(scratch(sound));

    ((uint8_t *)packed.data)[packed.length - 6] ^= 1;
    save_bytes(name, packed);
}

static void write_spoilt_gzip(const char *name, const char *from)
{
    run_ok("gzip <%s >%s", from, name);
    spoil_gzip(name, name);
}

Test(load, keeps_only_the_gzip_members_that_pass_their_check)
{
    int sound = write_workload("a.smf", 4, (struct slice){0, 40, false});

    write_workload("b.smf", 4, (struct slice){40, 100, false});
    write_spoilt_gzip("b.gz", "b.smf");
    struct outcome outcome =
        run("gzip <a.smf | cat - b.gz >both.gz; mqcap load --db mq.db both.gz");
    cr_expect_eq(outcome.code, 8);
    expect_has(outcome.err, text_of("MQC0412E both.gz: records from offset %zu on",
                                    read_bytes(scratch("a.smf")).length));
    cr_expect_eq(query_number(open_database("mq.db"), "SELECT count(*) FROM record"), sound);

    load_clean(4);
    run_ok("mqcap load --db mq.db all.smf");
    expect_as_clean("mq.db");
}

Test(load, says_so_if_a_check_fails_after_a_commit, .timeout = TIMEOUT_S)
{
    write_workload("all.smf", 24, WHOLE_WORKLOAD);
    write_spoilt_gzip("all.gz", "all.smf");
    /* A pipe that stalls brings a commit about. */
    struct outcome outcome =
        run("{ head -c $(($(wc -c <all.gz) - 8)) all.gz;"
            "  until mqcap report --db mq.db coverage 2>/dev/null | grep -q 116.1; do sleep 0.1;"
            "  done; tail -c 8 all.gz; } | mqcap load --db mq.db -");
    cr_expect_eq(outcome.code, 8);
    expect_has(outcome.err, "MQC0411E standard input: records from offset 0 to");
}

/* 10,000 tasks are 83 MB, and their rows overflow the staging area once. */
Test(load, a_large_gzip_file_is_stored_only_if_it_passes_its_check)
{
    run_ok("mqcap-site cics --tasks 10000 | gzip -1 >sound.gz");
    spoil_gzip("spoilt.gz", "sound.gz");
    struct outcome outcome = run("mqcap load --db mq.db spoilt.gz");
    cr_expect_eq(outcome.code, 8);
    expect_has(outcome.err, "MQC0412E");
    expect_rows(open_database("mq.db"),
                "SELECT count(*) FROM wq UNION ALL SELECT count(*) FROM record_key", "0\n0");

    run_ok("mqcap load --db mq.db sound.gz");
    expect_rows(open_database("mq.db"), "SELECT count(*) FROM wtas; PRAGMA integrity_check",
                "10000\nok");
}

/* 110,000 tasks are 915 MB: more than a load can hold back until the checksum. */
Test(load, a_gzip_file_too_large_to_hold_is_checked_before_any_commit, .timeout = TIMEOUT_S)
{
    const char *counts = "SELECT count(*) FROM wtas";

    run_ok("mqcap-site cics --tasks 100 --days-ago 1 | gzip >small.gz");
    run_ok("mqcap-site cics --tasks 110000 | gzip -1 >sound.gz");
    spoil_gzip("spoilt.gz", "sound.gz");
    struct outcome outcome = run("cat small.gz spoilt.gz >both.gz; mqcap load --db mq.db both.gz");
    cr_expect_eq(outcome.code, 8);
    expect_has(outcome.err, "MQC0214E");
    expect_has(outcome.err, "MQC0412E");
    expect_rows(open_database("mq.db"), counts, "100");

    run_ok("mqcap load --db mq.db sound.gz");
    expect_rows(open_database("mq.db"), counts, "110100");

    /* A pipe cannot be checked first, which also shows that the file is large enough. */
    expect_has(run("cat spoilt.gz | mqcap load --db piped.db -").err, "MQC0411E");
}

Test(load, a_first_dump_too_large_for_one_transaction_is_stored_whole, .timeout = TIMEOUT_S)
{
    run_ok("mqcap-site cics --tasks 110000 | mqcap load --db mq.db -");
    cr_expect_str_eq(run_ok("echo mq.db*"), "mq.db\n");
    expect_rows(open_database("mq.db"),
                "SELECT count(*) FROM wtas; SELECT sum(records) FROM task_hour; PRAGMA quick_check",
                "110000\n110000\nok");
}

Test(load, a_gzip_file_killed_before_its_check_leaves_a_new_database_sound, .timeout = TIMEOUT_S)
{
    run_ok("mqcap-site cics --tasks 12000 | gzip -1 >all.gz");
    run("mqcap load --db mq.db all.gz & job=$!;"
        "until [ -f mq.db ] && [ $(wc -c <mq.db) -gt 2000000 ]; do sleep 0.002; done; kill -9 "
        "$job; wait");
    cr_expect_leq(run("mqcap report --db mq.db coverage").code, 4);
    run_ok("mqcap load --db mq.db all.gz");
    expect_rows(open_database("mq.db"), "SELECT count(*) FROM wtas; PRAGMA integrity_check",
                "12000\nok");
}

Test(load, goes_back_to_the_log_after_a_first_gzip_file, .timeout = TIMEOUT_S)
{
    write_workload("all.smf", 6, WHOLE_WORKLOAD);
    run_ok("mqcap-site cics --tasks 10 | gzip >first.gz;"
           "{ cat all.smf; until [ \"$(sqlite3 mq.db 'SELECT count(*) FROM source')\" = 2 ]; do"
           "  sleep 0.1; done 2>/dev/null; ls >files; } | mqcap load --db mq.db first.gz -");
    expect_has(read_text(scratch("files")), "mq.db-wal");
}

/* Starts a load on a pipe that stalls after 3 MB, and waits until it has committed. */
#define STALLED_LOAD                                                                               \
    "mkfifo pipe; mqcap load --db mq.db pipe & job=$!; exec 3>pipe; head -c 3000000 all.smf >&3;"  \
    "until mqcap report --db mq.db coverage 2>/dev/null | grep -q 116.1; do sleep 0.1; done;"

Test(load, a_killed_load_keeps_its_work_and_is_mended, .timeout = TIMEOUT_S)
{
    load_clean(6);
    run(STALLED_LOAD "kill -9 $job; wait");
    sqlite3 *killed = open_database("mq.db");
    cr_expect_gt(query_number(killed, "SELECT count(*) FROM record"), 100);
    cr_expect_lt(query_number(killed, "SELECT count(*) FROM record"),
                 query_number(open_database("clean.db"), "SELECT count(*) FROM record"));
    run_ok("mqcap load --db mq.db all.smf");
    expect_as_clean("mq.db");
}

Test(load, kills_at_any_moment_do_no_harm, .timeout = TIMEOUT_S)
{
    load_clean(6);
    run("for ms in 01 03 05 08 12 16 20 25 30 40 55 70 90; do"
        "  mqcap load --db mq.db all.smf & sleep 0.0$ms; kill -9 $!; wait; done");
    run_ok("mqcap load --db mq.db all.smf");
    expect_as_clean("mq.db");
}

Test(load, a_full_disk_does_no_harm)
{
    load_clean(24);
    write_workload("first.smf", 24, (struct slice){0, 10, false});
    run_ok("mqcap load --db mq.db first.smf");
    for (int blocks = 100; blocks <= 2500; blocks += 1200) {
        struct outcome full = run("ulimit -f %d; mqcap load --db mq.db all.smf", blocks);
        cr_expect_eq(full.code, 12, "%d blocks: %s", blocks, full.err);
        expect_has(full.err, "MQC0403S");
    }
    run_ok("mqcap load --db mq.db all.smf");
    expect_as_clean("mq.db");
}

Test(load, jobs_that_start_together_both_finish)
{
    load_clean(4);
    write_workload("a.smf", 4, (struct slice){0, 60, false});
    write_workload("b.smf", 4, (struct slice){40, 100, false});
    run_ok("mqcap load --db mq.db a.smf & a=$!; mqcap load --db mq.db b.smf & b=$!;"
           "mqcap load --db mq.db all.smf && wait $a && wait $b");
    expect_as_clean("mq.db");
}

Test(load, a_stalled_load_lets_others_in, .timeout = TIMEOUT_S)
{
    load_clean(6);
    run_ok(STALLED_LOAD "mqcap load --db mq.db --wait 30s all.smf || exit;"
                        "tail -c +3000001 all.smf >&3; exec 3>&-; wait $job");
    expect_as_clean("mq.db");
}

Test(load, waits_only_as_long_as_it_is_told_and_reports_do_not_wait)
{
    load_clean(1);
    query(open_database("clean.db"),
          "PRAGMA journal_mode = WAL; BEGIN IMMEDIATE; DELETE FROM qpst");

    struct outcome blocked = run("mqcap load --db clean.db --wait 1s all.smf");
    cr_expect_eq(blocked.code, 12);
    expect_has(blocked.err, "MQC0402S");
    expect_rows(open_report(run_ok("mqcap report --db clean.db --wait 1s buffer-pools")),
                "SELECT count(*) FROM report", "2");
}

static void expect_read_only_use(void)
{
    /* Permissions do not bind root. */
    const char *user = geteuid() ? "" : "setpriv --reuid=65534 --regid=65534 --clear-groups";

    run_ok("mkdir fixed && cp clean.db $(command -v mqcap) fixed && chmod -R a=rX fixed;"
           "chmod a+rx .");
    expect_rows(open_report(run_ok("%s fixed/mqcap report --db fixed/clean.db buffer-pools", user)),
                "SELECT count(*) FROM report", "2");
    struct outcome refused = run("%s fixed/mqcap load --db fixed/clean.db - <all.smf", user);
    cr_expect_eq(refused.code, 12);
    run_ok("cmp clean.db fixed/clean.db");
}

Test(load, reports_read_a_read_only_database)
{
    load_clean(1);
    expect_read_only_use();
}

Test(load, reports_read_a_read_only_database_left_in_log_mode)
{
    load_clean(1);
    query(open_database("clean.db"), "PRAGMA journal_mode = WAL");
    expect_read_only_use();
}

static void expect_refused_untouched(const char *database, const char *id)
{
    static const char *const commands[] = {"load all.smf", "report coverage", "prune --all 1h",
                                           "merge clean.db"};

    run_ok("cp %s before", database);
    for (size_t i = 0; i < sizeof commands / sizeof *commands; i++) {
        struct outcome outcome = run("mqcap %s --db %s", commands[i], database);
        cr_expect_eq(outcome.code, 12, "%s", commands[i]);
        expect_has(outcome.err, id);
    }
    run_ok("cmp %s before", database);
}

Test(load, refuses_a_database_that_is_newer_or_not_ours)
{
    load_clean(1);
    run_ok("cp clean.db newer.db");
    query(open_database("newer.db"), "PRAGMA user_version = 9999");
    expect_refused_untouched("newer.db", "MQC0406S");
    query(open_database("other.db"), "CREATE TABLE record (title)");
    expect_refused_untouched("other.db", "MQC0405S");
    expect_refused_untouched("all.smf", "MQC0405S");
}

Test(load, leaves_one_file_whatever_its_name)
{
    write_workload("all.smf", 1, WHOLE_WORKLOAD);
    cr_expect_str_eq(run_ok("mkdir d && cd d && mqcap load --db :memory: ../all.smf &&"
                            "mqcap load --db 'a?b#%%41' ../all.smf && LC_ALL=C ls"),
                     ":memory:\na?b#%41\n");
}
