/* A report laid out for a terminal. */
#ifndef REPORTS_RENDER_TERMINAL_TERMINAL_H
#define REPORTS_RENDER_TERMINAL_TERMINAL_H

#include "reports/render/format.h"
#include "reports/render/output.h"
#include "reports/render/value_text.h"

/* The rows to lay out. */
struct terminal_rows {
    const struct result *result;
    sqlite3_stmt *rows;
    int width;          /* characters */
    bool keeps_columns; /* the user chose them, so none is dropped to save room */
    const char *sort;   /* as --sort gives it, or NULL; that column is never left out */
};

/* The title; blocks where the report asks for them, else a table; and the notes that rows share. */
bool render_terminal(const struct result *result, const struct render_options *options,
                     struct output *output);

bool render_table(const struct terminal_rows *shown, struct output *output);
bool render_blocks(const struct terminal_rows *shown, struct output *output);

/* As value_text_read, with no more digits than a reader can use. */
void terminal_value_read(struct value_text *cell, sqlite3_stmt *row, int column);

#endif
