#include "cli/wildcards.h"

#include "common/platform/files.h"
#include "common/platform/folders.h"

#include <sqlite3.h>
#include <stdlib.h>
#include <string.h>

/* Consumes the path, which may be NULL. */
static bool add_path(struct vector *paths, char *path)
{
    if (path && vector_append(paths, &path))
        return true;
    sqlite3_free(path);
    return false;
}

/* The same pattern for SQL's LIKE, with \ as its escape. To cmd.exe, *.* is any name. */
static char *like_pattern(const char *pattern)
{
    sqlite3_str *like = sqlite3_str_new(NULL);

    for (const char *at = strcmp(pattern, "*.*") == 0 ? "*" : pattern; *at; at++) {
        if (*at == '*' || *at == '?')
            sqlite3_str_appendall(like, *at == '*' ? "%" : "_");
        else if (*at == '%' || *at == '_')
            sqlite3_str_appendf(like, "\\%c", *at);
        else
            sqlite3_str_append(like, at, 1);
    }
    return sqlite3_str_finish(like);
}

static bool add_matches(const char *pattern, struct vector *paths)
{
    const char *last_part = path_file_name(pattern);
    const int folder_length = (int)(last_part - pattern);
    char *folder_path = sqlite3_mprintf("%.*s.", folder_length, pattern);
    char *like = like_pattern(last_part);
    bool sound = folder_path && like;
    struct folder *folder = sound ? folder_open(folder_path) : NULL;

    for (const char *name; folder && sound && (name = folder_next(folder));) {
        if (sqlite3_strlike(like, name, '\\') != 0)
            continue;
        char *path = sqlite3_mprintf("%.*s%s", folder_length, pattern, name);
        if (path && file_status_at(path).kind == FILE_FOLDER)
            sqlite3_free(path);
        else
            sound = add_path(paths, path);
    }
    if (folder)
        folder_close(folder);
    sqlite3_free(like);
    sqlite3_free(folder_path);
    return sound;
}

static int by_path(const void *a, const void *b)
{
    return strcmp(*(char *const *)a, *(char *const *)b);
}

bool wildcards_expand(const char *pattern, struct vector *paths)
{
    const size_t first = paths->count;

    if (strpbrk(path_file_name(pattern), "*?") && !add_matches(pattern, paths))
        return false;
    if (paths->count == first)
        return add_path(paths, sqlite3_mprintf("%s", pattern));
    qsort(vector_at(paths, first), paths->count - first, paths->item_size, by_path);
    return true;
}
