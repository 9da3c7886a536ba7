/*
 * Reads the flows of a grouping's subjects. A grouping is two shared tables: NAME, the subjects,
 * and NAME_part, the queues or shares of queues in each.
 */
#ifndef REPORTS_MODEL_FLOW_FLOW_READER_H
#define REPORTS_MODEL_FLOW_FLOW_READER_H

#include "reports/model/flow/flow.h"

/* What the first pass over a queue found of its sources on one queue manager; see queue_source. */
struct source_choice {
    int64_t queue_key;
    int64_t origin_id;
    bool accounting_leads;
    bool accounting_misses;
};

struct flow_reader {
    const struct database *database;
    struct clock clock;
    unsigned wanted; /* bits of enum want */
    double growth;   /* 1 for none */
    struct vector origins;
    struct source_queries queries;
    sqlite3_stmt *parts;
    sqlite3_stmt *members;
    sqlite3_stmt *open_spans;
    sqlite3_stmt *streams;
    struct vector choices; /* of the queue in hand */
    int64_t subject_id;
    const struct origin *origin; /* whose clock the subject goes by */
    bool groups_queues;
};

struct subject_part {
    int64_t queue_key;
    int64_t origin_id; /* 0 for every member */
    struct owner owner;
    bool keeps_rest; /* this owner has what no task accounts for */
    bool shared;
    int members_known;
};

/* Close it whether or not this succeeds. */
bool flow_reader_open(struct flow_reader *reader, const struct database *database,
                      const struct report_request *request, const char *grouping, unsigned wanted);

/* Says whose flows are read next, and by which queue manager's clock. */
void flow_reader_turn_to(struct flow_reader *reader, int64_t subject_id, int64_t origin_id);

/* Each fills a flow that has been started. It has no cells if nothing touched the subject. */
bool flow_read_queue(struct flow_reader *reader, const struct subject_part *part,
                     struct flow *flow);
bool flow_read_subject(struct flow_reader *reader, struct flow *flow);

void flow_reader_close(struct flow_reader *reader);

#endif
