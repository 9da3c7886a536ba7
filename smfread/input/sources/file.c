/* Files, pipes and standard input. */
#include "smfread/input/sources/source.h"

#include "common/platform/files.h"

#include <errno.h>
#include <string.h>

static size_t read_file(struct stream *stream, uint8_t *into)
{
    long count = file_read_some(*(FILE **)stream->state, into, STREAM_CHUNK);

    if (count < 0)
        return stream_unreadable(stream, errno);
    stream->ended = count == 0;
    return (size_t)count;
}

static void close_file(struct stream *stream)
{
    fclose(*(FILE **)stream->state);
}

static bool can_hold_dump(struct intake *intake, FILE *file)
{
    struct file_status status = file ? file_status_of(file) : (struct file_status){FILE_MISSING, 0};

    if (status.kind == FILE_MISSING) {
        notify(intake->notifier, "MQC0201E",
               "%s: cannot be opened: %s; check the name and the permissions", intake->name,
               strerror(errno));
        return false;
    }
    if (status.kind == FILE_FOLDER) {
        notify(intake->notifier, "MQC0201E", "%s: is a directory; name the dumps in it",
               intake->name);
        return false;
    }
    if (status.kind == FILE_ORDINARY)
        intake->stored_total = status.bytes;
    return true;
}

/* The stream owns the file. */
static struct stream *stream_of(struct intake *intake, FILE *file)
{
    struct stream *stream =
        can_hold_dump(intake, file) ? stream_new(intake, NULL, sizeof(FILE *)) : NULL;

    if (!stream) {
        if (file)
            fclose(file);
        return NULL;
    }
    *(FILE **)stream->state = file;
    stream->read = read_file;
    stream->close = close_file;
    return stream;
}

static bool is_any_name(const char *path)
{
    (void)path;
    return true;
}

static struct stream *open_file(struct intake *intake, const char *path)
{
    return stream_of(intake, file_open_bytes(path));
}

static bool is_dash(const char *path)
{
    return strcmp(path, "-") == 0;
}

static struct stream *open_stdin(struct intake *intake, const char *path)
{
    (void)path;
    intake->name = "standard input";
    return stream_of(intake, file_open_standard_input());
}

const struct source file_source = {is_any_name, open_file};
const struct source stdin_source = {is_dash, open_stdin};
