/* What the database takes from the program's own files: section tables, views, the dictionary. */
#ifndef SMFREAD_STORE_SCHEMA_CATALOG_H
#define SMFREAD_STORE_SCHEMA_CATALOG_H

#include "common/sql.h"
#include "smfread/record/layout.h"

#include <string.h>

/*
 * Call it inside a transaction, once the schema files have run. It adds the tables and columns that
 * the copybooks have and the database lacks, makes the views afresh and fills `dictionary`. It
 * writes nothing where the database is current. An added column goes last, so name columns in SQL.
 */
bool catalog_update(const struct database *database, const struct layouts *layouts);

/* Such a table has one row for a record, and the record's id is the row's. */
static inline bool is_keyed_by_record(const struct layout *layout, const struct field_group *group)
{
    return !layout->repeats && group->dimension_count == 0;
}

/*
 * The table wq is most of a database, and its rows end in many zeros. SQLite reads a column past
 * the end of a row as its default, so its numbers default to 0, and staging leaves those zeros out.
 */
static inline bool is_bulk_table(const struct layout *layout, const struct field_group *group)
{
    return group == layout->groups && strcmp(layout->name, "wq") == 0;
}

/* Not where wq was made by version 1, or has gained a column since it was made. */
bool catalog_allows_short_rows(const struct database *database, bool *allows);

/* A table's column names, or their definitions, with commas between. Free with sqlite3_free. */
char *catalog_columns(const struct layout *layout, const struct field_group *group, bool typed);

#endif
