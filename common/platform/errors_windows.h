/* For the other files of this system. */
#ifndef COMMON_PLATFORM_ERRORS_WINDOWS_H
#define COMMON_PLATFORM_ERRORS_WINDOWS_H

#include <stdbool.h>

/* Sets errno from the last error of a Windows call. Always false. */
bool windows_failed(void);

#endif
