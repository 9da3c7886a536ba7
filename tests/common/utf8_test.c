#include "common/utf8.h"

#include <criterion/criterion.h>
#include <string.h>

static size_t valid(const char *text)
{
    return utf8_valid_length(text, strlen(text));
}

Test(utf8, characters_of_each_size_are_valid)
{
    cr_expect_eq(valid("a\xC2\x80\xE2\x82\xAC\xF4\x8F\xBF\xBF"), 10);
}

Test(utf8, it_stops_at_the_first_fault)
{
    cr_expect_eq(valid("a\x80"), 1);
    cr_expect_eq(valid("a\xE2\x82"), 1);
    cr_expect_eq(valid("a\xE9 b"), 1);
    cr_expect_eq(valid("a\xC0\xAF"), 1, "an overlong form");
    cr_expect_eq(valid("a\xED\xA0\x80"), 1, "a surrogate");
    cr_expect_eq(valid("a\xF4\x90\x80\x80"), 1, "past the last character");
    cr_expect_eq(valid("a\xF8\x90\x80\x80"), 1);
}
