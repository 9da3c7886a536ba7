/* Making and listing folders. A function that fails leaves the cause in errno. */
#ifndef COMMON_PLATFORM_FOLDERS_H
#define COMMON_PLATFORM_FOLDERS_H

#include <stdbool.h>

/* The last part of a path. What comes before it is the folder and a separator, or nothing. */
const char *path_file_name(const char *path);

/* Whether it starts from the working folder. */
bool path_is_relative(const char *path);

/* Makes the folder and those above it, if need be. True if files can then be made in it. */
bool folder_make_writable(const char *path);

struct folder;

/* NULL if it cannot be listed. */
struct folder *folder_open(const char *path);

/* The next name in it, in no order and without "." and "..", or NULL. Valid until the next call. */
const char *folder_next(struct folder *folder);

void folder_close(struct folder *folder);

#endif
