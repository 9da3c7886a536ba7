/* Queues whose getters stop together, and the stores that they fill together. */
#ifndef REPORTS_MODEL_OUTAGE_STOPPAGE_H
#define REPORTS_MODEL_OUTAGE_STOPPAGE_H

#include "reports/model/outage/stopped_queue.h"

/* The rows of sized_store, with their recorded use. */
struct stores {
    struct vector all; /* in the order of store_id, from 1 */
    sqlite3_stmt *of_queue;
};

/* Close them even if this fails. */
bool stores_open(struct stores *stores, const struct database *database);
void stores_close(struct stores *stores);

struct stoppage {
    struct queue_replayer *replayer;
    const struct stores *stores;
    sqlite3_stmt *insert_subject;
    sqlite3_stmt *insert_store;

    /* The rest is of the subject in hand. */
    struct vector arrivals;
    struct load messages;
    struct vector store_loads;
    struct moment full; /* the seconds to its first limit so far */
    int64_t full_queue_key;
    double maxdepth; /* of its last queue */
};

/*
 * Creates the table NAME, with a row for each subject, and NAME_store, with one for each store of a
 * subject. stoppage.c describes their columns. Close it even if this fails.
 */
bool stoppage_open(struct stoppage *stoppage, struct queue_replayer *replayer,
                   const struct stores *stores, const char *name);

bool stoppage_add(struct stoppage *stoppage, const struct stopped_queue *queue);

/* Writes the rows for the queues added so far, and makes ready for the next subject. */
bool stoppage_finish(struct stoppage *stoppage, int64_t subject_id);

void stoppage_close(struct stoppage *stoppage);

#endif
