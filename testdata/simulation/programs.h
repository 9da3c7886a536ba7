/* When programs run. */
#ifndef TESTDATA_SIMULATION_PROGRAMS_H
#define TESTDATA_SIMULATION_PROGRAMS_H

#include "testdata/simulation/site.h"

/* Does what is due now and sets the program's alarm. Also for when its manager starts or stops. */
void program_act(struct site *site, struct program *program);

/* Makes the gets that an idle server has tried since it last did anything. */
void program_catch_up(struct site *site, struct program *program);

#endif
