#include "cli/quantity.h"
#include "common/vector.h"
#include "tests/support/query.h"

static const char *duration(const char *typed, enum duration_use use)
{
    int64_t seconds = -1;
    const char *why = parse_duration(typed, use, &seconds);

    return why ? why : text_of("%lld", (long long)seconds);
}

Test(quantity, durations_as_people_type_them)
{
    const char *const cases[][2] = {
        {"90s", "90"},      {"5m", "300"},      {"5M", "300"},        {"5 mins", "300"},
        {"2h", "7200"},     {"1.5h", "5400"},   {"1h30m", "5400"},    {"1 hour 30 minutes", "5400"},
        {"0.1h", "360"},    {"7d", "604800"},   {"7 days", "604800"}, {"2w", "1209600"},
        {"1mo", "2678400"}, {"1y", "31622400"},
    };

    for (size_t i = 0; i < COUNT_OF(cases); i++)
        cr_expect_str_eq(duration(cases[i][0], DURATION_OUTAGE), cases[i][1], "%s", cases[i][0]);
    cr_expect_str_eq(duration("0", DURATION_WAIT), "0");
}

Test(quantity, a_wrong_duration_says_what_to_write)
{
    const char *const typed[] = {"",     "h",   "-5m", "1,5h", "1e2s",
                                 "0x1d", "5ms", "nan", "1:30", "1..5h"};

    for (size_t i = 0; i < COUNT_OF(typed); i++)
        expect_has_at(typed[i], duration(typed[i], DURATION_OUTAGE), "90s");
    expect_has(duration("60", DURATION_OUTAGE), "needs a unit");
    expect_has(duration("1h30", DURATION_OUTAGE), "needs a unit");
}

Test(quantity, each_use_has_its_range)
{
    expect_has(duration("90s", DURATION_STEP), "whole minutes");
    expect_has(duration("0m", DURATION_STEP), "from 1m");
    expect_has(duration("1mo", DURATION_STEP), "differ in length");
    expect_has(duration("0", DURATION_OUTAGE), "from 1s");
    expect_has(duration("8d", DURATION_WAIT), "at most 7d");
    expect_has(duration("99999999999999999999999d", DURATION_PERIOD), "100y");
    cr_expect_str_eq(duration("120s", DURATION_STEP), "120");
}

Test(quantity, an_age_of_13m_does_not_drop_a_year)
{
    expect_has(duration("13m", DURATION_AGE), "minutes or months");
    expect_has(duration("1y1M", DURATION_AGE), "minutes or months");
    cr_expect_str_eq(duration("13min", DURATION_AGE), "780");
    cr_expect_str_eq(duration("13mo", DURATION_AGE), "34819200");
}

Test(quantity, percentages)
{
    const char *const thirty[] = {"30", "30%", "+30", " 30 % ", "30.0"};
    const char *const wrong[] = {"", "%", "30x", "1,5", "inf", "1e3", "-100", "100001"};
    double percent = 0;

    for (size_t i = 0; i < COUNT_OF(thirty); i++)
        cr_expect(!parse_percent(thirty[i], &percent) && percent == 30, "%s", thirty[i]);
    cr_expect(!parse_percent("-12.5", &percent) && percent == -12.5);
    for (size_t i = 0; i < COUNT_OF(wrong); i++)
        cr_expect_not_null(parse_percent(wrong[i], &percent), "%s", wrong[i]);
}

Test(quantity, depths)
{
    const char *const wrong[] = {
        "", "-1", "5.000", "5,00", "5k", "1000000000", "99999999999999999999"};
    int64_t depth = -1;

    cr_expect(!parse_depth("0", &depth) && depth == 0);
    cr_expect(!parse_depth("100440", &depth) && depth == 100440);
    cr_expect(!parse_depth("999,999,999", &depth) && depth == 999999999);
    for (size_t i = 0; i < COUNT_OF(wrong); i++)
        cr_expect_not_null(parse_depth(wrong[i], &depth), "%s", wrong[i]);
}
