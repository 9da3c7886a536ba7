/* One report: an SQL file, and what its header says. docs/writing-reports.md gives the form. */
#ifndef REPORTS_CATALOGUE_REPORT_H
#define REPORTS_CATALOGUE_REPORT_H

#include "common/notify.h"
#include "common/vector.h"

enum {
    REPORT_SIZE_LIMIT = 256 * 1024 /* bytes */
};

struct report_column {
    const char *name;
    const char *unit; /* empty where it has none */
    const char *meaning;
};

/* How its table stands on a page of many reports. */
enum table_place {
    TABLE_FOLDED,
    TABLE_OPEN,
    TABLE_NONE,
};

/* No text is NULL: what the header leaves out is empty. A list is words with blanks between. */
struct report {
    const char *name;
    const char *path; /* of its file */
    const char *title;
    const char *about;
    const char *needs;       /* list: any one of these can feed it */
    const char *enable;      /* the MQ command that turns them on */
    const char *uses;        /* list: what is built before it runs */
    const char *subject;     /* list: the columns that name a row, after system and qmgr */
    const char *brief;       /* list: the columns that fit a terminal */
    const char *none;        /* what to say where having no rows is a good answer */
    const char *brief_also;  /* list: more of them, where they are not all 0 or empty */
    const char *spare;       /* columns that a narrow terminal leaves out, in this order */
    const char *common_note; /* a column, and the clause of a note that only repeats it */
    const char *needs_also;  /* what else it takes to give a row, once the records are there */
    const char *filters;     /* list: which of shift, job, transaction and channel it obeys */
    const char *question;    /* the heading over it in the list of reports */
    const char *sql;         /* the whole file */
    long rank;
    enum table_place table;
    bool takes_every;
    bool takes_by;
    bool takes_growth;
    bool also_by_structure;   /* a directory also has it as --by structure gives it */
    bool timeline_on_request; /* a directory has its timeline only with --every */
    bool of_history;          /* a shared file that is built for the period of --history */
    bool from_site;
    struct vector columns; /* struct report_column */
    struct vector blocks;  /* const char *: the lines of its layout on a terminal, if it has one */
    struct vector charts;  /* const char *: one for each chart line */
    char *storage;
};

/* The name is the file's, less its folder and ".sql". Names the line of any fault. */
bool report_parse(struct report *report, const char *path, const char *text,
                  const struct notifier *notifier);

void report_free(struct report *report);

/* Whether `records`, such as "115.215" or "events", can feed it. */
bool report_is_fed_by(const struct report *report, const char *records);

/* Also knows the columns that all reports share. NULL for one that is not described. */
const struct report_column *report_column(const struct report *report, const char *name);

/* What `mqcap report NAME --help` shows, 80 columns wide. Free it with sqlite3_free. */
char *report_help(const struct report *report);

#endif
