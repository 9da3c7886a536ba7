/*
 * Queue managers, queues and task identities: the rows that roll-ups refer to by id.
 * A row is added where there is none. An id of 0, or NULL, means failure.
 */
#ifndef SMFREAD_STORE_DIMENSIONS_H
#define SMFREAD_STORE_DIMENSIONS_H

#include "smfread/record/ebcdic.h"
#include "smfread/store/store.h"

enum {
    QUEUE_NAME_SIZE = TEXT_SIZE(48),
    NO_PLACE = -1
};

struct stored_origin {
    int64_t id;
    /* UTC. What prune has dropped lies before these; INT64_MIN where it has dropped nothing. */
    int64_t kept_from_us;
    int64_t keys_from_us;
    int64_t minutes_from_us;
    int64_t kept_from_local_us; /* for the records that have no UTC time */
};

struct queue_place {
    bool shared;
    int32_t page_set; /* or NO_PLACE */
    int32_t pool;     /* likewise */
    char structure[TEXT_SIZE(12)];
    char name[QUEUE_NAME_SIZE];
};

struct task_identity {
    int32_t connection_type;
    char job[TEXT_SIZE(8)];
    char transaction[TEXT_SIZE(8)];
    char channel[TEXT_SIZE(20)];
};

/* `system` is "" off z/OS. The result lasts until the next call. */
const struct stored_origin *store_origin(struct store *store, const char *system, const char *qmgr);
int64_t store_origin_id(struct store *store, const char *system, const char *qmgr);

int64_t store_source_id(struct store *store, const char *name);

int64_t store_place_id(struct store *store, int64_t origin_id, const struct queue_place *place);

/* A queue with no page set or structure. The generated name of a dynamic queue is folded. */
int64_t store_queue_id(struct store *store, int64_t origin_id, const char *name);

int64_t store_identity_id(struct store *store, int64_t origin_id,
                          const struct task_identity *identity);

/* Where MQ made up the end of a dynamic queue's name, puts * in its place. */
void fold_generated_name(char *name);

void dimensions_start(struct store *store);
void dimensions_forget(struct store *store);
void dimensions_free(struct store *store);

#endif
