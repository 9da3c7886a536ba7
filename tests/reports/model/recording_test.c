/* The rules of covered time, one by one. covered_time_test.c tries them together. */
#include "tests/support/queue_script.h"

static const char *running(const char *from, const char *to, const char *queue, int puts)
{
    return task_between(from, to, "wtid", puts ? queue_moving(queue, puts, 0, 1, "") : "");
}

/* Tasks of ten puts, `gap_s` apart, the first at half a second past ten. */
static const char *brief_tasks(int count, int gap_s)
{
    const char *script = "";

    for (int i = 0; i < count; i++)
        script =
            text_of("%s%s", script,
                    task_ended(text_of("10:00:%d.4", i * gap_s), text_of("10:00:%d.5", i * gap_s),
                               "wtid", "basename=A validput=10"));
    return script;
}

static double covered_s(void)
{
    return query_number(report_on("queues"), "SELECT seconds FROM report WHERE queue = 'A'");
}

Test(recording, window_starts_where_most_tasks_say_and_at_the_latest_on_a_tie)
{
    script_load(
        text_of("%s%s", running("6:00", "10:30", "", 0), running("10:00", "10:30", "A", 60)));
    expect_near(covered_s(), 1800, 0);

    script_load(
        text_of("%s%s", running("10:20", "10:30", "", 0), running("10:00:00.7", "10:30", "", 0)));
    expect_near(covered_s(), 1800, 0);
}

Test(recording, task_that_names_the_flush_before_wins_a_tie)
{
    script_load(text_of("%s%s%s", running("10:00", "10:30", "A", 60),
                        running("10:30", "11:00", "A", 60), running("10:55", "11:00", "", 0)));

    expect_near(covered_s(), 3600, 0);
}

Test(recording, stale_task_does_not_cover_hours_in_which_the_trace_was_off)
{
    script_load(text_of("%s%s%s", running("10:00", "10:30", "A", 60),
                        running("10:30", "15:00", "", 0), running("14:30", "15:00", "A", 60)));

    expect_near(covered_s(), 3600, 0);
}

Test(recording, first_task_of_a_stretch_did_its_work_before_it)
{
    script_load(brief_tasks(13, 300));

    expect_figures(report_on("queues"), "1", "seconds=3600|puts=130|puts_per_second=0.033333");
}

Test(recording, records_over_five_minutes_apart_cover_nothing)
{
    script_load(brief_tasks(13, 301));

    expect_figures(report_on("queues"), "note LIKE '%no rate%'",
                   "seconds=0|puts=130|puts_per_second=");
}

Test(recording, under_a_minute_gives_counts_and_no_rate)
{
    script_load(brief_tasks(30, 2));

    expect_figures(report_on("queues"), "note LIKE 'under a minute%'",
                   "seconds=58|puts=300|puts_per_second=|peak_puts_per_second=");
}

Test(recording, ended_tasks_span_covers_its_own_queue_from_a_minute_up)
{
    script_load(text_of("%s%s",
                        task_ended("10:00:30", "10:01:30", "wtid", "basename=A validput=120"),
                        task_ended("12:00:30", "12:01:29", "wtid", "basename=B validput=120")));

    expect_rows(report_on("queues"), "SELECT queue, seconds, puts_per_second FROM report",
                "A|60|2\nB|0|NULL");
}

Test(recording, task_just_after_the_first_flush_counts_in_full)
{
    script_load(text_of("%s%s%s", running("9:00", "10:00", "", 0), running("10:00", "11:00", "", 0),
                        task_ended("10:00:20", "10:00:30", "wtid", "basename=A validput=3600")));

    expect_figures(report_on("queues"), "1", "seconds=3600|puts_per_second=1");
}
