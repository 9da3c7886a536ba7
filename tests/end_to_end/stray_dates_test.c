/* Records with a wrong date, in each kind of input. */
#include "common/strays.h"
#include "tests/support/feeds.h"
#include "tests/support/script.h"

#include <stdlib.h>

#define MORNING                                                                                    \
    "115.215 at=9:00 seconds=3600 qpst qpstnbuf=100 qpstcbsl=90 "                                  \
    "115.215 at=10:00 seconds=3600 qpst qpstnbuf=100 qpstcbsl=3 "                                  \
    "115.215 at=11:00 seconds=3600 qpst qpstnbuf=100 qpstcbsl=90 "                                 \
    "115.215 at=12:00 seconds=3600 qpst qpstnbuf=100 qpstcbsl=90 "

static void expect_warning(const char *command)
{
    struct outcome outcome = run("%s", command);

    cr_expect_eq(outcome.code, 4, "%s", outcome.err);
    expect_has(outcome.err, "MQC0126W 1 record is dated far from the rest");
}

static void expect_morning_is_newest(void)
{
    expect_figures(report_on("buffer-pools --last 1d"), "1", "seconds=14400|lowest_free_pct=3");
    expect_figures(report_on("trend-days --history 7d"), "metric GLOB '*pool*'", "qmgr=MQA1");
    run_ok("mqcap prune --all 2d");
    expect_figures(report_on("buffer-pools"), "1", "seconds=14400");
}

Test(stray_dates, the_case_of_a_wild_date)
{
    expect_warning(text_of("mqcap load '%s'", shared("cases/wild-date.smf.gz")));
    expect_figures(report_on("findings --last 1d"), "1", "id=pool-free-critical|value=3");
    expect_has(run("mqcap prune --all 45d").err, "MQC0140I 0 rows dropped");
    expect_figures(report_on("coverage --to 2042-01-01"), "1", "count=9");
}

/* This date has passed, so the clock cannot show that it is wrong. */
Test(stray_dates, one_record_a_week_ahead_in_a_dump_of_its_own)
{
    script_load(MORNING);
    script_write("late.smf", "116.1 at=180:00 wtid wtas");
    expect_warning("mqcap load late.smf");
    expect_morning_is_newest();
}

Test(stray_dates, run_leaves_out_a_stray_that_falls_among_older_data)
{
    script_load(MORNING);
    script_write("night.smf", "115.215 at=10:30 seconds=1800 qpst qpstnbuf=100 qpstcbsl=90 "
                              "115.215 at=720:00 seconds=3600 qpst qpstnbuf=100 qpstcbsl=70 "
                              "115.215 at=721:00 seconds=3600 qpst qpstnbuf=100 qpstcbsl=70 "
                              "115.215 at=722:00 seconds=3600 qpst qpstnbuf=100 qpstcbsl=70");
    expect_warning("mqcap run --out out night.smf");
    expect_figures(open_report(run_ok("cat out/buffer-pools.csv")), "1",
                   "start=2025-04-01 23:00:00|seconds=10800|lowest_free_pct=70");
}

Test(stray_dates, an_event_from_the_future_and_one_from_the_past)
{
    script_load(MORNING);
    write_text("late.json", depth_event("MQA1", "A", 2224, INT64_C(4000000000), 80, 60, 80, 0));
    write_text("early.json", depth_event("MQA1", "A", 2224, 1000000000, 80, 60, 80, 0));
    expect_warning("mqcap load --events late.json");
    expect_warning("mqcap load --events early.json");
    expect_rows(report_on("events"), "SELECT count(*) FROM report", "0");
    expect_morning_is_newest();
}

Test(stray_dates, a_publication)
{
    script_load(MORNING);
    write_text("late.txt",
               text_of("Publication received PutDate:20250601 PutTime:10000000 Interval:10.000"
                       " seconds\n%-48s MQPUT/MQPUT1 count 3\n\n",
                       "A"));
    expect_warning("mqcap load --metrics late.txt --source-qmgr QM1");
    expect_morning_is_newest();
}

/* `groups` is day:count of one queue manager; a count with e is of events. Gives the days believed.
 */
static const char *believed(const char *groups, int today)
{
    struct vector found = VECTOR_OF(struct dated_records);
    const char *days = "";

    for (char *at = NULL; *groups; groups = at + (*at == 'e')) {
        int64_t time_us = strtol(groups, &at, 10) * DAY_US;
        int64_t count = strtol(at + 1, &at, 10);
        cr_assert(vector_append(
            &found, &(struct dated_records){1, time_us, time_us, time_us, count, *at == 'e'}));
    }
    struct believed_dates dates = strays_find(&found, today * DAY_US);
    for (size_t i = 0; i < found.count; i++) {
        int64_t time_us = ((const struct dated_records *)vector_at(&found, i))->last_us;
        if (time_us >= dates.from_us && time_us <= dates.to_us)
            days = text_of("%s%s%d", days, *days ? " " : "", (int)(time_us / DAY_US));
    }
    vector_free(&found);
    return days;
}

Test(stray_dates, the_rule)
{
    cr_expect_str_eq(believed("1:1 500:50 501:50 900:1 2000:2", 9999), "500 501");
    cr_expect_str_eq(believed("500:50 519:10", 9999), "500 519", "ten records need 20 days");
    cr_expect_str_eq(believed("500:50 521:10", 9999), "500");
    cr_expect_str_eq(believed("7:1 14:1 21:1 28:1 35:1", 9999), "7 14 21 28 35", "a weekly job");
    cr_expect_str_eq(believed("500:50 800:1e", 9999), "500 800", "events may be rare");
    cr_expect_str_eq(believed("500:900 5000:400", 9999), "500 5000", "a feed that came back");
    cr_expect_str_eq(believed("500:900 5000:400", 600), "500", "unless that is in the future");
    cr_expect_str_eq(believed("500:9 501:9 502:9", 500), "500 501 502", "a slow clock here");
    cr_expect_str_eq(believed("500:8 5000:1", 100), "500");
}
