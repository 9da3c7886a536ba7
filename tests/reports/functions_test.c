#include "common/profile.h"
#include "reports/engine/functions.h"
#include "tests/support/reporting.h"

static struct report_request request;

static sqlite3 *with_functions(void)
{
    const struct database database = {open_database("any.db"), "any.db", listener(), false};

    cr_assert(functions_register(&database, &request));
    return database.sqlite;
}

Test(functions, buckets_follow_the_local_clock_unless_utc_is_asked_for)
{
    sqlite3 *sql = with_functions();
    /* 10:10 UTC is 15:40 in India. */
    const char *bounds = text_of(
        "SELECT row_start(b, t, o), row_end(b, t + 1000000, o), offset_text(o), time_text(t, o)"
        " FROM (SELECT *, bucket_of(t, o) AS b FROM (SELECT %lld AS t, 19800 AS o))",
        microseconds_at("2026-03-01 10:10"));

    expect_rows(sql, bounds, "2026-03-01 15:40:00|2026-03-01 15:40:01|+05:30|2026-03-01 15:40:00");
    request.every_seconds = 3600;
    expect_rows(sql, bounds, "2026-03-01 15:00:00|2026-03-01 16:00:00|+05:30|2026-03-01 15:40:00");
    request.utc = true;
    expect_rows(sql, bounds, "2026-03-01 10:00:00|2026-03-01 11:00:00|+00:00|2026-03-01 10:10:00");
}

Test(functions, unknown_stays_unknown)
{
    expect_rows(with_functions(),
                "SELECT time_text(NULL, 0), offset_text(NULL), duration_text(NULL), ceiling(NULL),"
                " notes(NULL, ''), name_matches(NULL, 'A'), offset_text(-12600)",
                "NULL|NULL|NULL|NULL|NULL|NULL|-03:30");
}

Test(functions, durations_are_in_words)
{
    expect_rows(with_functions(),
                "SELECT duration_text(100440 / 45.0), duration_text(0.07 * 3600), duration_text(0),"
                " duration_text(59.7), duration_text(9000), duration_text(3 * 86400),"
                " duration_text(1e8), duration_text(1e300)",
                "37 minutes|4.2 minutes|0 seconds|1 minute|2.5 hours|3 days|3.2 years"
                "|over 100 years");
}

Test(functions, filters_let_all_through_until_they_name_something)
{
    sqlite3 *sql = with_functions();
    const char *const patterns[] = {"PAY.*"};
    const char *wanted = "SELECT queue_wanted('pay.in'), queue_wanted('X'), app_wanted('X')";

    expect_rows(sql, wanted, "1|1|1");
    request.queues = (struct name_filter){patterns, 1};
    expect_rows(sql, wanted, "1|0|1");
    expect_rows(sql, "SELECT notes('a', NULL, 'b'), ceiling(2.01), ceiling(-2.5), ceiling(3)",
                "a; b|3|-2|3");
}

Test(functions, a_profile_is_summed_over_the_minutes_asked_for)
{
    /* Minutes 0, 1 and 59 hold 1, 2 and 4. */
    expect_rows(with_functions(),
                "SELECT profile_sum(p, 0, 0, 3600e6), profile_sum(p, 0, 60e6, 3540e6),"
                " profile_sum(NULL, 0, 0, 1) FROM (SELECT x'0800000000000003020408' AS p)",
                "7.0|2.0|0.0");
}
