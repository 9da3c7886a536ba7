/* Text for a terminal. */
#ifndef COMMON_WRAP_H
#define COMMON_WRAP_H

#include <sqlite3.h>
#include <stddef.h>

/* The characters in `length` bytes of UTF-8. */
int text_width(const char *text, size_t length);

/* Adds the text with a blank for each control character, so that none reaches the terminal. */
void add_printable(sqlite3_str *out, const char *text, size_t length);

/* The line so far is `indent` wide, and further lines get that indent. Ends with a newline. */
void wrap_paragraph(sqlite3_str *out, const char *text, int indent, int width);

/* A term in the margin, and its text wrapped from `indent`; a long term has its own line. */
void wrap_entry(sqlite3_str *out, const char *term, const char *text, int indent, int width);

#endif
