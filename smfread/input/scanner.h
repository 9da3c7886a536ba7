/* Takes sound records from a stream, and finds the next one after damage. */
#ifndef SMFREAD_INPUT_SCANNER_H
#define SMFREAD_INPUT_SCANNER_H

#include "smfread/input/damage.h"
#include "smfread/input/framings/framing.h"

struct scanner {
    struct damage *damage;
    bool keeps_framing; /* the user named it */
    struct stream *stream;
    const struct framing *framing;
    uint64_t base;       /* added to the stream's offsets, so that they run on across containers */
    size_t given_size;   /* of the last record, which stays in the stream until the next call */
    uint64_t block_left; /* as in a frame */
    uint64_t wasted;     /* bytes looked through for records that were not sound */
    bool told_of_guess;
    bool at_container; /* the records have ended at one that was joined on */
    uint8_t room[RECORD_LIMIT];
};

/* Starts on a stream, or goes on to another. `offset` is where its data is said to begin. */
void scanner_start(struct scanner *scanner, struct stream *stream, const struct framing *framing,
                   uint64_t offset);

/* False at the stream's end, at a container, or when the dump has been abandoned. */
bool scanner_next(struct scanner *scanner, struct raw_record *record);

void scanner_reject(struct scanner *scanner, const char *cause);

static inline uint64_t scanner_offset(const struct scanner *scanner)
{
    return scanner->base + scanner->stream->offset;
}

#endif
