/* --hours, --days and steps of the calendar. Scripts count their hours from Monday 2025-03-03. */
#include "tests/support/queue_script.h"
#include "tests/support/reporting.h"

#define DAY_SHIFT " --hours 08:00-18:00"
#define PAY "wtid wtidatyp=2 wtidccn=PAY"

static const char *hour_text(int hour)
{
    return text_of("%d:00", hour);
}

/*
 * Monday to Sunday, five hours west of UTC. From 08:00 to 18:00 on working days, Q gets 2 puts a
 * second; at all other times, 1 in 10 seconds. Each put costs 10 microseconds, and each hour has a
 * commit that takes 1 ms for each put.
 */
static void load_week(bool accounting, int lost_hour)
{
    const char *script = "";

    for (int hour = 0; hour < 7 * 24; hour++) {
        int puts = hour < 5 * 24 && hour % 24 >= 8 && hour % 24 < 18 ? 7200 : 360;
        const char *to = hour_text(hour + 6);
        const char *work = text_of(
            "wtascmn=1 wtascmet=%d %s", 1000 * puts,
            queue_moving("Q", puts, puts, 100, text_of("putet=%d putct=%d", 10 * puts, 10 * puts)));
        if (hour != lost_hour)
            script = text_of(
                "%s 115.2 at=%s seconds=3600 offset=-5 qmst qmstput=%d %s", script, to, puts,
                accounting ? task_between(hour_text(hour + 5), to, "offset=-5 " PAY, work)
                           : queue_interval(to, 60, "offset=-5", "Q", puts, ""));
    }
    script_load(script);
}

static void expect_the_weeks_rates(void)
{
    expect_figures(report_on("queues --days mon-fri" DAY_SHIFT), "1",
                   "puts=360000|seconds=180000|puts_per_second=2|peak_puts_per_second=2|"
                   "start=2025-03-03 08:00:00|end=2025-03-07 18:00:00");
    expect_figures(report_on("queues --days sat,sun"), "1",
                   "puts=17280|seconds=172800|puts_per_second=0.1|peak_puts_per_second=0.1");
    /* Friday's night shift runs into Saturday. */
    expect_figures(report_on("queues --days fri --hours 17:00-06:00"), "1",
                   "puts=11520|seconds=46800|end=2025-03-08 06:00:00");
    /* 08:00 to 18:00 UTC is 03:00 to 13:00 there. */
    expect_figures(report_on("queues --days mon --utc" DAY_SHIFT), "1", "puts=37800|seconds=36000");
    expect_rows(report_on("queues --every 1d --days thu-sat" DAY_SHIFT),
                "SELECT substr(start, 6, 5), puts, seconds FROM report",
                "03-06|72000|36000\n03-07|72000|36000\n03-08|3600|36000");
    expect_figures(report_on("messages --days mon-fri" DAY_SHIFT), "1",
                   "puts=360000|seconds=180000");
}

Test(shift, rates_from_accounting_are_over_the_shift_alone)
{
    load_week(true, -1);
    expect_the_weeks_rates();
    /* Half an hour at each rate. */
    expect_figures(report_on("queues --days mon-tue --hours 7:30-8:30"), "1",
                   "puts=7560|seconds=7200|puts_per_second=1.05|peak_puts_per_second=2");
    run_ok("mqcap prune --minutes 1d");
    expect_figures(report_on("queues --days mon-tue --hours 7:30-8:30"), "1",
                   "puts=7560|seconds=7200|puts_per_second=1.05");
}

Test(shift, so_are_rates_from_statistics)
{
    load_week(false, -1);
    expect_the_weeks_rates();
}

Test(shift, callers_are_charged_for_the_shift_alone)
{
    load_week(true, -1);
    expect_figures(report_on("cpu --days mon-fri" DAY_SHIFT), "1",
                   "messages=720000|cpu_seconds=3.6|seconds=180000");
    expect_figures(report_on("waits --days mon-fri" DAY_SHIFT), "1",
                   "commits=50|elapsed_seconds=363.6|seconds=180000");
    expect_figures(report_on("calls --days mon-fri" DAY_SHIFT), "verb = 'put'",
                   "calls=360000|mean_us=10|seconds=180000");
    expect_figures(report_on("flows --days mon-fri" DAY_SHIFT), "role = 'put'", "messages=360000");
    expect_figures(report_on("chargeback --days mon-fri" DAY_SHIFT), "1",
                   "messages=720000|cpu_seconds=3.6");
}

Test(shift, coverage_counts_a_lost_hour_of_the_shift_and_no_night)
{
    load_week(true, 24 + 8);
    sqlite3 *report = report_on("coverage --days mon-fri" DAY_SHIFT);
    expect_figures(report, "records = 115.2",
                   "count=49|covered_seconds=176400|covered_pct=98|gaps=1");
    expect_figures(report, "records = 116.1", "covered_seconds=176400|covered_pct=98|gaps=1");
    expect_rows(report_on("coverage --hours 09:00-18:00"), "SELECT covered_pct, gaps FROM report",
                "100|0\n100|0");
    expect_figures(report_on("queues --days mon-fri" DAY_SHIFT), "1",
                   "puts=352800|seconds=176400|puts_per_second=2");
}

Test(shift, an_interval_of_a_whole_day_says_nothing_of_its_hours)
{
    script_load(text_of("115.2 at=24:00 seconds=86400 qmst qmstput=8640 %s",
                        queue_interval("24:00", 1440, "", "Q", 8640, "")));
    for (int i = 0; i < 2; i++) {
        const char *name = i ? "queues" : "messages";
        struct outcome outcome = run("mqcap report %s --hours 06:00-22:00", name);
        cr_expect_eq(outcome.code, 4);
        expect_has(outcome.err, "the filters leave nothing");
        expect_figures(report_on(text_of("%s --days mon", name)), "1", "puts=8640");
    }
}

/* A put a second, from Friday 28 March to Wednesday 2 April. Clocks go forward on the Sunday. */
static void load_end_of_march(void)
{
    const int first = 25 * 24 - 1;
    const int change = 27 * 24 + 1;
    const char *script = "";

    for (int hour = first; hour < first + 6 * 24 - 1; hour++) {
        const char *offset = hour + 1 < change ? "offset=1" : "offset=2";
        script =
            text_of("%s 115.2 at=%s seconds=3600 %s qmst qmstput=3600 %s", script,
                    hour_text(hour + 1), offset,
                    task_between(hour_text(hour), hour_text(hour + 1), text_of("%s " PAY, offset),
                                 queue_moving("Q", 3600, 0, 100, "putet=3600 putct=3600")));
    }
    script_load(script);
}

Test(shift, it_follows_the_clocks_when_they_change)
{
    load_end_of_march();
    expect_figures(report_on("queues --days sat --hours 22:00-06:00"), "1",
                   "puts=25200|seconds=25200|end=2025-03-30 06:00:00");
    expect_figures(report_on("messages --days sat --hours 22:00-06:00"), "1", "puts=25200");
    expect_figures(report_on("cpu --days mon" DAY_SHIFT), "1",
                   "messages=36000|start=2025-03-31 08:00:00|end=2025-03-31 18:00:00");
}

Test(shift, a_week_or_a_month_is_one_row_by_the_calendar)
{
    static const char *const columns[][2] = {{"queues", "puts"},         {"fill-time", "puts"},
                                             {"messages", "puts"},       {"cpu", "messages"},
                                             {"chargeback", "messages"}, {"calls", "calls"},
                                             {"waits", "messages"}};

    load_end_of_march();
    for (size_t i = 0; i < COUNT_OF(columns); i++) /* 95 hours, and 48 */
        expect_rows(report_on(text_of("%s --every 1mo --maxdepth 9", columns[i][0])),
                    text_of("SELECT start, \"end\", seconds, %s FROM report", columns[i][1]),
                    "2025-03-01 00:00:00|2025-04-01 00:00:00|342000|342000\n"
                    "2025-04-01 00:00:00|2025-05-01 00:00:00|172800|172800");
    for (size_t i = 0; i < COUNT_OF(columns); i++) /* 71 hours, and 72 */
        expect_rows(report_on(text_of("%s --every 1w --maxdepth 9", columns[i][0])),
                    text_of("SELECT start, \"end\", seconds, %s FROM report", columns[i][1]),
                    "2025-03-24 00:00:00|2025-03-31 00:00:00|255600|255600\n"
                    "2025-03-31 00:00:00|2025-04-07 00:00:00|259200|259200");
    expect_figures(report_on("fill-time --every 1w --maxdepth 600"), "start < '2025-03-31'",
                   "fill_seconds_avg=600");
    expect_rows(report_on("coverage --every 3mo"),
                "SELECT start, \"end\", seconds FROM report WHERE records = 116.1",
                "2025-01-01 00:00:00|2025-04-01 00:00:00|342000\n"
                "2025-04-01 00:00:00|2025-07-01 00:00:00|172800");
    expect_figures(report_on("fill-time --every 1y --maxdepth 600"), "1",
                   "start=2025-01-01 00:00:00|end=2026-01-01 00:00:00|fill_seconds_avg=600");
    expect_has(run("mqcap report queues --every 5mo").err, "months must divide a year");
}

Test(shift, a_long_step_says_if_only_part_of_it_was_recorded)
{
    static const char *const reports[] = {"queues",     "messages", "cpu",
                                          "chargeback", "calls",    "waits"};
    const char *partial = "SELECT date(start) FROM report WHERE note GLOB '*totals are for only*'";

    load_end_of_march();
    for (size_t i = 0; i < COUNT_OF(reports); i++)
        expect_rows(report_on(text_of("%s --every 1mo", reports[i])), partial,
                    "2025-03-01\n2025-04-01");
    expect_figures(report_on("cpu --every 1d --from 2025-04-01 --to '2025-04-01 10:00'"), "1",
                   "note=totals are for only 10 hours out of 24 hours");
    expect_rows(report_on("cpu --every 1d --from 2025-03-31"), partial, "");
    expect_rows(report_on("cpu --every 1d --from 2025-03-31" DAY_SHIFT), partial, "");
}

Test(shift, a_week_starts_on_monday)
{
    load_week(true, -1);
    expect_figures(report_on("queues --every 1w"), "1",
                   "start=2025-03-03 00:00:00|end=2025-03-10 00:00:00|puts=402480");
    expect_figures(report_on("messages --every 7d"), "1", "start=2025-03-03 00:00:00|puts=402480");
    expect_figures(report_on("cpu --every 1w"), "1", "end=2025-03-10 00:00:00|messages=804960");
}

Test(shift, a_report_that_cannot_obey_it_is_never_written)
{
    load_busy_hour(queue_moving("Q", 60, 60, 100, ""));
    struct outcome named = run("mqcap report outage" DAY_SHIFT);
    cr_expect_eq(named.code, 12);
    cr_expect_str_empty(named.out);
    expect_has(named.err, "outage cannot be limited by --hours or --days");
    cr_expect_eq(run("mqcap report queues --fail-on critical --days mon").code, 12);
    cr_expect_eq(run("mqcap report residency --growth 10 --days mon").code, 12);

    run_ok("mqcap report --out all");
    expect_has(run("mqcap report --out all" DAY_SHIFT).err, "are left out: incidents, findings");
    run_ok("test -f all/queues.csv && test ! -f all/outage.csv && test ! -f all/findings.csv");
    expect_has(read_text(scratch("all/index.html")), "08:00-18:00");
}

static const char *shift_typed_as(const char *hours, const char *days)
{
    struct shift shift = {0};
    char text[SHIFT_TEXT_SIZE];

    if ((hours && shift_parse_hours(hours, &shift)) || (days && shift_parse_days(days, &shift)))
        return "refused";
    return text_of("%s", shift_text(shift, text));
}

Test(shift, it_is_read_as_people_type_it)
{
    static const char *const hours[][2] = {{"8-18", "08:00-18:00"},
                                           {" 8.30 - 17.00 ", "08:30-17:00"},
                                           {"0830-1700", "08:30-17:00"},
                                           {"22 to 6", "22:00-06:00"},
                                           {"18:00-0:00", "18:00-24:00"},
                                           {"0-24", ""},
                                           {"8", "refused"},
                                           {"8-8", "refused"},
                                           {"8:60-9", "refused"},
                                           {"8-25", "refused"},
                                           {"9am-5pm", "refused"},
                                           {"8-12,13-18", "refused"}};
    static const char *const days[][2] = {{"Mon-Fri", "mon-fri"},
                                          {"Saturday, Sunday", "sat-sun"},
                                          {"fri-mon", "mon,fri-sun"},
                                          {"tue thu", "tue,thu"},
                                          {"mon-sun", ""},
                                          {"7", "refused"},
                                          {"t", "refused"},
                                          {"mon-", "refused"},
                                          {"mondays", "refused"}};

    for (size_t i = 0; i < COUNT_OF(hours); i++)
        cr_expect_str_eq(shift_typed_as(hours[i][0], NULL), hours[i][1], "%s", hours[i][0]);
    for (size_t i = 0; i < COUNT_OF(days); i++)
        cr_expect_str_eq(shift_typed_as(NULL, days[i][0]), days[i][1], "%s", days[i][0]);
}

Test(shift, messages_that_outlast_it_get_a_note)
{
    load_busy_hour(queue_moving("Q", 600, 60, 100, "maxqdpth=540"));
    expect_figures(report_on("residency" DAY_SHIFT), "note LIKE '%more were put than got%'",
                   "gets=60|left_waiting=");
}

/* It waits 4 s for one latch, and 5 s for this other one. */
static const char *two_latches(int other)
{
    return text_of(
        "wtascmn=1 wtascmet=2e7 entry=10 wtaslwet=4e6 wtaslwn=1 entry=%d wtaslwet=5e6 wtaslwn=1",
        other);
}

Test(shift, latch_waits_are_added_over_its_days)
{
    /* One class is never the worst of a day, but is so in all: 8 s against 5 and 5. */
    script_load(text_of("%s%s", task_between("10:00", "11:00", PAY, two_latches(11)),
                        task_between("34:00", "35:00", PAY, two_latches(18))));
    const char *whole = query(report_on("waits"), "SELECT main_latch FROM report");
    expect_rows(report_on("waits" DAY_SHIFT), "SELECT latch_seconds, main_latch FROM report",
                text_of("18|%s", whole));
    cr_expect_str_neq(query(report_on("waits --days mon"), "SELECT main_latch FROM report"), whole);
}
