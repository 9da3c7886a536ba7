/* A count of what a dump holds, by kind of record and by who wrote it. */
#ifndef SMFREAD_SURVEY_H
#define SMFREAD_SURVEY_H

#include "common/vector.h"
#include "smfread/input/dump.h"
#include "smfread/record/record.h"

enum {
    SURVEY_LIMIT = 4096
}; /* rows in each list */

struct survey_kind {
    int type;
    int subtype; /* -1 for none */
    uint64_t records;
    uint64_t bytes;
};

/* Times are local, and run from the first interval's start. */
struct survey_writer {
    char system[TEXT_SIZE(4)];
    char qmgr[TEXT_SIZE(4)];
    char release[TEXT_SIZE(6)];
    uint64_t records;
    int64_t first_us;
    int64_t last_us;
};

struct survey {
    uint64_t records;
    uint64_t mq_records;
    int64_t first_us; /* of MQ's records */
    int64_t last_us;
    struct vector kinds;   /* struct survey_kind, in order */
    struct vector writers; /* struct survey_writer, in order */
    bool crowded;          /* a list has passed the limit */
    bool abandoned;
};

/* Reads the dump to its end. False, with no message, if memory runs out. Free it either way. */
bool survey_dump(struct survey *survey, struct dump *dump, const struct record_parser *parser);

void survey_free(struct survey *survey);

#endif
