#include "common/pattern.h"
#include "common/vector.h"

#include <criterion/criterion.h>

Test(pattern, only_a_star_is_special_and_case_is_ignored)
{
    static const struct {
        const char *pattern;
        const char *name;
        bool matches;
    } cases[] = {
        {"PAY.IN", "pay.in", true},
        {"PAY.IN", "PAY.IN2", false},
        {"PAY.*", "PAY.", true},
        {"PAY.*", "PAYX", false},
        {"*", "", true},
        {"", "A", false},
        {"*.IN", "A.IN.B.IN", true},
        {"*.IN", "A.IN.B", false},
        {"A*B*C", "ABBXBC", true},
        {"A**", "A", true},
        {"A?", "AB", false},
        {"A%_", "A%_", true},
        {"A%", "AB", false},
        {"[AB]", "A", false},
        {"*AAB", "AAAB", true},
    };

    for (size_t i = 0; i < COUNT_OF(cases); i++)
        cr_expect_eq(pattern_matches(cases[i].pattern, cases[i].name), cases[i].matches,
                     "'%s' against '%s'", cases[i].pattern, cases[i].name);
}

Test(pattern, a_list_matches_if_any_of_it_does)
{
    const char *const patterns[] = {"A*", "B*"};

    cr_expect(pattern_any_matches(patterns, 2, "B1"));
    cr_expect_not(pattern_any_matches(patterns, 2, "C1"));
    cr_expect_not(pattern_any_matches(patterns, 0, "A1"));
}
