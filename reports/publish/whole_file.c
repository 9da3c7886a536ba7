#include "reports/publish/whole_file.h"

#include "common/pattern.h"
#include "common/platform/files.h"
#include "common/platform/folders.h"
#include "common/platform/process.h"

#include <ctype.h>
#include <errno.h>
#include <sqlite3.h>
#include <string.h>

/* Hidden, and beside the file, since a rename cannot cross file systems. */
static char *draft_path_for(const char *path)
{
    const char *name = path_file_name(path);

    return sqlite3_mprintf("%.*s.%s.%ld.part", (int)(name - path), path, name, process_id());
}

bool whole_file_open(struct whole_file *file, const char *path, const struct notifier *notifier)
{
    *file = (struct whole_file){{.name = path, .notifier = notifier}, draft_path_for(path)};
    if (!file->draft_path)
        return notify_no_memory(notifier);
    file_remove(file->draft_path);
    file->stream.file = file_create(file->draft_path, READERS_USUAL);
    if (file->stream.file)
        return true;
    stream_failed(&file->stream);
    sqlite3_free(file->draft_path);
    return false;
}

bool whole_file_close(struct whole_file *file, bool complete)
{
    const struct named_file *stream = &file->stream;

    if (complete && !file_sync(stream->file))
        complete = stream_failed(stream);
    if (fclose(stream->file) != 0 && complete)
        complete = stream_failed(stream);
    if (complete && !file_rename(file->draft_path, stream->name))
        complete = stream_failed(stream);
    if (!complete)
        file_remove(file->draft_path);
    sqlite3_free(file->draft_path);
    return complete;
}

/* A draft of NAME is called .NAME.PROCESS.part */
static bool is_draft_of(const char *name, const char *candidate)
{
    size_t length = strlen(name);

    return candidate[0] == '.' && strncmp(candidate + 1, name, length) == 0 &&
           candidate[length + 1] == '.' && isdigit((unsigned char)candidate[length + 2]) &&
           pattern_matches("*.part", candidate + length + 2);
}

/* A draft that cannot be removed does no harm. False if there is no memory. */
static bool remove_drafts(const char *path)
{
    const char *name = path_file_name(path);
    char *folder_path = sqlite3_mprintf("%.*s.", (int)(name - path), path);
    bool had_memory = folder_path != NULL;
    struct folder *folder = had_memory ? folder_open(folder_path) : NULL;

    for (const char *entry; folder && had_memory && (entry = folder_next(folder));) {
        if (!is_draft_of(name, entry))
            continue;
        char *draft_path = sqlite3_mprintf("%s/%s", folder_path, entry);
        had_memory = draft_path != NULL;
        if (had_memory)
            file_remove(draft_path);
        sqlite3_free(draft_path);
    }
    if (folder)
        folder_close(folder);
    sqlite3_free(folder_path);
    return had_memory;
}

bool whole_file_remove(const char *path, const struct notifier *notifier)
{
    if (!remove_drafts(path))
        return notify_no_memory(notifier);
    return file_remove(path) || errno == EBUSY ||
           stream_failed(&(struct named_file){NULL, path, notifier});
}

void whole_file_tell_held(const char *folder, const char *name, const struct notifier *notifier)
{
    notify(
        notifier, "MQC0629E",
        "%s in %s is open in another program, such as Excel, so it is still from an earlier run; "
        "close it and run the job again",
        name, folder);
}
