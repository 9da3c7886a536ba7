/* Whether a person is reading a stream, and how much room there is. */
#ifndef COMMON_PLATFORM_TERMINAL_H
#define COMMON_PLATFORM_TERMINAL_H

#include <stdbool.h>
#include <stdio.h>

bool is_terminal(FILE *stream);

/* In characters. 0 if the stream is not a terminal, or the terminal does not say. */
int terminal_width(FILE *stream);

#endif
