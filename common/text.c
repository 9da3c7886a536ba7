#include "common/text.h"

#include <stdbool.h>
#include <string.h>

#define NO_BREAK_SPACE "\xC2\xA0"

enum {
    DOS_END_OF_FILE = 0x1A /* terminal emulators' file transfers add it */
};

void text_unify_line_ends(char *text)
{
    char *out = text;

    for (const char *at = text; *at; at++) {
        if (*at == '\r' && at[1] != '\n')
            *out++ = '\n';
        else if (*at != '\r' && *at != DOS_END_OF_FILE)
            *out++ = *at;
    }
    *out = '\0';
}

void text_unify_blanks(char *text)
{
    char *out = strstr(text, NO_BREAK_SPACE);

    for (const char *at = out; at; at++) {
        bool is_space = strncmp(at, NO_BREAK_SPACE, 2) == 0;
        at += is_space;
        *out = (char)(is_space ? ' ' : *at);
        if (!*out++)
            break;
    }
}
