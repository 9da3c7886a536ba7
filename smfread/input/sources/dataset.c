/* A z/OS data set, //DD:NAME or //'DATA.SET', which the C library gives a record at a time. */
#include "smfread/input/sources/source.h"

#include "smfread/input/containers/container.h"

#include <errno.h>
#include <string.h>
#include <strings.h>

struct dataset {
    FILE *file;
    struct record_io io;
};

static size_t read_dataset(struct stream *stream, uint8_t *into)
{
    struct dataset *dataset = stream->state;
    /* The library silently cuts a record that does not fit, so ask for one byte more. */
    size_t length = dataset->io.read(into + WORD_SIZE, 1, BODY_LIMIT + 1, dataset->file);

    if (ferror(dataset->file))
        return stream_unreadable(stream, errno);
    if (length > BODY_LIMIT)
        return stream_unreadable(stream, EOVERFLOW);
    stream->ended = feof(dataset->file) != 0;
    return pass_record(stream, into, length);
}

static void close_dataset(struct stream *stream)
{
    fclose(((struct dataset *)stream->state)->file);
}

struct stream *dataset_open(struct intake *intake, const char *name, struct record_io io)
{
    FILE *file = io.open(name, "rb,type=record");

    if (!file) /* the library takes SMF's LRECL, 32767, only with lrecl=X */
        file = io.open(name, "rb,type=record,recfm=VBS,lrecl=X");
    if (!file) {
        notify(intake->notifier, "MQC0201E",
               "%s: cannot be opened: %s; check the name, and reach a DD through BPXBATSL", name,
               strerror(errno));
        return NULL;
    }
    struct stream *stream = stream_new(intake, NULL, sizeof(struct dataset));
    if (!stream) {
        fclose(file);
        return NULL;
    }
    *(struct dataset *)stream->state = (struct dataset){file, io};
    stream->read = read_dataset;
    stream->close = close_dataset;
    return stream;
}

bool names_dataset(const char *path)
{
    return strncasecmp(path, "//DD:", 5) == 0 || strncmp(path, "//'", 3) == 0;
}

static struct stream *open_on_zos(struct intake *intake, const char *path)
{
    if (data_set_io())
        return dataset_open(intake, path, *data_set_io());
    notify(intake->notifier, "MQC0201E",
           "%s: a data set can be read only on z/OS; send it here in binary and name the file",
           path);
    return NULL;
}

const struct source dataset_source = {names_dataset, open_on_zos};
