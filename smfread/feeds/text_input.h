/* A text file or pipe, read once through a window that slides. */
#ifndef SMFREAD_FEEDS_TEXT_INPUT_H
#define SMFREAD_FEEDS_TEXT_INPUT_H

#include "common/notify.h"
#include "common/vector.h"

#include <stdint.h>
#include <stdio.h>

enum {
    TEXT_WINDOW = 1 << 16, /* bytes; also the longest line that text_input_line gives whole */
    MQ_NAME_SIZE = 49,     /* a queue's or queue manager's name, and a NUL */
};

struct text_input {
    const char *name; /* for messages */
    const struct notifier *notifier;
    FILE *file;
    char *window;
    char *at; /* what is read and not yet used lies from here to `end`, where there is a NUL */
    char *end;
    bool drained;
    bool failed;
};

/*
 * "-" is standard input, and a z/OS data set is read in `codepage`, or NULL for the default.
 * Steps over a byte order mark, and refuses UTF-16.
 */
bool text_input_open(struct text_input *input, const char *path, const char *codepage,
                     const struct notifier *notifier);
void text_input_close(struct text_input *input);

/* Reads on, unless `wanted` bytes are there already. Returns how many are there. */
size_t text_input_fill(struct text_input *input, size_t wanted);

/* The next line, good until the next call, or NULL. `*ended` is false where it has no newline. */
char *text_input_line(struct text_input *input, bool *ended);

/* All that is left, with \n for every kind of line end, and then a NUL. Free the vector. */
bool text_input_all(struct text_input *input, struct vector *text);

/* A message about one line, with sqlite3_mprintf's formats. Always false, to refuse the file. */
bool text_input_tell(const struct text_input *input, int64_t line, const char *id,
                     const char *format, ...);

/* Ends the line at `*rest` with a NUL and returns it, moving `*rest` on; NULL at the end. */
char *text_cut_line(char **rest);

/* Drops blanks, tabs and line ends from both ends. */
char *text_trim(char *text);

/* Puts ? in place of each byte that is not UTF-8. */
void text_repair(char *text, size_t length);

/* Whether MQ allows this name for a queue or queue manager; a pattern may have * too. */
bool is_mq_name(const char *name);
bool is_mq_pattern(const char *name);

#endif
