/*
 * The engine's temporary tables. A report is built after all that its `uses` line names, and each
 * of those only once in a pass. engine_build is here too.
 */
#ifndef REPORTS_ENGINE_BUILD_H
#define REPORTS_ENGINE_BUILD_H

#include "reports/engine/engine.h"

/* What engine.attempts starts as. */
struct vector build_no_attempts(void);

/* The table in temp that holds a report's rows. */
void build_table_name(const struct report *report, char table[WORD_SIZE]);

bool build_report_once(struct engine *engine, const struct report *report);

/* Drops whatever another --every or --by would change. */
bool build_end_pass(struct engine *engine);

#endif
