/* Running reports, and writing them to a stream or a directory. */
#ifndef REPORTS_REPORTS_H
#define REPORTS_REPORTS_H

#include "reports/catalogue/catalogue.h"
#include "reports/engine/workers.h"
#include "reports/render/format.h"

enum severity {
    SEVERITY_NONE,
    SEVERITY_INFO,
    SEVERITY_WARNING,
    SEVERITY_CRITICAL,
};

/* As the findings report spells it. */
const char *severity_name(enum severity severity);

struct report_job {
    const struct database *database; /* in no transaction; any temp.call_* tables are filled */
    const struct catalogue *catalogue;
    const struct report *const *reports; /* from the catalogue */
    size_t report_count;                 /* 0 for all of them */
    struct report_request request;
    enum report_format format;
    enum csv_dialect dialect;
    int width;            /* of the terminal, for a table; 0 for no limit */
    bool judge;           /* work out the findings even if they were not asked for */
    struct choice choice; /* only for a stream, in a format that is no document */
    struct step_progress progress;
    struct replay replay;
};

enum {
    WORST_LINES = 5
};

struct report_outcome {
    size_t files;        /* written to the directory */
    bool all_empty;      /* or the period has no data; a warning has then been sent */
    enum severity worst; /* among the findings, where they were asked for or `judge` is set */
    size_t findings[SEVERITY_CRITICAL + 1];       /* how many there are of each severity */
    char worst_lines[WORST_LINES][MESSAGE_LIMIT]; /* critical ones and warnings, with incidents */
    size_t worst_count;
};

/*
 * CSV and JSON hold one report; a table or a page holds any number. With every_seconds, a report
 * that has no timeline gives its summary, and a message says so; likewise for `by`.
 * Here and below a report that fails makes the call false, but the others are still written.
 */
bool reports_write(const struct report_job *job, FILE *file, const char *file_name,
                   struct report_outcome *outcome);

/*
 * Makes the directory if need be, and writes NAME.csv, NAME-timeline.csv (every 15 minutes where
 * every_seconds is 0), NAME-by-app.csv where there is an application map, the page and
 * the workbook. FORMAT_JSON gives .json and FORMAT_TABLE .txt; a document's format, that alone.
 */
bool reports_write_directory(const struct report_job *job, const char *directory,
                             struct report_outcome *outcome);

/*
 * Removes what an earlier run left of the job's files, as reports_write_directory does. Call it
 * before anything that may fail first, so that they cannot pass for new. It needs no database.
 */
bool reports_clear_directory(const struct report_job *job, const char *directory,
                             const struct notifier *notifier);

#endif
