/*
 * Filling in the measures that a database was loaded without.
 *
 * Each hourly row says how many of its subject's measures it knows. The task rows that are still
 * there are rolled up again into temporary tables. Where that gives an hour's old measures exactly,
 * none of its records is missing, and the hour takes the new measures too. Other hours keep them
 * unknown.
 */
#ifndef SMFREAD_STORE_UPGRADE_UPGRADE_H
#define SMFREAD_STORE_UPGRADE_UPGRADE_H

#include "smfread/store/store.h"

/* Both run inside the caller's transaction. */

/* Makes the database, or brings it up to this release. It writes nothing to one that is current. */
bool store_upgrade(struct store *store);

/* Tries again to fill the hours that measure_gap names, for when more task rows have come. */
bool fill_unknown_hours(struct store *store);

#endif
