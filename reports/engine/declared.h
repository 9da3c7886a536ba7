/* Holds a built-in node to its header: it reads only its inputs, and the parameters that it takes.
 */
#ifndef REPORTS_ENGINE_DECLARED_H
#define REPORTS_ENGINE_DECLARED_H

#include "reports/engine/workspace.h"

struct declared_check {
    const struct workspace *workspace;
    const struct node *node;
    bool is_met;
    char last_table[WORD_SIZE]; /* that was checked */
    bool last_through_views;
};

/* Watches each statement that is prepared in the workspace from now on, and names any breach. */
void declared_watch(struct declared_check *check, const struct workspace *workspace,
                    const struct node *node);

/* Stops watching. False if there was a breach. */
bool declared_finish(const struct declared_check *check);

#endif
