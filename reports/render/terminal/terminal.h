/* A report laid out for a terminal. `width` is in characters; 0 is no limit. */
#ifndef REPORTS_RENDER_TERMINAL_TERMINAL_H
#define REPORTS_RENDER_TERMINAL_TERMINAL_H

#include "reports/render/output.h"
#include "reports/result.h"

enum {
    TERMINAL_DIGITS = 5
};

/* The title, then blocks where the report asks for them, else a table. */
bool render_terminal(const struct result *result, int width, struct output *output);

bool render_table(const struct result *result, int width, struct output *output);
bool render_blocks(const struct result *result, int width, struct output *output);

#endif
