#include "reports/render/sink.h"

#include <errno.h>
#include <string.h>

bool stream_failed(const struct named_file *stream)
{
    notify(stream->notifier, "MQC0620S",
           "%s cannot be written: %s; correct that and run the job again", stream->name,
           strerror(errno));
    return false;
}

static bool write_stream(void *context, const char *data, size_t length)
{
    const struct named_file *stream = context;

    return (fwrite(data, 1, length, stream->file) == length && fflush(stream->file) == 0) ||
           stream_failed(stream);
}

struct sink stream_sink(struct named_file *stream)
{
    return (struct sink){write_stream, stream};
}
