#include "reports/publish/whole_file.h"

#include <errno.h>
#include <glob.h>
#include <sqlite3.h>
#include <string.h>
#include <unistd.h>

/* Hidden, and beside the file, since a rename cannot cross file systems. */
static char *draft_path_for(const char *path)
{
    const char *slash = strrchr(path, '/');
    const char *name = slash ? slash + 1 : path;

    return sqlite3_mprintf("%.*s.%s.%ld.part", (int)(name - path), path, name, (long)getpid());
}

bool whole_file_open(struct whole_file *file, const char *path, const struct notifier *notifier)
{
    *file = (struct whole_file){{.name = path, .notifier = notifier}, draft_path_for(path)};
    if (!file->draft_path)
        return notify_no_memory(notifier);
    unlink(file->draft_path);
    file->stream.file = fopen(file->draft_path, "wx");
    if (file->stream.file)
        return true;
    stream_failed(&file->stream);
    sqlite3_free(file->draft_path);
    return false;
}

bool whole_file_close(struct whole_file *file, bool complete)
{
    const struct named_file *stream = &file->stream;

    if (complete && (fflush(stream->file) != 0 || fsync(fileno(stream->file)) != 0))
        complete = stream_failed(stream);
    if (fclose(stream->file) != 0 && complete)
        complete = stream_failed(stream);
    if (complete && rename(file->draft_path, stream->name) != 0)
        complete = stream_failed(stream);
    if (!complete)
        unlink(file->draft_path);
    sqlite3_free(file->draft_path);
    return complete;
}

bool whole_file_remove(const char *path, const struct notifier *notifier)
{
    const char *slash = strrchr(path, '/');
    const char *name = slash ? slash + 1 : path;
    sqlite3_str *text = sqlite3_str_new(NULL);
    glob_t drafts = {0};

    for (const char *at = path; *at; at++) {
        sqlite3_str_appendchar(text, at == name, '.');
        sqlite3_str_appendchar(text, strchr("*?[\\", *at) != NULL, '\\');
        sqlite3_str_appendchar(text, 1, *at);
    }
    sqlite3_str_appendall(text, ".[0-9]*.part");
    char *pattern = sqlite3_str_finish(text);
    if (!pattern)
        return notify_no_memory(notifier);
    if (glob(pattern, 0, NULL, &drafts) == 0)
        for (size_t i = 0; i < drafts.gl_pathc; i++)
            unlink(drafts.gl_pathv[i]);
    globfree(&drafts);
    sqlite3_free(pattern);
    return unlink(path) == 0 || errno == ENOENT ||
           stream_failed(&(struct named_file){NULL, path, notifier});
}
