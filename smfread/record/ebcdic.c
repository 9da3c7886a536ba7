#include "smfread/record/ebcdic.h"

#include <iconv.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#ifdef __MVS__
#define ICONV_NAME "IBM-%03lu"
#else
#define ICONV_NAME "IBM%03lu"
#endif

#define REPLACEMENT_CHARACTER "\xEF\xBF\xBD"

enum {
    EBCDIC_BLANK = 0x40,
    EBCDIC_A = 0xC1,
    EBCDIC_LAST_CONTROL = 0xFF,
};

/* Control characters are replaced too: they are in no name, and would upset a terminal. */
static void convert_byte(iconv_t converter, uint8_t byte, struct codepage *codepage)
{
    char *in = (char *)&byte;
    char *out = codepage->utf8[byte];
    size_t in_left = 1;
    size_t out_left = sizeof codepage->utf8[byte] - 1;

    if (byte < EBCDIC_BLANK || byte == EBCDIC_LAST_CONTROL ||
        iconv(converter, &in, &in_left, &out, &out_left) == (size_t)-1)
        memcpy(codepage->utf8[byte], REPLACEMENT_CHARACTER, sizeof REPLACEMENT_CHARACTER);
    codepage->length[byte] = (uint8_t)strlen(codepage->utf8[byte]);
}

static bool fill(struct codepage *codepage, unsigned long number)
{
    char name[32];

    snprintf(name, sizeof name, ICONV_NAME, number);
    iconv_t converter = iconv_open("UTF-8", name);
    if ((intptr_t)converter == -1)
        return false;
    memset(codepage, 0, sizeof *codepage);
    for (unsigned byte = 0; byte <= UINT8_MAX; byte++)
        convert_byte(converter, (uint8_t)byte, codepage);
    iconv_close(converter);
    return strcmp(codepage->utf8[EBCDIC_A], "A") == 0;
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
           "%s is not an EBCDIC code page that this system's iconv knows; give --codepage a number "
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
