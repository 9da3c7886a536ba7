/* What every node may read without naming it. */
#ifndef REPORTS_ENGINE_SCOPE_H
#define REPORTS_ENGINE_SCOPE_H

#include "reports/model/models.h"

/* The temp.call_* tables that the caller made from the files given for this call. */
extern const struct model given_tables_model;

/*
 * Which queue managers and which period a table is about: temp.scope and temp.zone. Also
 * temp.extent(origin_id, first_us, last_us): the oldest and newest data of each in the database,
 * without stray records. And temp.due_period: the part of the period for which records are due.
 */
extern const struct model scope_model;

#endif
