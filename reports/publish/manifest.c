#include "reports/publish/manifest.h"

#include "common/pattern.h"
#include "common/platform/files.h"
#include "common/platform/folders.h"
#include "reports/publish/whole_file.h"

#include <errno.h>
#include <sqlite3.h>
#include <string.h>

struct file_name {
    char text[96];
    bool is_held; /* open in another program, so that it could not be removed */
};

static const char *name_at(const struct manifest *manifest, size_t index)
{
    return ((const struct file_name *)vector_at(&manifest->names, index))->text;
}

static bool is_held_at(const struct manifest *manifest, size_t index)
{
    return ((const struct file_name *)vector_at(&manifest->names, index))->is_held;
}

static bool read_names(struct manifest *manifest)
{
    struct file_name name = {0};

    rewind(manifest->stream.file);
    while (fgets(name.text, sizeof name.text, manifest->stream.file)) {
        name.text[strcspn(name.text, "\r\n")] = '\0';
        if (name.text[0] == '\0' || name.text[0] == '.' || path_file_name(name.text) != name.text)
            continue;
        if (!vector_append(&manifest->names, &name))
            return notify_no_memory(manifest->stream.notifier);
    }
    return !ferror(manifest->stream.file) || stream_failed(&manifest->stream);
}

bool manifest_open(struct manifest *manifest, const char *directory,
                   const struct notifier *notifier)
{
    char *path = sqlite3_mprintf("%s/.mqcap-files", directory);

    *manifest =
        (struct manifest){directory, {NULL, path, notifier}, path, VECTOR_OF(struct file_name)};
    if (!path)
        return notify_no_memory(notifier);
    manifest->stream.file = fopen(path, "a+");
    if (!manifest->stream.file)
        return stream_failed(&manifest->stream);
    /* On a file system without locks, two jobs at once are the user's risk. */
    (void)file_lock(manifest->stream.file);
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

static bool remove_file(const struct manifest *manifest, const char *name, bool *is_held)
{
    char *path = sqlite3_mprintf("%s/%s", manifest->directory, name);

    if (!path)
        return notify_no_memory(manifest->stream.notifier);
    bool gone = file_remove(path);
    *is_held = !gone && errno == EBUSY;
    if (!gone && !*is_held)
        notify(manifest->stream.notifier, "MQC0621S",
               "%s is from an earlier run and cannot be removed: %s; remove it, or name another "
               "directory with --out",
               path, strerror(errno));
    sqlite3_free(path);
    return gone || *is_held;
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
    struct folder *folder = folder_open(manifest->directory);
    bool sound = true;
    bool is_held = false;

    if (!folder)
        return true; /* it may be written to but not listed, so nobody sees them */
    for (const char *name; sound && (name = folder_next(folder));)
        if (is_draft(manifest, name))
            sound = remove_file(manifest, name, &is_held);
    folder_close(folder);
    return sound;
}

bool manifest_clear(struct manifest *manifest, bool (*is_stale)(void *context, const char *name),
                    void *context)
{
    bool sound = remove_drafts(manifest);

    for (size_t i = 0; i < manifest->names.count; i++) {
        struct file_name *name = vector_at(&manifest->names, i);
        if (is_stale(context, name->text) && !remove_file(manifest, name->text, &name->is_held))
            sound = false;
    }
    if (sound && !file_empty(manifest->stream.file))
        return stream_failed(&manifest->stream);
    for (size_t i = 0; sound && i < manifest->names.count; i++)
        if (is_held_at(manifest, i) || !is_stale(context, name_at(manifest, i)))
            sound = append(manifest, name_at(manifest, i));
    return sound;
}

void manifest_tell_held(const struct manifest *manifest)
{
    for (size_t i = 0; i < manifest->names.count; i++)
        if (is_held_at(manifest, i))
            whole_file_tell_held(manifest->directory, name_at(manifest, i),
                                 manifest->stream.notifier);
}

bool manifest_is_held(const struct manifest *manifest, const char *name)
{
    for (size_t i = 0; i < manifest->names.count; i++)
        if (is_held_at(manifest, i) && strcmp(name_at(manifest, i), name) == 0)
            return true;
    return false;
}

static bool move_aside(const struct named_file *file)
{
    char *aside = sqlite3_mprintf("%s.kept", file->name);

    for (int number = 2; aside && file_kind_of_name(aside) != FILE_MISSING; number++) {
        sqlite3_free(aside);
        aside = sqlite3_mprintf("%s.kept%d", file->name, number);
    }
    if (!aside)
        return notify_no_memory(file->notifier);
    bool moved = file_rename(file->name, aside) || stream_failed(file);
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

    if (!path)
        return notify_no_memory(file.notifier);
    bool sound = true;
    enum file_kind kind = file_kind_of_name(path);
    if (kind != FILE_MISSING) {
        errno = EISDIR;
        sound = kind == FILE_FOLDER ? stream_failed(&file) : move_aside(&file);
    }
    sqlite3_free(path);
    return sound && append(manifest, name);
}
