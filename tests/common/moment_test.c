#include "common/calendar.h"
#include "common/moment.h"
#include "common/vector.h"
#include "tests/support/query.h"

/* The time that was read, with Z after one in UTC; or else the complaint. */
static const char *reading_of(const char *typed)
{
    struct period_bound bound;
    char text[TIME_TEXT_SIZE];
    const char *why = parse_moment(typed, time_of_date(2024, 3, 1), &bound);

    return why ? why
               : text_of("%s%s", time_text(bound.time_us, text),
                         bound.kind == BOUND_UTC ? "Z" : "");
}

static void expect_each(const char *const *typed, size_t count, const char *part)
{
    for (size_t i = 0; i < count; i++)
        expect_has_at(typed[i], reading_of(typed[i]), part);
}

Test(moment, a_date_in_any_spelling)
{
    const char *const typed[] = {"2024-02-29",   "2024/02/29",  "2024.2.29",   "20240229",
                                 "2024.060",     "2024060",     "29/02/2024",  "2/29/2024",
                                 "29.2.2024",    "29 Feb 2024", "29-FEB-2024", "February 29, 2024",
                                 " 2024-02-29 ", "yesterday",   "YESTERDAY",   "2024-02-28 24:00"};

    for (size_t i = 0; i < COUNT_OF(typed); i++)
        cr_expect_str_eq(reading_of(typed[i]), "2024-02-29 00:00:00", "%s", typed[i]);
    cr_expect_str_eq(reading_of("03/03/2024"), "2024-03-03 00:00:00");
    cr_expect_str_eq(reading_of("2024-12-31"), "2024-12-31 00:00:00");
    cr_expect_str_eq(reading_of("2024.366"), "2024-12-31 00:00:00");
}

Test(moment, a_month_by_its_name)
{
    cr_expect_str_eq(reading_of("jan 5 2024"), "2024-01-05 00:00:00");
    cr_expect_str_eq(reading_of("05JUL2024"), "2024-07-05 00:00:00");
    cr_expect_str_eq(reading_of("31  december  2024 23:59"), "2024-12-31 23:59:00");
    expect_has(reading_of("32 Dec 2024"), "write ");
    expect_has(reading_of("1 Decem 2024"), "write ");
    expect_has(reading_of("1 Dec"), "write ");
}

Test(moment, a_time_of_day_in_any_spelling)
{
    const char *const typed[] = {"2024-03-01 08:30",    "2024-03-01T08:30", "2024-03-01t08:30:00",
                                 "2024-03-01  8:30",    "2024.061 08.30",   "today 08:30",
                                 "1 Mar 2024 08:30:00", "20240301T08:30"};

    for (size_t i = 0; i < COUNT_OF(typed); i++)
        cr_expect_str_eq(reading_of(typed[i]), "2024-03-01 08:30:00", "%s", typed[i]);
}

Test(moment, a_zone_makes_it_utc)
{
    cr_expect_str_eq(reading_of("2024-03-01T08:30Z"), "2024-03-01 08:30:00Z");
    cr_expect_str_eq(reading_of("2024-03-01 08:30 UTC"), "2024-03-01 08:30:00Z");
    cr_expect_str_eq(reading_of("2024-03-01 22:30:00 -04:00"), "2024-03-02 02:30:00Z");
    cr_expect_str_eq(reading_of("2024-03-01T05:00+05:30"), "2024-02-29 23:30:00Z");
}

Test(moment, an_ambiguous_date_is_named_as_such)
{
    const char *const typed[] = {"01/02/2024", "1.3.2024", "12-11-2024 08:00", "24-03-01",
                                 "13/03/24"};

    expect_each(typed, COUNT_OF(typed), "ambiguous");
}

Test(moment, an_impossible_time_is_refused)
{
    const char *const typed[] = {
        "2023-02-29",        "2024-04-31",       "2024-13-01", "2024-00-10",  "2024-12-32",
        "2024-01-00",        "20240010",         "2023.366",   "2024000",     "13/13/2024",
        "2024-03-01 24:01",  "2024-03-01 08:60", "13/00/2024", "30 Feb 2024", "2024-01-810030800",
        "2024-810030800-01", "13/810030800/2024"};

    expect_each(typed, COUNT_OF(typed), "there is no such");
}

Test(moment, nothing_is_passed_over)
{
    const char *const typed[] = {"",
                                 "2024",
                                 "2024-03",
                                 "08:30",
                                 "todayish",
                                 "2024-03-01 8",
                                 "2024-03-01 8:3",
                                 "2024-03-01 08:30 pm",
                                 "7d",
                                 "2024-03-01-08:30",
                                 "1709251200",
                                 "2024-03-01 08:30+4"};

    expect_each(typed, COUNT_OF(typed), "write ");
    expect_has(reading_of("2024-03-01 08:30:15"), "whole minutes");
    expect_has(reading_of("1 Mar 24"), "four digits");
}
