/* The copybooks, SQL and other text files that are built into the program. */
#ifndef COMMON_EMBEDDED_H
#define COMMON_EMBEDDED_H

#include <stddef.h>

struct embedded_file {
    const char *path; /* from the top of the source tree */
    const char *text; /* ends in a NUL, which length leaves out */
    size_t length;
};

/* In path order within each kind of file; the last entry has no path. */
extern const struct embedded_file embedded_files[];

const struct embedded_file *embedded_find(const char *path);

/* The next file after `previous` (NULL for the first) whose path starts with `prefix`. */
const struct embedded_file *embedded_next(const char *prefix, const struct embedded_file *previous);

#endif
