#include "smfread/record/ebcdic.h"

#include "common/platform/code_pages.h"

#include <stdlib.h>
#include <string.h>

#define REPLACEMENT_CHARACTER "\xEF\xBF\xBD"

enum {
    EBCDIC_BLANK = 0x40,
    EBCDIC_LAST_CONTROL = 0xFF,
    DEFAULT_PAGE = 1047,
};

/* The default page from the blank on, in Latin-1. Some systems' iconv knows no EBCDIC at all. */
static const uint8_t default_page[EBCDIC_LAST_CONTROL - EBCDIC_BLANK] = {
    0x20, 0xA0, 0xE2, 0xE4, 0xE0, 0xE1, 0xE3, 0xE5, 0xE7, 0xF1, 0xA2, 0x2E, 0x3C, 0x28, 0x2B, 0x7C,
    0x26, 0xE9, 0xEA, 0xEB, 0xE8, 0xED, 0xEE, 0xEF, 0xEC, 0xDF, 0x21, 0x24, 0x2A, 0x29, 0x3B, 0x5E,
    0x2D, 0x2F, 0xC2, 0xC4, 0xC0, 0xC1, 0xC3, 0xC5, 0xC7, 0xD1, 0xA6, 0x2C, 0x25, 0x5F, 0x3E, 0x3F,
    0xF8, 0xC9, 0xCA, 0xCB, 0xC8, 0xCD, 0xCE, 0xCF, 0xCC, 0x60, 0x3A, 0x23, 0x40, 0x27, 0x3D, 0x22,
    0xD8, 0x61, 0x62, 0x63, 0x64, 0x65, 0x66, 0x67, 0x68, 0x69, 0xAB, 0xBB, 0xF0, 0xFD, 0xFE, 0xB1,
    0xB0, 0x6A, 0x6B, 0x6C, 0x6D, 0x6E, 0x6F, 0x70, 0x71, 0x72, 0xAA, 0xBA, 0xE6, 0xB8, 0xC6, 0xA4,
    0xB5, 0x7E, 0x73, 0x74, 0x75, 0x76, 0x77, 0x78, 0x79, 0x7A, 0xA1, 0xBF, 0xD0, 0x5B, 0xDE, 0xAE,
    0xAC, 0xA3, 0xA5, 0xB7, 0xA9, 0xA7, 0xB6, 0xBC, 0xBD, 0xBE, 0xDD, 0xA8, 0xAF, 0x5D, 0xB4, 0xD7,
    0x7B, 0x41, 0x42, 0x43, 0x44, 0x45, 0x46, 0x47, 0x48, 0x49, 0xAD, 0xF4, 0xF6, 0xF2, 0xF3, 0xF5,
    0x7D, 0x4A, 0x4B, 0x4C, 0x4D, 0x4E, 0x4F, 0x50, 0x51, 0x52, 0xB9, 0xFB, 0xFC, 0xF9, 0xFA, 0xFF,
    0x5C, 0xF7, 0x53, 0x54, 0x55, 0x56, 0x57, 0x58, 0x59, 0x5A, 0xB2, 0xD4, 0xD6, 0xD2, 0xD3, 0xD5,
    0x30, 0x31, 0x32, 0x33, 0x34, 0x35, 0x36, 0x37, 0x38, 0x39, 0xB3, 0xDB, 0xDC, 0xD9, 0xDA,
};

static void fill_default(struct code_page_table *table)
{
    for (unsigned byte = EBCDIC_BLANK; byte < EBCDIC_LAST_CONTROL; byte++) {
        char *out = table->utf8[byte];
        unsigned latin = default_page[byte - EBCDIC_BLANK];
        if (latin < 0x80) {
            out[0] = (char)latin;
        } else {
            out[0] = (char)(0xC0 | latin >> 6);
            out[1] = (char)(0x80 | (latin & 0x3F));
        }
    }
}

/* Control characters are replaced too: they are in no name, and would upset a terminal. */
static bool fill(struct codepage *codepage, unsigned long number)
{
    struct code_page_table table = {.number = number};

    if (number == DEFAULT_PAGE)
        fill_default(&table);
    else if (!code_page_fill(&table))
        return false;
    for (unsigned byte = 0; byte <= UINT8_MAX; byte++) {
        bool is_text = byte >= EBCDIC_BLANK && byte < EBCDIC_LAST_CONTROL && *table.utf8[byte];
        memcpy(codepage->utf8[byte], is_text ? table.utf8[byte] : REPLACEMENT_CHARACTER,
               sizeof codepage->utf8[byte]);
        codepage->length[byte] = (uint8_t)strlen(codepage->utf8[byte]);
    }
    return true;
}

bool codepage_load(struct codepage *codepage, const char *name, const struct notifier *notifier)
{
    char *end = NULL;

    if (!name)
        name = "1047";
    unsigned long number = strtoul(name + strcspn(name, "0123456789"), &end, 10);
    if (*end == '\0' && fill(codepage, number))
        return true;
    notify(notifier, "MQC0302S",
           "%s is not an EBCDIC code page that is known here; give --codepage a number "
           "such as 1047, 37 or 500",
           name);
    return false;
}

size_t ebcdic_to_text(const struct codepage *codepage, struct bytes ebcdic, char *text)
{
    size_t length = 0;

    ebcdic = ebcdic_trim(ebcdic);
    for (size_t i = 0; i < ebcdic.length; i++) {
        memcpy(text + length, codepage->utf8[ebcdic.data[i]], sizeof codepage->utf8[0]);
        length += codepage->length[ebcdic.data[i]];
    }
    text[length] = '\0';
    return length;
}

struct bytes ebcdic_trim(struct bytes ebcdic)
{
    const uint64_t blanks = UINT64_C(0x0101010101010101) * EBCDIC_BLANK;

    while (ebcdic.length >= 8 && (bytes_u64(ebcdic, ebcdic.length - 8) & ~blanks) == 0)
        ebcdic.length -= 8;
    while (ebcdic.length > 0 && (ebcdic.data[ebcdic.length - 1] & ~EBCDIC_BLANK) == 0)
        ebcdic.length--;
    return ebcdic;
}
