/* A `-- chart:` line of a report's header. docs/writing-reports.md gives the form. */
#ifndef REPORTS_RENDER_HTML_CHART_H
#define REPORTS_RENDER_HTML_CHART_H

#include "reports/result.h"

enum {
    CHART_ITEM_LIMIT = 12
};

enum chart_kind {
    CHART_NONE,
    CHART_LINES,
    CHART_BARS,
    CHART_FORM,
};

/* A column that is drawn, a line across the chart, or a field of a form. */
struct chart_item {
    const char *word; /* a column's name, or a number */
    const char *caption;
};

struct chart_items {
    struct chart_item at[CHART_ITEM_LIMIT];
    int count;
};

struct chart {
    const struct report *report;
    const char *title;
    enum chart_kind kind;
    struct chart_items columns;
    struct chart_items limits; /* columns drawn as limits, not as data */
    struct chart_items marks;
    const char *worst; /* the column by which subjects are chosen; NULL for the report's order */
    const char *from;  /* a shared table to draw in place of the report's rows, or NULL */
    const char *say;   /* a column of text for the caption of one subject's chart, or NULL */
    const char *named; /* a column of text that names its limit, or NULL */
    int show;          /* the most subjects; 0 for as many as suit its kind */
    bool ahead;        /* it shows what would happen, not what did */
    bool episodes;     /* queues with findings or depth episodes are chosen first */
    bool whole;        /* a form's numbers are rounded up, and have no separators */
    bool low;          /* low values are the bad ones */
    bool has_own_subject;
    enum subject_kind by; /* if it has its own subject */
    char *storage;
};

/* Names any fault. Free the chart only if this succeeds. */
bool chart_parse(struct chart *chart, const struct report *report, const char *line,
                 const struct notifier *notifier);

void chart_free(struct chart *chart);

/* Whether the result has every column that the chart names. Says which it lacks. */
bool chart_suits(const struct chart *chart, const struct result *result);

/* Whether the word is a number, and so no column. */
bool chart_number(const char *word, double *value);

#endif
