#include "smfread/record/ebcdic.h"

#include "tests/support/query.h"

#include <string.h>

static const char *decoded(const char *name, const char *ebcdic, size_t length)
{
    struct codepage codepage;
    char text[TEXT_SIZE(16)];

    cr_assert(codepage_load(&codepage, name, listener()), "%s", heard());
    ebcdic_to_text(&codepage, (struct bytes){(const uint8_t *)ebcdic, length}, text);
    return text_of("%s", text);
}

Test(ebcdic, code_pages_are_named_as_people_name_them)
{
    cr_expect_str_eq(decoded(NULL, "\xAD\x7C\x5B", 3), "[@$");
    cr_expect_str_eq(decoded("37", "\xBA", 1), "[");
    cr_expect_str_eq(decoded("IBM-037", "\xBA", 1), "[");
    cr_expect_str_eq(decoded("cp500", "\x4A", 1), "[");
    cr_expect_str_eq(decoded("273", "\x7C", 1), "\xC2\xA7");
}

Test(ebcdic, padding_goes_and_control_characters_are_replaced)
{
    cr_expect_str_eq(decoded(NULL, "\xC1\x40\xC2\x40\0\x40\0\0\0\0\0\x40", 12), "A B");
    cr_expect_str_eq(decoded(NULL, "\0\x27\xF1", 3), "\xEF\xBF\xBD\xEF\xBF\xBD\x31");
}

Test(ebcdic, what_is_no_ebcdic_code_page_is_refused)
{
    static const char *const names[] = {"", "utf-8", "850", "1047x", "99999"};
    struct codepage codepage;

    for (size_t i = 0; i < sizeof names / sizeof *names; i++) {
        cr_expect_not(codepage_load(&codepage, names[i], listener()));
        expect_has(heard(), text_of("MQC0302S %s is not", names[i]));
    }
}

Test(ebcdic, the_default_page_is_the_one_that_iconv_has)
{
    uint8_t all[0xFF - 0x40];
    char text[4 * sizeof all];
    struct codepage codepage;

    for (size_t i = 0; i < sizeof all; i++)
        all[i] = (uint8_t)(0x40 + i);
    write_bytes("all", all, sizeof all);
    cr_assert(codepage_load(&codepage, NULL, listener()));
    ebcdic_to_text(&codepage, (struct bytes){all, sizeof all}, text);
    cr_expect_str_eq(text, run_ok("iconv -f IBM1047 -t UTF-8 all"));
}
