/* A dump, read as whole SMF records whatever its container and framing, in constant memory. */
#ifndef SMFREAD_INPUT_DUMP_H
#define SMFREAD_INPUT_DUMP_H

#include "common/bytes.h"
#include "common/notify.h"

enum {
    RECORD_LIMIT = 32767
}; /* bytes, with the RDW */

struct raw_record {
    /* SMF offsets count from a 4-byte RDW, so the record starts at byte 4. What the four bytes
     * before it hold depends on the framing, and means nothing. Valid until the next call. */
    struct bytes bytes;
    uint64_t offset; /* where it begins in the unpacked data */
};

enum dump_status {
    DUMP_RECORD,
    DUMP_END,       /* damage on the way has been reported, and passed over */
    DUMP_ABANDONED, /* the rest cannot be read, and a message has said from where */
};

struct dump_progress {
    uint64_t bytes_read;  /* of the file as it is stored */
    uint64_t bytes_total; /* 0 where it is not known, as for a pipe */
    uint64_t damaged_places;
    uint64_t bytes_lost;
    /* A checksum has failed, so records already given may be wrong, from `sound_offset` on. */
    bool tainted;
    uint64_t sound_offset;
};

enum {
    DUMP_FORM_SIZE = 160
};

/* How the dump was sent, as far as it has been read. */
struct dump_form {
    char containers[DUMP_FORM_SIZE]; /* outermost first, such as "gzip, XMIT"; "" for none */
    char framings[DUMP_FORM_SIZE];   /* more than one where unlike dumps were joined */
};

struct dump;
struct source;

/*
 * "-" is standard input. `framing` is NULL to detect it. NULL means that the file was refused.
 * `path` and `notifier` must outlive the dump.
 */
struct dump *dump_open(const char *path, const char *framing, const struct notifier *notifier);

/* As dump_open, from a source of the caller's choice. */
struct dump *dump_open_source(const struct source *source, const char *path, const char *framing,
                              const struct notifier *notifier);

/* The names that `framing` takes, from index 0; NULL past the last. */
const char *dump_framing_name(size_t index);

enum dump_status dump_next(struct dump *dump, struct raw_record *record);

/*
 * Tells the dump that the record just read is damaged inside. It is reported and counted like other
 * damage. If its length was wrong and covered sound records, those are still read.
 */
void dump_reject(struct dump *dump, const char *cause);

struct dump_progress dump_progress(const struct dump *dump);

/* Reads the whole dump to find out, and sends no message. */
bool dump_fails_checksum(const char *path, const char *framing);

struct dump_form dump_form(const struct dump *dump);

/* The name to use in messages. It lasts as long as `path`. */
const char *dump_name(const struct dump *dump);

void dump_close(struct dump *dump);

#endif
