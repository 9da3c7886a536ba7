/* What a dump may be packed in. Each container turns one stream into another. */
#ifndef SMFREAD_INPUT_CONTAINERS_CONTAINER_H
#define SMFREAD_INPUT_CONTAINERS_CONTAINER_H

#include "smfread/input/dump.h"
#include "smfread/input/header.h"
#include "smfread/input/stream.h"

enum {
    CONTAINER_HEAD = 12, /* bytes that `recognises` needs */
    BODY_LIMIT = RECORD_LIMIT - WORD_SIZE,
};

struct container {
    bool (*recognises)(struct bytes head);
    /*
     * NULL after a message that says why. When the new stream ends without a fault, `packed` stands
     * just after the container.
     */
    struct stream *(*open)(struct stream *packed);
};

extern const struct container gzip_container, terse_container, xmit_container;

/* The first that recognises these bytes, or NULL. */
const struct container *container_for(struct bytes head);

/* For a RECFM=U copy that was sent record by record; else NULL. It looks like plain blocks. */
const struct container *sent_blocks_for(struct stream *stream);

/*
 * Whether a container starts here. Stricter than container_for, so that damaged data does not pass.
 */
bool container_is_certain(struct bytes head);

/*
 * For streams that hold a data set's records without their RDWs. Passes on the `length` bytes at
 * into + WORD_SIZE, and returns how many now stand at `into`.
 */
size_t pass_record(struct stream *stream, uint8_t *into, size_t length);

/* Abandons a dump whose container holds `content`, such as "a partitioned data set". */
void refuse_content(struct intake *intake, const char *kind, const char *content);

#endif
