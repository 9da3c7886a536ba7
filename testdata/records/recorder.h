/* Writes the SMF records that MQ would, from the simulation's counts. */
#ifndef TESTDATA_RECORDS_RECORDER_H
#define TESTDATA_RECORDS_RECORDER_H

#include "testdata/builder.h"
#include "testdata/simulation/simulate.h"

#define PARTNER_ADDRESS "192.0.2.17" /* from the range kept for documentation */

/* An SMF dump data set, as FTP sends it with SITE RDW: a record may span two blocks or more. */
struct blocked_dump {
    FILE *file;
    size_t block_room; /* bytes */
};

struct recorder {
    struct builder *builder;
    struct blocked_dump history;
    struct blocked_dump recent;
    struct random noise; /* for what the simulation does not model */
    bool failed;         /* a write has */

    struct manager *writer; /* of the record in hand */
    int type;
    int subtype;
};

/* At an interval's end: every 115 record, and 116.10. */
void record_statistics(struct site *site, struct manager *manager);
void record_queues(struct site *site, struct manager *manager);
void record_channel_initiator(struct site *site, struct manager *manager);

/* At an interval's end, or the task's: 116.0, 116.1 and 116.2, as far as their traces are on. */
void record_task(struct site *site, const struct program *program);

/* For the functions above. Returns the builder, with the record's header set. */
struct builder *record_begin(struct site *site, struct manager *manager, int type, int subtype);
void record_end(struct site *site);

static inline FILE *record_file(const struct site *site, const struct manager *manager)
{
    return manager->recent ? site->recorder->recent.file : site->recorder->history.file;
}

/* Within a fifth of `usual`. */
static inline double about(struct site *site, double usual)
{
    return random_about(&site->recorder->noise, usual);
}

#endif
