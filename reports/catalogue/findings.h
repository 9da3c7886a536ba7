/*
 * The findings, as the headers of their families state them. A family is one SQL file in
 * reports/sql/findings/; docs/maintainers/writing-findings.md gives its form.
 */
#ifndef REPORTS_CATALOGUE_FINDINGS_H
#define REPORTS_CATALOGUE_FINDINGS_H

#include "common/notify.h"
#include "common/vector.h"
#include "reports/catalogue/words.h"

#define FAMILY_FOLDER "reports/sql/findings/"

/* The one threshold that is no number: it stands for the option's value in seconds. */
#define OUTAGE_THRESHOLD "--outage"

/* What one row is, in the table that a finding tests. */
enum measured_rows {
    ROWS_NONE, /* there is no table: this is only a limit that --thresholds may set */
    ROWS_OF_INTERVALS,
    ROWS_OF_SUBJECTS,
    ROWS_OF_INCIDENTS, /* not gathered: their table is made from the other findings */
};

/* A limit has only a path, a line, an id, a unit and measure_words. Its other texts are NULL. */
struct finding {
    const char *path;
    int line;
    const char *id;
    const char *severity;
    enum measured_rows rows;
    const char *table;
    const char *measure;   /* a column of that table */
    bool is_count;         /* its values are added up before they are tested */
    bool is_daily;         /* the days before the period are judged one by one, not as a whole */
    const char *test;      /* "at most", "at least" or "above" */
    const char *threshold; /* a number as SQL writes it, or OUTAGE_THRESHOLD */
    const char *unit;
    const char *headline;
    const char *advice;
    const char *evidence;      /* a report, then those of its columns that show it; may be NULL */
    const char *measure_words; /* for the manual, as is the source */
    const char *source;
};

struct finding_list {
    struct vector findings; /* struct finding; those of one table are together */
    struct vector texts;    /* char *: the copies of the files, which the findings point into */
};

struct finding_list finding_list_empty(void);

/* Names the line of any fault. After one, the list is fit only to be freed. */
bool finding_list_add_family(struct finding_list *list, const char *path, const char *text,
                             const struct notifier *notifier);

/* Starts a list with every built-in family. Free it whether or not this succeeds. */
bool finding_list_read(struct finding_list *list, const struct notifier *notifier);

/* Drops the findings of all but these families, whose names have blanks between. */
void finding_list_keep(struct finding_list *list, const char *families);

/* The name of its family's file, with no folder and no ending. Returns `name`. */
const char *finding_family(const struct finding *finding, char name[WORD_SIZE]);

void finding_list_free(struct finding_list *list);

static inline const struct finding *finding_at(const struct finding_list *list, size_t index)
{
    return vector_at(&list->findings, index);
}

#endif
