/* The formats that reports are written in. A renderer reads results, and asks for nothing else. */
#ifndef REPORTS_RENDER_FORMAT_H
#define REPORTS_RENDER_FORMAT_H

#include "reports/render/choice.h"
#include "reports/render/rows.h"
#include "reports/result.h"

/* In the order of the choices of --format. */
enum report_format {
    FORMAT_CSV,
    FORMAT_TABLE,
    FORMAT_JSON,
    FORMAT_HTML,
    FORMAT_XLSX,
    FORMATS,
};

/* A directory has NAME.csv, NAME-timeline.csv, NAME-by-app.csv and NAME-by-structure.csv. */
#define TIMELINE_SUFFIX "-timeline"
#define BY_APP_SUFFIX "-by-app"
#define BY_STRUCTURE_SUFFIX "-by-structure"

enum {
    USUAL_EVERY_SECONDS = 15 * 60 /* of a directory's timelines, where --every is not given */
};

/* The report that has a `severity` column. */
#define FINDINGS_REPORT "findings"
#define INCIDENTS_REPORT "incidents"

#define COMPARE_REPORT "compare"

struct render_options {
    enum csv_dialect dialect;
    int width; /* of the terminal, for a table; 0 for no limit */
    struct choice choice;
    struct shift shift;
};

/* Why a lack of findings may be no sign of health. Each text is "" where it does not apply. */
struct data_doubt {
    char no_data[MESSAGE_LIMIT];
    char little_data[MESSAGE_LIMIT];
};

/* The call's options as a shell would take them, for a command that gives a figure again. */
struct replay {
    const char
        *options;      /* a blank before each; all but the period, --every and --by. May be NULL. */
    const char *every; /* likewise that option, or NULL */
};

/* What a document is about. */
struct document_job {
    const struct database *database; /* with temp.scope, temp.extent and temp.zone */
    const struct report_request *request;
    const struct vector *reports; /* const struct report * */
    const char *extension;        /* of the reports' files beside it; NULL where there are none */
    bool has_application_map;
    const struct data_doubt *doubt; /* filled before the document is written */
    bool are_named;                 /* the user chose the reports */
    const struct replay *replay;
};

/*
 * One file that is made from many results. It lists those that it needs with result_ask, in two
 * rounds, and they are built between its calls. Each report's summary is there without asking.
 */
struct document_kind {
    const char *file_name; /* in a directory, where it stands beside the files of any format */
    void *(*open)(const struct document_job *job, struct vector *results); /* NULL for failure */
    /* Optional. It may get ahead with a result, on the thread that has just built it. */
    bool (*preview)(void *document, const struct result *result);
    /* Optional. Whether ask_again may ask for anything. */
    bool (*may_ask_again)(const void *document);
    bool (*ask_again)(void *document, struct vector *results);
    bool (*write)(void *document, const struct vector *results, struct sink sink);
    void (*close)(void *document);
    bool is_of_summaries; /* beside other files, it can be written before timelines are built */
    const char *missing_library; /* where this build lacks one, and so has none of the above */
};

/* It has `write` or `document`. */
struct format {
    const char *extension;
    bool holds_one_report;
    bool is_binary;
    bool reads_runs; /* see RUN_COLUMN */
    bool (*write)(const struct result *result, const struct render_options *options,
                  struct sink sink);
    const struct document_kind *document;
};

const struct format *format_get(enum report_format format);

/* Whether it is a document that this build can write. */
static inline bool format_has_document(const struct format *format)
{
    return format->document && !format->document->missing_library;
}

#endif
