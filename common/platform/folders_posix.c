#include "common/platform/folders.h"

#include <dirent.h>
#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

const char *path_file_name(const char *path)
{
    const char *slash = strrchr(path, '/');

    return slash ? slash + 1 : path;
}

bool path_is_relative(const char *path)
{
    return path[0] != '/';
}

/* The path ends with a slash, so that it fails if its last part is not a folder. */
static bool make_each(char *path)
{
    for (char *slash = strchr(path + 1, '/'); slash; slash = strchr(slash + 1, '/')) {
        *slash = '\0';
        bool there = access(path, F_OK) == 0 || mkdir(path, 0777) == 0 || errno == EEXIST;
        *slash = '/';
        if (!there)
            return false;
    }
    return access(path, W_OK | X_OK) == 0;
}

bool folder_make_writable(const char *path)
{
    size_t size = strlen(path) + sizeof "/";
    char *with_slash = malloc(size);

    if (!with_slash)
        return false;
    snprintf(with_slash, size, "%s/", path);
    bool made = make_each(with_slash);
    int cause = errno;
    free(with_slash);
    errno = cause;
    return made;
}

/* Here a struct folder is a DIR under another name. */
struct folder *folder_open(const char *path)
{
    return (struct folder *)opendir(path);
}

const char *folder_next(struct folder *folder)
{
    for (const struct dirent *entry; (entry = readdir((DIR *)folder));)
        if (strcmp(entry->d_name, ".") != 0 && strcmp(entry->d_name, "..") != 0)
            return entry->d_name;
    return NULL;
}

void folder_close(struct folder *folder)
{
    closedir((DIR *)folder);
}
