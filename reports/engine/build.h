/* Building one node in its workspace, which holds its inputs. */
#ifndef REPORTS_ENGINE_BUILD_H
#define REPORTS_ENGINE_BUILD_H

#include "reports/engine/workspace.h"
#include "reports/result.h"

bool build_node(struct workspace *workspace, struct node *node);

/* Fills in where a node that has been built has its rows. */
bool build_describe(const struct workspace *workspace, const struct node *node,
                    struct result *result);

#endif
