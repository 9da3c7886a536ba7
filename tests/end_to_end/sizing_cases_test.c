/* The small inputs in cases/ that ask for a size, against the right values that come with them. */
#include "tests/support/script.h"

Test(sizing_cases, standing_depth)
{
    load_case("standing-depth");

    expect_figures(report_on("outage"), "1",
                   "first_limit=maxdepth|seconds_to_limit=600|needed_maxdepth=53000");
    expect_figures(report_on("fill-time"), "1", "fill_seconds_worst=600");
}

Test(sizing_cases, refused_puts)
{
    load_case("refused-puts");

    expect_figures(report_on("outage"), "needed_maxdepth >= 36000 AND note LIKE '%48,000 refused%'",
                   "first_limit=maxdepth|backlog_messages=36000");
    expect_figures(report_on("outage --from '2026-03-02 10:20'"), "needed_maxdepth >= 36000",
                   "first_limit=maxdepth|seconds_to_limit=0");
    expect_figures(report_on("fill-time"), "note LIKE '%48,000 refused%'", "avg_per_second=10");
    expect_figures(report_on("cfsizer"), "1", "small_per_minute_avg=600");
}

Test(sizing_cases, mixed_sizes)
{
    load_case("mixed-sizes");

    expect_figures(report_on("cfsizer"), "smds_mib BETWEEN 172 AND 174",
                   "small_per_minute_avg=54.0|small_avg_bytes=1000|large_per_minute_avg=6.0");
}

Test(sizing_cases, page_set_at_its_limit)
{
    load_case("page-set-at-its-limit");

    expect_figures(report_on("outage --outage 2h"), "note NOT LIKE '%may expand%'",
                   "first_limit=page set|recommended_pages=16777216");
    expect_figures(report_on("findings --outage 2h"), "advice LIKE '%spread the load%'",
                   "id=outage-storage-fills");
}

Test(sizing_cases, stalled_getter)
{
    load_case("stalled-getter");

    expect_figures(report_on("buffer-pools"), "1", "suggested_buffers=34286");
    expect_figures(report_on("outage"), "1", "needed_from_depth=24000|needed_maxdepth=60000");
}
