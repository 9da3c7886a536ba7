/* Filling `dictionary` from the copybooks, and from the comments in the schema and the views. */
#ifndef SMFREAD_STORE_SCHEMA_DICTIONARY_H
#define SMFREAD_STORE_SCHEMA_DICTIONARY_H

#include "common/sql.h"
#include "smfread/record/layout.h"

#define SCHEMA_FILES "smfread/store/schema/"
#define VIEW_FILES "smfread/store/views/"

bool dictionary_fill(const struct database *database, const struct layouts *layouts);

#endif
