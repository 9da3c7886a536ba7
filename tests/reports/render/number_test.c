#include "common/vector.h"
#include "reports/render/number.h"

#include <criterion/criterion.h>
#include <float.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

Test(number, has_no_exponent_trailing_zero_or_negative_zero)
{
    static const struct {
        double value;
        const char *text;
    } cases[] = {
        {-0.0, "0"},
        {5000, "5000"},
        {0.5, "0.5"},
        {-0.05, "-0.05"},
        {2.0 / 3, "0.6666666667"},
        {99.99999999999, "100"},
        {1.25e-7, "0.000000125"},
        {1e-25, "0.0000000000000000000000001"},
        {123456789012.7, "123456789013"},
        {1e20, "100000000000000000000"},
        {INFINITY, ""},
    };
    char text[NUMBER_TEXT_SIZE];

    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        cr_expect_eq(number_text(cases[i].value, 10, text), strlen(cases[i].text));
        cr_expect_str_eq(text, cases[i].text);
    }
    integer_text(INT64_MIN, text);
    cr_expect_str_eq(text, "-9223372036854775808");
}

static void expect_read_back(double value)
{
    char text[NUMBER_TEXT_SIZE];

    number_text(value, EVERY_DIGIT, text);
    cr_assert(strtod(text, NULL) == value && !strchr(text, 'e'), "%.17g gave %s", value, text);
}

Test(number, every_digit_reads_back_as_the_same_number)
{
    char text[NUMBER_TEXT_SIZE];
    uint64_t state = 1;

    for (int i = 0; i < 20000; i++) {
        state = state * 6364136223846793005U + 1442695040888963407U;
        expect_read_back(ldexp((double)(state >> 11), i % 140 - 120));
    }
    for (int power = -30; power < 30; power++)
        expect_read_back(nextafter(pow(10, power), 0));
    expect_read_back(-DBL_MAX);
    expect_read_back(-DBL_TRUE_MIN);
    number_text(0.1, EVERY_DIGIT, text);
    cr_expect_str_eq(text, "0.1");
}
