#include "reports/render/whole_file.h"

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
    const struct stream *stream = &file->stream;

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
