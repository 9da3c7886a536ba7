/* The running program. */
#ifndef COMMON_PLATFORM_PROCESS_H
#define COMMON_PLATFORM_PROCESS_H

#include <stdbool.h>

/*
 * Call it first. A write to a closed pipe or past a size limit then fails, and does not kill.
 * Streams then pass bytes unchanged, and a terminal shows UTF-8. Standard error may need a flush.
 */
void process_prepare(void);

/* No other running program on this machine has the same number. */
long process_id(void);

/* Whether *.smf has become the names of files before the program starts. */
bool shell_expands_wildcards(void);

/* The errno that stands for one of the system's own error numbers, such as SQLite keeps. */
int errno_of_system_error(int error);

#endif
