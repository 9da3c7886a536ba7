/*
 * schema/N-*.sql takes a database from version N - 1 to N, and a new file is version 0. Once
 * released, such a file's statements never change. New fields and sections need no such file:
 * the catalog adds them.
 */
#include "smfread/store/schema/schema.h"

#include "common/database.h"
#include "common/embedded.h"
#include "smfread/store/schema/catalog.h"

#include <stdio.h>

static bool migrate_to(const struct database *database, int version)
{
    char prefix[64];

    snprintf(prefix, sizeof prefix, "smfread/store/schema/%d-", version);
    for (const struct embedded_file *step = embedded_next(prefix, NULL); step;
         step = embedded_next(prefix, step))
        if (!sql_run(database, step->text))
            return false;
    return sql_runf(database, "PRAGMA application_id = %d; PRAGMA user_version = %d",
                    DATABASE_APPLICATION_ID, version);
}

bool schema_update(const struct database *database, const struct layouts *layouts)
{
    int64_t version = 0;

    if (!sql_integerf(database, &version, "PRAGMA user_version"))
        return false;
    while (version < DATABASE_VERSION)
        if (!migrate_to(database, (int)++version))
            return false;
    return catalog_update(database, layouts);
}
