/*
 * The pieces of the page. They are made from one result at a time, kept in temp.html_part, and put
 * in order at the end.
 */
#ifndef REPORTS_RENDER_HTML_PARTS_H
#define REPORTS_RENDER_HTML_PARTS_H

#include "reports/render/format.h"
#include "reports/render/html/plot.h"

#define COVERAGE_REPORT "coverage"
#define PLAN_REPORT "plan"

enum {
    INCIDENTS_KEPT = 100, /* the most that the page holds */
    FINDINGS_KEPT = 600,
};

/* In the page's order. */
enum slot {
    SLOT_SUMMARY,
    SLOT_INCIDENTS,
    SLOT_PLAN,
    SLOT_FINDINGS,
    SLOT_UNUSUAL,
    SLOT_QUEUES,
    SLOT_DEPENDENCIES,
    SLOT_TRUST,
    /* The rest belong to a queue manager. */
    SLOT_LEADING_CHART, /* the few that are not folded away, out of the next three */
    SLOT_CHART,
    SLOT_QUEUE_CHART,
    SLOT_AHEAD_CHART,
    SLOT_TABLE,
    SLOT_FOLDED_TABLE,
};

struct parts {
    const struct database *database; /* of the summaries by queue */
    const struct report_request *request;
    const struct replay *replay;
    const struct data_doubt *doubt;
    const struct vector *reports; /* const struct report * */
    const struct vector *results;
    const char *extension; /* of the reports' files beside the page; NULL where there are none */
    int64_t table_rows;    /* the most that a table shows, besides evidence */
    int drawn_steps;       /* these two as in struct plot */
    int zoom_steps;
    bool folds;   /* all but the few charts and tables that matter most */
    bool crowded; /* by queue managers, so that each gets less room */
    bool has_episodes;
    bool are_named; /* as in struct document_job */
};

/* Whose section a part is in. A name is empty where the rows give none. */
struct section {
    char system[LABEL_SIZE];
    char qmgr[LABEL_SIZE];
};

bool parts_create(const struct database *database);

#define PAGE_SQL(name) "reports/render/html/sql/" name ".sql"

/* The query in one of those files, with numbers for any ?1 and ?2. */
sqlite3_stmt *page_query(const struct database *database, const char *path, int64_t first,
                         int64_t second);

/* Likewise runs a statement that gives no rows. */
bool page_run(const struct database *database, const char *path, int64_t first, int64_t second);

/* Widens the period in the page's heading to take in a summary's. */
bool parts_note_period(const struct parts *parts, const struct result *summary);

/* Consumes `html`. `section` is NULL for the front of the page. */
bool parts_add(const struct parts *parts, enum slot slot, const struct section *section,
               const struct report *report, sqlite3_str *html);

/* Of a section's charts, those with the most weight are the ones left open. */
bool parts_add_weighed(const struct parts *parts, enum slot slot, const struct section *section,
                       const struct report *report, int weight, sqlite3_str *html);

/* The summary of the built-in report of this name; NULL if it is not on the page, or has failed. */
const struct result *parts_summary(const struct parts *parts, const char *name);

/* Copies a summary into the parts' database, if it was built in another, for their SQL to read. */
bool parts_fetch(const struct parts *parts, const struct result *summary);

/* Goes through rows that are sorted by system and qmgr, one section at a time. */
struct section_cursor {
    sqlite3_stmt *rows;
    int system_column; /* -1 where there is none, like the next */
    int qmgr_column;
    struct section section;
    int status;
};

/* `rows` may be NULL, if its failure has been reported. */
struct section_cursor cursor_open(sqlite3_stmt *rows);

/* Takes the present row's section. False at the end. */
bool cursor_enter(struct section_cursor *cursor);

/* Whether there is a row, and it is that section's. */
bool cursor_within(const struct section_cursor *cursor);

void cursor_step(struct section_cursor *cursor);
bool cursor_close(struct section_cursor *cursor, const struct database *database);

/* SQL for the system or qmgr of a result's row `t`, as text that is never NULL. */
const char *system_sql(const struct result *result);
const char *qmgr_sql(const struct result *result);

/* The makers of parts. Those with no result to take do nothing if their reports are not there. */
bool parts_add_incidents(const struct parts *parts);
bool parts_add_plan(const struct parts *parts);
bool parts_add_findings(const struct parts *parts);
bool parts_add_unusual(const struct parts *parts);
bool parts_add_trust(const struct parts *parts);
bool parts_add_queues(const struct parts *parts);
bool parts_add_summary(const struct parts *parts); /* after all the others */
bool parts_add_absence(const struct parts *parts, const struct result *result);
bool parts_add_undrawn(const struct parts *parts, const struct chart *chart,
                       const struct result *summary);
bool parts_add_tables(const struct parts *parts, const struct result *result);

/* What parts_add_absence and parts_add_undrawn gathered. */
bool parts_write_absences(const struct parts *parts, sqlite3_str *out);

/* `number` tells the chart from the others. Choose from a summary first, then draw. */
bool parts_choose_subjects(const struct parts *parts, const struct chart *chart, int number,
                           const struct result *summary, int64_t *chosen);
bool parts_add_plots(const struct parts *parts, const struct chart *chart, int number,
                     const struct result *result);
bool parts_add_forms(const struct parts *parts, const struct chart *chart, int number,
                     const struct result *result);

bool chosen_queues_add(const struct result *summary, int number, struct queue_set *queues);

/* Lets chosen_rows use, on another result, the subjects that were chosen from a summary. */
bool chosen_subjects_lend(const struct result *summary, int number, const struct result *other);

/*
 * Notes in html_stretch, beside the result, each stretch of its rows that has one subject. Charts
 * then read only the rows that they draw.
 */
bool stretches_find(const struct result *result);

/* SQL for the subject of the row `t`, as text. Free it with sqlite3_free. */
char *subject_sql(const struct result *result);

/* Rows of the chosen subjects, with system, qmgr, subject, place, subjects, and then `columns`. */
sqlite3_stmt *chosen_rows(const struct result *result, int number, const char *columns,
                          const char *order);

enum {
    CHOSEN_SUBJECT = 2,
    CHOSEN_PLACE,
    CHOSEN_SUBJECTS, /* how many the section has */
    CHOSEN_COLUMNS,
};

/* Keeps the shared table `episode` in temp.html_episode, for every chart to mark. */
bool parts_gather_episodes(struct parts *parts);

/* Whether the chart's subjects are queues on which episodes are to be marked. */
bool chart_has_episodes(const struct parts *parts, const struct chart *chart,
                        const struct result *result);

/* Adds the episodes of the queue that a series shows. */
bool plot_add_episodes(const struct parts *parts, struct plot *plot, const struct section *section,
                       const char *queue, int series);

#endif
