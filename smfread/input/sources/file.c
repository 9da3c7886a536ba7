/* Files, pipes and standard input. */
#include "smfread/input/sources/source.h"

#include <errno.h>
#include <fcntl.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

static size_t read_file(struct stream *stream, uint8_t *into)
{
    const int *descriptor = stream->state;
    ssize_t count = read(*descriptor, into, STREAM_CHUNK);

    if (count < 0)
        return errno == EINTR ? 0 : stream_unreadable(stream, errno);
    stream->ended = count == 0;
    return (size_t)count;
}

static void close_file(struct stream *stream)
{
    const int *descriptor = stream->state;

    close(*descriptor);
}

static bool can_hold_dump(struct intake *intake, int descriptor)
{
    struct stat status;

    if (descriptor < 0 || fstat(descriptor, &status) != 0) {
        notify(intake->notifier, "MQC0201E",
               "%s: cannot be opened: %s; check the name and the permissions", intake->name,
               strerror(errno));
        return false;
    }
    if (S_ISDIR(status.st_mode)) {
        notify(intake->notifier, "MQC0201E", "%s: is a directory; name the dumps in it",
               intake->name);
        return false;
    }
    if (S_ISREG(status.st_mode))
        intake->stored_total = (uint64_t)status.st_size;
    return true;
}

/* The stream owns the descriptor. */
static struct stream *stream_of(struct intake *intake, int descriptor)
{
    struct stream *stream =
        can_hold_dump(intake, descriptor) ? stream_new(intake, NULL, sizeof descriptor) : NULL;

    if (!stream) {
        if (descriptor >= 0)
            close(descriptor);
        return NULL;
    }
    *(int *)stream->state = descriptor;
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
    return stream_of(intake, open(path, O_RDONLY));
}

static bool is_dash(const char *path)
{
    return strcmp(path, "-") == 0;
}

static struct stream *open_stdin(struct intake *intake, const char *path)
{
    (void)path;
    intake->name = "standard input";
    return stream_of(intake, dup(STDIN_FILENO));
}

const struct source file_source = {is_any_name, open_file};
const struct source stdin_source = {is_dash, open_stdin};
