#include "common/folder.h"

#include "common/platform/folders.h"

#include <errno.h>
#include <string.h>

bool folder_make(const char *path, const struct notifier *notifier)
{
    if (folder_make_writable(path))
        return true;
    notify(notifier, "MQC0114S", "%s cannot be the output folder: %s; name another with --out",
           path, strerror(errno));
    return false;
}
