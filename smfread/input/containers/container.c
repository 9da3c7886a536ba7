/* The table of containers, and what those that hold a data set have in common. */
#include "smfread/input/containers/container.h"

#include "common/vector.h"

#include <string.h>

/* TERSE has no magic number, so it is tried last. */
static const struct container *const containers[] = {&gzip_container, &xmit_container,
                                                     &terse_container};

const struct container *container_for(struct bytes head)
{
    for (size_t index = 0; index < COUNT_OF(containers); index++)
        if (containers[index]->recognises(head))
            return containers[index];
    return NULL;
}

bool container_is_certain(struct bytes head)
{
    enum {
        TERSE_FLAGS_AT = 4,
        SEQUENTIAL_FROM_MVS = 0x0C00
    };
    const struct container *container = container_for(head);

    return container && (container != &terse_container ||
                         bytes_u16(head, TERSE_FLAGS_AT) == SEQUENTIAL_FROM_MVS);
}

/*
 * Whether the record is no SMF record but a part of a file that has its own framing, as in a
 * RECFM=U copy, or in a downloaded file that was put back into a data set.
 */
static bool is_piece_of_file(struct bytes record)
{
    if (header_believable(record))
        return false;
    return container_for(record) || bytes_u32(record, 0) == (uint32_t)record.length << 16 ||
           header_believable(bytes_part(record, WORD_SIZE, HEADER_SIZE)) ||
           header_believable(bytes_part(record, 2 * WORD_SIZE, HEADER_SIZE));
}

size_t pass_record(struct stream *stream, uint8_t *into, size_t length)
{
    if (length == 0)
        return 0;
    if (stream->passing == RECORDS_UNDECIDED)
        stream->passing = is_piece_of_file((struct bytes){into + WORD_SIZE, length})
                              ? RECORDS_RUN_TOGETHER
                              : RECORDS_WITH_RDW;
    if (stream->passing == RECORDS_RUN_TOGETHER) {
        memmove(into, into + WORD_SIZE, length);
        return length;
    }
    length += WORD_SIZE;
    into[0] = (uint8_t)(length >> 8);
    into[1] = (uint8_t)length;
    into[2] = into[3] = 0;
    return length;
}

void refuse_content(struct intake *intake, const char *kind, const char *content)
{
    if (intake_abandon(intake))
        notify(intake->notifier, "MQC0209E",
               "%s: this %s file holds %s; send the sequential data set that IFASMFDP or IFASMFDL "
               "wrote",
               intake->name, kind, content);
}
