/*
 * What is odd in the real dumps, with values that were worked out from their bytes. Each dump opens
 * with a type 2, so its record N has record_id N - 1. The reports' own tests hold the rest.
 */
#include "tests/support/script.h"

static sqlite3 *loaded(const char *dump)
{
    real_dump_load(dump);
    return open_database("mqcap.db");
}

Test(real_dumps, an_interval_is_the_same_in_either_unit_and_of_any_length)
{
    sqlite3 *database = loaded("TESTCHL");

    expect_rows(database,
                "SELECT record_type, round(seconds, 4) FROM records"
                " WHERE record_id + 1 IN (49, 52, 53)",
                "115.1|42.0517\n115.231|42.0517\n116.10|42.0517");
    expect_rows(database, "SELECT round(min(seconds), 3), round(max(seconds), 3) FROM records",
                "31.869|108.136");
    expect_rows(database, "SELECT DISTINCT record_type FROM records WHERE seconds IS NULL",
                "116.1\n116.0");
}

Test(real_dumps, the_interval_starts_in_local_time_and_the_dump_jobs_records_stay_out)
{
    sqlite3 *database = loaded("TEST115");

    expect_rows(database, "SELECT DISTINCT system, start_time, end_time, utc_offset FROM records",
                "H019|2015-11-23 20:40:12|2015-11-23 21:10:04|-06:00");
    expect_rows(database,
                "SELECT strftime('%d %H:%M:%f', qwhstime / 1e6, 'unixepoch'),"
                " strftime('%d %H:%M:%f', qwhsstck / 1e6, 'unixepoch') FROM qwhs LIMIT 1",
                "24 02:40:12.045|24 03:10:04.930");
    expect_rows(database, "SELECT system, qmgr FROM origin", "H019|MQPC");
}

Test(real_dumps, every_record_is_kept_though_spanned_or_stamped_like_another)
{
    real_dump_load("TESTCHL");
    sqlite3 *database = loaded("SMF_MQ1000");

    expect_rows(database, "SELECT system, count(*) FROM record GROUP BY 1", "MPX1|317\nMV4A|707");
    expect_rows(database, "SELECT source_offset, length FROM record WHERE record_id + 1 = 12",
                "26194|2732");
    expect_rows(database,
                "SELECT system, count(*) FROM (SELECT system FROM record"
                " GROUP BY qmgr, type, subtype, local_us + coalesce(residue_us, 0)"
                " HAVING count(*) > 1) GROUP BY 1",
                "MPX1|53\nMV4A|56");
    expect_rows(database,
                "SELECT utc_offset / 3600, min(residue_us) > -10100, max(residue_us) < 200"
                " FROM record WHERE time_us IS NOT NULL GROUP BY 1",
                "-4|1|1\n1|1|1");
}

Test(real_dumps, restarts_the_initiator_and_storage_records_have_their_own_times)
{
    sqlite3 *database = loaded("SMF_MQ1000");

    expect_rows(database,
                "SELECT record_id + 1 FROM records JOIN qwhs USING (record_id)"
                " WHERE seconds BETWEEN 0.73 AND 0.8 AND qwhswseq = 1",
                "135\n231\n293\n327\n361");
    expect_rows(database, "SELECT round(seconds, 2) FROM records WHERE record_id + 1 IN (617, 620)",
                "117.73\n180.0");
    expect_rows(database,
                "SELECT count(*), count(time_us), count(interval_us) FROM record"
                " WHERE type = 115 AND subtype IN (5, 6, 7)",
                "68|0|0");
    expect_rows(database, "SELECT DISTINCT release FROM record", "10.0.0");
    /* 463 reads in the 0.79 s after a restart are not 584 a second. */
    expect_rows(report_on("buffer-pools --qmgr MQ1A --every 1m"),
                "SELECT count(*) FROM report WHERE page_reads_per_second > 100", "0");
}

Test(real_dumps, mq_8_has_a_triplet_too_many_and_no_extension_whatever_its_flags_say)
{
    sqlite3 *database = loaded("TESTCHL");

    expect_rows(database, "SELECT qwhsnsda, count(*) FROM qct_dns JOIN qwhs USING (record_id)",
                "5|16");
    expect_rows(database, "SELECT count(*) FROM qwhx; SELECT qsg FROM membership", "0\nQSGM");
    expect_rows(database, "SELECT count(qmstspp), count(qmstput) FROM qmst", "0|16");
    expect_rows(database,
                "SELECT DISTINCT round((busy_us + idle_us) / seconds / 1e6, 3)"
                " FROM initiator_task_statistics",
                "1.0");
    expect_rows(database,
                "SELECT sum(cpu_us > busy_us), count(*) FROM initiator_task_statistics"
                " WHERE task_type = 'dispatcher'",
                "16|80");
}

Test(real_dumps, names_are_null_where_blank_and_an_ims_task_has_its_psb)
{
    sqlite3 *database = loaded("SMF_MQ1000");

    expect_rows(database,
                "SELECT user_id IS NULL, channel IS NULL FROM task_accounting"
                " WHERE record_id + 1 IN (171, 177)",
                "0|0\n1|0");
    expect_rows(database, "SELECT count(*) FROM wtid WHERE trim(wtidchl, ' ' || char(65533)) = ''",
                "0");
    real_dump_load("TEST116");
    expect_rows(database, "SELECT DISTINCT transaction_name FROM task_hours WHERE qmgr = 'MQPC'",
                "BC1UDOC");
    real_dump_load("TESTCHL");
    expect_rows(database, "SELECT max(instr(partner, '\\')) > 0 FROM channel_accounting", "1");
}

Test(real_dumps, unused_pools_page_sets_and_slots_are_not_full_ones)
{
    sqlite3 *database = loaded("SMF_MQ1000");

    expect_rows(database,
                "SELECT count(*), sum(qpstnbuf = 0), sum(qpstcbsl IS NULL) FROM qpst;"
                "SELECT count(*) FROM buffer_pool_statistics",
                "340|84|15\n256");
    expect_rows(database,
                "SELECT lowest_free, free_at_end, lowest_free_pct FROM buffer_pool_statistics"
                " WHERE record_id + 1 = 138 AND pool = 1",
                "777|989|77.7");
    expect_rows(database,
                "SELECT status, used_pct FROM page_set_statistics"
                " WHERE record_id + 1 = 100 AND page_set = 7",
                "offline|NULL");
    expect_figures(report_on("cf-structures"), "structure = 'APPLICATION1'",
                   "max_entries=34|max_elements=64");
    /* MQ51's log writer was idle for a microsecond longer than the interval. */
    expect_rows(report_on("log --qmgr MQ51"), "SELECT writer_busy_pct >= 0 FROM report", "1");
    real_dump_load("TESTCHL");
    expect_rows(database,
                "SELECT slot, count(*) FROM qest_structure JOIN record USING (record_id)"
                " WHERE qmgr = 'QML1' AND (slot = 0 OR qeststr = 'LARGMSGS') GROUP BY 1",
                "3|3");
}

Test(real_dumps, marks_for_no_value_and_empty_gets_do_not_reach_a_figure)
{
    sqlite3 *database = loaded("TESTCHL");

    expect_rows(database, "SELECT count(*), count(getminms), max(putminms) FROM wq", "22|11|11");
    expect_rows(database, "SELECT qcstetmn FROM qcst WHERE record_id + 1 = 53 LIMIT 1", "NULL");
    expect_rows(database,
                "SELECT DISTINCT stopped_utc FROM channel_accounting WHERE status = 'running'",
                "NULL");
    expect_rows(database,
                "SELECT get_calls, gets_and_browses, gets FROM queue_accounting"
                " WHERE record_id + 1 = 46",
                "102|100|100");
    expect_rows(database,
                "SELECT round(min(min_wait_us)) FROM queue_accounting;"
                "SELECT round(min_wait_us), round(mean_wait_us), deepest FROM queue_hours",
                "13095924.0\n13095924.0|13670897.0|100");
}

Test(real_dumps, rates_are_over_covered_time_and_not_the_hours_that_a_task_claims)
{
    sqlite3 *database = loaded("TESTCHL");

    expect_rows(database,
                "SELECT (wtasinte - wtasints) / 1000000 FROM wtas WHERE record_id + 1 = 42;"
                "SELECT min(start_utc) FROM queue_minutes",
                "14031\n2016-02-27 22:03:00");
    expect_figures(report_on("fill-time --maxdepth 5000"), "1",
                   "seconds=956.302|puts=1100|avg_per_second=1.150|peak_per_second=2.333");
    real_dump_load("SMF_MQ1000");
    expect_figures(report_on("queues --qmgr MQ1O"), "1", "seconds=1140.0");
}

Test(real_dumps, cpu_counts_each_task_once_with_or_without_queues_and_not_class_1)
{
    sqlite3 *database = loaded("TESTCHL");

    expect_rows(database,
                "SELECT count(*), count(DISTINCT began_utc) < 59,"
                " sum(record_id NOT IN (SELECT record_id FROM wq)) FROM task_accounting",
                "200|1|178");
    expect_near(query_number(database, "SELECT sum(cpu_us) FROM task_hours"), 98614.0 + 3103.0,
                0.1);
    real_dump_load("TEST116");
    expect_rows(database,
                "SELECT job, round(cpu_us, 1) FROM connection_accounting"
                " WHERE qmgr = 'MQPC' AND job = 'PRDC';"
                "SELECT job, round(cpu_us, 1) FROM task_hours WHERE qmgr = 'MQPC'",
                "PRDC|529.4\nPRDC|454.7");
}

Test(real_dumps, aliases_go_to_their_base_and_dynamic_queues_to_their_model)
{
    real_dump_load("TEST116");
    sqlite3 *database = loaded("SMF_MQ1000");

    expect_rows(database, "SELECT count(DISTINCT queue) FROM queue_accounting", "16");
    expect_rows(database, "SELECT name, page_set, pool FROM queue ORDER BY 1",
                "SYSTEM.CLUSTER.TRANSMIT.QUEUE|5|5\nSYSTEM.NDURABLE.MODEL.QUEUE|NULL|NULL");
    expect_figures(report_on("residency --qmgr MQ1O"), "1", "gets=0|avg_seconds=");
    expect_figures(report_on("queues --qmgr MQ1O"), "1", "get_calls=45");
    /* Two puts in under two seconds give no rate, and the depth seen is no MAXDEPTH. */
    expect_figures(report_on("fill-time --qmgr MQPC"), "1",
                   "puts=2|deepest=50|maxdepth=|avg_per_second=|peak_per_second=");
}

Test(real_dumps, get_calls_leave_out_callbacks_and_a_channel_counts_by_interval)
{
    sqlite3 *database = loaded("TESTCHL");

    expect_rows(database,
                "SELECT sum(get_calls) FROM message_statistics;"
                "SELECT sum(gets_from_pool + gets_from_disk), sum(gets) FROM data_statistics;"
                "SELECT sum(get_calls), sum(gets) FROM queue_hours",
                "344\n56|1211\n1122.0|1100.0");
    expect_rows(database,
                "SELECT group_concat(messages) FROM channel_accounting"
                " WHERE record_id + 1 IN (157, 186) GROUP BY started_utc HAVING count(*) = 2",
                "102,3");
}
