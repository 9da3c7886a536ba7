/* Names in which * stands for any characters. Nothing else is special, and case is ignored. */
#ifndef COMMON_PATTERN_H
#define COMMON_PATTERN_H

#include <stdbool.h>
#include <stddef.h>

bool pattern_matches(const char *pattern, const char *name);

/* False for an empty list. */
bool pattern_any_matches(const char *const *patterns, size_t count, const char *name);

#endif
