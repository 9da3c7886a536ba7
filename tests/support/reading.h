/* Reads a dump as the loader does, and keeps all that came of it until transfer_free. */
#ifndef TESTS_SUPPORT_READING_H
#define TESTS_SUPPORT_READING_H

#include "smfread/input/dump.h"
#include "smfread/input/sources/source.h"
#include "tests/support/query.h"
#include "tests/support/transfer.h"

struct reading {
    struct records records;
    uint64_t *offsets;
    enum dump_status status; /* DUMP_ABANDONED for a file that was refused, too */
    struct dump_progress progress;
    struct dump_form form;
    char messages[16 * MESSAGE_LIMIT]; /* a line each, with the id first */
    int code;                          /* the exit code that they call for */
};

/* The dump is called "dump". `framing` may be NULL. */
struct reading *read_source(const struct source *source, const char *framing);

/* From memory, as from a pipe that gives `piece` bytes at a time. */
struct reading *read_piped(struct bytes file, size_t piece, const char *framing);
struct reading *read_dump(struct bytes file);

/* What one container gives, whether or not that is SMF. `*rest` is what follows the container. */
struct bytes unpacked(struct bytes file, struct bytes *rest);

bool same_bytes(struct bytes one, struct bytes other);
struct records some_of(struct records records, size_t from, size_t to);
struct records both_of(struct records first, struct records second);

/* Stops the test unless just these records were read, and the messages call for that code. */
void assert_read_at(const char *where, const struct reading *reading, struct records records,
                    int code);
#define assert_read(reading, records, code) assert_read_at(HERE(#reading), reading, records, code)

void assert_only_sent_mq_records(const char *where, const struct reading *reading,
                                 struct records sent);

/* The file must give no record, and one message that has this id and these words. */
void expect_refused_at(const char *where, struct bytes file, const char *id, const char *words);
#define expect_refused(file, id, words) expect_refused_at(HERE(#file), file, id, words)

/* The records of a file with RDWs, joined apart from the reader. */
struct records records_in(struct bytes file);

#endif
