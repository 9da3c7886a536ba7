/* The SQL that makes a table in another database, and loads an exported CSV file into it. */
#ifndef REPORTS_EXPORT_DEFINITIONS_H
#define REPORTS_EXPORT_DEFINITIONS_H

#include "reports/export/relations.h"
#include "reports/request.h"

enum sql_dialect {
    SQL_NONE,
    SQL_POSTGRESQL,
    SQL_DB2,
    SQL_MYSQL,
};

/* Reads the rows that the request selects, so that each column is sure to hold them. */
bool definitions_add_table(sqlite3_str *out, const struct database *database,
                           const struct relation *relation, const struct report_request *request,
                           enum sql_dialect dialect);

/* The script reads each relation's NAME.csv in the folder where it is run. */
bool definitions_add_loads(sqlite3_str *out, const struct database *database,
                           const struct vector *relations, const struct report_request *request,
                           enum sql_dialect dialect);

#endif
