/* Names with * or ? in them, for a shell that leaves those to the program. */
#ifndef CLI_WILDCARDS_H
#define CLI_WILDCARDS_H

#include "common/vector.h"

/*
 * Adds to `paths` each file that fits the last part of the pattern, in order; or the pattern itself
 * where none does. Case is ignored. Free each with sqlite3_free. False if there is no memory.
 */
bool wildcards_expand(const char *pattern, struct vector *paths);

#endif
