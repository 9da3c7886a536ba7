/* A folder to write files in. */
#ifndef COMMON_FOLDER_H
#define COMMON_FOLDER_H

#include "common/notify.h"

/* Makes it if need be, with those above it, and checks that files can be made there. */
bool folder_make(const char *path, const struct notifier *notifier);

#endif
