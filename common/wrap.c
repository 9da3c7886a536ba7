#include "common/wrap.h"

#include <string.h>

int text_width(const char *text, size_t length)
{
    int width = 0;

    for (size_t i = 0; i < length; i++)
        width += ((unsigned char)text[i] & 0xC0) != 0x80;
    return width;
}

void add_printable(sqlite3_str *out, const char *text, size_t length)
{
    for (size_t i = 0; i < length; i++)
        if ((unsigned char)text[i] < ' ' || text[i] == '\x7F')
            sqlite3_str_appendchar(out, 1, ' ');
        else
            sqlite3_str_appendchar(out, 1, text[i]);
}

void wrap_paragraph(sqlite3_str *out, const char *text, int indent, int width)
{
    int used = indent;

    for (text += strspn(text, " "); *text; text += strspn(text, " ")) {
        size_t length = strcspn(text, " ");
        int word_width = text_width(text, length);
        if (used > indent && used + 1 + word_width > width) {
            sqlite3_str_appendf(out, "\n%*s", indent, "");
            used = indent;
        } else if (used > indent) {
            sqlite3_str_appendchar(out, 1, ' ');
            used++;
        }
        add_printable(out, text, length);
        used += word_width;
        text += length;
    }
    sqlite3_str_appendchar(out, 1, '\n');
}

void wrap_entry(sqlite3_str *out, const char *term, const char *text, int indent, int width)
{
    int gap = indent - 2 - text_width(term, strlen(term));

    sqlite3_str_appendall(out, "  ");
    add_printable(out, term, strlen(term));
    if (*text)
        sqlite3_str_appendf(out, "%s%*s", gap < 2 ? "\n" : "", gap < 2 ? indent : gap, "");
    wrap_paragraph(out, text, indent, width);
}
