/* The measures of version 2, from records whose right values follow from how they were made. */
#include "tests/support/script.h"
#include "tests/support/workload.h"

#define ENDED "wtasflag=0x20000000 "
#define ALL_TIME "0, 1e18"

static const char *minute(int number)
{
    return text_of("%lld", (long long)(MONDAY_US + number * MINUTE_US));
}

/* A task of job APP from 10:00 to 10:10, which has the queue Q open all that time. */
static const char *long_task(const char *wtas, const char *wq)
{
    return text_of("116.1 at=10:10 wtid wtidatyp=2 wtidccn=APP wtas wtasints=10:00 wtasinte=10:10"
                   " %s wq qtype=1 basename=Q opentime=10:00 %s",
                   wtas, wq);
}

static sqlite3 *loaded(const char *script)
{
    script_write("made.smf", script);
    run_ok("mqcap load --summary-only made.smf");
    return open_as_reports_do("mqcap.db");
}

Test(measures, the_real_ims_task_has_parts_that_add_up)
{
    const char *parts = "SELECT round(elapsed_us, 1), round(cpu_us, 1), round(log_us, 1),"
                        " round(other_wait_us, 1), elapsed_us - cpu_us - log_us - other_wait_us";

    real_dump_load("TEST116");
    sqlite3 *database = open_as_reports_do("mqcap.db");
    expect_rows(database, text_of("%s FROM caller_sums(1, " ALL_TIME ")", parts),
                "7254.1|454.7|6592.5|206.9|0.0");
    expect_rows(database, text_of("%s FROM slow_task", parts), "7254.1|454.7|6592.5|206.9|0.0");
    expect_rows(database,
                "SELECT round(prepare_us, 1), round(commit_us, 1) FROM task_hour_measures",
                "5539.5|1218.4");
}

Test(measures, a_slow_half_hour_is_exact_without_task_rows)
{
    long long from_us = time_of_date(2026, 3, 2) + 11 * HOUR_US;

    run_ok("mqcap load --summary-only '%s'", shared("cases/slow-commits.smf.gz"));
    expect_rows(open_as_reports_do("mqcap.db"),
                text_of("SELECT round(elapsed_us), round(log_us), round(cpu_us), apportioned"
                        " FROM caller_sums(1, %lld, %lld + 1800e6) JOIN task_identity"
                        " USING (identity_id) WHERE transaction_name = 'PAY1'",
                        from_us, from_us),
                "120048000.0|120000000.0|21000.0|0");
}

Test(measures, named_waits_are_scaled_down_to_fit)
{
    /* 1,000 elapsed less 400 CPU leaves 600, and the timers come to 1,200. */
    sqlite3 *database = loaded(long_task("wtascmet=700 wtascmct=300 wtasjwet=500 wtasjcet=600"
                                         " wtasdbet=200 entry=10 wtaslwet=160 wtaslwn=2 wtaslmax=90"
                                         " entry=20 wtaslwet=40 wtaslwn=1 wtaslmax=40",
                                         "getn=1 getet=300 getct=100 getpset=200"));

    expect_rows(database,
                "SELECT elapsed_us, cpu_us, log_us, db2_us, page_set_us, latch_us, other_wait_us,"
                " latches ->> '$.11', latch_21_us FROM caller_sums(1, " ALL_TIME ")",
                "1000.0|400.0|300.0|100.0|100.0|100.0|0.0|80.0|20.0");
}

Test(measures, a_latch_wait_in_the_high_word_is_mended_as_the_view_does)
{
    real_dump_load("SMF_MQ1000");
    sqlite3 *database = open_as_reports_do("mqcap.db");
    double seen_us = query_number(database, "SELECT sum(wait_us) FROM latch_accounting");
    double kept_us = query_number(database, "SELECT sum(latch_us) FROM task_hour_measures");

    cr_expect(kept_us > seen_us / 2 && kept_us <= seen_us, "%f of %f", kept_us, seen_us);
}

Test(measures, verbs_and_cf_requests_are_shared_out_by_the_minute)
{
    sqlite3 *database = loaded(
        long_task("", "getn=100 validget=90 getet=5000 getjwet=400 getjcet=300 gets=40 getsmsg=70"
                      " entry=49 cfcount=200 entry=51 cfcount=90 entry=66 cfcount=10"));
    const char *columns = "get_calls, get_us, get_log_us, unindexed_gets_by_id, get_cf_requests,"
                          " get_cf_read_lists, get_cf_moves, put_cf_requests, apportioned";

    expect_rows(database,
                text_of("SELECT %s FROM queue_sums(1, %s, %s)", columns, minute(602), minute(605)),
                "30.0|1500.0|120.0|12.0|87.0|60.0|27.0|3.0|0");
    expect_rows(database, text_of("SELECT %s FROM queue_caller_sums(1, " ALL_TIME ")", columns),
                "100.0|5000.0|400.0|40.0|290.0|200.0|90.0|10.0|0");
    expect_rows(database, text_of("SELECT * FROM queue_sums(1, %s, 1e18)", minute(610)), "");
}

Test(measures, an_hour_without_minutes_is_apportioned_and_says_so)
{
    script_load(
        text_of("%s 115.1 at=20:00 seconds=60 qjst", long_task("", "validput=100 putet=800")));
    run_ok("mqcap prune --minutes 1h");
    expect_rows(open_as_reports_do("mqcap.db"),
                text_of("SELECT round(put_us), apportioned FROM queue_sums(1, 0, %s)", minute(605)),
                "400.0|1");
}

Test(measures, puts_that_are_all_refused_are_spread_over_their_time)
{
    sqlite3 *database = loaded(long_task("", "putn=500 put1n=100"));

    expect_rows(database, text_of("SELECT refused_puts FROM queue_sums(1, 0, %s)", minute(601)),
                "60.0");
    expect_rows(database,
                "SELECT count(*) FROM queue_minute; SELECT count(*) FROM main.queue_minute",
                "1\n1");
}

Test(measures, mixed_sizes_are_told_apart_as_far_as_the_extremes_allow)
{
    sqlite3 *database = loaded(text_of(
        "%s wq qtype=1 basename=THREE validput=3 putbytes=541000 putminms=1000 putmaxms=500000"
        " wq qtype=1 basename=LARGE validput=2 putbytes=129024 putminms=64512 putmaxms=64512"
        " wq qtype=1 basename=SMALL validput=9 putbytes=9000 putminms=10 putmaxms=3596"
        " 115.216 at=10:10 seconds=600 qqst qqstqnam=Q qqstputs=50 qqstput1=10 qqstputb=3054000"
        " qqstmsmi=1000 qqstmsma=500000",
        long_task("", "validput=10 putbytes=509000 putminms=1000 putmaxms=500000")));

    expect_rows(database,
                "SELECT name, multi_page_puts, over_32k_put_bytes, large_puts, large_put_bytes,"
                " mixed_sections FROM queue JOIN queue_task_hour_measures USING (queue_id)"
                " ORDER BY name",
                "LARGE|2.0|129024.0|2.0|129024.0|0.0\nQ|1.0|500000.0|1.0|500000.0|1.0\n"
                "SMALL|0.0|0.0|0.0|0.0|0.0\nTHREE|2.0|540000.0|1.0|500000.0|1.0");
    expect_rows(database, "SELECT large_puts, large_put_bytes, min_put_bytes FROM queue_interval",
                "6|3000000|1000");
}

Test(measures, habits_are_judged_for_each_record_and_not_on_sums)
{
    sqlite3 *database = loaded(text_of(
        "%s %s %s", long_task("wtascmn=2", "openn=10 openct=50 closect=30 validput=300 putn=300"),
        long_task("wtascmn=90 wtasban=2", "openn=9 openct=45 put1n=12 validput=12"),
        long_task(ENDED "wtasban=5", "openn=1 put1n=9 validput=9")));

    expect_rows(
        database,
        "SELECT repeated_opens, repeated_open_sections, repeated_open_cpu_us, repeated_put1s"
        " FROM queue_sums(1, " ALL_TIME ")",
        "10.0|1.0|80.0|12.0");
    expect_rows(database,
                "SELECT large_unit_messages, max_messages_per_commit, brief_tasks,"
                " brief_task_messages, repeated_backouts FROM caller_sums(1, " ALL_TIME ")",
                "300.0|150.0|1.0|9.0|5.0");
}

Test(measures, an_interval_has_nothing_where_its_release_lacks_the_field)
{
    sqlite3 *database =
        loaded("115.216 at=10:00 seconds=60 qqst qqstqnam=NEW qqstflpt=4 qqstflp1=3 qqstflgw=9"
               " qqstrbgt=2 qqstdpth=5 115.216 at=10:01 seconds=60 qqst qqstqnam=OLD qqstdpth=6"
               " cut=qqstopct");

    expect_rows(database,
                "SELECT refused_puts, timed_out_gets, backed_out_gets, end_depth, large_puts"
                " FROM queue_interval ORDER BY end_us",
                "7|9|2|5|0\nNULL|NULL|NULL|6|NULL");
}

Test(measures, each_hour_keeps_its_five_slowest_tasks_by_time_for_each_call)
{
    const char *script = "";

    for (int task = 1; task <= 8; task++)
        script = text_of("%s 116.1 at=10:0%d wtid wtidatyp=2 wtidtran=USER%d wtas " ENDED
                         "wtasints=10:0%d wtasinte=10:0%d wq qtype=1 basename=QUICK putn=1 putet=1"
                         " wq qtype=1 basename=SLOW getn=%d getet=%d",
                         script, task, task, task, task, task == 8 ? 99 : 1, task * 1000 - 1);
    expect_rows(loaded(script),
                "SELECT group_concat(user_id), min(queue), min(elapsed_us) FROM slow_task",
                "USER3,USER4,USER5,USER6,USER7|SLOW|3000.0");
}

Test(measures, the_stored_view_of_minutes_is_the_quick_table)
{
    load_clean(3);
    sqlite3 *database = open_as_reports_do("clean.db");

    cr_expect_gt(query_number(database, "SELECT count(*) FROM queue_minute"), 500);
    expect_same(query(database, "SELECT * FROM main.queue_minute ORDER BY 1, 2"),
                query(database, "SELECT * FROM temp.queue_minute ORDER BY 1, 2"));
    expect_same(query(database,
                      "SELECT count(*) FROM main.queue_minute WHERE queue_id = 1"
                      " AND minute_us = %s OR minute_us > %s AND minute_us <= %s",
                      minute(7), minute(40), minute(70)),
                query(database,
                      "SELECT count(*) FROM temp.queue_minute WHERE queue_id = 1"
                      " AND minute_us = %s OR minute_us > %s AND minute_us <= %s",
                      minute(7), minute(40), minute(70)));
}

/* More than an hour keeps as parts of their own, in one load and across two. */
Test(measures, many_long_tasks_on_one_queue_add_up)
{
    for (int load = 0; load < 2; load++) {
        const char *script = "";
        for (int task = 0; task < 70; task++)
            script = text_of("%s %s", script,
                             long_task(text_of("wtascmn=%d", load * 70 + task), "validput=20"));
        script_load(script);
    }
    sqlite3 *database = open_database("mqcap.db");
    expect_rows(database, "SELECT count(*), min(puts), max(puts), max(sections) FROM queue_minute",
                "10|280.0|280.0|140");
    expect_rows(database,
                "SELECT length(parts) - length(replace(parts, ' ', '')) + 1"
                " FROM packed_queue_minutes",
                "70");
}
