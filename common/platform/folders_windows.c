#include "common/platform/folders.h"

#include "common/platform/errors_windows.h"
#include "common/platform/files.h"

#include <dirent.h>
#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <windows.h>

static bool has_drive(const char *path)
{
    return path[0] && path[1] == ':';
}

const char *path_file_name(const char *path)
{
    const char *name = has_drive(path) ? path + 2 : path;

    for (const char *at = name; *at; at++)
        if (*at == '/' || *at == '\\')
            name = at + 1;
    return name;
}

bool path_is_relative(const char *path)
{
    return path[0] != '/' && path[0] != '\\' && !has_drive(path);
}

/* A drive or a server cannot be made, so only the last part's failure counts. */
bool folder_make_writable(const char *path)
{
    char *above = strdup(path);

    if (!above)
        return false;
    for (size_t end = 0; above[end += strcspn(above + end, "/\\")]; end++) {
        above[end] = '\0';
        CreateDirectoryA(above, NULL);
        above[end] = path[end];
    }
    free(above);
    if (CreateDirectoryA(path, NULL))
        return true;
    windows_failed();
    const int cause = errno;
    const enum file_kind kind = file_status_at(path).kind;
    errno = kind == FILE_MISSING ? cause : ENOTDIR;
    return kind == FILE_FOLDER;
}

/* In UTF-8 a name can be too long for the narrow calls, so the listing is wide. */
struct folder {
    _WDIR *listing;
    char name[3 * MAX_PATH];
};

struct folder *folder_open(const char *path)
{
    const int length = MultiByteToWideChar(CP_ACP, 0, path, -1, NULL, 0);
    wchar_t *wide = calloc((size_t)length + 1, sizeof *wide);
    struct folder *folder = wide ? calloc(1, sizeof *folder) : NULL;

    if (folder) {
        MultiByteToWideChar(CP_ACP, 0, path, -1, wide, length);
        folder->listing = _wopendir(wide);
    }
    free(wide);
    if (folder && folder->listing)
        return folder;
    free(folder);
    return NULL;
}

const char *folder_next(struct folder *folder)
{
    for (const struct _wdirent *entry; (entry = _wreaddir(folder->listing));)
        if (WideCharToMultiByte(CP_ACP, 0, entry->d_name, -1, folder->name, sizeof folder->name,
                                NULL, NULL) &&
            strcmp(folder->name, ".") != 0 && strcmp(folder->name, "..") != 0)
            return folder->name;
    return NULL;
}

void folder_close(struct folder *folder)
{
    _wclosedir(folder->listing);
    free(folder);
}
