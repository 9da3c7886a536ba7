#include "common/platform/code_pages.h"

#include <iconv.h>
#include <stdint.h>
#include <stdio.h>
#include <string.h>

#ifdef __MVS__
#define ICONV_NAME "IBM-%03lu"
#else
#define ICONV_NAME "IBM%03lu"
#endif

enum {
    EBCDIC_BLANK = 0x40, /* among the controls below it are shifts, which change what follows */
    EBCDIC_A = 0xC1,
};

bool code_page_fill(struct code_page_table *table)
{
    char name[32];

    snprintf(name, sizeof name, ICONV_NAME, table->number);
    iconv_t converter = iconv_open("UTF-8", name);
    if ((intptr_t)converter == -1)
        return false;
    memset(table->utf8, 0, sizeof table->utf8);
    for (unsigned i = EBCDIC_BLANK; i <= UINT8_MAX; i++) {
        uint8_t byte = (uint8_t)i;
        char *in = (char *)&byte;
        char *out = table->utf8[i];
        size_t in_left = 1;
        size_t out_left = sizeof table->utf8[i] - 1;
        if (iconv(converter, &in, &in_left, &out, &out_left) == (size_t)-1)
            memset(table->utf8[i], 0, sizeof table->utf8[i]);
    }
    iconv_close(converter);
    return strcmp(table->utf8[EBCDIC_A], "A") == 0;
}
