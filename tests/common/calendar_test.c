#include "common/calendar.h"
#include "tests/support/query.h"

#include <string.h>
#include <time.h>

Test(calendar, dates_agree_with_sqlite)
{
    sqlite3 *database = open_database("dates.db");

    for (int year = 1900; year <= 2100; year += 4)
        for (int month = 2; month <= 3; month++) {
            double seconds =
                query_number(database, "SELECT strftime('%%s', '%d-%02d-28')", year, month);
            cr_expect_eq(time_of_date(year, month, 28), (int64_t)seconds * SECOND_US);
        }
}

Test(calendar, text_agrees_with_the_c_library_on_every_day_of_400_years)
{
    for (time_t seconds = -2300000000; seconds < 10500000000; seconds += 86399) {
        char ours[TIME_TEXT_SIZE];
        char theirs[TIME_TEXT_SIZE];
        struct tm parts;
        strftime(theirs, sizeof theirs, "%Y-%m-%d %H:%M:%S", gmtime_r(&seconds, &parts));
        if (strcmp(time_text(seconds * SECOND_US, ours), theirs) != 0)
            cr_assert_str_eq(ours, theirs);
    }
}

Test(calendar, text_covers_the_years_of_four_digits)
{
    const int64_t first_us = -62167219200 * SECOND_US;
    char text[TIME_TEXT_SIZE];

    cr_expect_str_eq(time_text(first_us, text), "0000-01-01 00:00:00");
    cr_expect_str_eq(time_text(time_of_date(10000, 1, 1) - 1, text), "9999-12-31 23:59:59");
    cr_expect_str_eq(time_text(first_us - 1, text), "");
    cr_expect_str_eq(time_text(INT64_MIN, text), "");
}

Test(calendar, text_rounds_down)
{
    char text[TIME_TEXT_SIZE];

    cr_expect_str_eq(time_text(time_of_date(2024, 1, 61) - 1, text), "2024-02-29 23:59:59");
    cr_expect_str_eq(time_text(-1, text), "1969-12-31 23:59:59");
    cr_expect_str_eq(time_text(time_of_date(2000, 10, 1), text), "2000-10-01 00:00:00");
    cr_expect_str_eq(time_text(time_of_date(10000, 1, 1), text), "");
}
