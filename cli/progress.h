/* How far a load, or the making of reports, has got. */
#ifndef CLI_PROGRESS_H
#define CLI_PROGRESS_H

#include "cli/console.h"
#include "smfread/input/dump.h"

#include <stddef.h>

enum {
    PROGRESS_TEXT_SIZE = 80 /* so that it never wraps on a terminal */
};

struct progress {
    struct console *console;
    int64_t started_us;
    int64_t shown_us;
};

/* One for each file. */
struct progress progress_start(struct console *console);

/* Fits load_options.progress, with a struct progress as its context. */
void progress_show(void *context, const char *name, struct dump_progress state);

/* Fits struct step_progress. When no step is left it clears the line, to make way for output. */
void progress_show_steps(void *context, size_t done, size_t steps);

void progress_text(const char *name, struct dump_progress state, double seconds,
                   char text[PROGRESS_TEXT_SIZE]);

#endif
