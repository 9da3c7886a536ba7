/* Telling UTF-8 from other bytes. */
#ifndef COMMON_UTF8_H
#define COMMON_UTF8_H

#include <stddef.h>

/* How many of the first `length` bytes are well-formed UTF-8, before the first that is not. */
size_t utf8_valid_length(const char *text, size_t length);

#endif
