/* The CSV files beside a site's dumps: what its planner would supply, and the true answers. */
#ifndef TESTDATA_TABLES_H
#define TESTDATA_TABLES_H

#include "testdata/simulation/site.h"

#include <stdio.h>

struct made_up_table {
    const char *file;
    bool is_truth; /* only a site that has been simulated can write it */
    void (*write)(const struct site *site, FILE *out);
};

/* The last has no file. */
extern const struct made_up_table made_up_tables[];

struct busiest {
    int64_t messages;
    int64_t from_us;
};

/* The most that arrived in any stretch so long. The site must have kept its arrivals. */
struct busiest busiest_stretch(const struct queue *queue, int64_t length_us);

#endif
