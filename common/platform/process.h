/* The running program. */
#ifndef COMMON_PLATFORM_PROCESS_H
#define COMMON_PLATFORM_PROCESS_H

/* Call it first. A write to a closed pipe or past a size limit then fails, and does not kill. */
void process_prepare(void);

/* No other running program on this machine has the same number. */
long process_id(void);

#endif
