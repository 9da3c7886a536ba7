/* What the database takes from the table of measures: columns, views and their descriptions. */
#ifndef SMFREAD_STORE_SCHEMA_MEASURE_CATALOG_H
#define SMFREAD_STORE_SCHEMA_MEASURE_CATALOG_H

#include "common/sql.h"

/* Adds the rows of measures.def to a CRC-32. */
unsigned long measure_catalog_checksum(unsigned long checksum);

/* Fills `measure`, adds the columns that queue_interval lacks, and makes the views. */
bool measure_catalog_create(const struct database *database);

/* Once the SQL files' tables are in `dictionary`, and before their views take descriptions over. */
bool measure_catalog_describe(const struct database *database);

#endif
