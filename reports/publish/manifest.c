#include "reports/publish/manifest.h"

#include "common/pattern.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <sqlite3.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

struct file_name {
    char text[96];
};

static const char *name_at(const struct manifest *manifest, size_t index)
{
    return ((const struct file_name *)vector_at(&manifest->names, index))->text;
}

static bool read_names(struct manifest *manifest)
{
    struct file_name name;

    rewind(manifest->stream.file);
    while (fgets(name.text, sizeof name.text, manifest->stream.file)) {
        name.text[strcspn(name.text, "\r\n")] = '\0';
        if (name.text[0] == '\0' || name.text[0] == '.' || strchr(name.text, '/'))
            continue;
        if (!vector_append(&manifest->names, &name))
            return notify_no_memory(manifest->stream.notifier);
    }
    return !ferror(manifest->stream.file) || stream_failed(&manifest->stream);
}

bool manifest_open(struct manifest *manifest, const char *directory,
                   const struct notifier *notifier)
{
    struct flock lock = {.l_type = F_WRLCK, .l_whence = SEEK_SET};
    char *path = sqlite3_mprintf("%s/.mqcap-files", directory);

    *manifest =
        (struct manifest){directory, {NULL, path, notifier}, path, VECTOR_OF(struct file_name)};
    if (!path)
        return notify_no_memory(notifier);
    manifest->stream.file = fopen(path, "a+");
    if (!manifest->stream.file)
        return stream_failed(&manifest->stream);
    /* On a file system without locks, two jobs at once are the user's risk. */
    (void)fcntl(fileno(manifest->stream.file), F_SETLKW, &lock);
    return read_names(manifest);
}

void manifest_close(struct manifest *manifest)
{
    if (manifest->stream.file)
        fclose(manifest->stream.file);
    sqlite3_free(manifest->path);
    vector_free(&manifest->names);
}

static bool append(const struct manifest *manifest, const char *name)
{
    FILE *file = manifest->stream.file;

    return (fprintf(file, "%s\n", name) > 0 && fflush(file) == 0) ||
           stream_failed(&manifest->stream);
}

static bool remove_file(const struct manifest *manifest, const char *name)
{
    char *path = sqlite3_mprintf("%s/%s", manifest->directory, name);

    if (!path)
        return notify_no_memory(manifest->stream.notifier);
    bool gone = unlink(path) == 0 || errno == ENOENT;
    if (!gone)
        notify(manifest->stream.notifier, "MQC0621S",
               "%s is from an earlier run and cannot be removed: %s; remove it, or name another "
               "directory with --out",
               path, strerror(errno));
    sqlite3_free(path);
    return gone;
}

static bool is_draft(const struct manifest *manifest, const char *name)
{
    char pattern[sizeof(struct file_name) + 16];

    for (size_t i = 0; name[0] == '.' && i < manifest->names.count; i++) {
        snprintf(pattern, sizeof pattern, ".%s.*.part", name_at(manifest, i));
        if (pattern_matches(pattern, name))
            return true;
    }
    return false;
}

static bool remove_drafts(const struct manifest *manifest)
{
    DIR *folder = opendir(manifest->directory);
    bool sound = true;

    if (!folder)
        return true; /* a drop box: nobody can see them there */
    for (const struct dirent *entry; sound && (entry = readdir(folder));)
        if (is_draft(manifest, entry->d_name))
            sound = remove_file(manifest, entry->d_name);
    closedir(folder);
    return sound;
}

bool manifest_clear(struct manifest *manifest, bool (*is_stale)(void *context, const char *name),
                    void *context)
{
    FILE *file = manifest->stream.file;
    bool sound = remove_drafts(manifest);

    for (size_t i = 0; i < manifest->names.count; i++)
        if (is_stale(context, name_at(manifest, i)) && !remove_file(manifest, name_at(manifest, i)))
            sound = false;
    if (sound && (ftruncate(fileno(file), 0) != 0 || fseek(file, 0, SEEK_SET) != 0))
        return stream_failed(&manifest->stream);
    for (size_t i = 0; sound && i < manifest->names.count; i++)
        if (!is_stale(context, name_at(manifest, i)))
            sound = append(manifest, name_at(manifest, i));
    return sound;
}

static bool exists(const char *path)
{
    struct stat status;

    return lstat(path, &status) == 0;
}

static bool move_aside(const struct named_file *file)
{
    char *aside = sqlite3_mprintf("%s.kept", file->name);

    for (int number = 2; aside && exists(aside); number++) {
        sqlite3_free(aside);
        aside = sqlite3_mprintf("%s.kept%d", file->name, number);
    }
    if (!aside)
        return notify_no_memory(file->notifier);
    bool moved = rename(file->name, aside) == 0 || stream_failed(file);
    if (moved)
        notify(file->notifier, "MQC0622I",
               "%s has a report's name, but mqcap did not write it; it is now %s", file->name,
               aside);
    sqlite3_free(aside);
    return moved;
}

bool manifest_claim(struct manifest *manifest, const char *name)
{
    char *path = sqlite3_mprintf("%s/%s", manifest->directory, name);
    const struct named_file file = {NULL, path, manifest->stream.notifier};
    struct stat status;

    if (!path)
        return notify_no_memory(file.notifier);
    bool sound = true;
    if (lstat(path, &status) == 0) {
        errno = EISDIR;
        sound = S_ISDIR(status.st_mode) ? stream_failed(&file) : move_aside(&file);
    }
    sqlite3_free(path);
    return sound && append(manifest, name);
}
