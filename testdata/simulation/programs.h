/* When programs run, and the tasks in which they do. */
#ifndef TESTDATA_SIMULATION_PROGRAMS_H
#define TESTDATA_SIMULATION_PROGRAMS_H

#include "testdata/simulation/site.h"

/* Does what is due now and sets the program's alarm. Also for when its manager starts or stops. */
void program_act(struct site *site, struct program *program);

/* At an interval's end a task that is still running writes its counts, and starts them again. */
void program_flush(struct site *site, struct program *program);

#endif
