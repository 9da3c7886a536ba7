/* Adding values to HTML. Whatever goes through here stays text. */
#ifndef REPORTS_RENDER_HTML_HTML_H
#define REPORTS_RENDER_HTML_HTML_H

#include "common/sql.h"

enum {
    PAGE_DIGITS = 4 /* significant ones, of a number */
};

/* Safe in an element, and in an attribute within double quotes. Very long text is cut. */
void html_text(sqlite3_str *out, const char *text);

/* As html_text, but never cut, and with its line ends: for what is to be pasted. */
void html_command(sqlite3_str *out, const char *text);

/* Two local times, as "2026-10-28 02:00 to 02:15". Seconds are given where either has any. */
void html_time_span(sqlite3_str *out, int64_t start_us, int64_t end_us);

/* With commas between the thousands. */
void html_number(sqlite3_str *out, double value);

/* Nothing for NULL. */
void html_cell(sqlite3_str *out, sqlite3_stmt *row, int column);

/* A column's name as words: lowest_free_pct is "lowest free %". */
void html_heading(sqlite3_str *out, const char *column);

/* A unit as words: MiB/s is "MiB per second". */
void html_unit(sqlite3_str *out, const char *unit);

/* Adds the markup with each {name} replaced by that column of the row. */
void html_fill(sqlite3_str *out, const char *markup, sqlite3_stmt *row);

/* Does that for each row, and finalizes the query, which may be NULL if it has failed. */
bool html_fill_rows(sqlite3_str *out, const char *markup, const struct database *database,
                    sqlite3_stmt *rows);

/* Adds `inner`, unless it is empty, between two pieces of markup. Consumes it. */
void html_wrap(sqlite3_str *out, const char *before, sqlite3_str *inner, const char *after);

/* A coloured line: `lead`, which is markup, then the text and a full stop. */
void html_verdict(sqlite3_str *out, const char *style, const char *lead, const char *text);

/* The id of a queue manager's section. */
void html_anchor(sqlite3_str *out, const char *system, const char *qmgr);

#endif
