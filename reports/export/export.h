/* Handing the data on: tables and views as they stand, or history for Prometheus. */
#ifndef REPORTS_EXPORT_EXPORT_H
#define REPORTS_EXPORT_EXPORT_H

#include "reports/export/definitions.h"
#include "reports/render/rows.h"
#include "reports/request.h"

struct export_job {
    const struct database *database; /* in no transaction */
    struct report_request request;
    bool openmetrics;            /* in place of relations, with a step of request.every_seconds */
    const struct vector *chosen; /* struct relation */
    struct row_style style;
    bool gzip;
    enum sql_dialect ddl; /* on a stream, in place of the rows; in a folder, beside them */
    const char *folder;   /* it exists; NULL to write to `stream` */
    struct named_file stream;
};

struct export_totals {
    size_t files;
    int64_t rows; /* or samples */
};

/* All of it from one state of the database, even while a load goes on. */
bool export_write(const struct export_job *job, struct export_totals *totals);

#endif
