/*
 * Findings remember by judging earlier days again. To keep that quick, the period's own findings
 * are built first, and the earlier days are narrowed to their families and subjects.
 */
#ifndef REPORTS_PUBLISH_RECALL_H
#define REPORTS_PUBLISH_RECALL_H

#include "reports/engine/engine.h"

/* What one struct recall points to. */
struct recalled_names {
    sqlite3_str *families;
    struct vector qmgrs;  /* char * */
    struct vector queues; /* char * */
};

struct recall_store {
    struct recalled_names past;
    struct recalled_names lately;
    struct recalls recalls;
};

/*
 * Fills the store's `recalls`, to which the engine's request must point. Call it before the
 * findings are built, and keep the store, which must start as zeros, until the engine is finished.
 */
bool recall_prepare(struct recall_store *store, struct engine *engine,
                    const struct report *findings);

void recall_free(struct recall_store *store);

#endif
