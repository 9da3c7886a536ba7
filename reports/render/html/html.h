/* Adding values to HTML. Whatever goes through here stays text. */
#ifndef REPORTS_RENDER_HTML_HTML_H
#define REPORTS_RENDER_HTML_HTML_H

#include <sqlite3.h>

/* Safe in an element, and in an attribute within double quotes. Very long text is cut. */
void html_text(sqlite3_str *out, const char *text);

/* Four significant digits, with commas between the thousands. */
void html_number(sqlite3_str *out, double value);

/* Nothing for NULL. */
void html_cell(sqlite3_str *out, sqlite3_stmt *row, int column);

/* A column's name as words: lowest_free_pct is "lowest free %". */
void html_heading(sqlite3_str *out, const char *column);

/* A unit as words: MiB/s is "MiB per second". */
void html_unit(sqlite3_str *out, const char *unit);

/* Adds the markup with each {name} replaced by that column of the row. */
void html_fill(sqlite3_str *out, const char *markup, sqlite3_stmt *row);

/* A coloured line: `lead`, which is markup, then the text and a full stop. */
void html_verdict(sqlite3_str *out, const char *style, const char *lead, const char *text);

/* The id of a queue manager's section. */
void html_anchor(sqlite3_str *out, const char *system, const char *qmgr);

#endif
