#include "common/folder.h"

#include <errno.h>
#include <sqlite3.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

/* Each folder in the path has a slash after it. Returns 0, or the cause as an errno. */
static int make_each(char *path)
{
    for (char *slash = strchr(path + 1, '/'); slash; slash = strchr(slash + 1, '/')) {
        *slash = '\0';
        bool there = access(path, F_OK) == 0 || mkdir(path, 0777) == 0 || errno == EEXIST;
        *slash = '/';
        if (!there)
            return errno;
    }
    return access(path, W_OK | X_OK) == 0 ? 0 : errno;
}

bool folder_make(const char *path, const struct notifier *notifier)
{
    char *closed_path = sqlite3_mprintf("%s/", path);

    if (!closed_path)
        return notify_no_memory(notifier);
    int cause = make_each(closed_path);
    sqlite3_free(closed_path);
    if (cause)
        notify(notifier, "MQC0114S", "%s cannot be the output folder: %s; name another with --out",
               path, strerror(cause));
    return !cause;
}
