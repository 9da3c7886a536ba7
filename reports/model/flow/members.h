/* Reads what each queue manager recorded of one queue, and adds them up. */
#ifndef REPORTS_MODEL_FLOW_MEMBERS_H
#define REPORTS_MODEL_FLOW_MEMBERS_H

#include "reports/model/flow/flow_reader.h"

/* One reading of a queue. */
struct pass {
    struct counting counting;
    unsigned wanted; /* bits of enum want */
};

/* Prepares the reader's queries for members and open spans. */
bool members_prepare(struct flow_reader *reader, const char *grouping);

/* Adds to a flow that has been started. The first pass over a queue must count it as recorded. */
bool members_read(struct flow_reader *reader, const struct subject_part *part,
                  const struct pass *pass, struct flow *flow);

/* Gives an application's flow its part of the totals that come from statistics. */
bool members_share_totals(struct flow_reader *reader, const struct subject_part *part,
                          struct flow *flow);

#endif
