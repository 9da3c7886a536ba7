/*
 * The SQL aggregate quantile(x, share): 0.5 gives the median. It interpolates between the two
 * nearest values, and passes over NULL.
 */
#ifndef REPORTS_MODEL_QUANTILE_H
#define REPORTS_MODEL_QUANTILE_H

#include "common/sql.h"

bool quantile_register(const struct database *database);

#endif
