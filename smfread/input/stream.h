/* Bytes that can be looked at before they are taken: a file, or what a container unpacks to. */
#ifndef SMFREAD_INPUT_STREAM_H
#define SMFREAD_INPUT_STREAM_H

#include "common/bytes.h"
#include "common/notify.h"

enum {
    KIB = 1024,
    MIB = 1024 * KIB,
    STREAM_CHUNK = 128 * KIB, /* read at a time: small enough to stay in the L2 cache */
    STREAM_REACH = 768 * KIB, /* how far ahead anyone may look */
};

/* What all the streams of one dump share. */
struct intake {
    const char *name;
    const struct notifier *notifier;
    uint64_t stored_bytes;     /* read from the source so far */
    uint64_t stored_total;     /* 0 where it is not known */
    uint64_t unpacked_bytes;   /* by all containers together */
    const char *cut_container; /* the first that ended too soon */
    bool tainted;              /* see struct dump_progress */
    bool abandoned;            /* a message has said why */
};

enum record_passing {
    RECORDS_UNDECIDED,
    RECORDS_WITH_RDW,
    RECORDS_RUN_TOGETHER,
};

struct stream {
    struct intake *intake;
    struct stream *packed; /* what this one unpacks; NULL for a source */
    const char *kind;      /* such as "gzip" */

    /* Gives up to STREAM_CHUNK bytes, perhaps none, and sets `ended` when no more will come. */
    size_t (*read)(struct stream *stream, uint8_t *into);
    void (*close)(struct stream *stream); /* may be NULL */
    void *state;                          /* freed with the stream */
    bool ended;
    size_t padding; /* filler shorter than this may follow the data, as in a fixed record */
    enum record_passing passing;

    uint64_t checked; /* bytes given that a checksum has vouched for */
    uint64_t offset;  /* of the next byte to be taken */
    size_t start;
    size_t end;
    uint8_t buffer[];
};

/* `state_size` zeroed bytes become its state. Closing a stream leaves `packed` open. */
struct stream *stream_new(struct intake *intake, struct stream *packed, size_t state_size);
void stream_close(struct stream *stream);

void stream_fill(struct stream *stream, size_t wanted);

/*
 * What is buffered from `at` bytes ahead: at least `wanted` bytes, unless the data ends first.
 * Valid until the next peek.
 */
static inline struct bytes stream_peek(struct stream *stream, size_t at, size_t wanted)
{
    if (stream->end - stream->start < at + wanted)
        stream_fill(stream, at + wanted);
    size_t held = stream->end - stream->start;
    size_t from = at < held ? at : held;
    return (struct bytes){stream->buffer + stream->start + from, held - from};
}

/* Takes bytes that a peek has shown. */
static inline void stream_skip(struct stream *stream, size_t count)
{
    stream->start += count;
    stream->offset += count;
}

/* Whether all that is left is fewer than `limit` zeros or EBCDIC blanks. */
bool stream_only_filler(struct stream *stream, size_t limit);

/* Each of these ends the stream, and returns 0 for `read` to return. */
size_t stream_cut(struct stream *stream);
size_t stream_broken(struct stream *stream, const char *cause);
size_t stream_unreadable(struct stream *stream, int error_number);

/* Marks the dump as abandoned. True the first time, when the caller is to say why. */
bool intake_abandon(struct intake *intake);

/* Abandons the dump for passing a limit, which `excess` names. */
void intake_over_limit(struct intake *intake, const char *excess);

#endif
